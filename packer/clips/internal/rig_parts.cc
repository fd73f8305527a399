#include "sinew/packer/clips/internal/rig_parts.h"

#include "sinew/packer/support/text.h"

namespace sinew::packer::internal {

std::optional<size_t> FindJoint(const Rig& rig, const Mention& joint, ClipErrors& errors) {
  for (size_t i = 0; i < rig.joint_count(); ++i) {
    if (rig.skeleton.joints[i].name == joint.name) return i;
  }
  Suggestion suggestion(joint.name);
  for (const RawJoint& other : rig.skeleton.joints) suggestion.Consider(other.name);
  errors.Add(joint.place, "there is no joint " + Quoted(joint.name),
             suggestion.Or("Name a joint of the clip's skeleton."));
  return std::nullopt;
}

KeyValue PartOf(const LocalPose& pose, const Rig& rig, int channel, Property property) {
  const auto index = static_cast<size_t>(channel);
  if (property == Property::kValue) {
    return {{pose.values[index - rig.order.shape.transform_count], 0, 0}, 0};
  }
  const DoubleTransform& joint = pose.joints[static_cast<size_t>(rig.order.channels[index].joint)];
  if (property == Property::kRotation) return joint.rotation;
  return {property == Property::kScale ? joint.scale : joint.translation, 0};
}

}  // namespace sinew::packer::internal
