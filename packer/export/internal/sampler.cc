#include "sinew/packer/export/internal/sampler.h"

#include <algorithm>
#include <numbers>
#include <optional>
#include <set>
#include <string>

#include "sinew/animation/internal/clip_sections.h"
#include "sinew/animation/jobs/play_job.h"
#include "sinew/packer/export/internal/frames.h"

namespace sinew::packer::exporting {
namespace {

using sinew::internal::ClipSections;
using sinew::internal::UserChannelRecord;

// The root motion's own keys, with more where glTF's shorter arc would turn the wrong way.
std::vector<Ticks> RootTimes(const Animation& clip) {
  constexpr double kLargestTurn = std::numbers::pi / 2, kMostPieces = 1 << 16;
  const ClipSections& sections = ClipSections::Of(clip);
  std::vector<Ticks> times = {0};
  for (size_t key = 1; key < sections.root_count; ++key) {
    const Ticks start = sections.root_times[key - 1], length = sections.root_times[key] - start;
    const double turn = Abs(sections.root_keys[key].w - sections.root_keys[key - 1].w);
    const Ticks pieces =
        std::min(static_cast<Ticks>(std::min(turn / kLargestTurn, kMostPieces)) + 1, length);
    for (Ticks i = 1; i <= pieces; ++i) {
      times.push_back(start + length / pieces * i + length % pieces * i / pieces);
    }
  }
  if (times.back() < clip.duration()) times.push_back(clip.duration());
  return times;
}

Status SampleRootMotion(const Animation& clip, size_t actor, Curves& curves) {
  curves.times = RootTimes(clip);
  for (const Ticks time : curves.times) {
    Playhead playhead;
    PlayResult result;
    const PlayJob play = {.animation = &clip,
                          .step = time,
                          .wrap = Wrap::kClamp,
                          .playhead = &playhead,
                          .result = &result};
    SINEW_RETURN_IF_ERROR(play.Run());
    curves.Add({actor, Path::kTranslation}, result.root_motion.translation);
    curves.Add(actor, FromAxisAngle({0, 1, 0}, result.root_motion.yaw));
  }
  return {};
}

}  // namespace

Sampler::Sampler(const Subject& subject, Nodes& nodes, Document& document)
    : subject_(subject), nodes_(nodes) {
  std::set<int> morphing;
  for (const MorphedNode& morphed : nodes.morphed()) {
    morphing.insert(morphed.channels.begin(), morphed.channels.end());
  }
  for (const std::string& name : subject.value_names) {
    const int channel = subject.skeleton->channels().Find(HashName(name));
    if (morphing.contains(channel)) continue;
    const size_t node = nodes.Gauge(name);
    document.nodes[node].transform.translation.x = subject.skeleton->rest_pose().GetValue(channel);
    gauge_channels_[node] = channel;
  }
}

Status Sampler::Sample(const NamedClip& named, SampledClip& clip) {
  SINEW_RETURN_IF_ERROR(SamplePoses(named, clip.emplace_back()));
  if (const std::optional<size_t> actor = nodes_.actor()) {
    SINEW_RETURN_IF_ERROR(SampleRootMotion(*named.clip, *actor, clip.emplace_back()));
  }
  AddUserChannels(named, clip);
  return {};
}

Status Sampler::SamplePoses(const NamedClip& named, Curves& curves) const {
  const auto& figures = named.asset->notes.figures;
  const double error = figures.contains("error_mm") ? figures.at("error_mm") / 1000 : 0;
  Frames frames;
  SINEW_RETURN_IF_ERROR(FindFrames(*subject_.skeleton, *named.clip, error, &frames));
  curves = {frames.times, frames.steps};
  Player player(*subject_.skeleton, *named.clip);
  for (const Ticks time : frames.times) {
    SINEW_RETURN_IF_ERROR(player.Seek(time));
    AddPose(player.pose(), curves);
  }
  return {};
}

void Sampler::AddPose(ConstPose pose, Curves& curves) const {
  for (size_t joint = 0; joint < subject_.joint_names.size(); ++joint) {
    if (joint > 0 && subject_.skeleton->channel(static_cast<int>(joint)) == kNoChannel) continue;
    const Transform local = subject_.LocalTransform(joint, pose);
    curves.Add({joint, Path::kTranslation}, local.translation);
    curves.Add(joint, local.rotation);
    curves.Add({joint, Path::kScale}, local.scale);
  }
  for (const MorphedNode& morphed : nodes_.morphed()) {
    std::vector<float>& weights = curves.values[{morphed.node, Path::kWeights}];
    for (const int channel : morphed.channels) weights.push_back(pose.GetValue(channel));
  }
  for (const auto& [node, channel] : gauge_channels_) {
    curves.Add({node, Path::kTranslation}, {pose.GetValue(channel), 0, 0});
  }
}

void Sampler::AddUserChannels(const NamedClip& named, SampledClip& clip) {
  const ClipSections& sections = ClipSections::Of(*named.clip);
  const std::vector<std::string>& names = Listed(named.asset->notes.names, "user_channels");
  for (const UserChannelRecord& record :
       Span(sections.user_channels, sections.user_channel_count)) {
    Span<const Ticks> times(sections.user_times + record.first_key, record.key_count);
    // Before a jump at the very start, there is no time to show.
    while (times.size() > 1 && times[1] == 0) times = times.subspan(1);
    const Span<const Float4> keys =
        Span(sections.user_values + record.first_key, record.key_count).last(times.size());
    Curves& curves = clip.emplace_back(
        Curves{{times.begin(), times.end()}, (record.flags & UserChannelRecord::kSteps) != 0});

    const std::string name = "user/" + NameFor(record.name, names);
    const size_t node = nodes_.Gauge(name);
    if ((record.flags & UserChannelRecord::kQuaternion) != 0) {
      for (const Float4 key : keys) curves.Add(node, ToQuaternion(key));
      continue;
    }
    for (const Float4 key : keys) curves.Add({node, Path::kTranslation}, Xyz(key));
    if (std::ranges::all_of(keys, [](Float4 key) { return key.w == 0; })) continue;
    const size_t fourth = nodes_.Gauge(name + "/w");
    for (const Float4 key : keys) curves.Add({fourth, Path::kTranslation}, {key.w, 0, 0});
  }
}

}  // namespace sinew::packer::exporting
