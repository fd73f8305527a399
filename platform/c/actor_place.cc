#include "sinew/animation/actors/actor.h"
#include "sinew/platform/c/internal/call.h"
#include "sinew/platform/c/internal/scratch.h"
#include "sinew/platform/c/sinew_actors.h"

namespace sinew::c {
extern "C" {

sinew_status sinew_actor_get_location(const sinew_actor* actor, sinew_location* location,
                                      sinew_error* error) {
  Call call(error);
  call.Require(actor, location);
  return call.Finish([&] { *ToCpp(location) = ToCpp(actor)->location(); });
}

sinew_status sinew_actor_set_location(sinew_actor* actor, const sinew_location* location,
                                      sinew_error* error) {
  Call call(error);
  call.Require(actor, location);
  return call.Finish([&] { return ToCpp(actor)->SetLocation(*ToCpp(location)); });
}

sinew_status sinew_actor_teleport(sinew_actor* actor, const sinew_location* location,
                                  sinew_error* error) {
  Call call(error);
  call.Require(actor, location);
  return call.Finish([&] { return ToCpp(actor)->Teleport(*ToCpp(location)); });
}

sinew_status sinew_actor_predict(sinew_actor* actor, sinew_ticks time, void* scratch,
                                 size_t scratch_size, sinew_root_motion* motion,
                                 sinew_error* error) {
  Call call(error);
  call.Require(actor, motion);
  const auto memory = ReadScratch(call, scratch, scratch_size);
  return call.Finish([&] { return ToCpp(actor)->Predict(time, memory, ToCpp(motion)); });
}

sinew_status sinew_actor_warp(sinew_actor* actor, const sinew_location* target, sinew_ticks time,
                              void* scratch, size_t scratch_size, sinew_error* error) {
  Call call(error);
  call.Require(actor, target);
  const auto memory = ReadScratch(call, scratch, scratch_size);
  return call.Finish([&] { return ToCpp(actor)->Warp(*ToCpp(target), time, memory); });
}

sinew_status sinew_actor_sample_joint(sinew_actor* actor, int32_t joint, sinew_ticks time,
                                      void* scratch, size_t scratch_size, sinew_matrix* world,
                                      sinew_error* error) {
  Call call(error);
  call.Require(actor);
  const auto memory = ReadScratch(call, scratch, scratch_size);
  Matrix* output = call.One(world);
  return call.Finish([&] { return ToCpp(actor)->SampleJoint(joint, time, memory, output); });
}

}  // extern "C"
}  // namespace sinew::c
