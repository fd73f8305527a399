#ifndef SINEW_ANIMATION_INTERNAL_JOINT_EDITS_H_
#define SINEW_ANIMATION_INTERNAL_JOINT_EDITS_H_

#include "sinew/animation/posed_skeleton.h"
#include "sinew/base/math/quaternion.h"
#include "sinew/base/math/transform.h"
#include "sinew/base/status.h"

// What the jobs that correct a pose share. They expect IEEE arithmetic, and a body that has passed
// Check(). Points, offsets and turns are in model space.
namespace sinew::internal {

// No number of a point or a direction is larger, so that products of a few stay finite.
inline constexpr float kFarthestPoint = 1e9f;

Status Check(const PosedSkeleton& body);
bool IsWithinRange(Float3 point);  // False if it is not finite.

// Whether the skeleton has the joint, and a channel moves it.
bool CanMove(const Skeleton& skeleton, int joint);
// Whether `joint` is a descendant of `ancestor`. Both are joints of the skeleton.
bool IsBelow(const Skeleton& skeleton, int joint, int ancestor);

static inline Float3 PlaceOf(const PosedSkeleton& body, int joint) {
  return Translation(body.model[static_cast<size_t>(joint)]);
}
// The identity for a root.
const Matrix& ParentMatrix(const PosedSkeleton& body, int joint);
Transform LocalOf(const PosedSkeleton& body, int joint);

// The rotation of a matrix, without its scale. If it mirrors, its X axis counts as reversed.
Quaternion RotationOf(const Matrix& matrix);
// The vector that the matrix takes to `vector`, or zero if it flattens space.
Float3 InverseTransformVector(const Matrix& matrix, Float3 vector);

// These three change only the pose, of a joint that can move. They read its parent's matrix, so go
// down a chain with UpdateJoint() between them, and end with UpdateFrom().
void SetLocal(const PosedSkeleton& body, int joint, const Transform& local);
// About the joint's own place. It is exact if the parent's scale is of one size along all axes.
void TurnJoint(const PosedSkeleton& body, int joint, Quaternion turn);
void MoveJoint(const PosedSkeleton& body, int joint, Float3 offset);

// These bring `model` into step with the pose: for one joint, for the chain from one joint down to
// another, and for a joint and its descendants, or with kNoJoint for all.
void UpdateJoint(const PosedSkeleton& body, int joint);
void UpdateChain(const PosedSkeleton& body, int from, int to);
void UpdateFrom(const PosedSkeleton& body, int joint);

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_INTERNAL_JOINT_EDITS_H_
