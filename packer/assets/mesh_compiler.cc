#include "sinew/packer/assets/mesh_compiler.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sinew/animation/internal/mesh_format.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/hash/name.h"
#include "sinew/packer/link/asset_writer.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

using sinew::internal::MeshPartRecord;
using sinew::internal::MeshRange;

template <typename T>
using Growing = std::vector<T>;
using Arrays = sinew::internal::MeshArrays<Growing>;

template <typename T, typename Elements>
MeshRange Append(std::vector<T>& array, const Elements& elements) {
  const auto first = static_cast<uint32_t>(array.size());
  array.insert(array.end(), elements.begin(), elements.end());
  return {first, static_cast<uint32_t>(elements.size())};
}

struct Skin {
  size_t influences = 0;
  std::vector<uint16_t> joints;
  std::vector<float> weights;
};

// Gives every vertex as many influences as the neediest has above 0. Spare ones repeat its first
// joint, whose matrix is at hand anyway.
Skin CleanSkin(const RawMeshPart& part) {
  const auto given = static_cast<size_t>(part.influences);
  Skin skin;
  for (size_t first = 0; first < part.weights.size(); first += given) {
    const float* weights = &part.weights[first];
    const auto used = std::count_if(weights, weights + given, [](float w) { return w > 0; });
    skin.influences = std::max(skin.influences, static_cast<size_t>(used));
  }
  if (skin.influences == 0) return skin;

  std::vector<size_t> used;
  for (size_t first = 0; first < part.weights.size(); first += given) {
    used.clear();
    double sum = 0;
    for (size_t i = first; i < first + given; ++i) {
      if (part.weights[i] > 0) used.push_back(i);
      sum += part.weights[i];
    }
    std::sort(used.begin(), used.end(), [&](size_t a, size_t b) {
      return part.weights[a] != part.weights[b] ? part.weights[a] > part.weights[b] : a < b;
    });
    const size_t start = skin.joints.size();
    skin.joints.resize(start + skin.influences, used.empty() ? uint16_t{0} : part.joints[used[0]]);
    skin.weights.resize(start + skin.influences);
    skin.weights[start] = 1;  // Stands if the vertex has no weight.
    for (size_t i = 0; i < used.size(); ++i) {
      skin.joints[start + i] = part.joints[used[i]];
      skin.weights[start + i] = static_cast<float>(part.weights[used[i]] / sum);
    }
  }
  return skin;
}

struct SparseMorphs {
  std::vector<uint32_t> starts, vertices;
  std::vector<Float3> positions, normals, tangents;
};

SparseMorphs MakeSparse(const RawMeshPart& part) {
  SparseMorphs sparse;
  if (part.morph_targets.empty()) return sparse;

  // A change to an array that the part doesn't have is no change.
  const auto change = [](const std::vector<Float3>& changes, const auto& base, size_t vertex) {
    return changes.empty() || base.empty() ? Float3{} : changes[vertex];
  };
  sparse.starts.push_back(0);
  for (const RawMorphTarget& target : part.morph_targets) {
    const bool is_empty =
        target.positions.empty() && target.normals.empty() && target.tangents.empty();
    for (size_t vertex = 0; !is_empty && vertex < part.positions.size(); ++vertex) {
      const Float3 position = change(target.positions, part.positions, vertex);
      const Float3 normal = change(target.normals, part.normals, vertex);
      const Float3 tangent = change(target.tangents, part.tangents, vertex);
      if (position == Float3{} && normal == Float3{} && tangent == Float3{}) continue;
      sparse.vertices.push_back(static_cast<uint32_t>(vertex));
      sparse.positions.push_back(position);
      sparse.normals.push_back(normal);
      sparse.tangents.push_back(tangent);
    }
    sparse.starts.push_back(static_cast<uint32_t>(sparse.vertices.size()));
  }
  for (std::vector<Float3>* changes : {&sparse.positions, &sparse.normals, &sparse.tangents}) {
    const auto is_zero = [](Float3 value) { return value == Float3{}; };
    if (std::all_of(changes->begin(), changes->end(), is_zero)) changes->clear();
  }
  return sparse;
}

