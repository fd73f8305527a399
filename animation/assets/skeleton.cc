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

bool LanesMatchChannels(const SkeletonTables& tables, const Channels& channels) {
  for (size_t index = 0; index < tables.joint_count; ++index) {
    const JointRecord& joint = tables.joints[index];
    const uint32_t lane = tables.steps[joint.step].lane;
    if (joint.channel == kNoIndex) {
      if (lane - tables.first_resting_lane >= tables.resting_count) return false;
    } else if (joint.channel >= channels.pose_shape().transform_count || lane != joint.channel ||
               channels.name(joint.channel) != tables.names[index]) {
      return false;
    }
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
  tables.first_resting_lane =
      internal::RoundUp<uint32_t>(shape.transform_count, internal::kBlockLanes);
  const size_t rest_floats = internal::PoseFloats(shape.transform_count, shape.value_count);
  const size_t resting_floats = internal::PoseFloats(tables.resting_count, 0);
  tables.names = reader.Array<NameHash>(tables.joint_count).data();
  tables.joints = reader.Array<JointRecord>(tables.joint_count).data();
  tables.joints_by_name = reader.Array<uint16_t>(tables.joint_count).data();
  tables.steps = reader.Array<internal::WalkStep>(tables.joint_count).data();
  tables.resting_pose = ReadPose(reader, resting_floats);
  const float* rest = ReadPose(reader, rest_floats);
  SINEW_RETURN_IF_ERROR(reader.status());

  if (!NamesAreInOrder(tables)) {
    return {StatusCode::kCorrupt, "the skeleton's index of names is not in order"};
  }
  if (!WalkIsDepthFirst(tables))
    return {StatusCode::kCorrupt, "the skeleton's hierarchy is broken"};
  if (!LanesMatchChannels(tables, channels)) {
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
  const internal::WalkStep& step = tables_.steps[tables_.joints[joint].step];
  return internal::ReadTransform(tables_.Lane(step, internal::PoseAccess::Data(rest_pose_)));
}

}  // namespace sinew
