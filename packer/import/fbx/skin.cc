#include "sinew/packer/import/fbx/skin.h"

#include <algorithm>
#include <string>

#include "sinew/packer/import/internal/import_error.h"
#include "sinew/packer/raw/limits.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::internal::fbx {
namespace {

// Despite its name, a cluster's Transform leads from the mesh's node to the bone, as they were
// bound.
DoubleMatrix ReadInverseBind(const Object& cluster, const Object& bone, const std::string& about,
                             const Document& document) {
  const Record& record = cluster.record["Transform"];
  if (!record) {
    cluster.record.Fail(about + " doesn't say where " + Quoted(bone.name) + " was bound",
                        "Bind the skin again, and export it again.");
  }
  return ReadMatrix(record, document);
}

// Gives them to the skin's next joint. False if there are none.
bool AddWeights(const Object& cluster, const std::string& about, const Document& document,
                Skin& skin) {
  const std::vector<int64_t> points = document.Integers(cluster.record["Indexes"]);
  const std::vector<double> weights = document.Reals(cluster.record["Weights"]);
  if (points.size() != weights.size()) {
    cluster.record.Fail(about + " has " + Counted(weights.size(), "weight") + " for " +
                            Counted(points.size(), "point"),
                        kCopyAgain);
  }
  bool has_weights = false;
  for (size_t i = 0; i < points.size(); ++i) {
    if (static_cast<uint64_t>(points[i]) >= skin.influences.size()) {
      cluster.record.Fail(about + " weights point " + std::to_string(points[i]) +
                          ", but the mesh has " + std::to_string(skin.influences.size()));
    }
    const auto weight = static_cast<float>(weights[i]);
    if (weight < -1e-3f) {
      document.ledger().Warn(cluster.record, about + " has negative weights, which are left out");
    }
    if (weight <= 0) continue;
    skin.influences[static_cast<size_t>(points[i])].push_back(
        {static_cast<uint16_t>(skin.joints.size()), weight});
    has_weights = true;
  }
  return has_weights;
}

// What no bone holds follows the mesh's own node. With `fill_up`, so does what is missing from 1.
void AddOwnNode(const std::string& node, bool fill_up, Skin& skin) {
  const auto joint = static_cast<uint16_t>(skin.joints.size());
  bool is_needed = skin.influences.empty();
  for (std::vector<Influence>& influences : skin.influences) {
    float missing = 1;
    for (const Influence& influence : influences) missing -= influence.weight;
    if (!influences.empty() && !(fill_up && missing > 1e-3f)) continue;
    influences.push_back({joint, missing});
    is_needed = true;
  }
  if (is_needed) skin.joints.push_back({node, {}});
}

bool UsesDualQuaternions(const Record& skin, const Document& document) {
  const std::string_view method = skin["SkinningType"].Text();
  if (method != "Blend") return method == "DualQuaternion";
  return std::ranges::any_of(document.UncheckedReals(skin["BlendWeights"]),
                             [](double share) { return share > 0; });
}

}  // namespace

DoubleMatrix ReadMatrix(const Record& record, const Document& document) {
  const std::vector<double> m = document.Reals(record);
  if (m.size() != 16) record.Fail("a matrix has " + Counted(m.size(), "number") + ", not 16");
  return {{{m[0], m[1], m[2]}, {m[4], m[5], m[6]}, {m[8], m[9], m[10]}}, {m[12], m[13], m[14]}};
}

Skin ReadSkin(const Scene& scene, const Skeleton& skeleton, const Space& space, size_t joint,
              size_t point_count) {
  Ledger& ledger = scene.ledger();
  const std::string& node = skeleton.raw.joints[joint].name;
  const std::string about = "the skin of " + Quoted(node);
  const Object& geometry = *skeleton.sources[joint].geometry;
  const std::vector<const Object*> deformers = geometry.Sources("Deformer", "Skin");
  if (deformers.size() > 1) {
    ledger.Warn(geometry.record, Quoted(node) + " has several skins, and keeps only the first");
  }
  if (!geometry.Sources("Deformer", "VertexCacheDeformer").empty()) {
    ledger.Warn(geometry.record, "the vertex cache of " + Quoted(node) + " is left out");
  }

  Skin skin;
  bool fill_up = false;
  if (!deformers.empty()) {
    if (UsesDualQuaternions(deformers[0]->record, scene.document())) {
      ledger.WarnOfFirst(deformers[0]->record, node, "dual quaternion skinning becomes linear",
                         "Switch to linear skinning, to see what the game will show.");
    }
    ledger.Spend(geometry.record, deformers[0]->sources.size(), sizeof(RawMeshJoint));
    skin.influences.resize(point_count);
    for (const Object* const cluster : deformers[0]->Sources("Deformer", "Cluster")) {
      const Object* const bone = cluster->SourceOf("", "Model");
      if (bone == nullptr || !AddWeights(*cluster, about, scene.document(), skin)) continue;
      if (skin.joints.size() + 1 == kMaxJoints) {
        cluster->record.Fail(about + " has more bones than the limit of " +
                             Grouped(kMaxJoints - 1));
      }
      const DoubleMatrix inverse_bind = ReadInverseBind(*cluster, *bone, about, scene.document());
      skin.joints.push_back({skeleton.raw.joints[skeleton.joint_of_node.at(bone->index)].name,
                             Narrow(space.Convert(inverse_bind))});
      const std::string_view mode = cluster->record["Mode"].Text();
      fill_up |= mode == "Total1";
      if (mode == "Additive") {
        ledger.Warn(cluster->record, about + " has additive weights, which are normalised instead");
      }
    }
  }
  if (skin.joints.empty()) skin.influences.clear();
  AddOwnNode(node, fill_up, skin);
  return skin;
}

}  // namespace sinew::packer::internal::fbx
