#include "sinew/packer/import/fbx/blend_shapes.h"

#include <algorithm>
#include <utility>

#include "sinew/packer/support/text.h"

namespace sinew::packer::internal::fbx {
namespace {

void AddSlider(const Object& slider, const std::string& name, const Scene& scene,
               std::vector<BlendShape>& all) {
  const std::vector<const Object*> shapes = slider.Sources("Geometry", "Shape");
  if (shapes.empty()) return;
  scene.ledger().Spend(slider.record, shapes.size(),
                       sizeof(BlendShape) + name.size() + shapes.size() * sizeof(double));
  std::vector<double> wholes = scene.document().Reals(slider.record["FullWeights"]);
  std::vector<double> mask;
  if (shapes.size() == 1 && (wholes.size() != 1 || scene.IsFrom("Blender"))) {
    // Blender keeps the weights of a shape key's vertex group here.
    mask = std::exchange(wholes, {100});
  }
  std::vector<double> stops = wholes;
  stops.push_back(0);
  std::sort(stops.begin(), stops.end());
  if (wholes.size() != shapes.size() ||
      std::adjacent_find(stops.begin(), stops.end()) != stops.end()) {
    slider.record.Fail("the shapes of " + Quoted(slider.name) +
                       " don't each have a weight of their own, other than 0");
  }

  const Record& percent = slider.record["DeformPercent"];
  const double rest = slider.properties.Real("DeformPercent", percent ? percent.Real() : 0);
  for (size_t i = 0; i < shapes.size(); ++i) {
    BlendShape& shape = all.emplace_back(
        BlendShape{name, &slider, "DeformPercent", &shapes[i]->record, rest, stops});
    shape.stop = static_cast<size_t>(std::ranges::find(stops, wholes[i]) - stops.begin());
    shape.mask = mask;
    if (shapes.size() > 1 && shape.stop + 1 < stops.size()) {
      shape.name.append("@").append(Digits(wholes[i]));
    }
  }
}

// Until version 7.2, shapes lay inside their mesh, which had a property for each.
std::vector<BlendShape> ReadInnerShapes(const Object& geometry, const Document& document) {
  std::vector<BlendShape> all;
  for (const Record& shape : geometry.record.children) {
    if (shape.name != "Shape") continue;
    const std::string_view slider = shape.Text();
    const double rest = geometry.properties.Real(slider);
    all.push_back({document.Text(shape, slider), &geometry, slider, &shape, rest, {0, 100}, 1});
  }
  return all;
}

}  // namespace

double BlendShape::Weight(double percent) const {
  // The two stops on either side share the weight. Beyond the ends, the nearest two do.
  const auto high = static_cast<size_t>(
      std::lower_bound(stops.begin() + 1, stops.end() - 1, percent) - stops.begin());
  const double fraction = (percent - stops[high - 1]) / (stops[high] - stops[high - 1]);
  if (stop == high) return fraction;
  return stop + 1 == high ? 1 - fraction : 0;
}

std::vector<BlendShape> ReadBlendShapes(const Object& geometry, const Scene& scene) {
  std::vector<BlendShape> all;
  scene.ledger().Spend(geometry.record, geometry.sources.size() + geometry.record.children.size(),
                       sizeof(Link));
  for (const Object* const deformer : geometry.Sources("Deformer", "BlendShape")) {
    scene.ledger().Spend(deformer->record, deformer->sources.size(), sizeof(BlendShape));
    const std::string prefix = deformer->name + '.';  // Maya puts this before each name.
    for (const Object* const slider : deformer->Sources("Deformer", "BlendShapeChannel")) {
      std::string name = slider->name;
      if (name.starts_with(prefix)) name.erase(0, prefix.size());
      AddSlider(*slider, name.empty() ? std::to_string(all.size()) : name, scene, all);
    }
  }
  if (all.empty()) return ReadInnerShapes(geometry, scene.document());
  return all;
}

}  // namespace sinew::packer::internal::fbx
