#include "sinew/animation/jobs/play_job.h"
#include "sinew/animation/jobs/sync_job.h"
#include "sinew/animation/jobs/user_channel_job.h"
#include "sinew/animation/jobs/warp_job.h"
#include "sinew/platform/c/internal/call.h"
#include "sinew/platform/c/internal/events.h"
#include "sinew/platform/c/sinew.h"

namespace sinew::c {
namespace {

// The caller's array of events. A frame allocates nothing, so the job writes its own, smaller
// events into it, and they are widened where they lie.
class EventArray {
 public:
  EventArray(Call& call, sinew_event* events, size_t capacity) {
    static_assert(alignof(Event) <= alignof(sinew_event));
    static_assert(sizeof(Event) <= 56, "the oldest programs have no more room for an event");
    if (capacity == 0) return;
    call.Check(reinterpret_cast<uintptr_t>(events) % alignof(sinew_event) == 0,
               "the events are not aligned for their type");
    call.RequireSized(events);
    if (!call.ok()) return;
    stride_ = events->size;
    call.Check(stride_ >= sizeof(Event) && stride_ % alignof(sinew_event) == 0,
               "the first event's `size` is not set to its sizeof");
    room_ = {reinterpret_cast<Event*>(events), capacity};
  }

  Span<Event> room() const { return room_; }

  // From the last, so that none is overwritten before its turn.
  void Widen(size_t count) const {
    while (count-- > 0) {
      const sinew_event event = Describe(room_[count]);
      uint8_t* theirs = reinterpret_cast<uint8_t*>(room_.data()) + count * stride_;
      __builtin_memcpy(theirs, &stride_, sizeof(stride_));
      WriteSized(&event, sizeof(event), theirs);
    }
  }

 private:
  Span<Event> room_;
  size_t stride_ = 0;
};

}  // namespace

extern "C" {

sinew_status sinew_play(const sinew_play_job* job, sinew_error* error) {
  Call call(error);
  const auto in = call.Read(job);
  call.RequireSized(in.result);
  const EventArray events(call, in.events, in.event_capacity);
  PlayResult result;
  const PlayJob play = {.animation = ToCpp(in.animation),
                        .step = in.step,
                        .wrap = call.Choice(in.wrap, Wrap::kPingPong, "there is no such wrap"),
                        .playhead = ToCpp(in.playhead),
                        .events = events.room(),
                        .result = &result};
  return call.Finish([&]() -> Status {
    SINEW_RETURN_IF_ERROR(play.Run());
    events.Widen(result.event_count);
    Write({.event_count = result.event_count,
           .lost_events = result.lost_events,
           .sample_time = result.sample_time,
           .root_motion = __builtin_bit_cast(sinew_root_motion, result.root_motion),
           .has_ended = result.has_ended},
          in.result);
    return {};
  });
}

sinew_status sinew_sync(const sinew_sync_job* job, sinew_error* error) {
  Call call(error);
  const auto in = call.Read(job);
  call.Check(in.count <= SINEW_MAX_SYNCED_CLIPS, "there are more than SINEW_MAX_SYNCED_CLIPS");
  const auto animations = call.Array(in.animations, in.count);
  const auto weights = call.Array(in.weights, in.count);
  const auto times = call.OptionalArray(in.times, in.count);
  const auto sample_times = call.OptionalArray(in.sample_times, in.count);
  return call.Finish([&] {
    SyncedClip clips[SINEW_MAX_SYNCED_CLIPS];
    for (size_t i = 0; i < in.count; ++i) clips[i] = {animations[i], weights[i]};
    return SyncJob{{clips, in.count}, in.step, ToCpp(in.phase), times, in.restarts, sample_times}
        .Run();
  });
}

sinew_status sinew_warp(const sinew_warp_job* job, sinew_error* error) {
  Call call(error);
  const auto in = call.Read(job);
  return call.Run(WarpJob{.step = __builtin_bit_cast(RootMotion, in.step),
                          .remaining = __builtin_bit_cast(RootMotion, in.remaining),
                          .target = __builtin_bit_cast(RootMotion, in.target),
                          .time_share = in.time_share,
                          .output = ToCpp(in.output)});
}

sinew_status sinew_sample_user_channel(const sinew_user_channel_job* job, sinew_error* error) {
  Call call(error);
  const auto in = call.Read(job);
  return call.Run(UserChannelJob{ToCpp(in.animation), in.channel, in.time, ToCpp(in.output)});
}

}  // extern "C"
}  // namespace sinew::c
