#include "sinew/packer/import/fbx/take.h"

#include <algorithm>
#include <string>

#include "sinew/packer/raw/limits.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::internal::fbx {
namespace {

using Arithmetic = Contribution::Arithmetic;
using Blend = Contribution::Blend;

constexpr size_t kMaxLayers = 256;  // On one property.

double ValueOf(const Component& component, Tick time, double fallback) {
  return component.curve ? component.curve->At(time) : component.constant.value_or(fallback);
}

Double3 Apply(const Contribution& layer, Double3 below, Tick time, RotationOrder order) {
  const bool adds = layer.blend == Blend::kAdd;
  Double3 own = !adds ? below : layer.arithmetic == Arithmetic::kFactors ? kOnes : Double3();
  for (size_t i = 0; i < 3; ++i) own[i] = ValueOf(layer.components[i], time, own[i]);
  const double weight = std::clamp(ValueOf(layer.percent, time, 100) / 100, 0.0, 1.0);
  if (layer.blend == Blend::kReplace || (!adds && weight == 1)) return own;

  if (layer.arithmetic == Arithmetic::kRotation) {
    const DoubleQuaternion base = FromEuler(below, order), turn = FromEuler(own, order);
    return ToEuler(Slerp(base, adds ? base * turn : turn, weight), order);
  }
  const double kept = adds ? 1 : 1 - weight;
  if (layer.arithmetic == Arithmetic::kPlain) return below * kept + own * weight;
  for (size_t i = 0; i < 3; ++i) own[i] = Power(below[i], kept) * Power(own[i], weight);
  return own;
}

std::array<Component, 3> ReadComponents(const Object& curve_node, std::string_view property,
                                        Curves& curves) {
  const auto read = [&](std::string_view name) {
    Component component;
    if (const Object* const curve = curve_node.SourceOf(name, "AnimationCurve")) {
      component.curve = curves.Get(*curve);
    }
    const Record* const constant = curve_node.properties.Find(name);
    if (!component.curve && constant && constant->values.size() > kPropertyValue &&
        constant->values[kPropertyValue].kind != Value::Kind::kText) {
      component.constant = constant->Real(kPropertyValue);
    }
    return component;
  };
  // A single number is named after its property, or the last part of that, or after nothing.
  const std::string_view last_part = property.substr(property.rfind('|') + 1);
  for (const std::string& name : {std::string("d|").append(last_part), std::string("d")}) {
    const Component only = read(name);
    if (only.curve || only.constant) return {only};
  }
  return {read("d|X"), read("d|Y"), read("d|Z")};
}

std::vector<const Object*> AudibleLayers(const Object& stack) {
  std::vector<const Object*> layers = stack.Sources("AnimationLayer");
  const auto is_solo = [](const Object* layer) { return layer->properties.Flag("Solo"); };
  const bool has_solo = std::any_of(layers.begin(), layers.end(), is_solo);
  std::erase_if(layers, [&](const Object* layer) {
    return layer->properties.Flag("Mute") || layer->properties.Flag("MutedByParent") ||
           (has_solo && !is_solo(layer));
  });
  return layers;
}

// The layer's weight and way of blending, which are the same for most properties.
Contribution ReadBlending(const Object& layer, bool is_base, Curves& curves, Ledger& ledger) {
  Contribution blending = {.percent = {.constant = layer.properties.Real("Weight", 100)}};
  if (const Object* const node = layer.SourceOf("Weight", "AnimationCurveNode")) {
    blending.percent.curve = ReadComponents(*node, "Weight", curves)[0].curve;
  }
  const int64_t mode = layer.properties.Integer("BlendMode");
  if (mode < 0 || mode > 2) {
    layer.record.Fail("the layer " + Quoted(layer.name) + " has an unknown blend mode");
  }
  // The first layer holds whole values, whatever its mode says.
  blending.blend = is_base ? Blend::kMix : static_cast<Blend>(mode);
  if (blending.blend == Blend::kReplace &&
      (blending.percent.curve || blending.percent.constant != 100)) {
    ledger.Warn(layer.record,
                "the weight of the layer " + Quoted(layer.name) +
                    " is ignored, as it overrides without passthrough",
                "Turn its passthrough on, or bake the animation when exporting.");
  }
  return blending;
}

// Switches and lists can't be added up, so a layer may exempt their types.
bool IsExempt(const Object& layer, const Record* property) {
  constexpr int64_t kBoolBit = 1 << 9, kEnumBit = 1 << 17;
  const std::string_view type = property ? property->Text(kPropertyType) : "";
  const int64_t bit = EqualsIgnoringCase(type, "bool")   ? kBoolBit
                      : EqualsIgnoringCase(type, "enum") ? kEnumBit
                                                         : 0;
  return bit != 0 && (layer.properties.Integer("BlendModeBypass") & bit) != 0;
}

void AddLayer(const Object& layer, const Contribution& blending, Curves& curves, Ledger& ledger,
              Take& take) {
  ledger.Spend(layer.record, layer.sources.size(), sizeof(Link));
  for (const Object* const node : layer.Sources("AnimationCurveNode")) {
    ledger.Spend(node->record, node->destinations.size(),
                 sizeof(Contribution) + node->sources.size());
    for (const auto& [owner, property] : node->destinations) {
      // Cameras, lights and materials may have curves too, but those are never read.
      const bool is_read = owner->Is("Model") || owner->Is("Deformer") || owner->Is("Geometry");
      if (property.empty() || !is_read) continue;
      Contribution contribution = blending;
      contribution.components = ReadComponents(*node, property, curves);
      if (property == "Lcl Rotation" && !layer.properties.Flag("RotationAccumulationMode")) {
        contribution.arithmetic = Arithmetic::kRotation;
      } else if (property == "Lcl Scaling" && !layer.properties.Flag("ScaleAccumulationMode")) {
        contribution.arithmetic = Arithmetic::kFactors;
      } else if (IsExempt(layer, owner->properties.Find(property))) {
        contribution.blend = Blend::kReplace;
      }
      std::vector<Contribution>& layers = take.contributions[{owner->index, property}];
      if (layers.size() == kMaxLayers) {
        layer.record.Fail(Quoted(owner->name) + " is in more layers than the limit of " +
                          std::to_string(kMaxLayers));
      }
      layers.push_back(contribution);
    }
  }
}

struct Span {
  Tick start, stop;
};

// From the first key to the last. Backwards if there is none.
Span KeyedSpan(const Take& take, bool& goes_on) {
  Span span = {kMaxTick, -kMaxTick};
  const auto include = [&](const Component& component) {
    if (!component.curve) return;
    span = {std::min(span.start, component.curve->first_time()),
            std::max(span.stop, component.curve->last_time())};
    goes_on |= component.curve->goes_on();
  };
  for (const auto& [target, layers] : take.contributions) {
    for (const Contribution& layer : layers) {
      for (const Component& component : layer.components) include(component);
      include(layer.percent);
    }
  }
  return span;
}

std::optional<Span> DeclaredSpan(const Object& stack, const Document& document) {
  const Properties& properties = stack.properties;
  const Span local = {properties.Integer("LocalStart"), properties.Integer("LocalStop")};
  if (local.start < local.stop) return local;
  // Some writers only fill in the list that older versions used.
  const std::vector<Record>& listed = document.root()["Takes"].children;
  document.ledger().Spend(stack.record, listed.size(), 1);
  for (const Record& take : listed) {
    const Record& time = take["LocalTime"];
    if (time && document.Text(take, take.Text()) == stack.name &&
        time.Integer(0) < time.Integer(1)) {
      return Span{time.Integer(0), time.Integer(1)};
    }
  }
  return std::nullopt;
}

// False if the take has no key.
bool SetSpan(Take& take, const Document& document) {
  bool goes_on = false;
  const Span keyed = KeyedSpan(take, goes_on);
  if (keyed.start > keyed.stop) return false;
  const Span declared = DeclaredSpan(*take.stack, document).value_or(keyed);
  take.start = declared.start;
  take.stop = goes_on ? declared.stop : std::clamp(keyed.stop, declared.start, declared.stop);
  const auto longest = static_cast<Tick>(kMaxSeconds) * take.ticks_per_second;
  if (take.start < -kMaxTick || take.stop > kMaxTick || take.stop - take.start > longest) {
    take.stack->record.Fail("the take " + Quoted(take.stack->name) +
                                " is longer than the limit of " + Digits(kMaxSeconds) + " s",
                            "Set its start and end, and export it again.");
  }
  return true;
}

}  // namespace

