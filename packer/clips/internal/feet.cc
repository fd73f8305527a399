#include "sinew/packer/clips/internal/feet.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

#include "sinew/animation/internal/clip_sections.h"
#include "sinew/packer/clips/internal/joint_path.h"
#include "sinew/packer/clips/internal/rig_parts.h"
#include "sinew/packer/clips/internal/track_keys.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::internal {
namespace {

constexpr Ticks kInterval = kTicksPerSecond / 120;
constexpr Ticks kMostIntervals = Ticks{1} << 20;
constexpr double kLeastLift = 0.005;  // In metres.

// Shares of a foot's lift and of its top speed over the ground.
struct Limits {
  double height, speed;
};
constexpr double kLowest = 0.15;
constexpr Limits kSetDown = {0.35, 0.25}, kStaysDown = {0.6, 0.45};

constexpr double kLeastStep = 0.2;  // Of the foot's longest. Less is a slip or a roll.

// A foot in one interval.
struct Moment {
  Ticks time = 0;
  double height = 0;  // Above its lowest.
  Double3 velocity;   // Along the actor's axes.
  bool is_lowest = false, planted = false;
};

struct Foot {
  std::vector<Moment> moments;
  double lift = 0;
};

Foot Follow(const RawAnimation& clip, const Rig& rig, size_t joint, const RootPath& root) {
  JointPath path(clip, rig, joint);
  const Ticks duration = DurationOf(clip);
  const Ticks count = std::min(
      std::clamp((duration + kInterval / 2) / kInterval, Ticks{1}, kMostIntervals), duration);
  Foot foot;
  RootKey actor = RootAt(root, 0);
  Double3 place = path.At(0).model().origin;
  for (Ticks i = 1; i <= count; ++i) {
    const Ticks time = duration / count * i + duration % count * i / count;
    const RootKey next_actor = RootAt(root, time);
    const Double3 next_place = path.At(time).model().origin;
    const Double3 step = next_actor.position + Yawed(next_place, next_actor.yaw) -
                         (actor.position + Yawed(place, actor.yaw));
    foot.moments.push_back(
        {actor.time, (place.y + next_place.y) / 2,
         Yawed(step, -(actor.yaw + next_actor.yaw) / 2) * (1 / TicksToSeconds(time - actor.time))});
    actor = next_actor;
    place = next_place;
  }
  if (foot.moments.empty()) return foot;
  const auto [lowest, highest] = std::ranges::minmax(foot.moments, {}, &Moment::height);
  foot.lift = highest.height - lowest.height;
  for (Moment& moment : foot.moments) {
    moment.height -= lowest.height;
    moment.is_lowest = moment.height <= kLowest * std::max(foot.lift, kLeastLift);
  }
  return foot;
}

struct Vote {
  Double3 velocity;
  double weight = 1;
};

// There must be a vote.
Double3 LevelMedian(const std::vector<Vote>& votes) {
  Double3 median;
  for (const size_t axis : {size_t{0}, size_t{2}}) {
    std::vector<std::pair<double, double>> sorted;
    double half = 0;
    for (const Vote& vote : votes) {
      sorted.emplace_back(vote.velocity[axis], vote.weight);
      half += vote.weight / 2;
    }
    std::ranges::sort(sorted);
    for (const auto& [speed, weight] : sorted) {
      median[axis] = speed;
      half -= weight;
      if (half <= 0) break;
    }
  }
  return median;
}

// A sprinter's foot hangs low for as long as it is down, but then it keeps up with the body. So the
// moments in which it is being left behind count for more.
Double3 GuessGround(const std::vector<Foot>& feet) {
  std::vector<Vote> votes;
  for (const Foot& foot : feet) {
    Double3 sum;
    for (const Moment& moment : foot.moments) sum = sum + moment.velocity;
    for (const Moment& moment : foot.moments) {
      const Double3 lag = moment.velocity - sum * (1 / static_cast<double>(foot.moments.size()));
      if (moment.is_lowest) votes.push_back({moment.velocity, Length({lag.x, 0, lag.z})});
    }
  }
  return votes.empty() ? Double3() : LevelMedian(votes);
}

// Only at its lowest, since a foot rolls as it lands and leaves.
std::optional<Double3> PlantedVelocity(const std::vector<Foot>& feet) {
  std::vector<Vote> votes;
  for (const Foot& foot : feet) {
    for (const Moment& moment : foot.moments) {
      if (moment.planted && moment.is_lowest) votes.push_back({moment.velocity});
    }
  }
  return votes.empty() ? std::nullopt : std::optional(LevelMedian(votes));
}

void MarkPlanted(Foot& foot, Double3 ground, bool loops) {
  double top_speed = 0;
  for (const Moment& moment : foot.moments) {
    top_speed = std::max(top_speed, Length(moment.velocity - ground));
  }
  const auto is_within = [&](const Moment& moment, Limits limits) {
    return moment.height <= limits.height * std::max(foot.lift, kLeastLift) &&
           Length(moment.velocity - ground) <= limits.speed * top_speed;
  };
  // A loop's first lap only finds the state in which it comes to the seam.
  bool planted = true;
  for (int lap = loops ? 0 : 1; lap < 2; ++lap) {
    for (Moment& moment : foot.moments) {
      moment.planted = planted = is_within(moment, planted ? kStaysDown : kSetDown);
    }
  }
}

struct Gait {
  std::vector<Foot> feet;
  Double3 ground;  // How the ground seems to move.
};

// The ground moves as the feet do at their lowest, which then tells when they are planted.
Gait Study(const RawAnimation& clip, const Rig& rig, const std::vector<Mention>& names,
           const RootPath& root, bool loops, ClipErrors& errors) {
  Gait gait;
  for (const Mention& name : names) {
    const std::optional<size_t> joint = FindJoint(rig, name, errors);
    if (joint) gait.feet.push_back(Follow(clip, rig, *joint, root));
  }
  gait.ground = GuessGround(gait.feet);
  for (Foot& foot : gait.feet) MarkPlanted(foot, gait.ground, loops);
  gait.ground = PlantedVelocity(gait.feet).value_or(gait.ground);
  return gait;
}

std::vector<Ticks> FootfallsOf(const Foot& foot, Double3 ground, bool loops) {
  if (foot.lift < kLeastLift) return {};
  std::vector<std::pair<Ticks, double>> steps;  // Each one's end and length.
  double length = 0, longest = 0;
  // As above, a loop's first lap only brings a step up to the seam.
  for (int lap = loops ? 0 : 1; lap < 2; ++lap) {
    steps.clear();
    for (const Moment& moment : foot.moments) {
      if (moment.planted && length > 0) steps.emplace_back(moment.time, length);
      length = moment.planted ? 0 : length + Length(moment.velocity - ground);
      longest = std::max(longest, length);
    }
  }
  std::vector<Ticks> times;
  for (const auto& [time, its_length] : steps) {
    if (its_length >= kLeastStep * longest) times.push_back(time);
  }
  return times;
}

}  // namespace

