#include "sinew/animation/actors/actor.h"

#include "sinew/platform/c/internal/call.h"
#include "sinew/platform/c/internal/owned.h"
#include "sinew/platform/c/sinew_actors.h"

namespace sinew::c {
extern "C" {

sinew_status sinew_actor_create(const sinew_allocator* allocator, const sinew_blueprint* blueprint,
                                uint64_t seed, sinew_actor** actor, sinew_error* error) {
  Call call(error);
  call.RequireResult(actor);
  call.Require(blueprint);
  const sinew_allocator callbacks = ReadAllocator(call, allocator);
  const auto create = [&](Owned<Actor>& made) {
    return made.Create(*ToCpp(blueprint), made.allocator, seed);
  };
  return call.Finish([&] { return CreateOwned<Actor>(callbacks, actor, create); });
}

void sinew_actor_destroy(sinew_actor* actor) { DestroyOwned(ToCpp(actor)); }

sinew_status sinew_actor_refresh(sinew_actor* actor, sinew_error* error) {
  Call call(error);
  call.Require(actor);
  return call.Finish([&] { return ToCpp(actor)->Refresh(); });
}

sinew_status sinew_actor_status(const sinew_actor* actor, sinew_error* error) {
  Call call(error);
  call.Require(actor);
  return call.Finish([&] { return ToCpp(actor)->status(); });
}

size_t sinew_actor_snapshot_size(const sinew_actor* actor) {
  return actor == nullptr ? 0 : ToCpp(actor)->snapshot_size();
}

sinew_status sinew_actor_save(const sinew_actor* actor, void* snapshot, size_t size,
                              sinew_error* error) {
  Call call(error);
  call.Require(actor);
  const auto room = call.Room(snapshot, size);
  return call.Finish([&] { return ToCpp(actor)->Save(room); });
}

sinew_status sinew_actor_restore(sinew_actor* actor, const void* snapshot, size_t size,
                                 sinew_error* error) {
  Call call(error);
  call.Require(actor);
  const auto bytes = call.Bytes(snapshot, size);
  return call.Finish([&] { return ToCpp(actor)->Restore(bytes); });
}

}  // extern "C"
}  // namespace sinew::c
