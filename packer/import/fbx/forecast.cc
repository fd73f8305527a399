#include "sinew/packer/import/fbx/forecast.h"

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <utility>

#include "sinew/packer/import/fbx/inflate.h"

namespace sinew::packer::internal::fbx {
namespace {

// The layers that are spread over a mesh's corners, and the arrays of their values.
constexpr std::pair<std::string_view, std::string_view> kLayers[] = {
    {"LayerElementNormal", "Normals"},
    {"LayerElementTangent", "Tangents"},
    {"LayerElementBinormal", "Binormals"},
    {"LayerElementUV", "UV"},
    {"LayerElementMaterial", "Materials"}};

// A track has a key wherever one of its curves has.
uint64_t LeastKeys(const AnimatedProperty& property, const Take& take) {
  CurveList curves;
  property.AddMovingCurves(curves);
  uint64_t keys = 0;
  for (const Curve* const curve : curves) {
    keys = std::max(keys, curve->LeastKeyCount(take.start, take.stop));
  }
  return keys;
}

// Zero for a count that the bytes can't hold, for which reading the array has a better message.
uint64_t CredibleCount(const Record& record) {
  if (record.values.empty()) return 0;
  const Value& array = record.values[0];
  return array.count / (array.deflated ? kBestDeflateRatio : 1) > array.bytes.size() ? 0
                                                                                     : array.count;
}

}  // namespace

void ForecastSpending(const std::vector<Take>& takes, const Skeleton& skeleton,
                      const Ledger& ledger) {
  constexpr uint64_t kCostOfKey = 48, kCostOfJoint = 32, kCostOfCorner = 32;
  uint64_t total = 0;
  const auto add = [&](const Record& asker, uint64_t count, uint64_t bytes_each) {
    ledger.CheckRoom(asker, count, bytes_each);  // So the product can't overflow.
    total += count * bytes_each;
    ledger.CheckRoom(asker, total, 1);
  };
  for (const Take& take : takes) {
    add(take.stack->record, skeleton.sources.size(), kCostOfJoint);
    for (const auto& [target, layers] : take.contributions) {
      const auto& [node, property] = target;
      if (!skeleton.joint_of_node.contains(node) || !property.starts_with("Lcl ")) continue;
      add(take.stack->record, LeastKeys({.layers = layers}, take), kCostOfKey);
    }
  }
  for (const JointSource& source : skeleton.sources) {
    if (source.geometry == nullptr) continue;
    const Record& geometry = source.geometry->record;
    add(geometry, CredibleCount(geometry["Vertices"]), sizeof(double));
    const uint64_t corners = CredibleCount(geometry["PolygonVertexIndex"]);
    add(geometry, corners, kCostOfCorner);
    for (const auto& [layer, values] : kLayers) {
      const uint64_t count = CredibleCount(geometry[layer][values]);
      add(geometry, count, sizeof(double));
      if (count > 0) add(geometry, corners, sizeof(Double3));
    }
  }
}

}  // namespace sinew::packer::internal::fbx
