#include "sinew/animation/actors/actor.h"
#include "sinew/platform/c/internal/call.h"
#include "sinew/platform/c/internal/palette.h"
#include "sinew/platform/c/sinew_actors.h"

namespace sinew::c {
namespace {

ActorMesh MeshOf(sinew_actor* actor, int32_t mesh) {
  return mesh >= 0 && mesh < sinew_actor_mesh_count(actor) ? ToCpp(actor)->mesh(mesh) : ActorMesh();
}

}  // namespace

extern "C" {

const sinew_matrix* sinew_actor_model(sinew_actor* actor) {
  return actor == nullptr ? nullptr : ToC(ToCpp(actor)->model());
}

sinew_status sinew_actor_get_joint(sinew_actor* actor, int32_t joint, sinew_matrix* model,
                                   sinew_error* error) {
  Call call(error);
  call.Require(actor);
  Matrix* output = call.One(model);
  return call.Finish([&] { return ToCpp(actor)->GetJoint(joint, output); });
}

float sinew_actor_value(sinew_actor* actor, sinew_name channel) {
  return actor == nullptr ? 0 : ToCpp(actor)->GetValue(channel);
}

sinew_status sinew_actor_get_bounds(sinew_actor* actor, sinew_box* bounds, sinew_error* error) {
  Call call(error);
  call.Require(actor, bounds);
  return call.Finish([&] { *ToCpp(bounds) = ToCpp(actor)->Bounds(); });
}

sinew_status sinew_actor_set_joint_scale(sinew_actor* actor, int32_t joint,
                                         const sinew_float3* scale, sinew_error* error) {
  Call call(error);
  call.Require(actor, scale);
  return call.Finish([&] { return ToCpp(actor)->SetJointScale(joint, *ToCpp(scale)); });
}

int32_t sinew_actor_mesh_count(const sinew_actor* actor) {
  return actor == nullptr ? 0 : ToCpp(actor)->mesh_count();
}

const sinew_mesh* sinew_actor_mesh(sinew_actor* actor, int32_t mesh) {
  return ToC(MeshOf(actor, mesh).mesh);
}

bool sinew_actor_is_mesh_visible(sinew_actor* actor, int32_t mesh) {
  return MeshOf(actor, mesh).is_visible;
}

sinew_status sinew_actor_show_mesh(sinew_actor* actor, sinew_name name, bool is_visible,
                                   sinew_error* error) {
  Call call(error);
  call.Require(actor);
  return call.Finish([&] { return ToCpp(actor)->ShowMesh(name, is_visible); });
}

sinew_status sinew_actor_attach(sinew_actor* actor, sinew_name mesh, sinew_name joint,
                                const sinew_transform* offset, sinew_error* error) {
  Call call(error);
  call.Require(actor);
  const Transform held = offset == nullptr ? Transform() : __builtin_bit_cast(Transform, *offset);
  return call.Finish([&] { return ToCpp(actor)->Attach(mesh, joint, held); });
}

sinew_status sinew_actor_detach(sinew_actor* actor, sinew_name mesh, sinew_name joint,
                                sinew_error* error) {
  Call call(error);
  call.Require(actor);
  return call.Finish([&] { return ToCpp(actor)->Detach(mesh, joint); });
}

sinew_status sinew_actor_make_palette(sinew_actor* actor, int32_t mesh, float* output, size_t count,
                                      const sinew_palette_format* format, sinew_error* error) {
  Call call(error);
  call.Require(actor);
  const Span<float> floats = call.Array(output, count);
  const PaletteFormat wanted = ReadPaletteFormat(call, format);
  return call.Finish([&] { return ToCpp(actor)->MakePalette(mesh, floats, wanted); });
}

sinew_status sinew_actor_get_morph_weights(sinew_actor* actor, int32_t mesh, float* weights,
                                           size_t count, sinew_error* error) {
  Call call(error);
  call.Require(actor);
  const Span<float> output = call.Array(weights, count);
  return call.Finish([&] { return ToCpp(actor)->GetMorphWeights(mesh, output); });
}

}  // extern "C"
}  // namespace sinew::c
