#include "sinew/animation/assets/character.h"

#include "sinew/platform/c/internal/objects.h"
#include "sinew/platform/c/sinew.h"

namespace sinew::c {
extern "C" {

const sinew_character* sinew_character_find(const sinew_loader* loader, sinew_name id) {
  return Find<Character>(loader, id);
}

sinew_handle sinew_character_handle(const sinew_loader* loader, sinew_name id) {
  return HandleOf<Character>(loader, id);
}

const sinew_character* sinew_character_resolve(const sinew_loader* loader, sinew_handle handle) {
  return Resolve<Character>(loader, handle);
}

const sinew_skeleton* sinew_character_skeleton(const sinew_character* character) {
  return character == nullptr ? nullptr : ToC(&ToCpp(character)->skeleton());
}

int32_t sinew_character_mesh_count(const sinew_character* character) {
  return character == nullptr ? 0 : ToCpp(character)->mesh_count();
}

const sinew_mesh* sinew_character_mesh(const sinew_character* character, int32_t mesh) {
  if (mesh < 0 || mesh >= sinew_character_mesh_count(character)) return nullptr;
  return ToC(&ToCpp(character)->mesh(mesh));
}

int32_t sinew_character_find_mesh(const sinew_character* character, sinew_name name) {
  return character == nullptr ? -1 : ToCpp(character)->FindMesh(name);
}

bool sinew_character_has_joint_scales(const sinew_character* character) {
  return character != nullptr && ToCpp(character)->has_joint_scales();
}

sinew_status sinew_character_get_joint_scales(const sinew_character* character,
                                              sinew_float3* scales, size_t count,
                                              sinew_error* error) {
  Call call(error);
  call.Require(character);
  const auto output = call.Array(scales, count);
  return call.Finish([&] { return ToCpp(character)->GetJointScales(output); });
}

}  // extern "C"
}  // namespace sinew::c
