#include "sinew/packer/retarget/bake.h"

#include <cstddef>
#include <vector>

#include "sinew/animation/jobs/retarget_job.h"
#include "sinew/packer/compress/internal/source_clip.h"
#include "sinew/packer/raw/baked_frames.h"

namespace sinew::packer::retarget {
namespace {

// The source's keys, both sides of each jump, and frames where keys are far apart.
std::vector<Ticks> TimesToBake(const internal::SourceClip& clip) {
  constexpr Ticks kFrame = kTicksPerSecond / 60;
  std::vector<Ticks> times = {0};
  for (const Ticks key : clip.keys()) {
    const Ticks last = times.back(), gap = key - last;
    const Ticks frames = gap > internal::kLongestFrame ? (gap + kFrame - 1) / kFrame : 1;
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

void LowerHips(const Side& side, int hips, const internal::LocalPose& frame, float by,
               const Pose& pose) {
  const int channel = side.rig.order.channel_of_joint[hips];
  if (channel < 0) return;
  const Stance stance = Stance::Of(side.skeleton, frame);
  Transform local = stance.local[hips];
  local.translation +=
      TransformVector(Inverse(stance.Model(side.skeleton.joints[hips].parent)), {0, -by, 0});
  static_cast<void>(pose.SetTransform(channel, local));
}

// Compression drops the translations that only repeat the rest pose.
std::vector<RawTrack> EmptyTracks(const ChannelOrder& order) {
  std::vector<RawTrack> tracks;
  for (const OrderedChannel& channel : order.channels) {
    if (IsValue(channel.type)) tracks.push_back({channel.name, Property::kValue});
    if (!HasRotation(channel.type)) continue;
    tracks.push_back({channel.name, Property::kRotation});
    if (HasTranslation(channel.type)) tracks.push_back({channel.name, Property::kTranslation});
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
  const Side& from = match.source;
  const Humanoid* body =
      from.floor.drifts && match.map.bodies ? &match.map.bodies->source : nullptr;
  std::vector<float> drift;
  if (body != nullptr)
    drift = Drift({from.skeleton, *body, from.reference}, from.floor, curves, times);
  for (size_t i = 0; i < times.size(); ++i) {
    curves.Evaluate(times[i], frame);
    Fill(source, from.rig.order, frame);
    if (body != nullptr) LowerHips(from, (*body)[BodyPart::kHips], frame, drift[i], source);
    static_cast<void>(RetargetJob{&retargeter, source, pose}.Run());
    for (RawTrack& track : baked.tracks) {
      track.times.push_back(TicksToSeconds(times[i]));
      AddKey(pose, order.Find(track.channel), track.values, track.property);
    }
  }
  return baked;
}

}  // namespace sinew::packer::retarget
