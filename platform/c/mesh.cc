#include "sinew/animation/assets/mesh.h"

#include "sinew/platform/c/internal/objects.h"
#include "sinew/platform/c/sinew.h"

namespace sinew::c {
namespace {

// Writes what `describe` makes of one part.
template <typename Struct, typename Describe>
sinew_status GetPart(const sinew_mesh* mesh, int32_t part, Struct* output, sinew_error* error,
                     Describe describe) {
  Call call(error);
  call.Require(mesh);
  call.RequireSized(output);
  call.Check(part >= 0 && part < sinew_mesh_part_count(mesh), "the mesh has no such part");
  return call.Finish([&] { Write(describe(ToCpp(mesh)->part(part)), output); });
}

sinew_mesh_part InfoOf(const MeshPart& part) {
  return {.vertex_count = part.positions.size(),
          .uvs = ToC(part.uvs),
          .index_count = part.indices.size(),
          .indices = ToC(part.indices),
          .influences = static_cast<size_t>(part.influences),
          .joints = ToC(part.joints),
          .weights = ToC(part.weights),
          .material_name = part.material.name,
          .base_color = __builtin_bit_cast(sinew_float4, part.material.base_color),
          .texture = ToC(part.material.texture),
          .double_sided = part.material.double_sided};
}

sinew_vertices VerticesOf(const MeshPart& part) {
  return {.count = part.positions.size(),
          .positions = ToC(part.positions),
          .normals = ToC(part.normals),
          .tangents = ToC(part.tangents)};
}

sinew_morph_targets MorphTargetsOf(const MeshPart& part) {
  const MorphTargets& targets = part.morph_targets;
  return {.target_count = targets.starts.empty() ? 0 : targets.starts.size() - 1,
          .starts = ToC(targets.starts),
          .entry_count = targets.vertices.size(),
          .vertices = ToC(targets.vertices),
          .positions = ToC(targets.positions),
          .normals = ToC(targets.normals),
          .tangents = ToC(targets.tangents)};
}

}  // namespace

extern "C" {

const sinew_mesh* sinew_mesh_find(const sinew_loader* loader, sinew_name id) {
  return Find<Mesh>(loader, id);
}

sinew_handle sinew_mesh_handle(const sinew_loader* loader, sinew_name id) {
  return HandleOf<Mesh>(loader, id);
}

const sinew_mesh* sinew_mesh_resolve(const sinew_loader* loader, sinew_handle handle) {
  return Resolve<Mesh>(loader, handle);
}

sinew_name sinew_mesh_name(const sinew_mesh* mesh) {
  return mesh == nullptr ? 0 : ToCpp(mesh)->name();
}

size_t sinew_mesh_joint_count(const sinew_mesh* mesh) {
  return mesh == nullptr ? 0 : ToCpp(mesh)->joint_names().size();
}

const sinew_name* sinew_mesh_joint_names(const sinew_mesh* mesh) {
  return mesh == nullptr ? nullptr : ToC(ToCpp(mesh)->joint_names());
}

const sinew_matrix* sinew_mesh_inverse_binds(const sinew_mesh* mesh) {
  return mesh == nullptr ? nullptr : ToC(ToCpp(mesh)->inverse_binds());
}

const sinew_box* sinew_mesh_joint_bounds(const sinew_mesh* mesh) {
  return mesh == nullptr ? nullptr : ToC(ToCpp(mesh)->joint_bounds());
}

size_t sinew_mesh_morph_count(const sinew_mesh* mesh) {
  return mesh == nullptr ? 0 : ToCpp(mesh)->morph_channels().size();
}

const sinew_name* sinew_mesh_morph_channels(const sinew_mesh* mesh) {
  return mesh == nullptr ? nullptr : ToC(ToCpp(mesh)->morph_channels());
}

int32_t sinew_mesh_part_count(const sinew_mesh* mesh) {
  return mesh == nullptr ? 0 : ToCpp(mesh)->part_count();
}

sinew_status sinew_mesh_get_part(const sinew_mesh* mesh, int32_t part, sinew_mesh_part* info,
                                 sinew_error* error) {
  return GetPart(mesh, part, info, error, InfoOf);
}

sinew_status sinew_mesh_get_vertices(const sinew_mesh* mesh, int32_t part, sinew_vertices* vertices,
                                     sinew_error* error) {
  return GetPart(mesh, part, vertices, error, VerticesOf);
}

sinew_status sinew_mesh_get_morph_targets(const sinew_mesh* mesh, int32_t part,
                                          sinew_morph_targets* targets, sinew_error* error) {
  return GetPart(mesh, part, targets, error, MorphTargetsOf);
}

}  // extern "C"
}  // namespace sinew::c
