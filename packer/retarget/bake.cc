#include "sinew/packer/retarget/bake.h"

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "sinew/animation/jobs/retarget_job.h"
#include "sinew/packer/compress/internal/source_clip.h"

namespace sinew::packer::retarget {
namespace {

// The source's keys, both sides of each jump, and frames where keys are far apart.
std::vector<Ticks> TimesToBake(const internal::SourceClip& clip) {
  constexpr Ticks kLongestFrame = kTicksPerSecond * 10 / 239, kFrame = kTicksPerSecond / 60;
  std::vector<Ticks> times = {0};
  for (const Ticks key : clip.keys()) {
    const Ticks last = times.back(), gap = key - last;
    const Ticks frames = gap > kLongestFrame ? (gap + kFrame - 1) / kFrame : 1;
    for (Ticks i = 1; i < frames; ++i) times.push_back(last + gap / frames * i);
    if (gap > 1 && clip.JumpsAt(key)) times.push_back(key - 1);
    if (gap > 0) times.push_back(key);
  }
  return times;
}

void Fill(const Pose& pose, const ChannelOrder& order, const internal::LocalPose& from) {
  const int transforms = order.shape.transform_count;
  for (int i = 0; i < order.shape.channel_count(); ++i) {
    if (i >= transforms) {
      static_cast<void>(pose.SetValue(i, static_cast<float>(from.values[i - transforms])));
    } else if (const int joint = order.channels[i].joint; joint >= 0) {
      static_cast<void>(pose.SetTransform(i, Narrow(from.joints[joint])));
    }
  }
}

Stance StanceOf(const Side& side, const ConstPose& pose) {
  std::vector<Transform> locals = side.reference.local;
  for (size_t joint = 0; joint < locals.size(); ++joint) {
    const int channel = side.rig.order.channel_of_joint[joint];
    if (channel >= 0) locals[joint] = pose.GetTransform(channel);
  }
  return {side.skeleton, std::move(locals)};
}

// For each time, what `pick` leaves of the heights within half a second.
template <typename Pick>
std::vector<float> Nearby(const std::vector<Ticks>& times, const std::vector<float>& heights,
                          Pick pick) {
  std::vector<float> picked(heights.size());
  for (size_t i = 0; i < times.size(); ++i) {
    const auto begin = std::ranges::lower_bound(times, times[i] - kTicksPerSecond / 2);
    const auto end = std::ranges::upper_bound(times, times[i] + kTicksPerSecond / 2);
    picked[i] =
        *pick(heights.begin() + (begin - times.begin()), heights.begin() + (end - times.begin()));
  }
  return picked;
}

// How far the source's lower foot is above the ground at each time. A capture's floor may slope by
// centimetres, so there the ground follows the feet a little, but not into a stride or a jump.
std::vector<float> Lifts(const internal::SourceClip& clip, const std::vector<Ticks>& times,
                         const Side& source, const Humanoid& body) {
  std::vector<float> lifts(times.size());
  internal::LocalPose frame;
  for (size_t i = 0; i < times.size(); ++i) {
    clip.Evaluate(times[i], frame);
    lifts[i] =
        SoleHeight(Stance::Of(source.skeleton, frame), source.reference, body) - source.floor;
  }
  if (!source.is_floor_measured) return lifts;
  const std::vector<float> ground =
      Nearby(times, Nearby(times, lifts, std::ranges::min_element), std::ranges::max_element);
  const float most = 0.1f * LegLength(source.reference, body);
  // A loop that closes must still close.
  const bool closes = Abs(lifts.front() - lifts.back()) < most / 1000;
  const float gap = closes ? (ground.back() - ground.front()) /
                                 static_cast<float>(std::max<Ticks>(times.back(), 1))
                           : 0;
  for (size_t i = 0; i < times.size(); ++i) {
    lifts[i] -= Clamp(ground[i] - gap * static_cast<float>(times[i]), -most, most);
  }
  return lifts;
}

// Moves the hips until the lower foot is as far above the ground as the source's, for its size. It
// lets go as the feet leave the ground, since a body that lies or flies is not held up by them.
void Ground(const Match& match, float lift, const Pose& pose) {
  constexpr float kHolds = 0.1f, kLetsGo = 0.4f;  // In lengths of a leg.
  const auto& [from, to] = *match.map.bodies;
  const Side &source = match.source, &target = match.target;
  const int hips = to[BodyPart::kHips], channel = target.rig.order.channel_of_joint[hips];
  if (channel < 0) return;
  const Stance stance = StanceOf(target, pose);
  const float is = SoleHeight(stance, target.reference, to) - target.floor;
  const float hold =
      Clamp((kLetsGo - Abs(lift) / LegLength(source.reference, from)) / (kLetsGo - kHolds), 0, 1);
  const Float3 shift = {0, (std::max(lift, 0.0f) * match.scale - is) * hold, 0};
  Transform local = stance.local[hips];
  local.translation +=
      TransformVector(Inverse(stance.Model(target.skeleton.joints[hips].parent)), shift);
  static_cast<void>(pose.SetTransform(channel, local));
}

// Compression drops the translations that only repeat the rest pose.
std::vector<RawTrack> EmptyTracks(const ChannelOrder& order) {
  std::vector<RawTrack> tracks;
  for (const OrderedChannel& channel : order.channels) {
    const bool has_all = channel.type == ChannelType::kScaleRotationTranslation;
    const bool has_both = has_all || channel.type == ChannelType::kRotationTranslation;
    if (IsValue(channel.type)) tracks.push_back({channel.name, Property::kValue});
    if (has_both || channel.type == ChannelType::kRotation) {
      tracks.push_back({channel.name, Property::kRotation});
    }
    if (has_both) tracks.push_back({channel.name, Property::kTranslation});
  }
  return tracks;
}

void AddKey(const ConstPose& pose, int channel, std::vector<float>& values, Property property) {
  const auto [t, q, scale] = pose.GetTransform(channel);
  if (property == Property::kValue) values.push_back(pose.GetValue(channel));
  if (property == Property::kRotation) values.insert(values.end(), {q.x, q.y, q.z, q.w});
  if (property == Property::kTranslation) values.insert(values.end(), {t.x, t.y, t.z});
}

}  // namespace

RawAnimation Bake(const RawAnimation& clip, const Match& match, const Retargeter& retargeter) {
  const ChannelOrder& order = match.target.rig.order;
  std::vector<PoseStorage> source_memory(retargeter.source_shape().storage_size());
  std::vector<PoseStorage> memory(order.shape.storage_size());
  const Pose source(retargeter.source_shape(), source_memory), pose(order.shape, memory);
  source.SetIdentity();

  RawAnimation baked = {clip.name, EmptyTracks(order), clip.least_duration};
  const internal::SourceClip curves(clip, match.source.rig);
  internal::LocalPose frame;
  const std::vector<Ticks> times = TimesToBake(curves);
  std::vector<float> lifts;
  if (match.map.bodies) lifts = Lifts(curves, times, match.source, match.map.bodies->source);
  for (size_t i = 0; i < times.size(); ++i) {
    curves.Evaluate(times[i], frame);
    Fill(source, match.source.rig.order, frame);
    static_cast<void>(RetargetJob{&retargeter, source, pose}.Run());
    if (match.map.bodies) Ground(match, lifts[i], pose);
    for (RawTrack& track : baked.tracks) {
      track.times.push_back(TicksToSeconds(times[i]));
      AddKey(pose, order.Find(track.channel), track.values, track.property);
    }
  }
  return baked;
}

}  // namespace sinew::packer::retarget
