#include "sinew/packer/export/internal/primitive.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace sinew::packer::exporting {
namespace {

constexpr size_t kInfluencesInSet = 4;

// glTF demands unit length, and a source need not have had it.
Float3 Unit(Float3 direction) {
  constexpr float kRounding = 1e-5f;
  if (Abs(Dot(direction, direction) - 1) < kRounding) return direction;
  return Normalize(direction, {0, 1, 0});
}

Float4 Unit(Float4 tangent) { return ToFloat4(Unit(Xyz(tangent)), tangent.w < 0 ? -1.f : 1.f); }

template <typename Vector>
size_t AddDirections(Span<const Vector> directions, Buffer& buffer) {
  std::vector<Vector> units(directions.size());
  std::ranges::transform(directions, units.begin(), [](Vector v) { return Unit(v); });
  return buffer.AddElements<Vector>(units, Usage::kVertices);
}

struct Influence {
  uint32_t joint = 0;
  float weight = 0;
};

// glTF wants no joint twice, and joint 0 beside a weight of 0.
void ReadInfluences(const MeshPart& part, size_t vertex, std::vector<Influence>& influences) {
  const auto count = static_cast<size_t>(part.influences);
  influences.clear();
  for (size_t i = vertex * count; i < (vertex + 1) * count && part.weights[i] > 0; ++i) {
    const auto same = std::ranges::find(influences, part.joints[i], &Influence::joint);
    if (same == influences.end()) {
      influences.push_back({part.joints[i], part.weights[i]});
    } else {
      same->weight += part.weights[i];
    }
  }
  if (influences.size() <= 1) influences = {{influences.empty() ? 0 : influences[0].joint, 1}};
}

void AddInfluences(const MeshPart& part, Attributes& attributes, Buffer& buffer) {
  struct Set {
    std::vector<uint32_t> joints;
    std::vector<float> weights;
  };
  const size_t set_size = part.positions.size() * kInfluencesInSet;
  std::vector<Set> sets;
  std::vector<Influence> influences;
  for (size_t vertex = 0; vertex < part.positions.size(); ++vertex) {
    ReadInfluences(part, vertex, influences);
    for (size_t i = 0; i < influences.size(); ++i) {
      if (i / kInfluencesInSet == sets.size()) {
        sets.push_back({std::vector<uint32_t>(set_size), std::vector<float>(set_size)});
      }
      Set& set = sets[i / kInfluencesInSet];
      const size_t place = vertex * kInfluencesInSet + i % kInfluencesInSet;
      set.joints[place] = influences[i].joint;
      set.weights[place] = influences[i].weight;
    }
  }
  for (size_t i = 0; i < sets.size(); ++i) {
    attributes["JOINTS_" + std::to_string(i)] =
        buffer.AddIntegers(sets[i].joints, kInfluencesInSet, Usage::kVertices);
    attributes["WEIGHTS_" + std::to_string(i)] =
        buffer.AddFloats(sets[i].weights, kInfluencesInSet, Usage::kVertices);
  }
}

Attributes MakeTarget(const MeshPart& part, size_t target, Buffer& buffer) {
  const MorphTargets& morphs = part.morph_targets;
  const size_t first = morphs.starts[target], count = morphs.starts[target + 1] - first;
  const auto add = [&](Span<const Float3> changes) {
    return buffer.AddSparse(part.positions.size(), morphs.vertices.subspan(first, count),
                            changes.empty() ? changes : changes.subspan(first, count));
  };
  Attributes attributes = {{"POSITION", add(morphs.positions)}};
  if (!morphs.normals.empty()) attributes["NORMAL"] = add(morphs.normals);
  if (!morphs.tangents.empty()) attributes["TANGENT"] = add(morphs.tangents);
  return attributes;
}

}  // namespace

GltfPrimitive MakePrimitive(const MeshPart& part, bool is_skinned, Buffer& buffer) {
  GltfPrimitive primitive = {.indices = buffer.AddIntegers(part.indices, 1, Usage::kIndices)};
  Attributes& attributes = primitive.attributes;
  attributes["POSITION"] = buffer.AddElements(part.positions, Usage::kPositions);
  if (!part.normals.empty()) attributes["NORMAL"] = AddDirections(part.normals, buffer);
  if (!part.tangents.empty()) attributes["TANGENT"] = AddDirections(part.tangents, buffer);
  if (!part.uvs.empty()) attributes["TEXCOORD_0"] = buffer.AddElements(part.uvs, Usage::kVertices);
  if (is_skinned) AddInfluences(part, attributes, buffer);
  for (size_t target = 0; target + 1 < part.morph_targets.starts.size(); ++target) {
    primitive.targets.push_back(MakeTarget(part, target, buffer));
  }
  return primitive;
}

}  // namespace sinew::packer::exporting
