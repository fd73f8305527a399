#include "sinew/animation/actors/internal/pose_history.h"

#include <stddef.h>

#include "sinew/animation/internal/pose_layout.h"
#include "sinew/animation/internal/ranges.h"
#include "sinew/animation/jobs/inertialize_job.h"

namespace sinew::internal {
namespace {

// Poses closer than this are too alike to give a velocity.
constexpr Ticks kShortestGap = kTicksPerSecond / 4'000;

// Calls visit(number, is_padding) for each float of all the poses.
template <typename Visit>
void ForEachFloat(const PoseShape& shape, float* poses, Visit visit) {
  const size_t values = ValuesOffset(shape.transform_count);
  const size_t size = PoseFloats(shape.transform_count, shape.value_count);
  for (size_t pose = 0; pose < PoseHistory::kPoses; ++pose) {
    for (size_t i = 0; i < size; ++i) {
      const size_t lane = i / kBlockFloats * kBlockLanes + i % kBlockLanes;
      visit(*poses++, i < values ? lane >= shape.transform_count : i - values >= shape.value_count);
    }
  }
}

bool IsInRange(const PoseHistory::Pair& pair, Ticks clock) {
  return pair.clock >= 0 && pair.clock <= clock && pair.gap >= 0 && pair.gap <= pair.clock &&
         pair.last < PoseHistory::kPoses && pair.before < PoseHistory::kPoses;
}

}  // namespace

Pose ShownPoses::PoseAt(uint32_t index) const {
  return PoseAccess::View(shape_, poses_ + index * shape_.storage_size() * kBlockLanes);
}

Pose ShownPoses::Next(Ticks clock) const {
  PoseHistory::Pair& recent = history_.recent;
  if (Exchange(cut_.is_new, 0) != 0) history_.at_cut = recent;
  if (clock - cut_.clock >= cut_.duration) history_.at_cut.is_filled = 0;

  const Ticks since = clock - recent.clock;
  if (since >= kShortestGap) {
    recent.before = recent.last;
    recent.gap = since;
  } else if (recent.gap != 0) {
    recent.gap += since;
  }
  if (Exchange(cut_.shows, 0) != 0 || recent.is_filled == 0) recent.gap = 0;

  uint32_t taken = 1U << recent.before;
  if (history_.at_cut.is_filled != 0) {
    taken |= 1U << history_.at_cut.last | 1U << history_.at_cut.before;
  }
  recent.last = static_cast<uint16_t>(__builtin_ctz(~taken));
  recent.clock = clock;
  recent.is_filled = 1;
  return PoseAt(recent.last);
}

void ShownPoses::HideCut(Ticks clock, Pose pose) const {
  const PoseHistory::Pair& old = cut_.is_new != 0 ? history_.recent : history_.at_cut;
  if (old.is_filled == 0) return;
  // The job refuses a moment before the cut, which needs no hiding.
  static_cast<void>(InertializeJob{.before_last = PoseAt(old.before),
                                   .last = PoseAt(old.last),
                                   .gap = old.gap,
                                   .since_last = clock - old.clock,
                                   .since_cut = clock - cut_.clock,
                                   .duration = cut_.duration,
                                   .pose = pose,
                                   .channel_shares = cut_shares_}
                        .Run());
}

void ShownPoses::ClearPadding() const {
  ForEachFloat(shape_, poses_, [](float& number, bool is_padding) {
    if (is_padding) number = 0;
  });
}

bool ShownPoses::IsSound(Ticks clock) const {
  bool is_finite = true;
  ForEachFloat(shape_, poses_, [&is_finite](float number, bool is_padding) {
    is_finite &= is_padding || sinew::IsFinite(number);
  });
  for (const float share : cut_shares_) is_finite &= share >= 0 && share <= 1;
  return is_finite && IsInRange(history_.recent, clock) && IsInRange(history_.at_cut, clock) &&
         cut_.clock >= 0 && cut_.clock <= clock && cut_.duration >= 0 &&
         cut_.duration <= kLongestTime;
}

}  // namespace sinew::internal
