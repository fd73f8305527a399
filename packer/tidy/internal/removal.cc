#include "sinew/packer/tidy/internal/removal.h"

#include <cstddef>
#include <utility>

#include "sinew/packer/clips/internal/track_keys.h"
#include "sinew/packer/tidy/internal/joint_values.h"

namespace sinew::packer::internal {

void RemoveChannels(RawSource& source, const std::set<std::string>& names) {
  std::erase_if(source.skeleton.extra_channels,
                [&](const RawChannel& channel) { return names.contains(channel.name); });
  for (RawAnimation& clip : source.animations) {
    const Ticks duration = DurationOf(clip);
    std::erase_if(clip.tracks,
                  [&](const RawTrack& track) { return names.contains(track.channel); });
    if (DurationOf(clip) < duration) clip.least_duration = TicksToSeconds(duration);
  }
}

void RemoveJoints(RawSource& source, const std::vector<bool>& removed) {
  std::set<std::string> all_names, names;
  std::vector<RawJoint>& joints = source.skeleton.joints;
  std::vector<int> stand_ins;  // For each joint, its new place or that of an ancestor.
  stand_ins.reserve(joints.size());
  for (RawJoint& joint : std::exchange(joints, {})) {
    all_names.insert(joint.name);
    if (joint.parent >= 0) joint.parent = stand_ins[static_cast<size_t>(joint.parent)];
    if (removed[stand_ins.size()]) {
      stand_ins.push_back(joint.parent);
      names.insert(std::move(joint.name));
    } else {
      stand_ins.push_back(static_cast<int>(joints.size()));
      joints.push_back(std::move(joint));
    }
  }

  std::set<std::string> values;
  for (const RawChannel& channel : source.skeleton.extra_channels) {
    if (names.contains(JointOf(channel.name, all_names))) values.insert(channel.name);
  }
  for (const RawMesh& mesh : source.meshes) {
    for (const std::string& channel : mesh.morph_channels) values.erase(channel);
  }
  names.merge(values);
  RemoveChannels(source, names);
}

}  // namespace sinew::packer::internal
