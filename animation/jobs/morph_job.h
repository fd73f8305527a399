#ifndef SINEW_ANIMATION_JOBS_MORPH_JOB_H_
#define SINEW_ANIMATION_JOBS_MORPH_JOB_H_

#include "sinew/animation/vertices.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/status.h"

namespace sinew {

// Adds weighted morph targets to vertices, before they are skinned. A target with weight 0 costs
// nothing. Normals and tangents are left at whatever length the sum has.
struct MorphJob {
  MorphTargets targets;
  Span<const float> weights;  // One for each target. Finite, and usually from 0 to 1.
  ConstVertices input;        // In the mesh's space. Its positions give the number of vertices.

  // Out. It is read back, so keep it in ordinary memory. It may be the very same as the input.
  Vertices output;

  // An entry for a vertex that isn't there is an error that stops the job at that entry.
  Status Run() const;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_JOBS_MORPH_JOB_H_
