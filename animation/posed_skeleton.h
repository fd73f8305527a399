#ifndef SINEW_ANIMATION_POSED_SKELETON_H_
#define SINEW_ANIMATION_POSED_SKELETON_H_

#include "sinew/animation/assets/skeleton.h"
#include "sinew/animation/pose.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/math/matrix.h"
#include "sinew/base/math/vector.h"

namespace sinew {

// What the jobs that correct a pose work on. Each changes `pose` and keeps `model` in step with it,
// so they can follow one another in any order. One that fails changes neither.
//
// In all of them a joint is the skeleton's index, and one that is to move needs a channel. Lengths
// are in metres, up to 1e9, and no time is below 0.
struct PosedSkeleton {
  const Skeleton* skeleton = nullptr;
  Pose pose;
  Span<Matrix> model;               // What LocalToModelJob made of the pose, with no root.
  Span<const Float3> joint_scales;  // If that job had any.
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_POSED_SKELETON_H_
