#include "sinew/animation/controllers/playback.h"

namespace sinew::internal {

Status Playback::Load(AssetReader& reader) {
  ReadStart(reader);
  record_ = &ReadRecord<Record>(reader);
  return Finish<Playback>(
      reader,
      children().size() == 1 && IsValue(record_->speed) &&
          record_->wrap <= static_cast<uint64_t>(Wrap::kPingPong),
      {.state_size = sizeof(State), .child_wrap = static_cast<Wrap>(record_->wrap)});
}

void Playback::Weigh(Use use) const {
  const Value& speed = record_->speed;
  use.state<State>().speed = speed.parameter == kNone ? speed.constant : speed.In(use);
  use.child(0).Weigh();
}

void Playback::Reset(Use use) const {
  const Use child = use.child(0);
  child.Reset();
  Weigh(use);
  if (use.state<State>().speed >= 0) return;
  const Progress progress = child.GetProgress();
  if (!progress.loops && IsTime(progress.duration)) child.Skip(progress.duration);
}

Motion Playback::Advance(Use use, const Step& step) const {
  Weigh(use);
  const Ticks length = Limited(Scaled(step.length, use.state<State>().speed), kLongestTime);
  return use.child(0).Advance(step.Lasting(length));
}

Progress Playback::GetProgress(Use use) const {
  const double speed = use.state<State>().speed;
  const Progress inner = use.child(0).GetProgress();
  if (speed == 0 || inner.duration == Progress::kEndless)
    return {0, Progress::kEndless, inner.loops};
  const Ticks time = speed > 0     ? inner.time
                     : inner.loops ? -inner.time
                                   : inner.duration - inner.time;
  const double slowing = 1 / Abs(speed);
  // The extra tick makes sure that rounding never stops the child short of its end.
  const Ticks slack = inner.loops || Abs(speed) == 1 ? 0 : 1;
  return {Scaled(time, slowing), Limited(Scaled(inner.duration, slowing) + slack), inner.loops};
}

bool Playback::IsSound(Use use) const { return Abs(use.state<State>().speed) <= kLargestNumber; }

// A speed that can change would move the child in and out of step, so only a fixed one follows.
Gait Playback::GetGait(Use use) const {
  const double speed = use.state<State>().speed;
  Gait gait = use.child(0).GetGait();
  gait.speed *= static_cast<float>(Abs(speed));
  const bool follows = record_->speed.parameter == kNone && Abs(speed) > 1e-6;
  gait.period = follows ? Scaled(gait.period, 1 / Abs(speed)) : 0;
  return gait;
}

// Played backward, the child takes its segments in the other order, each from its end.
double Playback::SegmentLength(Use use, int64_t segment, int count) const {
  const double speed = record_->speed.constant;
  return use.child(0).SegmentLength(speed < 0 ? count - 1 - segment : segment, count) / Abs(speed);
}

Phase Playback::PhaseAtStart(Use use, int count) const {
  const Phase own = use.child(0).PhaseAtStart(count);
  if (record_->speed.constant > 0 || !use.child(0).GetGait().loops) return own;
  return {count - 1 - own.segment, 1 - own.fraction};
}

Travel Playback::Follow(Use use, const Step& step, const Stride& stride) const {
  const Ticks length = Limited(Scaled(step.length, use.state<State>().speed), kLongestTime);
  const Stride reversed = {stride.count - 1 - stride.segment, stride.count, 1 - stride.origin,
                           1 - stride.from, 1 - stride.to};
  return use.child(0).Follow(step.Lasting(length), record_->speed.constant < 0 ? reversed : stride);
}

}  // namespace sinew::internal
