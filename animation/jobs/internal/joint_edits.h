#ifndef SINEW_ANIMATION_JOBS_INTERNAL_JOINT_EDITS_H_
#define SINEW_ANIMATION_JOBS_INTERNAL_JOINT_EDITS_H_

#include "sinew/animation/posed_skeleton.h"
#include "sinew/base/internal/utility.h"
#include "sinew/base/math/quaternion.h"
#include "sinew/base/math/transform.h"
#include "sinew/base/status.h"

// What the jobs that correct a pose share. They expect IEEE arithmetic, and a body that has passed
// Check(). Points, offsets and turns are in model space.
namespace sinew::internal {

// No number of a point or a direction is larger, so that products of a few stay finite.
inline constexpr float kFarthestPoint = 1e9f;

Status Check(const PosedSkeleton& body);

// Both are false for what is not finite.
static inline bool IsWithinRange(Float3 point) {
  return Abs(point.x) <= kFarthestPoint && Abs(point.y) <= kFarthestPoint &&
         Abs(point.z) <= kFarthestPoint;
}
static constexpr bool IsShare(float number) { return number > -FLT_MIN && number <= 1; }

// Whether the skeleton has the joint, and a channel moves it.
static inline bool CanMove(const Skeleton& skeleton, int joint) {
  return joint >= 0 && joint < skeleton.joint_count() && skeleton.channel(joint) != kNoChannel;
}
// Whether `joint` is a descendant of `ancestor`. Both are joints of the skeleton.
bool IsBelow(const Skeleton& skeleton, int joint, int ancestor);

// Whether each of the joints can move, and is below the one before.
bool IsMovableChain(const Skeleton& skeleton, Span<const int> joints);

static inline Float3 PlaceOf(const PosedSkeleton& body, int joint) {
  return Translation(body.model[static_cast<size_t>(joint)]);
}
// The identity for a root.
const Matrix& ParentMatrix(const PosedSkeleton& body, int joint);
Transform LocalOf(const PosedSkeleton& body, int joint);
Quaternion LocalRotationOf(const PosedSkeleton& body, int joint);  // Of a joint that can move.

// The rotation of a matrix, without its scale. If it mirrors, its X axis counts as reversed.
Quaternion RotationOf(const Matrix& matrix);

// Gives the vector that a matrix takes to a given one, or zero if the matrix flattens space.
class Inverter {
 public:
  SINEW_ALWAYS_INLINE explicit Inverter(const Matrix& m)
      : x_(Cross(Xyz(m.columns[1]), Xyz(m.columns[2]))),
        y_(Cross(Xyz(m.columns[2]), Xyz(m.columns[0]))),
        z_(Cross(Xyz(m.columns[0]), Xyz(m.columns[1]))) {
    const float volume = Dot(Xyz(m.columns[0]), x_);
    scale_ = Abs(volume) > 1e-24f ? 1 / volume : 0;
  }

  SINEW_ALWAYS_INLINE bool mirrors() const { return scale_ < 0; }
  SINEW_ALWAYS_INLINE Float3 operator()(Float3 v) const {
    return Float3{Dot(x_, v), Dot(y_, v), Dot(z_, v)} * scale_;
  }

 private:
  Float3 x_, y_, z_;
  float scale_;
};

static inline Float3 InverseTransformVector(const Matrix& matrix, Float3 vector) {
  return Inverter(matrix)(vector);
}

// These change only the pose, of a joint that can move. They read its parent's matrix, so go
// down a chain with UpdateJoint() between them, and end with UpdateFrom().
void SetLocal(const PosedSkeleton& body, int joint, const Transform& local);
void SetRotation(const PosedSkeleton& body, int joint, Quaternion local);
// About the joint's own place. It is exact if the parent's scale is of one size along all axes.
void TurnJoint(const PosedSkeleton& body, int joint, Quaternion turn);
void MoveJoint(const PosedSkeleton& body, int joint, Float3 offset);

// These bring `model` into step with the pose: for one joint, for the chain from one joint down to
// another, and for a joint and its descendants, or with kNoJoint for all.
void UpdateJoint(const PosedSkeleton& body, int joint);
void UpdateChain(const PosedSkeleton& body, int from, int to);
void UpdateFrom(const PosedSkeleton& body, int joint);

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_JOBS_INTERNAL_JOINT_EDITS_H_
