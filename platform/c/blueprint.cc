#include "sinew/animation/actors/blueprint.h"

#include "sinew/platform/c/internal/objects.h"
#include "sinew/platform/c/internal/owned.h"
#include "sinew/platform/c/internal/scratch.h"
#include "sinew/platform/c/sinew_actors.h"

namespace sinew::c {
namespace {

BlueprintOptions ReadOptions(Call& call, const sinew_blueprint_options* theirs) {
  const auto in = call.Read(theirs);
  BlueprintOptions options = {
      .body = in.body,
      .controller = in.controller,
      .parameters = call.Array(in.parameters, in.parameter_count),
      .details = call.Array(in.details, in.detail_count),
      .transformations = call.Array(in.transformations, in.transformation_count),
      .sweeps = in.sweeps,
      .retargeter = in.retargeter};
  if (in.event_capacity != 0) options.event_capacity = in.event_capacity;
  if (in.attachment_capacity != 0) options.attachment_capacity = in.attachment_capacity;
  return options;
}

}  // namespace

extern "C" {

sinew_status sinew_blueprint_create(const sinew_allocator* allocator, const sinew_loader* loader,
                                    const sinew_blueprint_options* options,
                                    sinew_blueprint** blueprint, sinew_error* error) {
  Call call(error);
  call.RequireResult(blueprint);
  call.Require(loader);
  const sinew_allocator callbacks = ReadAllocator(call, allocator);
  const BlueprintOptions in = ReadOptions(call, options);
  const auto bind = [&](Blueprint& made) { return made.Bind(in); };
  return call.Finish(
      [&] { return CreateOwned<Blueprint>(callbacks, blueprint, bind, loader->loader); });
}

void sinew_blueprint_destroy(sinew_blueprint* blueprint) { DestroyOwned(ToCpp(blueprint)); }

sinew_status sinew_blueprint_bind(sinew_blueprint* blueprint,
                                  const sinew_blueprint_options* options, sinew_error* error) {
  Call call(error);
  call.Require(blueprint);
  const BlueprintOptions in = ReadOptions(call, options);
  return call.Finish([&] { return ToCpp(blueprint)->Bind(in); });
}

sinew_status sinew_blueprint_refresh(sinew_blueprint* blueprint, sinew_error* error) {
  Call call(error);
  call.Require(blueprint);
  return call.Finish([&] { return ToCpp(blueprint)->Refresh(); });
}

sinew_status sinew_blueprint_status(const sinew_blueprint* blueprint, sinew_error* error) {
  Call call(error);
  call.Require(blueprint);
  return call.Finish([&] { return ToCpp(blueprint)->status(); });
}

const sinew_skeleton* sinew_blueprint_skeleton(const sinew_blueprint* blueprint) {
  return blueprint == nullptr ? nullptr : ToC(ToCpp(blueprint)->skeleton());
}

const sinew_character* sinew_blueprint_character(const sinew_blueprint* blueprint) {
  return blueprint == nullptr ? nullptr : ToC(ToCpp(blueprint)->character());
}

size_t sinew_blueprint_parameter_count(const sinew_blueprint* blueprint) {
  return blueprint == nullptr ? 0 : ToCpp(blueprint)->parameters().size();
}

const sinew_name* sinew_blueprint_parameters(const sinew_blueprint* blueprint) {
  return blueprint == nullptr ? nullptr : ToC(ToCpp(blueprint)->parameters());
}

size_t sinew_blueprint_scratch_size(const sinew_blueprint* blueprint) {
  return blueprint == nullptr ? 0 : ScratchBytes(ToCpp(blueprint)->scratch_size());
}

}  // extern "C"
}  // namespace sinew::c
