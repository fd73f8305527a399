#include "sinew/animation/assets/skeleton.h"

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/internal/find_name.h"
#include "sinew/animation/internal/pose_layout.h"
#include "sinew/base/internal/utility.h"
#include "sinew/partitions/asset_reader.h"

namespace sinew {
namespace {

using internal::JointRecord;
using internal::kNoIndex;
using internal::SkeletonTables;

size_t Padded(size_t lanes) { return internal::RoundUp(lanes, internal::kBlockLanes); }

const float* ReadPose(AssetReader& reader, size_t floats) {
  return reinterpret_cast<const float*>(reader.Array<internal::PoseQuad>(floats / 4).data());
}

bool AllFinite(const float* values, size_t count) {
  constexpr uint32_t kExponent = 0x7F800000;
  uint32_t infinite = 0;
  for (size_t i = 0; i < count; ++i) {
    infinite |= (internal::BitCast<uint32_t>(values[i]) & kExponent) == kExponent;
  }
  return infinite == 0;
}

bool NamesAreInOrder(const SkeletonTables& tables) {
  const uint16_t* order = tables.joints_by_name;
  for (size_t i = 0; i < tables.joint_count; ++i) {
    if (order[i] >= tables.joint_count) return false;
    if (i > 0 && tables.names[order[i - 1]] >= tables.names[order[i]]) return false;
  }
  return true;
}

// Whether the steps visit each joint once, depth-first, and each joint's range is its subtree.
bool WalkIsDepthFirst(const SkeletonTables& tables) {
  const size_t count = tables.joint_count;
  for (size_t index = 0; index < count; ++index) {
    const JointRecord& joint = tables.joints[index];
    if (joint.step >= joint.end_step || joint.end_step > count) return false;
    const internal::WalkStep& step = tables.steps[joint.step];
    if (step.joint != index || step.parent != joint.parent) return false;

    size_t parent_end = count;
    if (joint.parent != kNoIndex) {
      if (joint.parent >= index || !tables.joints[joint.parent].Holds(joint)) return false;
      parent_end = tables.joints[joint.parent].end_step;
    }
    if (joint.end_step > parent_end) return false;

    // Inside the range a child comes next, and after it a sibling.
    if (joint.step + 1 < joint.end_step && tables.steps[joint.step + 1].parent != index)
      return false;
    if (joint.end_step < parent_end && tables.steps[joint.end_step].parent != joint.parent) {
      return false;
    }
  }
  return true;
}

// Whether the lanes that name a joint, and the joints whose `lane_of` names a lane, pair up.
bool LanesMatchJoints(const SkeletonTables& tables, const uint16_t* joint_of_lane,
                      size_t lane_count, uint16_t JointRecord::* lane_of) {
  for (size_t lane = 0; lane < Padded(lane_count); ++lane) {
    const size_t joint = joint_of_lane[lane];
    if (joint == kNoIndex) continue;
    if (lane >= lane_count || joint >= tables.joint_count) return false;
    if (tables.joints[joint].*lane_of != lane) return false;
  }
  for (size_t joint = 0; joint < tables.joint_count; ++joint) {
    const size_t lane = tables.joints[joint].*lane_of;
    if (lane != kNoIndex && (lane >= lane_count || joint_of_lane[lane] != joint)) return false;
  }
  return true;
}

bool EachJointHasOneLane(const SkeletonTables& tables, const Channels& channels) {
  if (!LanesMatchJoints(tables, tables.joint_of_channel, channels.pose_shape().transform_count,
                        &JointRecord::channel) ||
      !LanesMatchJoints(tables, tables.joint_of_resting, tables.resting_count,
                        &JointRecord::resting)) {
    return false;
  }
  for (size_t index = 0; index < tables.joint_count; ++index) {
    const JointRecord& joint = tables.joints[index];
    if ((joint.channel == kNoIndex) == (joint.resting == kNoIndex)) return false;
    if (joint.channel != kNoIndex && channels.name(joint.channel) != tables.names[index])
      return false;
  }
  return true;
}

}  // namespace

Status Skeleton::Load(AssetReader& reader) {
  Channels channels;
  SINEW_RETURN_IF_ERROR(channels.Load(reader));
  const PoseShape& shape = channels.pose_shape();

  SkeletonTables tables;
  reader >> tables.joint_count >> tables.resting_count;
  const size_t rest_floats = internal::PoseFloats(shape.transform_count, shape.value_count);
  const size_t resting_floats = internal::PoseFloats(tables.resting_count, 0);
  tables.names = reader.Array<NameHash>(tables.joint_count).data();
  tables.joints_by_name = reader.Array<uint16_t>(tables.joint_count).data();
  tables.joints = reader.Array<JointRecord>(tables.joint_count).data();
  tables.steps = reader.Array<internal::WalkStep>(tables.joint_count).data();
  tables.joint_of_channel = reader.Array<uint16_t>(Padded(shape.transform_count)).data();
  tables.joint_of_resting = reader.Array<uint16_t>(Padded(tables.resting_count)).data();
  const float* rest = ReadPose(reader, rest_floats);
  tables.resting_pose = ReadPose(reader, resting_floats);
  SINEW_RETURN_IF_ERROR(reader.status());

  if (!NamesAreInOrder(tables)) {
    return {StatusCode::kCorrupt, "the skeleton's index of names is not in order"};
  }
  if (!WalkIsDepthFirst(tables))
    return {StatusCode::kCorrupt, "the skeleton's hierarchy is broken"};
  if (!EachJointHasOneLane(tables, channels)) {
    return {StatusCode::kCorrupt, "the skeleton's joints and channels disagree"};
  }
  if (!AllFinite(rest, rest_floats) || !AllFinite(tables.resting_pose, resting_floats)) {
    return {StatusCode::kCorrupt, "the skeleton's rest pose is not finite"};
  }

  channels_ = channels;
  rest_pose_ = internal::PoseAccess::View(shape, rest);
  tables_ = tables;
  return {};
}

int Skeleton::FindJoint(NameHash name) const {
  const int rank = internal::FindName(0, joint_count(), name, [this](int index) {
    return tables_.names[tables_.joints_by_name[index]];
  });
  return rank < 0 ? kNoJoint : tables_.joints_by_name[rank];
}

Transform Skeleton::rest_transform(int joint) const {
  const JointRecord& record = tables_.joints[joint];
  if (record.channel != kNoIndex) return rest_pose_.GetTransform(record.channel);
  return internal::ReadTransform(tables_.resting_pose + internal::TransformOffset(record.resting));
}

}  // namespace sinew
