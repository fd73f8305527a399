#ifndef SINEW_ANIMATION_CONTROLLERS_EVALUATE_H_
#define SINEW_ANIMATION_CONTROLLERS_EVALUATE_H_

#include "sinew/animation/controllers/graph.h"
#include "sinew/animation/pose.h"
#include "sinew/base/hash/name.h"
#include "sinew/base/math/vector.h"

// What a graph gives as it stands. Whatever has no weight is skipped. An additive graph is added to
// the rest pose.
namespace sinew::internal {

// The result is the first of `poses`, which has room for one more than the graph is deep.
void EvaluatePose(Use root, ConstPose rest, PoseStorage* poses);

Float4 EvaluateUserChannel(Use root, NameHash name);

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_CONTROLLERS_EVALUATE_H_