Double3 MeasureVelocity(const RawAnimation& clip, const Rig& rig, const std::vector<Mention>& feet,
                        const RootPath& root, ClipErrors& errors) {
  return Double3() - Study(clip, rig, feet, root, /*loops=*/false, errors).ground;
}

std::vector<Ticks> FindFootfalls(const RawAnimation& clip, const Rig& rig,
                                 const std::vector<Mention>& feet, const RootPath& root, bool loops,
                                 ClipErrors& errors) {
  const Gait gait = Study(clip, rig, feet, root, loops, errors);
  if (errors.any()) return {};
  std::vector<Ticks> times;
  for (size_t i = 0; i < feet.size(); ++i) {
    const std::vector<Ticks> own = FootfallsOf(gait.feet[i], gait.ground, loops);
    if (own.empty()) {
      errors.Add(feet[i].place, Quoted(feet[i].name) + " is never lifted and set down",
                 "Name joints that take steps in this clip, or give 'sync_points'.");
    }
    times.insert(times.end(), own.begin(), own.end());
  }
  if (errors.any()) return {};

  const Ticks first = times.front();
  std::ranges::sort(times);
  times.erase(std::unique(times.begin(), times.end()), times.end());
  const auto earlier = std::rotate(times.begin(), std::ranges::find(times, first), times.end());
  if (!loops) times.erase(earlier, times.end());
  if (times.size() > sinew::internal::kMaxSyncPoints) {
    errors.Add(feet[0].place,
               "the feet make more than " + Counted(sinew::internal::kMaxSyncPoints, "sync point"),
               "Slice the clip with 'from' and 'to'.");
  }
  return times;
}

}  // namespace sinew::packer::internal
