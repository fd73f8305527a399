#ifndef SINEW_ANIMATION_CONTROLLERS_EVALUATE_H_
#define SINEW_ANIMATION_CONTROLLERS_EVALUATE_H_

#include "sinew/animation/controllers/graph.h"
#include "sinew/animation/pose.h"
#include "sinew/base/hash/name.h"
#include "sinew/base/math/vector.h"

// What a graph gives as it stands. Whatever has no weight is skipped. An additive graph is added to
// the rest pose.
namespace sinew::internal {

// `spares` has room for as many poses as the graph is deep.
void EvaluatePose(Use root, const ConstPose& rest, float* output, float* spares);

Float4 EvaluateUserChannel(Use root, NameHash name);

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_CONTROLLERS_EVALUATE_H_
