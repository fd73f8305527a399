#ifndef SINEW_ANIMATION_JOBS_BLEND_WEIGHTS_JOB_H_
#define SINEW_ANIMATION_JOBS_BLEND_WEIGHTS_JOB_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/base/containers/span.h"
#include "sinew/base/math/vector.h"
#include "sinew/base/status.h"

namespace sinew {

// What the two numbers of a point mean. These are stored in files.
enum class BlendGeometry : uint8_t {
  kLine = 0,     // Only x counts. The points rise, and the two round the position share the weight.
  kPlane = 1,    // Scattered points.
  kWrapped = 2,  // The same, but x is a direction that comes round again after `period`.
  kPolar = 3,    // Velocities, which blend by direction and length. One may be at (0, 0).
};

// Shares a weight of 1 among points, by how near each is to a position. The weights change
// smoothly as the position moves, and a point has all the weight at its own place.
struct BlendWeightsJob {
  static constexpr size_t kMaxPoints = 64;

  Span<const Float2> points;  // From 1 to kMaxPoints. Numbers are up to 1e9 either way.
  Float2 position;            // In the points' units and range.
  BlendGeometry geometry = BlendGeometry::kPlane;
  float period = 360;  // For kWrapped, in the unit of x. From 1e-6 to 1e9.

  Span<float> weights;  // Out: one for each point.

  Status Run() const;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_JOBS_BLEND_WEIGHTS_JOB_H_