Double3 AnimatedProperty::At(Tick time, RotationOrder order) const {
  Double3 value = rest;
  for (const Contribution& layer : layers) value = Apply(layer, value, time, order);
  return value;
}

bool AnimatedProperty::IsKeyed() const {
  return std::any_of(layers.begin(), layers.end(), [](const Contribution& layer) {
    const auto& [x, y, z] = layer.components;
    return x.curve || y.curve || z.curve || layer.percent.curve;
  });
}

void AnimatedProperty::AddMovingCurves(CurveList& curves) const {
  for (const Contribution& layer : layers) {
    const auto& [x, y, z] = layer.components;
    for (const Curve* const curve : {x.curve, y.curve, z.curve, layer.percent.curve}) {
      if (curve && !curve->is_flat()) curves.push_back(curve);
    }
  }
}

AnimatedProperty Take::Find(const Object& owner, std::string_view name, Double3 fallback) const {
  AnimatedProperty property = {.rest = owner.properties.Vector(name, fallback)};
  const auto found = contributions.find({owner.index, name});
  if (found != contributions.end()) property.layers = found->second;
  return property;
}

std::vector<Take> ReadTakes(const Scene& scene, Curves& curves) {
  std::vector<Take> takes;
  for (const Object& stack : scene.objects()) {
    if (!stack.Is("AnimationStack")) continue;
    Take take = {.stack = &stack, .ticks_per_second = scene.document().ticks_per_second()};
    const Object* const base = stack.SourceOf("", "AnimationLayer");
    for (const Object* const layer : AudibleLayers(stack)) {
      const Contribution blending = ReadBlending(*layer, layer == base, curves, scene.ledger());
      AddLayer(*layer, blending, curves, scene.ledger(), take);
    }
    if (SetSpan(take, scene.document())) takes.push_back(std::move(take));
  }
  return takes;
}

}  // namespace sinew::packer::internal::fbx
