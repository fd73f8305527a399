#include "sinew/packer/compress/internal/gaps.h"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <utility>

#include "sinew/packer/raw/baked_frames.h"

namespace sinew::packer::internal {
namespace {

// A little less, so that no rounding of a key's time makes a curve count as frames.
constexpr Ticks kLongestBakedGap = kLongestFrame - 2;

bool RunsStraight(const SourceTrack& curve, size_t key, Ticks length) {
  if (curve.interpolation() != Interpolation::kCubic) return true;
  const bool turns = curve.property() == Property::kRotation;
  const auto at = [&](const KeySpan& span) {
    return turns ? curve.Rotation(span) : DoubleQuaternion{curve.Vector(span), 0};
  };
  const DoubleQuaternion line = at({key}) * 0.75 + at({key + 1}) * 0.25;
  const DoubleQuaternion stray =
      at({key, 0.25, TicksToSeconds(length)}) + (turns ? Normalize(line) : line) * -1;
  constexpr double kRounding = 1e-7;
  return Dot(stray, stray) <= kRounding * kRounding * Dot(line, line);
}

// The keys of a cubic curve crowd where it bends, so being close doesn't make them frames. A clip
// with such curves only has frames if some track runs straight through a few evenly spaced keys.
bool HasFrames(const SourceClip& source) {
  if (!source.has_cubic_curves()) return true;
  constexpr int kLeastFrames = 3;
  for (const SourceClip::Track& track : source.tracks()) {
    if (track.curve.IsConstant()) continue;
    const std::vector<Ticks>& keys = source.KeysOf(track);
    int run = 0;
    Ticks previous = 0;
    for (size_t key = 0; key + 1 < keys.size(); ++key) {
      const Ticks length = keys[key + 1] - keys[key];
      if (std::abs(length - previous) > length / 8) run = 0;
      previous = length;
      const bool is_short = length > 0 && length <= kLongestBakedGap;
      run = is_short && RunsStraight(track.curve, key, length) ? run + 1 : 0;
      if (run == kLeastFrames) return true;
    }
  }
  return false;
}

// Fills in all of the gap but its nearby motion, and gives its own motion if it is baked.
void Load(const ErrorMeasure& measure, bool has_frames, size_t key, const Gap* previous, Gap& gap,
          std::vector<double>& motion) {
  const std::vector<Ticks>& keys = measure.source().keys();
  gap.ends_in_jump = measure.source().JumpsAt(keys[key + 1]);
  gap.begin = keys[key];
  gap.end = keys[key + 1] - (gap.ends_in_jump ? 1 : 0);
  gap.baked = has_frames && keys[key + 1] - keys[key] <= kLongestBakedGap;

  const bool continues = previous != nullptr && !previous->ends_in_jump;
  Posture first;
  if (!continues) measure.PoseSource(gap.begin, first);
  measure.PoseSource(gap.end, gap.last);
  measure.Compare(continues ? previous->last : first, gap.last, motion);

  double farthest = 0;
  for (const double distance : motion) farthest = std::max(farthest, distance);
  gap.speed = farthest / static_cast<double>(keys[key + 1] - keys[key]);
  if (!gap.baked) motion.clear();
}

void Raise(std::vector<double>& largest, const std::vector<double>& motion) {
  for (size_t i = 0; i < std::min(largest.size(), motion.size()); ++i) {
    largest[i] = std::max(largest[i], motion[i]);
  }
}

}  // namespace

void ForEachGap(const ErrorMeasure& measure, const std::function<void(const Gap&)>& visit,
                const std::function<bool()>& goes_on) {
  const size_t count = measure.source().keys().size() - 1;
  if (count == 0) return;
  Gap gap, next;
  std::vector<double> before, during, after;
  const bool has_frames = HasFrames(measure.source());
  Load(measure, has_frames, 0, nullptr, gap, during);
  for (size_t key = 0; key < count && goes_on(); ++key) {
    after.clear();
    if (key + 1 < count) Load(measure, has_frames, key + 1, &gap, next, after);
    gap.nearby_motion = during;
    Raise(gap.nearby_motion, before);
    Raise(gap.nearby_motion, after);
    visit(gap);
    std::swap(gap, next);
    std::swap(before, during);
    std::swap(during, after);
  }
}

}  // namespace sinew::packer::internal