void WidenBounds(const RawMeshPart& part, const Skin& skin, std::vector<Box>& joint_bounds) {
  const auto influences = static_cast<size_t>(skin.influences);
  for (size_t vertex = 0; vertex < part.positions.size(); ++vertex) {
    Box reach = {part.positions[vertex], part.positions[vertex]};
    for (const RawMorphTarget& target : part.morph_targets) {
      if (target.positions.empty()) continue;
      reach.min += ComponentMin(target.positions[vertex], Float3{});
      reach.max += ComponentMax(target.positions[vertex], Float3{});
    }
    if (influences == 0) joint_bounds[0] = Merge(joint_bounds[0], reach);
    for (size_t i = vertex * influences; i < (vertex + 1) * influences; ++i) {
      Box& bounds = joint_bounds[skin.joints[i]];
      if (skin.weights[i] > 0) bounds = Merge(bounds, reach);
    }
  }
}

void AddPart(const RawMeshPart& part, uint32_t texture, Arrays& arrays) {
  const Skin skin = CleanSkin(part);
  WidenBounds(part, skin, arrays.joint_bounds);
  const SparseMorphs morphs = MakeSparse(part);
  const std::string& name = part.material.name;
  Append(arrays.joints, skin.joints);
  // Braces run these in order, as the format needs.
  arrays.parts.push_back(MeshPartRecord{
      .positions = Append(arrays.float3s, part.positions),
      .normals = Append(arrays.float3s, part.normals),
      .morph_positions = Append(arrays.float3s, morphs.positions),
      .morph_normals = Append(arrays.float3s, morphs.normals),
      .morph_tangents = Append(arrays.float3s, morphs.tangents),
      .tangents = Append(arrays.float4s, part.tangents),
      .uvs = Append(arrays.float2s, part.uvs),
      .indices = Append(arrays.integers, part.indices),
      .morph_starts = Append(arrays.integers, morphs.starts),
      .morph_vertices = Append(arrays.integers, morphs.vertices),
      .weights = Append(arrays.weights, skin.weights),
      .material_name = Append(arrays.text, Span<const char>(name.c_str(), name.size() + 1)),
      .influences = static_cast<uint32_t>(skin.influences),
      .texture = texture,
      .double_sided = part.material.double_sided,
      .base_color = part.material.base_color,
  });
}

}  // namespace

std::optional<std::vector<uint8_t>> CompileMesh(
    const RawMesh& mesh, const std::function<AssetId(const RawTexture&)>& texture_id,
    ByteOrder byte_order, Diagnostics& diagnostics) {
  if (!Validate(mesh, diagnostics)) return std::nullopt;

  Arrays arrays;
  for (const auto& [name, matrix] : mesh.joints) {
    arrays.joint_names.push_back(HashName(name));
    // Exporters leave rounding errors in the last row, and the jobs rely on 0 0 0 1.
    arrays.inverse_binds.push_back(FromColumns(Xyz(matrix.columns[0]), Xyz(matrix.columns[1]),
                                               Xyz(matrix.columns[2]), Translation(matrix)));
  }
  arrays.joint_bounds.resize(mesh.joints.size());
  for (const std::string& name : mesh.morph_channels) {
    arrays.morph_channels.push_back(HashName(name));
  }

  std::vector<AssetId> textures;
  std::map<const RawTexture*, uint32_t> texture_indices = {{nullptr, sinew::internal::kNoTexture}};
  for (const RawMeshPart& part : mesh.parts) {
    const RawTexture* texture = texture_id ? part.material.texture.get() : nullptr;
    const auto [entry, is_new] =
        texture_indices.try_emplace(texture, static_cast<uint32_t>(textures.size()));
    if (is_new) textures.push_back(texture_id(*texture));
    AddPart(part, entry->second, arrays);
  }

  bool fits = true;
  AssetWriter writer(byte_order);
  writer << HashName(mesh.name) << static_cast<uint32_t>(textures.size());
  writer.References(textures);
  arrays.ForEach([&](const auto& array) {
    const auto count = static_cast<uint32_t>(array.size());
    fits = fits && count == array.size();
    writer << count;
    writer.Array(array);
  });
  if (!fits) {
    diagnostics.Error("mesh " + Quoted(mesh.name), "it has more than 2^32 elements of one kind",
                      "Split it into several meshes.");
    return std::nullopt;
  }
  return writer.Finish();
}

std::vector<uint8_t> CompileTexture(const RawTexture& texture, ByteOrder byte_order) {
  AssetWriter writer(byte_order);
  writer << static_cast<uint32_t>(texture.mime_type.size()) << uint64_t{texture.bytes.size()};
  writer.Array(Span<const char>(texture.mime_type.c_str(), texture.mime_type.size() + 1));
  writer.Array(texture.bytes);
  return writer.Finish();
}

}  // namespace sinew::packer
