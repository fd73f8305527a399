#include "sinew/animation/actors/actor.h"
#include "sinew/platform/c/internal/body.h"
#include "sinew/platform/c/internal/call.h"
#include "sinew/platform/c/internal/scratch.h"
#include "sinew/platform/c/sinew_transformations.h"

namespace sinew::c {

static_assert(sizeof(sinew_ground_query) == sizeof(GroundQuery));

extern "C" {

size_t sinew_actor_ground_query_count(sinew_actor* actor) {
  return actor == nullptr ? 0 : ToCpp(actor)->ground_queries().size();
}

sinew_ground_query* sinew_actor_ground_queries(sinew_actor* actor) {
  if (sinew_actor_ground_query_count(actor) == 0) return nullptr;
  return reinterpret_cast<sinew_ground_query*>(ToCpp(actor)->ground_queries().data());
}

sinew_status sinew_actor_ask(sinew_actor* actor, const sinew_pose* pose, sinew_error* error) {
  Call call(error);
  call.Require(actor, pose);
  return call.Finish([&] { return ToCpp(actor)->Ask(*ToCpp(pose)); });
}

sinew_status sinew_actor_correct(sinew_actor* actor, sinew_pose* pose, void* scratch,
                                 size_t scratch_size, sinew_error* error) {
  Call call(error);
  call.Require(actor, pose);
  const Span<PoseStorage> memory = ReadScratch(call, scratch, scratch_size);
  return call.Finish([&] { return ToCpp(actor)->Correct(*ToCpp(pose), memory); });
}

sinew_status sinew_actor_carry(sinew_actor* actor, const sinew_location* location,
                               sinew_error* error) {
  Call call(error);
  call.Require(actor, location);
  return call.Finish([&] { return ToCpp(actor)->Carry(*ToCpp(location)); });
}

size_t sinew_actor_body_count(sinew_actor* actor, sinew_name ragdoll) {
  return actor == nullptr ? 0 : ToCpp(actor)->GetBodyCount(ragdoll);
}

sinew_status sinew_actor_get_bodies(sinew_actor* actor, sinew_name ragdoll,
                                    sinew_body_motion* bodies, size_t count, sinew_error* error) {
  Call call(error);
  call.Require(actor);
  const auto motions = ArrayOf<BodyMotion>(call, bodies, count);
  return call.Finish([&] { return ToCpp(actor)->GetBodies(ragdoll, motions); });
}

sinew_status sinew_actor_set_bodies(sinew_actor* actor, sinew_name ragdoll,
                                    const sinew_location* bodies, size_t count,
                                    sinew_error* error) {
  Call call(error);
  call.Require(actor);
  const auto locations = call.Array(bodies, count);
  return call.Finish([&] { return ToCpp(actor)->SetBodies(ragdoll, locations); });
}

}  // extern "C"
}  // namespace sinew::c
