#include "sinew/animation/actors/stage.h"

#include "sinew/platform/c/internal/objects.h"
#include "sinew/platform/c/internal/owned.h"
#include "sinew/platform/c/internal/scratch.h"
#include "sinew/platform/c/sinew_actors.h"

namespace sinew::c {

static_assert(sizeof(sinew_input) == sizeof(Input) &&
              offsetof(sinew_input, value) == offsetof(Input, value));

extern "C" {

sinew_status sinew_stage_create(const sinew_allocator* allocator, const sinew_loader* loader,
                                sinew_name scene, uint64_t seed, sinew_stage** stage,
                                sinew_error* error) {
  Call call(error);
  call.RequireResult(stage);
  call.Require(loader);
  const sinew_allocator callbacks = ReadAllocator(call, allocator);
  const auto open = [&](Stage& made) { return made.Open(scene, seed); };
  return call.Finish([&] { return CreateOwned<Stage>(callbacks, stage, open, loader->loader); });
}

void sinew_stage_destroy(sinew_stage* stage) { DestroyOwned(ToCpp(stage)); }

sinew_status sinew_stage_refresh(sinew_stage* stage, sinew_error* error) {
  Call call(error);
  call.Require(stage);
  return call.Finish([&] { return ToCpp(stage)->Refresh(); });
}

sinew_status sinew_stage_update(sinew_stage* stage, const sinew_input* inputs, size_t input_count,
                                sinew_ticks step, void* scratch, size_t scratch_size,
                                sinew_error* error) {
  Call call(error);
  call.Require(stage);
  const auto controls = call.Array(inputs, input_count);
  const auto memory = ReadScratch(call, scratch, scratch_size);
  return call.Finish([&] { return ToCpp(stage)->Update(controls, step, memory); });
}

sinew_status sinew_stage_drive(sinew_stage* stage, const sinew_input* inputs, size_t input_count,
                               sinew_ticks step, sinew_error* error) {
  Call call(error);
  call.Require(stage);
  const auto controls = call.Array(inputs, input_count);
  return call.Finish([&] { return ToCpp(stage)->Drive(controls, step); });
}

size_t sinew_stage_actor_count(const sinew_stage* stage) {
  return stage == nullptr ? 0 : ToCpp(stage)->actors().size();
}

sinew_actor* const* sinew_stage_actors(const sinew_stage* stage) {
  return stage == nullptr ? nullptr : ToC(ToCpp(stage)->actors());
}

sinew_actor* sinew_stage_find_actor(const sinew_stage* stage, sinew_name name) {
  return stage == nullptr ? nullptr : ToC(ToCpp(stage)->FindActor(name));
}

const sinew_blueprint* sinew_stage_blueprint(const sinew_stage* stage, size_t actor) {
  return stage == nullptr ? nullptr : ToC(ToCpp(stage)->blueprint(actor));
}

size_t sinew_stage_scratch_size(const sinew_stage* stage) {
  return stage == nullptr ? 0 : ScratchBytes(ToCpp(stage)->scratch_size());
}

size_t sinew_stage_snapshot_size(const sinew_stage* stage) {
  return stage == nullptr ? 0 : ToCpp(stage)->snapshot_size();
}

sinew_status sinew_stage_save(const sinew_stage* stage, void* snapshot, size_t size,
                              sinew_error* error) {
  Call call(error);
  call.Require(stage);
  const auto room = call.Room(snapshot, size);
  return call.Finish([&] { return ToCpp(stage)->Save(room); });
}

sinew_status sinew_stage_restore(sinew_stage* stage, const void* snapshot, size_t size,
                                 sinew_error* error) {
  Call call(error);
  call.Require(stage);
  const auto bytes = call.Bytes(snapshot, size);
  return call.Finish([&] { return ToCpp(stage)->Restore(bytes); });
}

}  // extern "C"
}  // namespace sinew::c
