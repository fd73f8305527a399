#include "sinew/packer/assets/skeleton_compiler.h"

#include <algorithm>
#include <cstddef>
#include <numeric>

#include "sinew/animation/internal/pose_layout.h"
#include "sinew/animation/internal/skeleton_format.h"
#include "sinew/base/internal/utility.h"
#include "sinew/packer/assets/channels_compiler.h"
#include "sinew/packer/link/asset_writer.h"
#include "sinew/packer/raw/channel_order.h"
#include "sinew/packer/raw/rest_pose.h"

namespace sinew::packer {
namespace {

namespace format = sinew::internal;
using format::JointRecord;
using format::kNoIndex;

uint16_t Stored(int index) { return index < 0 ? kNoIndex : static_cast<uint16_t>(index); }

// Numbers the joints depth-first, with siblings in their own order. Parents come first, so this
// needs no recursion.
void PlaceInWalk(std::vector<JointRecord>& joints) {
  std::vector<uint16_t> sizes(joints.size(), 1);
  for (size_t index = joints.size(); index-- > 0;) {
    if (joints[index].parent != kNoIndex) sizes[joints[index].parent] += sizes[index];
  }
  // Each end_step grows as the joint's children are placed.
  uint16_t roots_end = 0;
  for (size_t index = 0; index < joints.size(); ++index) {
    JointRecord& joint = joints[index];
    uint16_t& siblings_end = joint.parent == kNoIndex ? roots_end : joints[joint.parent].end_step;
    joint.step = siblings_end;
    joint.end_step = static_cast<uint16_t>(joint.step + 1);
    siblings_end += sizes[index];
  }
}

void WritePose(std::vector<Transform> transforms, const std::vector<float>& values,
               AssetWriter& writer) {
  transforms.resize(format::RoundUp(transforms.size(), format::kBlockLanes));
  std::vector<float> floats(format::PoseFloats(transforms.size(), values.size()));
  for (size_t lane = 0; lane < transforms.size(); ++lane) {
    format::WriteTransform(transforms[lane], &floats[format::TransformOffset(lane)]);
  }
  std::ranges::copy(values, floats.data() + format::ValuesOffset(transforms.size()));

  std::vector<format::PoseQuad> quads(floats.size() / 4);
  for (size_t i = 0; i < floats.size(); ++i) quads[i / 4].lanes[i % 4] = floats[i];
  writer.Array(quads);
}

}  // namespace

std::optional<std::vector<uint8_t>> CompileSkeleton(const RawSkeleton& skeleton,
                                                    ByteOrder byte_order,
                                                    Diagnostics& diagnostics) {
  const std::optional<ChannelOrder> order = OrderChannels(skeleton, diagnostics);
  if (!order) return std::nullopt;
  const size_t count = skeleton.joints.size();

  std::vector<NameHash> names;
  std::vector<JointRecord> joints;
  for (size_t index = 0; index < count; ++index) {
    names.push_back(HashName(skeleton.joints[index].name));
    joints.push_back({.parent = Stored(skeleton.joints[index].parent),
                      .channel = Stored(order->channel_of_joint[index])});
  }
  PlaceInWalk(joints);

  std::vector<format::WalkStep> steps(count);
  std::vector<Transform> resting;
  size_t next_resting_lane =
      format::RoundUp<size_t>(order->shape.transform_count, format::kBlockLanes);
  for (size_t index = 0; index < count; ++index) {
    const JointRecord& joint = joints[index];
    const bool rests = joint.channel == kNoIndex;
    steps[joint.step] = {
        .joint = static_cast<uint32_t>(index),
        .parent = joint.parent,
        .lane = static_cast<uint32_t>(rests ? next_resting_lane++ : joint.channel)};
    if (rests) resting.push_back(PackedRest(skeleton.joints[index].rest));
  }

  std::vector<uint16_t> joints_by_name(count);
  std::iota(joints_by_name.begin(), joints_by_name.end(), uint16_t{0});
  std::ranges::sort(joints_by_name, {}, [&names](uint16_t joint) { return names[joint]; });

  std::vector<Transform> rest_transforms;
  std::vector<float> rest_values;
  for (const OrderedChannel& channel : order->channels) {
    if (IsValue(channel.type)) {
      rest_values.push_back(channel.rest_value);
    } else {
      rest_transforms.push_back(channel.rest);
    }
  }

  AssetWriter writer(byte_order);
  WriteChannels(*order, writer);
  writer << static_cast<uint16_t>(count) << static_cast<uint16_t>(resting.size());
  writer.Array(names);
  writer.Array(joints);
  writer.Array(joints_by_name);
  writer.Array(steps);
  WritePose(resting, {}, writer);
  WritePose(rest_transforms, rest_values, writer);
  return writer.Finish();
}

}  // namespace sinew::packer
