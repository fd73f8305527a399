#include "sinew/packer/clips/internal/joint_path.h"

#include <algorithm>
#include <set>
#include <string_view>

#include "sinew/packer/clips/internal/track_keys.h"

namespace sinew::packer::internal {
namespace {

std::vector<size_t> ChainTo(const Rig& rig, size_t joint) {
  std::vector<size_t> chain = {joint};
  while (rig.joints[chain.back()].parent >= 0) {
    chain.push_back(static_cast<size_t>(rig.joints[chain.back()].parent));
  }
  std::ranges::reverse(chain);
  return chain;
}

RawAnimation TracksOf(const RawAnimation& clip, const Rig& rig, const std::vector<size_t>& joints) {
  std::set<std::string_view> names;
  for (const size_t joint : joints) names.insert(rig.skeleton.joints[joint].name);
  RawAnimation part = {.least_duration = TicksToSeconds(DurationOf(clip))};
  for (const RawTrack& track : clip.tracks) {
    if (names.contains(track.channel)) part.tracks.push_back(track);
  }
  return part;
}

}  // namespace

JointPath::JointPath(const RawAnimation& clip, const Rig& rig, size_t joint)
    : chain_(ChainTo(rig, joint)), source_(TracksOf(clip, rig, chain_), rig) {}

JointPlace JointPath::At(Ticks time) {
  source_.Evaluate(time, pose_);
  JointPlace place;
  for (const size_t joint : chain_) place = {place.model(), pose_.joints[joint]};
  return place;
}

std::vector<Ticks> JointPath::Times() const {
  std::vector<Ticks> times;
  for (const Ticks key : source_.keys()) {
    if (!times.empty() && times.back() < key - 1 && source_.JumpsAt(key)) times.push_back(key - 1);
    times.push_back(key);
  }
  return times;
}

}  // namespace sinew::packer::internal
