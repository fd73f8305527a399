#include "sinew/animation/jobs/internal/joint_edits.h"

#include <stddef.h>

#include "sinew/animation/internal/pose_layout.h"
#include "sinew/animation/internal/skeleton_format.h"
#include "sinew/animation/jobs/internal/local_to_model_kernel.h"

namespace sinew::internal {
namespace {

constexpr Matrix kIdentity;

float* LaneOf(const PosedSkeleton& body, int joint) {
  return PoseAccess::MutableData(body.pose) +
         TransformOffset(static_cast<size_t>(body.skeleton->channel(joint)));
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
  if (body.model.size() < count ||
      (!body.joint_scales.empty() && body.joint_scales.size() < count)) {
    return {StatusCode::kInvalidArgument, "the body needs a matrix, and any scale, for each joint"};
  }
  return {};
}

bool IsBelow(const Skeleton& skeleton, int joint, int ancestor) {
  const JointRecord* joints = SkeletonTables::Of(skeleton).joints;
  return joint != ancestor && joints[ancestor].Holds(joints[joint]);
}

bool IsMovableChain(const Skeleton& skeleton, Span<const int> joints) {
  for (size_t i = 0; i < joints.size(); ++i) {
    if (!CanMove(skeleton, joints[i])) return false;
    if (i > 0 && !IsBelow(skeleton, joints[i], joints[i - 1])) return false;
  }
  return true;
}

const Matrix& ParentMatrix(const PosedSkeleton& body, int joint) {
  const int parent = body.skeleton->parent(joint);
  return parent == kNoJoint ? kIdentity : body.model[static_cast<size_t>(parent)];
}

Transform LocalOf(const PosedSkeleton& body, int joint) {
  return CanMove(*body.skeleton, joint) ? ReadTransform(LaneOf(body, joint))
                                        : body.skeleton->rest_transform(joint);
}

Quaternion RotationOf(const Matrix& matrix) {
  const Float3 y = Normalize(Xyz(matrix.columns[1]), {0, 1, 0});
  const Float3 x = Normalize(Cross(y, Xyz(matrix.columns[2])), Perpendicular(y));
  return Decompose(FromColumns(x, y, Cross(x, y), {})).rotation;
}

Quaternion LocalRotationOf(const PosedSkeleton& body, int joint) {
  return ReadTransform(LaneOf(body, joint)).rotation;
}

void SetRotation(const PosedSkeleton& body, int joint, Quaternion local) {
  float* lane = LaneOf(body, joint) + kRotationRow * kBlockLanes;
  const float rows[] = {local.x, local.y, local.z, local.w};
  for (size_t row = 0; row < 4; ++row) lane[row * kBlockLanes] = rows[row];
}

void SetLocal(const PosedSkeleton& body, int joint, const Transform& local) {
  WriteTransform(local, LaneOf(body, joint));
}

void TurnJoint(const PosedSkeleton& body, int joint, Quaternion turn) {
  const Inverter to_parent(ParentMatrix(body, joint));
  // In a mirror, the same turn goes the other way round its axis.
  const float sine = to_parent.mirrors() ? -Length(Xyz(turn)) : Length(Xyz(turn));
  const Float3 axis = Normalize(to_parent(Xyz(turn))) * sine;
  SetRotation(body, joint,
              Normalize(ToQuaternion(ToFloat4(axis, turn.w)) * LocalRotationOf(body, joint)));
}

void MoveJoint(const PosedSkeleton& body, int joint, Float3 offset) {
  Transform local = LocalOf(body, joint);
  local.translation += InverseTransformVector(ParentMatrix(body, joint), offset);
  if (sinew::IsFinite(local.translation)) SetLocal(body, joint, local);
}

void UpdateJoint(const PosedSkeleton& body, int joint) { UpdateChain(body, joint, joint); }

void UpdateFrom(const PosedSkeleton& body, int joint) { UpdateChain(body, joint, kNoJoint); }

void UpdateChain(const PosedSkeleton& body, int from, int to) {
  const SkeletonTables& tables = SkeletonTables::Of(*body.skeleton);
  LocalToModel({body.skeleton, body.pose, nullptr, body.joint_scales, from, to, body.model},
               {tables.steps, tables.joint_count});
}

}  // namespace sinew::internal
