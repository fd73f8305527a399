#include "sinew/animation/actors/actor.h"
#include "sinew/animation/actors/crowd_job.h"
#include "sinew/platform/c/internal/call.h"
#include "sinew/platform/c/internal/events.h"
#include "sinew/platform/c/internal/scratch.h"
#include "sinew/platform/c/sinew_actors.h"

namespace sinew::c {
extern "C" {

sinew_status sinew_actor_update(sinew_actor* actor, sinew_ticks step, void* scratch,
                                size_t scratch_size, sinew_error* error) {
  Call call(error);
  call.Require(actor);
  const auto memory = ReadScratch(call, scratch, scratch_size);
  return call.Finish([&] { return ToCpp(actor)->Update(step, memory); });
}

sinew_status sinew_actor_advance(sinew_actor* actor, sinew_ticks step, sinew_error* error) {
  Call call(error);
  call.Require(actor);
  return call.Finish([&] { return ToCpp(actor)->Advance(step); });
}

sinew_status sinew_actor_move(sinew_actor* actor, const sinew_root_motion* motion,
                              sinew_error* error) {
  Call call(error);
  call.Require(actor, motion);
  return call.Finish([&] { return ToCpp(actor)->Move(*ToCpp(motion)); });
}

sinew_status sinew_actor_update_pose(sinew_actor* actor, void* scratch, size_t scratch_size,
                                     sinew_error* error) {
  Call call(error);
  call.Require(actor);
  const auto memory = ReadScratch(call, scratch, scratch_size);
  return call.Finish([&] { return ToCpp(actor)->UpdatePose(memory); });
}

sinew_status sinew_actor_evaluate(sinew_actor* actor, void* scratch, size_t scratch_size,
                                  sinew_pose** pose, sinew_error* error) {
  Call call(error);
  call.RequireResult(pose);
  call.Require(actor);
  const auto memory = ReadScratch(call, scratch, scratch_size);
  call.Check(memory.data() != nullptr, "the scratch is less than sinew_blueprint_scratch_size()");
  return call.Finish([&]() -> Status {
    Pose made;
    SINEW_RETURN_IF_ERROR(ToCpp(actor)->Evaluate(memory, &made));
    *pose = ToC(KeepBefore(memory, made));
    return {};
  });
}

sinew_status sinew_actor_to_model(sinew_actor* actor, const sinew_pose* pose, sinew_error* error) {
  Call call(error);
  call.Require(actor, pose);
  return call.Finish([&] { return ToCpp(actor)->ToModel(*ToCpp(pose)); });
}

sinew_status sinew_actor_get_root_motion(const sinew_actor* actor, sinew_root_motion* motion,
                                         sinew_error* error) {
  Call call(error);
  call.Require(actor, motion);
  return call.Finish([&] { *ToCpp(motion) = ToCpp(actor)->root_motion(); });
}

int32_t sinew_actor_event_count(const sinew_actor* actor) {
  return actor == nullptr ? 0 : static_cast<int32_t>(ToCpp(actor)->events().size());
}

sinew_status sinew_actor_get_event(const sinew_actor* actor, int32_t index, sinew_event* event,
                                   sinew_error* error) {
  Call call(error);
  call.Require(actor);
  call.RequireSized(event);
  call.Check(index >= 0 && index < sinew_actor_event_count(actor), "the step had no such event");
  return call.Finish(
      [&] { Write(Describe(ToCpp(actor)->events()[static_cast<size_t>(index)]), event); });
}

size_t sinew_actor_lost_events(const sinew_actor* actor) {
  return actor == nullptr ? 0 : ToCpp(actor)->lost_events();
}

sinew_status sinew_actor_set_detail(sinew_actor* actor, int32_t level, int32_t interval,
                                    sinew_error* error) {
  Call call(error);
  call.Require(actor);
  return call.Finish([&] { return ToCpp(actor)->SetDetail(level, interval); });
}

bool sinew_actor_is_pose_due(const sinew_actor* actor) {
  return actor != nullptr && ToCpp(actor)->is_pose_due();
}

sinew_status sinew_update_crowd(const sinew_crowd_job* job, sinew_error* error) {
  Call call(error);
  const auto in = call.Read(job);
  return call.Run(CrowdJob{.actors = call.Array(in.actors, in.actor_count),
                           .step = in.step,
                           .part = in.part,
                           .part_count = in.part_count == 0 ? 1 : in.part_count,
                           .scratch = ReadScratch(call, in.scratch, in.scratch_size)});
}

}  // extern "C"
}  // namespace sinew::c
