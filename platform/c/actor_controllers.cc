#include "sinew/animation/actors/actor.h"
#include "sinew/platform/c/internal/call.h"
#include "sinew/platform/c/sinew_actors.h"

namespace sinew::c {
namespace {

static_assert(SINEW_ENDLESS == Progress::kEndless);

// Below 0 is the slot's own.
Ticks FadeOf(const sinew_ticks* fade) { return fade == nullptr ? -1 : *fade; }

SlotOptions ReadSlotOptions(Call& call, const sinew_slot_options* options) {
  if (options == nullptr) return {};
  const auto in = call.Read(options);
  return {FadeOf(in.fade_in), FadeOf(in.fade_out), IsZero(in.speed) ? 1 : in.speed, in.holds};
}

}  // namespace

extern "C" {

sinew_status sinew_actor_set_parameter(sinew_actor* actor, sinew_name name, float value,
                                       sinew_error* error) {
  Call call(error);
  call.Require(actor);
  return call.Finish([&] { return ToCpp(actor)->SetParameter(name, value); });
}

sinew_status sinew_actor_set_vector_parameter(sinew_actor* actor, sinew_name name,
                                              const sinew_float3* value, sinew_error* error) {
  Call call(error);
  call.Require(actor, value);
  return call.Finish([&] { return ToCpp(actor)->SetParameter(name, *ToCpp(value)); });
}

sinew_status sinew_actor_get_parameter(const sinew_actor* actor, sinew_name name,
                                       sinew_float3* value, sinew_error* error) {
  Call call(error);
  call.Require(actor, value);
  return call.Finish([&] { *ToCpp(value) = ToCpp(actor)->GetParameter(name); });
}

sinew_status sinew_actor_trigger(sinew_actor* actor, sinew_name name, sinew_error* error) {
  Call call(error);
  call.Require(actor);
  return call.Finish([&] { return ToCpp(actor)->Trigger(name); });
}

sinew_status sinew_actor_get_state(sinew_actor* actor, sinew_name machine,
                                   sinew_machine_state* state, sinew_error* error) {
  Call call(error);
  call.Require(actor);
  call.RequireSized(state);
  return call.Finish([&]() -> Status {
    MachineState found;
    SINEW_RETURN_IF_ERROR(ToCpp(actor)->GetState(machine, &found));
    Write({.name = found.name, .time = found.time, .weight = found.weight}, state);
    return {};
  });
}

sinew_status sinew_actor_force_state(sinew_actor* actor, sinew_name machine, sinew_name state,
                                     sinew_ticks fade, sinew_error* error) {
  Call call(error);
  call.Require(actor);
  return call.Finish([&] { return ToCpp(actor)->ForceState(machine, state, fade); });
}

sinew_status sinew_actor_get_progress(sinew_actor* actor, sinew_name controller,
                                      sinew_progress* progress, sinew_error* error) {
  Call call(error);
  call.Require(actor);
  call.RequireSized(progress);
  return call.Finish([&]() -> Status {
    Progress found;
    SINEW_RETURN_IF_ERROR(ToCpp(actor)->GetProgress(controller, &found));
    Write({.time = found.time, .duration = found.duration, .loops = found.loops}, progress);
    return {};
  });
}

sinew_status sinew_actor_set_time(sinew_actor* actor, sinew_name controller, sinew_ticks time,
                                  sinew_error* error) {
  Call call(error);
  call.Require(actor);
  return call.Finish([&] { return ToCpp(actor)->SetTime(controller, time); });
}

sinew_status sinew_actor_play(sinew_actor* actor, sinew_name slot, sinew_name controller,
                              const sinew_slot_options* options, sinew_error* error) {
  Call call(error);
  call.Require(actor);
  const SlotOptions in = ReadSlotOptions(call, options);
  return call.Finish([&] { return ToCpp(actor)->Play(slot, controller, in); });
}

sinew_status sinew_actor_stop(sinew_actor* actor, sinew_name slot, const sinew_ticks* fade,
                              sinew_error* error) {
  Call call(error);
  call.Require(actor);
  return call.Finish([&] { return ToCpp(actor)->Stop(slot, FadeOf(fade)); });
}

sinew_name sinew_actor_playing(sinew_actor* actor, sinew_name slot) {
  return actor == nullptr ? 0 : ToCpp(actor)->Playing(slot);
}

sinew_status sinew_actor_set_clip_set(sinew_actor* actor, sinew_name clip_set, sinew_ticks fade,
                                      sinew_error* error) {
  Call call(error);
  call.Require(actor);
  return call.Finish([&] { return ToCpp(actor)->SetClipSet(clip_set, fade); });
}

sinew_status sinew_actor_get_user_channel(sinew_actor* actor, sinew_name name, sinew_float4* value,
                                          sinew_error* error) {
  Call call(error);
  call.Require(actor, value);
  return call.Finish([&] { return ToCpp(actor)->GetUserChannel(name, ToCpp(value)); });
}

}  // extern "C"
}  // namespace sinew::c
