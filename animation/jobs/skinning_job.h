#ifndef SINEW_ANIMATION_JOBS_SKINNING_JOB_H_
#define SINEW_ANIMATION_JOBS_SKINNING_JOB_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/vertices.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/math/matrix.h"
#include "sinew/base/status.h"

namespace sinew {

// How skinning treats normals and tangents, cheapest first.
enum class NormalMode : uint8_t {
  // Turned by the vertex's matrix, and left at whatever length that gives, for a shader that
  // normalises anyway. Right as long as each joint's scale is uniform.
  kFast,
  // The same, then made unit length. A zero stays zero.
  kUnit,
  // Unit length, and right under non-uniform scale, shear and mirroring: a normal takes the inverse
  // transpose of the vertex's matrix, and a mirror flips the tangent's w.
  kAnyScale,
};

// Linear blend skinning: moves each vertex by the weighted sum of its joints' matrices.
struct SkinningJob {
  // For each of the mesh's joints, from the mesh's space to the output's. PaletteJob makes it.
  Span<const Matrix> palette;

  // How many joints and weights each vertex has. With 0, every vertex follows palette[0].
  int influences = 0;
  Span<const uint16_t> joints;  // Indices into the palette, also where the weight is 0.
  Span<const float> weights;    // Each vertex's should add up to 1.
  size_t joints_stride = 0;     // Bytes from one vertex's to the next one's, or 0 if packed.
  size_t weights_stride = 0;

  ConstVertices input;  // In the mesh's space. Its positions give the number of vertices.
  NormalMode normal_mode = NormalMode::kFast;

  // Out. Never read, so it may be a mapped GPU buffer. It may also be the very same as the input.
  Vertices output;

  // A joint beyond the palette is an error that stops the job at that vertex.
  Status Run() const;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_JOBS_SKINNING_JOB_H_
