#include "sinew/animation/controllers/sync_group.h"

namespace sinew::internal {

SyncGroup::SyncGroup(Use use, Span<const float> weights, uint64_t candidates,
                     bool only_heaviest_is_heard)
    : use_(use), weights_(weights), only_heaviest_is_heard_(only_heaviest_is_heard) {
  uint64_t marked = 0;
  Cycle plain_cycle;
  for (size_t i = 0; i < weights.size(); ++i) {
    const Gait gait = use.child(i).GetGait();
    const float weight = weights[i];
    if (weight > weights[heaviest_]) heaviest_ = i;
    gait_.speed += gait.speed * weight;
    paces_[i] = static_cast<float>(PaceWeight(weight, gait.speed));
    if ((candidates >> i & 1) == 0 || gait.period == 0) continue;

    constexpr float kStanding = 0.01f;
    const bool is_marked = gait.segment_count != 0 || gait.speed > kStanding;
    (is_marked ? marked : followers_) |= uint64_t{1} << i;
    (is_marked ? cycle_ : plain_cycle).Include(gait.segment_count, gait.loops);
    gait_.period = Max(gait_.period, gait.period);
  }
  if (marked != 0) {
    followers_ = marked;
  } else {
    cycle_ = plain_cycle;
  }
  gait_.segment_count = static_cast<uint16_t>(cycle_.count);
  gait_.loops = cycle_.loops;
  for (size_t i = 0; i < weights.size(); ++i) {
    if (!Follows(i)) paces_[i] = 0;
    pace_total_ += paces_[i];
  }
}

double SyncGroup::SegmentLength(int64_t segment, int count) const {
  double sum = 0;
  for (size_t i = 0; i < weights_.size(); ++i) {
    if (paces_[i] > 0) sum += paces_[i] * use_.child(i).SegmentLength(segment, count);
  }
  return pace_total_ > 0 ? sum / pace_total_ : static_cast<double>(gait_.period) / count;
}

Phase SyncGroup::PhaseAtStart(int count) const {
  size_t leader = weights_.size();
  for (size_t i = 0; i < weights_.size(); ++i) {
    if (Follows(i) && (leader == weights_.size() || weights_[i] > weights_[leader])) leader = i;
  }
  return leader == weights_.size() ? Phase() : use_.child(leader).PhaseAtStart(count);
}

double SyncGroup::TimeAt(const Phase& phase) const {
  const int count = segments();
  const int64_t laps = FloorDivide(phase.segment, count), within = phase.segment - laps * count;
  double time = 0;
  for (int i = 0; i < count; ++i) {
    const double passes = static_cast<double>(laps) + (i < within    ? 1
                                                       : i == within ? phase.fraction
                                                                     : 0);
    if (passes != 0) time += passes * SegmentLength(i, count);
  }
  return time;
}

void SyncGroup::Place(const Phase& phase) const {
  const Stride stride = {phase.segment, segments(), phase.fraction, phase.fraction, phase.fraction};
  use_.Silently([&] { Follow({}, stride); });
}

Step SyncGroup::StepOf(size_t child, const Step& step) const {
  Step own = step.Weighted(weights_[child]);
  own.is_muted |= only_heaviest_is_heard_ && child != heaviest_;
  return own;
}

Travel SyncGroup::Follow(const Step& step, const Stride& stride) const {
  Travel sum;
  for (size_t i = 0; i < weights_.size(); ++i) {
    if (weights_[i] <= 0) continue;
    const Use child = use_.child(i);
    const Travel travel =
        Follows(i) ? child.Follow(StepOf(i, step), stride) : Travel{child.Advance(StepOf(i, step))};
    sum.change = sum.change + travel.change * weights_[i];
    sum.start_yaw += travel.start_yaw * weights_[i];
  }
  return sum;
}

Motion SyncGroup::Advance(Phase& phase, const Step& step, double rate) const {
  if (pace_total_ == 0)
    return Follow(step, {phase.segment, segments(), 0, phase.fraction, phase.fraction}).change;
  Motion motion;
  StepPhase(
      phase, cycle_, step.length, use_.graph->budget,
      [&](int64_t segment) { return SegmentLength(segment, segments()) / rate; },
      [&](const Stride& stride, Ticks from, Ticks to) {
        motion = motion * ToMotion(Follow(step.Part(from, to), stride));
      });
  return motion;
}

}  // namespace sinew::internal
