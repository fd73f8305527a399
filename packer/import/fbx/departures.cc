#include "sinew/packer/import/fbx/departures.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>

#include "sinew/packer/import/fbx/node_transform.h"
#include "sinew/packer/import/fbx/skin.h"

namespace sinew::packer::internal::fbx {
namespace {

constexpr double kRounding = 0.01;  // In the file's units, or in degrees.

bool IsConstrained(const Object& node) {
  const auto constrains = [](const Link& link) {
    return link.object->Is("Constraint") && link.object->type != "Character" &&
           (link.property.starts_with("Constrained Object") || link.property == "First Joint");
  };
  return node.SourceOf("LookAtProperty", "Model") ||
         std::ranges::any_of(node.destinations, constrains);
}

// At the take's start or at a key. `part` is such as "Rotation".
bool PassesLimit(const Object& node, const std::string& part, const Take& take, Ledger& ledger) {
  const Properties& properties = node.properties;
  if (!properties.Flag(part + "Active")) return false;
  const AnimatedProperty property =
      take.Find(node, "Lcl " + part, part == "Scaling" ? kOnes : Double3());
  CurveList curves;
  property.AddMovingCurves(curves);

  const auto passes = [&](const std::string& limit, double outward, size_t axis) {
    if (!properties.Flag(limit + "XYZ"[axis])) return false;
    const double bound = properties.Vector(limit)[axis];
    const auto is_beyond = [&](Tick time) {
      return (property.At(time)[axis] - bound) * outward > kRounding;
    };
    return is_beyond(take.start) || std::ranges::any_of(curves, [&](const Curve* curve) {
             return std::ranges::any_of(curve->KeyTimes(take.start, take.stop, ledger), is_beyond);
           });
  };
  const std::string least = part + "Min", most = part + "Max";
  for (size_t axis = 0; axis < 3; ++axis) {
    if (passes(least, -1, axis) || passes(most, 1, axis)) return true;
  }
  return false;
}

// Maya may blend such layers as if the order were XYZ, and the file doesn't tell whether it did.
bool BlendsRotationsInOwnOrder(const Object& node, const Take& take) {
  const auto blends = [](const Contribution& layer) {
    const bool is_partial = layer.percent.curve || layer.percent.constant != 100;
    return layer.arithmetic == Contribution::Arithmetic::kRotation &&
           (layer.blend == Contribution::Blend::kAdd ||
            (layer.blend == Contribution::Blend::kMix && is_partial));
  };
  return std::ranges::any_of(take.Find(node, "Lcl Rotation").layers, blends) &&
         NodeTransform(node, take).order() != RotationOrder::kXyz;
}

// Where the mesh's node was in the scene when its skin was bound.
std::optional<DoubleMatrix> BoundPlace(const Object& geometry, const Document& document) {
  const std::vector<const Object*> skins = geometry.Sources("Deformer", "Skin");
  if (skins.empty()) return std::nullopt;
  for (const Object* const cluster : skins[0]->Sources("Deformer", "Cluster")) {
    const Record& bone = cluster->record["TransformLink"];
    const Record& mesh = cluster->record["Transform"];
    if (bone && mesh) return Product(ReadMatrix(bone, document), ReadMatrix(mesh, document));
  }
  return std::nullopt;
}

bool IsNear(const DoubleMatrix& a, const DoubleMatrix& b) {
  for (size_t i = 0; i < 3; ++i) {
    if (Length(a.axes[i] - b.axes[i]) > 1e-3 * Length(b.axes[i])) return false;
  }
  return Length(a.origin - b.origin) <= kRounding;
}

bool LeavesPlace(const Skeleton& skeleton, size_t joint, const DoubleMatrix& place,
                 const Take& take, Ledger& ledger) {
  constexpr Tick kSteps = 7;
  std::vector<NodeTransform> upward;
  for (int at = static_cast<int>(joint); at >= 0;
       at = skeleton.raw.joints[static_cast<size_t>(at)].parent) {
    const Object& node = *skeleton.sources[static_cast<size_t>(at)].node;
    ledger.Spend(node.record, kSteps + 1, sizeof(Link));
    upward.emplace_back(node, take);
  }
  for (Tick step = 0; step <= kSteps; ++step) {
    const Tick time = take.start + (take.stop - take.start) / kSteps * step;
    DoubleMatrix in_scene;
    NodePose pose;
    for (auto node = upward.rbegin(); node != upward.rend(); ++node) {
      pose = node->At(time, pose.heritage);
      in_scene = in_scene * pose.local;
    }
    if (!IsNear(in_scene, place)) return true;
  }
  return false;
}

}  // namespace

void WarnOfDepartures(const Scene& scene, const Skeleton& skeleton,
                      const std::vector<Take>& takes) {
  Ledger& ledger = scene.ledger();
  const bool is_maya = scene.IsFrom("Maya");
  const auto in_any_take = [&](auto departs) {
    return departs(Take()) || std::ranges::any_of(takes, departs);
  };
  for (size_t joint = 0; joint < skeleton.sources.size(); ++joint) {
    const Object& node = *skeleton.sources[joint].node;
    const auto warn = [&](const char* cause, const char* fix) {
      ledger.WarnOfFirst(node.record, skeleton.raw.joints[joint].name, cause, fix);
    };
    if (IsConstrained(node)) {
      warn("constraints are not evaluated",
           "Bake the animation when exporting, and leave constraints out.");
    }
    for (const char* const part : {"Translation", "Rotation", "Scaling"}) {
      if (in_any_take([&](const Take& take) { return PassesLimit(node, part, take, ledger); })) {
        warn("values go past their limits, which are not applied",
             "Bake the animation when exporting, or turn the limits off.");
      }
    }
    if (!is_maya) continue;

    if (in_any_take([&](const Take& take) { return BlendsRotationsInOwnOrder(node, take); })) {
      warn("layers that add up rotations by layer may differ from Maya where the order is not XYZ",
           "Merge the layers, or bake the animation when exporting.");
    }
    const Object* const geometry = skeleton.sources[joint].geometry;
    const std::optional<DoubleMatrix> bound =
        geometry ? BoundPlace(*geometry, scene.document()) : std::nullopt;
    if (bound && in_any_take([&](const Take& take) {
          return LeavesPlace(skeleton, joint, *bound, take, ledger);
        })) {
      warn("a skin follows only its bones, while Maya also moves it with its own node",
           "Leave the mesh's node and its parents where they were bound, and move the bones.");
    }
  }
}

}  // namespace sinew::packer::internal::fbx
