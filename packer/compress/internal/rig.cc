#include "sinew/packer/compress/internal/rig.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <string>
#include <utility>

#include "sinew/packer/support/text.h"

namespace sinew::packer::internal {
namespace {

constexpr double kLeastReach = 0.03;

using ByJoint = std::map<std::string, double>;

RawSkeleton WithAJointForEachTransform(const RawSkeleton& skeleton) {
  RawSkeleton result = {.joints = skeleton.joints, .extra_channels = {}};
  for (const RawChannel& channel : skeleton.extra_channels) {
    if (IsTransform(channel.type)) {
      result.joints.push_back({channel.name, -1, channel.rest, channel.type});
    } else {
      result.extra_channels.push_back(channel);
    }
  }
  return result;
}

bool Validate(const Precision& precision, const RawSkeleton& skeleton, Diagnostics& diagnostics) {
  bool valid = true;
  const auto require = [&](bool holds, const std::string& cause) {
    if (!holds) diagnostics.Error("", cause);
    valid = valid && holds;
  };
  const auto positive = [&](double number, const std::string& what) {
    require(number > 0 && std::isfinite(number), what + " must be above 0, not " + Digits(number));
  };
  positive(precision.distance, "the precision");
  positive(precision.value, "the precision of values");
  for (const auto& [name, distance] : precision.joint_distance) {
    positive(distance, "the precision of " + Quoted(name));
  }
  for (const auto& [name, reach] : precision.joint_reach) {
    require(std::isfinite(reach), "the reach of " + Quoted(name) + " is not finite");
  }
  for (ByJoint unknown : {precision.joint_distance, precision.joint_reach}) {
    for (const RawJoint& joint : skeleton.joints) unknown.erase(joint.name);
    for (const auto& entry : unknown) {
      require(false, "the precision names " + Quoted(entry.first) + ", which is not a joint");
    }
  }
  return valid;
}

double Lookup(const ByJoint& settings, const std::string& name, double fallback) {
  const auto found = settings.find(name);
  return found == settings.end() ? fallback : found->second;
}

}  // namespace

std::optional<Rig> MakeRig(const RawSkeleton& skeleton, const Precision& precision,
                           Diagnostics& diagnostics) {
  Rig rig;
  rig.skeleton = WithAJointForEachTransform(skeleton);
  std::optional<ChannelOrder> order = OrderChannels(rig.skeleton, diagnostics);
  if (!order || !Validate(precision, rig.skeleton, diagnostics)) return std::nullopt;
  rig.order = std::move(*order);
  rig.value_tolerance = precision.value;

  for (const RawJoint& joint : rig.skeleton.joints) {
    rig.joints.push_back(
        {.parent = joint.parent,
         .depth = joint.parent < 0 ? 1 : rig.joints[static_cast<size_t>(joint.parent)].depth + 1,
         .channel = rig.order.channel_of_joint[rig.joints.size()],
         .tolerance = Lookup(precision.joint_distance, joint.name, precision.distance),
         .reach = std::max(Lookup(precision.joint_reach, joint.name, 0), kLeastReach)});
    rig.rest.joints.push_back({Widen(joint.rest.translation), Normalize(Widen(joint.rest.rotation)),
                               Widen(joint.rest.scale)});
  }
  for (const OrderedChannel& channel : rig.order.channels) {
    if (IsValue(channel.type)) rig.rest.values.push_back(channel.rest_value);
  }
  return rig;
}

}  // namespace sinew::packer::internal
