#include "sinew/packer/compress/internal/source_clip.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace sinew::packer::internal {
namespace {

void Apply(const SourceClip::Track& track, const KeySpan& span, LocalPose& pose) {
  switch (track.curve.property()) {
    case Property::kTranslation:
      pose.joints[track.target].translation = track.curve.Vector(span);
      break;
    case Property::kRotation:
      pose.joints[track.target].rotation = track.curve.Rotation(span);
      break;
    case Property::kScale:
      pose.joints[track.target].scale = track.curve.Vector(span);
      break;
    case Property::kValue:
      pose.values[track.target] = track.curve.Vector(span).x;
      break;
  }
}

bool IsStretch(Double3 scale) {
  const auto [least, most] = std::minmax({std::abs(scale.x), std::abs(scale.y), std::abs(scale.z)});
  return most > 1.01 * least;
}

void SortUnique(std::vector<Ticks>& times) {
  std::sort(times.begin(), times.end());
  times.erase(std::unique(times.begin(), times.end()), times.end());
}

struct TimesLess {
  bool operator()(const std::vector<double>* a, const std::vector<double>* b) const {
    return *a < *b;
  }
};

}  // namespace

SourceClip::SourceClip(const RawAnimation& animation, const Rig& rig) : unchanging_(rig.rest) {
  std::map<const std::vector<double>*, size_t, TimesLess> clock_of_times;
  for (const RawTrack& raw : animation.tracks) {
    const auto [entry, is_new] = clock_of_times.try_emplace(&raw.times, clocks_.size());
    if (is_new) {
      std::vector<Ticks>& keys = clocks_.emplace_back().keys;
      for (const double seconds : raw.times) keys.push_back(SecondsToTicks(seconds));
      keys_.insert(keys_.end(), keys.begin(), keys.end());
    }
    const auto channel = static_cast<size_t>(rig.order.Find(raw.channel));
    const size_t target = raw.property == Property::kValue
                              ? channel - rig.order.shape.transform_count
                              : static_cast<size_t>(rig.order.channels[channel].joint);
    tracks_.push_back({target, entry->second, SourceTrack(raw)});

    if (tracks_.back().curve.IsConstant()) {
      Apply(tracks_.back(), {}, unchanging_);
    } else {
      Clock& clock = clocks_[entry->second];
      clock.changing_tracks.push_back(tracks_.size() - 1);
      NoteChanges(tracks_.back().curve, clock.keys);
    }
  }
  const Ticks end = SecondsToTicks(animation.least_duration);
  if (end > 0 && (keys_.empty() || end > std::ranges::max(keys_))) keys_.push_back(end);
  SortUnique(keys_);
  // Under a stretch, an axis grows and shrinks as it turns.
  for (const DoubleTransform& joint : unchanging_.joints)
    stretches_ = stretches_ || IsStretch(joint.scale);
  if (stretches_) scale_keys_.insert(scale_keys_.end(), keys_.begin(), keys_.end());
  SortUnique(scale_keys_);
  SortUnique(jumps_);
}

void SourceClip::NoteChanges(const SourceTrack& curve, const std::vector<Ticks>& keys) {
  const bool cubic = curve.interpolation() == Interpolation::kCubic;
  has_cubic_curves_ = has_cubic_curves_ || cubic;
  for (size_t key = 1; key < keys.size(); ++key) {
    const bool sudden = curve.interpolation() == Interpolation::kStep || keys[key] == keys[key - 1];
    if (sudden && curve.KeysDiffer(key - 1, key)) jumps_.push_back(keys[key]);
    if (curve.property() == Property::kScale) {
      stretches_ =
          stretches_ || IsStretch(curve.Vector({key - 1})) || IsStretch(curve.Vector({key}));
      scale_keys_.push_back(keys[key]);
      if (cubic) scale_keys_.push_back((keys[key - 1] + keys[key]) / 2);
      if (sudden && keys[key] > 0) scale_keys_.push_back(keys[key] - 1);
    }
  }
}

void SourceClip::Evaluate(Ticks time, LocalPose& pose) const {
  pose = unchanging_;
  for (const Clock& clock : clocks_) {
    if (clock.changing_tracks.empty()) continue;
    const KeySpan span = KeySpan::At(clock.keys, time);
    for (const size_t track : clock.changing_tracks) Apply(tracks_[track], span, pose);
  }
}

bool SourceClip::JumpsAt(Ticks key) const {
  return std::binary_search(jumps_.begin(), jumps_.end(), key);
}

}  // namespace sinew::packer::internal
