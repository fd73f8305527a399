#include <float.h>

#include "sinew/animation/internal/clip_sections.h"
#include "sinew/animation/jobs/play_job.h"
#include "sinew/animation/jobs/sync_job.h"
#include "sinew/animation/jobs/user_channel_job.h"
#include "sinew/animation/jobs/warp_job.h"
#include "sinew/platform/conformance/internal/checks.h"

namespace sinew::conformance {
namespace {

// Small turns take a shorter series than large ones.
RootMotion RollMotion(Dice& dice) {
  if (dice.OneIn(4)) return {dice.Denormal3(), dice.Denormal()};
  const float turn = dice.OneIn(2) ? 0.125f : 8;
  return {dice.Signed3(), dice.Signed() * turn};
}

// None, part of a lap either way, and many laps either way.
struct Steps {
  Steps(Ticks lap, Dice& dice)
      : ticks{0, dice.UpTo(lap / 4), -dice.UpTo(lap), dice.UpTo(9 * lap), -dice.UpTo(9 * lap)} {}

  Ticks ticks[5];
};

Ticks LapOf(const Animation& clip) {
  return internal::Min(clip.duration(), 3600 * kTicksPerSecond);
}

}  // namespace

Status CheckRootMotion(const Frame&, Dice& dice, Recorder& recorder) {
  const RootMotion first = RollMotion(dice), second = RollMotion(dice);
  const Location far_and_tilted = {0x1p30, 1, -0x1p20, {0.5f, 0.5f, -0.5f, 0.5f}};
  const Location from = Moved(dice.OneIn(2) ? far_and_tilted : Location(), first);
  const Location to = Moved(from, second);
  recorder.Add(Then(first, second));
  recorder.Add(to);
  recorder.Add(MotionBetween(from, to));
  recorder.Add(ToMatrix(to));
  return {};
}

Status CheckWarp(const Frame& frame, Dice& dice, Recorder& recorder) {
  RootMotion warped;
  const WarpJob job = {.step = RollMotion(dice),
                       .remaining = RollMotion(dice),
                       .target = RollMotion(dice),
                       .time_share = dice.Fraction() * 2,
                       .output = &warped};
  SINEW_RETURN_IF_ERROR(recorder.Time(job, frame.clock));
  recorder.Add(warped);
  return {};
}

Status CheckPlay(const Frame& frame, Dice& dice, Recorder& recorder) {
  Playhead playhead = {frame.time};
  Event events[8];  // Too few for many laps.
  PlayResult result;
  const auto wrap = static_cast<Wrap>(frame.number % 4);
  const Steps steps(LapOf(frame.clip), dice);
  for (const Ticks step : steps.ticks) {
    SINEW_RETURN_IF_ERROR(PlayJob({&frame.clip, step, wrap, &playhead, events, &result}).Run());
    recorder.AddIntegers(playhead.time, result.sample_time, result.lost_events, result.has_ended);
    recorder.Add(result.root_motion);
    recorder.AddAll(Span<const Event>(events, result.event_count));
  }
  return {};
}

Status CheckSync(const Frame& frame, Dice& dice, Recorder& recorder) {
  const bool is_faint = frame.number % 4 == 0;
  const SyncedClip clips[] = {
      {&frame.clip, is_faint ? FLT_MIN : 0.5f},
      {&frame.other_clip, is_faint ? Abs(dice.Denormal()) : dice.Fraction()}};
  Phase phase = {0, dice.Fraction()};
  Ticks times[2];
  // No more laps of either clip than the job allows.
  const Steps steps(internal::Min(LapOf(frame.clip), LapOf(frame.other_clip)), dice);
  for (const Ticks step : steps.ticks) {
    const bool restarts = dice.OneIn(8);
    SINEW_RETURN_IF_ERROR(SyncJob({clips, step, &phase, times, restarts}).Run());
    recorder.AddIntegers(phase.segment, times[0], times[1]);
    recorder.Add(phase.fraction);
  }
  return {};
}

Status CheckUserChannel(const Frame& frame, Dice&, Recorder& recorder) {
  const auto& sections = internal::ClipSections::Of(frame.clip);
  for (const auto& channel : Span(sections.user_channels, sections.user_channel_count)) {
    Float4 value;
    SINEW_RETURN_IF_ERROR(
        recorder.Time(UserChannelJob{&frame.clip, channel.name, frame.time, &value}, frame.clock));
    recorder.Add(value);
  }
  return {};
}

}  // namespace sinew::conformance
