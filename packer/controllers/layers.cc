#include "sinew/animation/controllers/layers.h"

#include <cstddef>
#include <vector>

#include "sinew/animation/assets/mask.h"
#include "sinew/packer/controllers/compilers.h"
#include "sinew/packer/controllers/internal/composite_builder.h"
#include "sinew/packer/controllers/internal/fields.h"

namespace sinew::packer::controllers {

std::vector<Field> LayersFields() {
  return {
      Required(Child("base", "What plays under the layers.")),
      Required(Objects(
          "layers", "Each is laid over all before it, or added if it is additive. Up to 63.",
          {Required(Child("controller", "A clip or a controller.")),
           NumberOrParameter("weight", "A number or a parameter, from 0 to 1. Default: 1.", 0, 1),
           Reference("mask", "The joints that the layer moves. Default: all.", Mask::kTypeName),
           Flag("root_motion", "Whether the layer's root motion counts. Default: false.")}))};
}

AssetBytes CompileLayers(const Definition& definition, const CompileContext& context) {
  constexpr size_t kMostLayers = 63;
  const JsonValue& layers = definition.fields["layers"];
  CompositeBuilder builder(definition, context);
  if (!builder.faults().CheckCount(layers, kMostLayers)) return std::nullopt;
  builder.summary().is_endless = builder.AddChild(definition.fields["base"]).is_endless;

  std::vector<sinew::internal::Layers::Record> records;
  for (const JsonValue& layer : layers.children) {
    builder.AddChild(layer["controller"], /*may_add=*/true);
    records.push_back({.weight = builder.AddValue(layer["weight"], 1),
                       .mask = builder.AddMask(layer["mask"]),
                       .moves = FlagOr(layer["root_motion"], false)});
  }
  return builder.Finish([&](AssetWriter& writer) { writer.Array(records); });
}

}  // namespace sinew::packer::controllers
