#include "sinew/animation/internal/joint_edits.h"

#include <stddef.h>

#include "sinew/animation/internal/pose_layout.h"
#include "sinew/animation/internal/skeleton_format.h"
#include "sinew/animation/jobs/internal/local_to_model_kernel.h"

namespace sinew::internal {
namespace {

constexpr Matrix kIdentity;

float* LaneOf(const PosedSkeleton& body, int joint) {
  return PoseAccess::MutableData(body.pose) + TransformOffset(static_cast<size_t>(body.skeleton->channel(joint)));
}

}  // namespace

Status Check(const PosedSkeleton& body) {
  if (body.skeleton == nullptr || !body.pose.valid()) {
    return {StatusCode::kInvalidArgument, "the body needs a skeleton and a valid pose"};
  }
  if (body.pose.shape() != body.skeleton->pose_shape()) {
    return {StatusCode::kMismatch, "the body's pose does not have its skeleton's channels"};
  }
  const auto count = static_cast<size_t>(body.skeleton->joint_count());
  if (body.model.size() < count || (!body.joint_scales.empty() && body.joint_scales.size() < count)) {
    return {StatusCode::kInvalidArgument, "the body needs a matrix, and any scale, for each joint"};
  }
  return {};
}

bool IsWithinRange(Float3 point) {
  return Abs(point.x) <= kFarthestPoint && Abs(point.y) <= kFarthestPoint && Abs(point.z) <= kFarthestPoint;
}

bool CanMove(const Skeleton& skeleton, int joint) {
  return joint >= 0 && joint < skeleton.joint_count() && skeleton.channel(joint) != kNoChannel;
}

bool IsBelow(const Skeleton& skeleton, int joint, int ancestor) {
  const JointRecord* joints = SkeletonTables::Of(skeleton).joints;
  return joint != ancestor && joints[ancestor].Holds(joints[joint]);
}

const Matrix& ParentMatrix(const PosedSkeleton& body, int joint) {
  const int parent = body.skeleton->parent(joint);
  return parent == kNoJoint ? kIdentity : body.model[static_cast<size_t>(parent)];
}

Transform LocalOf(const PosedSkeleton& body, int joint) {
  return CanMove(*body.skeleton, joint) ? ReadTransform(LaneOf(body, joint)) : body.skeleton->rest_transform(joint);
}

Quaternion RotationOf(const Matrix& matrix) {
  const Float3 y = Normalize(Xyz(matrix.columns[1]), {0, 1, 0});
  const Float3 x = Normalize(Cross(y, Xyz(matrix.columns[2])), Perpendicular(y));
  return Decompose(FromColumns(x, y, Cross(x, y), {})).rotation;
}

Float3 InverseTransformVector(const Matrix& matrix, Float3 vector) {
  const Float3 x = Xyz(matrix.columns[0]), y = Xyz(matrix.columns[1]), z = Xyz(matrix.columns[2]);
  const Float3 across = Cross(y, z);
  const Float3 result =
      Float3{Dot(across, vector), Dot(Cross(z, x), vector), Dot(Cross(x, y), vector)} * (1 / Dot(x, across));
  return sinew::IsFinite(result) ? result : Float3();
}

void SetLocal(const PosedSkeleton& body, int joint, const Transform& local) {
  WriteTransform(local, LaneOf(body, joint));
}

void TurnJoint(const PosedSkeleton& body, int joint, Quaternion turn) {
  const Matrix& parent = ParentMatrix(body, joint);
  // In a mirror, the same turn goes the other way round its axis.
  const float sine = Determinant(parent) < 0 ? -Length(Xyz(turn)) : Length(Xyz(turn));
  const Float3 axis = Normalize(InverseTransformVector(parent, Xyz(turn))) * sine;
  Transform local = LocalOf(body, joint);
  local.rotation = Normalize(Quaternion{axis.x, axis.y, axis.z, turn.w} * local.rotation);
  SetLocal(body, joint, local);
}

void MoveJoint(const PosedSkeleton& body, int joint, Float3 offset) {
  Transform local = LocalOf(body, joint);
  local.translation += InverseTransformVector(ParentMatrix(body, joint), offset);
  SetLocal(body, joint, local);
}

void UpdateJoint(const PosedSkeleton& body, int joint) { UpdateChain(body, joint, joint); }

void UpdateFrom(const PosedSkeleton& body, int joint) { UpdateChain(body, joint, kNoJoint); }

void UpdateChain(const PosedSkeleton& body, int from, int to) {
  const SkeletonTables& tables = SkeletonTables::Of(*body.skeleton);
  LocalToModel({body.skeleton, body.pose, nullptr, body.joint_scales, from, to, body.model},
               {tables.steps, tables.joint_count});
}

}  // namespace sinew::internal
