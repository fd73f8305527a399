#include "sinew/packer/tidy/internal/mesh_joints.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>

namespace sinew::packer::internal {
namespace {

bool AreAlike(const Matrix& a, const Matrix& b) {
  const float size = Length(Xyz(a.columns[0]));
  for (size_t i = 0; i < 4; ++i) {
    if (Length(Xyz(a.columns[i]) - Xyz(b.columns[i])) > 1e-5f * size) return false;
  }
  return true;
}

void Renumber(RawMeshPart& part, const std::vector<uint16_t>& places) {
  const auto influences = static_cast<size_t>(part.influences);
  for (size_t i = 0; i < part.joints.size(); ++i) {
    part.joints[i] = part.weights[i] > 0 ? places[part.joints[i]] : uint16_t{0};
    for (size_t earlier = i - i % influences; earlier < i && part.weights[i] > 0; ++earlier) {
      if (part.joints[earlier] != part.joints[i]) continue;
      part.weights[earlier] += part.weights[i];
      part.weights[i] = 0;
    }
  }
}

}  // namespace

std::vector<bool> UsedJoints(const RawMesh& mesh) {
  std::vector<bool> used(mesh.joints.size());
  for (const RawMeshPart& part : mesh.parts) {
    const auto influences = static_cast<size_t>(part.influences);
    for (size_t vertex = 0; vertex < part.positions.size(); ++vertex) {
      bool is_weighted = false;
      for (size_t i = vertex * influences; i < (vertex + 1) * influences; ++i) {
        if (part.weights[i] > 0) used[part.joints[i]] = is_weighted = true;
      }
      if (!is_weighted) used[0] = true;
    }
  }
  if (std::count(used.begin(), used.end(), true) == 0) used[0] = true;
  return used;
}

void ReplaceJoints(RawMesh& mesh, const std::vector<std::optional<RawMeshJoint>>& replacements) {
  std::vector<uint16_t> places(replacements.size());
  std::multimap<std::string, uint16_t> known;
  mesh.joints.clear();
  for (size_t i = 0; i < replacements.size(); ++i) {
    const std::optional<RawMeshJoint>& joint = replacements[i];
    if (!joint) continue;
    const auto [first, last] = known.equal_range(joint->name);
    const auto twin = std::find_if(first, last, [&](const auto& entry) {
      return AreAlike(mesh.joints[entry.second].inverse_bind, joint->inverse_bind);
    });
    if (twin != last) {
      places[i] = twin->second;
    } else {
      places[i] = static_cast<uint16_t>(mesh.joints.size());
      known.emplace(joint->name, places[i]);
      mesh.joints.push_back(*joint);
    }
  }
  for (RawMeshPart& part : mesh.parts) Renumber(part, places);
}

}  // namespace sinew::packer::internal
