#include "sinew/packer/retarget/floor.h"

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>

namespace sinew::packer::retarget {
namespace {

// In lengths of a leg.
constexpr float kLeastStep = 0.125f;  // CMU's level floor rises by up to 0.1 across its room.
constexpr float kUsualSole = 0.04f;   // From the ground up to a captured toe joint.
constexpr float kSlackAbove = 0.04f, kSlackBelow = 0.08f;

std::vector<float> SoleHeights(const Walker& walker, const internal::SourceClip& clip,
                               std::span<const Ticks> times) {
  std::vector<float> heights(times.size());
  internal::LocalPose pose;
  for (size_t i = 0; i < times.size(); ++i) {
    clip.Evaluate(times[i], pose);
    heights[i] = SoleHeight(Stance::Of(walker.skeleton, pose), walker.flat, walker.body);
  }
  return heights;
}

// For each time, what `pick` leaves of the heights within half a second.
template <typename Pick>
std::vector<float> Nearby(std::span<const Ticks> times, const std::vector<float>& heights,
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

// It follows the lower foot up and down slopes and steps, but not into a stride or a jump.
std::vector<float> GroundUnder(std::span<const Ticks> times, std::vector<float> heights) {
  // A capture's first frame may be a T-pose, at any height.
  if (times.size() > 1 && times[1] < kTicksPerSecond / 20) heights[0] = heights[1];
  return Nearby(times, Nearby(times, heights, std::ranges::min_element), std::ranges::max_element);
}

// The part of the ground that is less than a step from some height.
struct Level {
  Level(std::span<const Ticks> times, const std::vector<float>& ground, float height, float step) {
    for (size_t i = 0; i < ground.size(); ++i) {
      if (Abs(ground[i] - height) > step) continue;
      heights.push_back(ground[i]);
      if (i > 0) duration += times[i] - times[i - 1];
    }
    std::ranges::sort(heights);
  }

  float Median() const { return heights.empty() ? 0 : heights[heights.size() / 2]; }

  std::vector<float> heights;
  Ticks duration = 0;
};

// Level ground is the floor, wherever it is. Uneven ground was built on a floor at y = 0, unless
// the feet only ever stand elsewhere and go below that.
Floor MeasureFloor(const Walker& walker, const internal::SourceClip& clip, float leg) {
  const std::span<const Ticks> times = clip.keys();
  const std::vector<float> ground = GroundUnder(times, SoleHeights(walker, clip, times));
  const auto [lowest, highest] = std::ranges::minmax(ground);
  const float step = kLeastStep * leg;
  const Level bottom(times, ground, lowest, step), origin(times, ground, 0, step);

  Floor floor = {bottom.Median(), kSlackAbove * leg, kSlackBelow * leg, highest - lowest <= step};
  if (floor.drifts) return floor;
  if (origin.duration >= kTicksPerSecond / 4) {
    floor.height = origin.Median();
  } else if (lowest > -step) {
    floor.height = kUsualSole * leg;
  }
  return floor;
}

}  // namespace

Floor GuessFloor(const Walker& walker, const internal::SourceClip* clip) {
  const Stance rest = Stance::AtRest(walker.skeleton);
  const float lowest = LowestFootJoint(rest, walker.body), leg = LegLength(rest, walker.body);
  const bool rests_on_ground = lowest > -0.05f * leg && lowest < 0.3f * leg;
  if (!rests_on_ground && clip != nullptr) return MeasureFloor(walker, *clip, leg);
  return {.height = rests_on_ground ? lowest : 0, .slack_below = kSlackBelow * leg};
}

std::vector<float> Drift(const Walker& walker, const Floor& floor, const internal::SourceClip& clip,
                         const std::vector<Ticks>& times) {
  const std::vector<float> heights = SoleHeights(walker, clip, times);
  std::vector<float> drift = GroundUnder(times, heights);
  const float most = kLeastStep * LegLength(walker.flat, walker.body);
  // A loop that closes must still close.
  const bool closes = Abs(heights.front() - heights.back()) < most / 1000;
  const float gap =
      closes ? (drift.back() - drift.front()) / static_cast<float>(std::max<Ticks>(times.back(), 1))
             : 0;
  for (size_t i = 0; i < times.size(); ++i) {
    drift[i] = Clamp(drift[i] - floor.height - gap * static_cast<float>(times[i]), -most, most);
  }
  return drift;
}

}  // namespace sinew::packer::retarget
