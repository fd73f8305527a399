#ifndef SINEW_ANIMATION_INTERNAL_REST_MATRIX_H_
#define SINEW_ANIMATION_INTERNAL_REST_MATRIX_H_

#include <stddef.h>

#include "sinew/animation/posed_skeleton.h"
#include "sinew/base/math/matrix.h"

namespace sinew::internal {

// Where a joint is in model space when the body rests, with its joint scales.
static inline Matrix RestMatrix(const PosedSkeleton& body, int joint) {
  Matrix matrix;
  for (; joint != kNoJoint; joint = body.skeleton->parent(joint)) {
    Transform local = body.skeleton->rest_transform(joint);
    if (!body.joint_scales.empty()) {
      local.scale = local.scale * body.joint_scales[static_cast<size_t>(joint)];
    }
    matrix = ToMatrix(local) * matrix;
  }
  return matrix;
}

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_INTERNAL_REST_MATRIX_H_
