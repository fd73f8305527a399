#include "sinew/packer/compress/internal/gaps.h"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace sinew::packer::internal {
namespace {

// A little under 1/23.9 s, so that no rounding of a key's time makes a curve count as frames.
constexpr Ticks kLongestBakedGap = kTicksPerSecond * 10 / 239 - 2;

// Fills in all of the gap but its nearby motion, and gives its own motion if it is baked.
void Load(const ErrorMeasure& measure, size_t key, const Gap* previous, Gap& gap,
          std::vector<double>& motion) {
  const std::vector<Ticks>& keys = measure.source().keys();
  gap.ends_in_jump = measure.source().JumpsAt(keys[key + 1]);
  gap.begin = keys[key];
  gap.end = keys[key + 1] - (gap.ends_in_jump ? 1 : 0);
  gap.baked = keys[key + 1] - keys[key] <= kLongestBakedGap;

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

void ForEachGap(const ErrorMeasure& measure, const std::function<void(const Gap&)>& visit) {
  const size_t count = measure.source().keys().size() - 1;
  if (count == 0) return;
  Gap gap, next;
  std::vector<double> before, during, after;
  Load(measure, 0, nullptr, gap, during);
  for (size_t key = 0; key < count; ++key) {
    after.clear();
    if (key + 1 < count) Load(measure, key + 1, &gap, next, after);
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
