// What the checks of actors and of scenes share: a take of many frames, which is played twice.

#ifndef SINEW_PLATFORM_CONFORMANCE_INTERNAL_TAKE_H_
#define SINEW_PLATFORM_CONFORMANCE_INTERNAL_TAKE_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/actors/actor.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/containers/vector.h"
#include "sinew/base/memory/allocator.h"
#include "sinew/base/status.h"
#include "sinew/base/ticks.h"
#include "sinew/platform/conformance/internal/dice.h"
#include "sinew/platform/conformance/internal/recorder.h"

namespace sinew::conformance {

inline constexpr int kLeadInFrames = 40;  // So that the snapshot is of something under way.
inline constexpr int kTakeFrames = 600;

// Mostly a steady frame rate, with pauses, stutters and stalls.
inline Ticks RollStep(Dice& dice) {
  if (dice.OneIn(30)) return 0;
  if (dice.OneIn(100)) return dice.UpTo(3 * kTicksPerSecond);
  return dice.OneIn(4) ? dice.UpTo(kTicksPerSecond / 8) : kTicksPerSecond / 60;
}

inline void RecordStep(const Actor& actor, Recorder& recorder) {
  recorder.Add(actor.root_motion());
  recorder.Add(actor.location());
  recorder.AddAll(actor.events());
  recorder.AddIntegers(actor.lost_events());
}

// Plays a lead-in, saves `subject`, and plays the take. Then restores it and plays the take again,
// which must give the same bits. play(frame, is_replay, recorder) plays one frame.
template <typename Subject, typename Play>
Status PlayTwice(Subject& subject, Allocator& allocator, Recorder& recorder, Play play) {
  const auto play_frames = [&](int first, int count, bool is_replay, Recorder& into) -> Status {
    for (int frame = first; frame < first + count; ++frame) {
      SINEW_RETURN_IF_ERROR(play(frame, is_replay, into));
      into.EndFrame();
    }
    return {};
  };

  Vector<uint64_t> memory(allocator);
  SINEW_RETURN_IF_ERROR(memory.resize((subject.snapshot_size() + 7) / 8));
  const Span<uint8_t> snapshot(reinterpret_cast<uint8_t*>(memory.data()), subject.snapshot_size());

  SINEW_RETURN_IF_ERROR(play_frames(0, kLeadInFrames, false, recorder));
  SINEW_RETURN_IF_ERROR(subject.Save(snapshot));
  Recorder replay = recorder;
  SINEW_RETURN_IF_ERROR(play_frames(kLeadInFrames, kTakeFrames, false, recorder));
  SINEW_RETURN_IF_ERROR(subject.Restore(snapshot));
  SINEW_RETURN_IF_ERROR(play_frames(kLeadInFrames, kTakeFrames, true, replay));
  if (replay.hash() == recorder.hash()) return {};
  return {StatusCode::kMismatch, "a replay from a snapshot gave other bits"};
}

}  // namespace sinew::conformance

#endif  // SINEW_PLATFORM_CONFORMANCE_INTERNAL_TAKE_H_
