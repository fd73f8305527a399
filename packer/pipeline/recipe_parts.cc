#include "sinew/packer/pipeline/recipe_parts.h"

#include <string>

#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

// For both Settings and a SettingsChange.
void AddPrecision(const auto& settings, RecordWriter& recipe) {
  recipe.Add(settings.precision_mm, settings.value_precision, settings.measure_at_mesh,
             uint64_t{settings.joint_precision.size()});
  for (const JointPrecision& joint : settings.joint_precision) {
    recipe.Add(joint.pattern, joint.precision_mm);
  }
}

void AddKeys(const ClipKeys& keys, RecordWriter& recipe) {
  recipe.Add(uint64_t{keys.size()});
  for (const auto& [name, key] : keys) AddValue(key.value, recipe);
}

}  // namespace

void AddValue(const JsonValue& value, RecordWriter& recipe) {
  recipe.Add(value.kind, value.key, value.boolean, value.number, value.string,
             uint64_t{value.children.size()});
  for (const JsonValue& child : value.children) AddValue(child, recipe);
}

void AddImport(const Source& source, const ImportSettings& settings, RecordWriter& recipe) {
  const std::string extension = source.file.substr(source.file.rfind('.') + 1);
  recipe.Add(source.path, extension);
  AddKeys(source.tidy, recipe);
  // Only BVH files are read with these, so a change must not compile others again.
  if (EqualsIgnoringCase(extension, "bvh")) {
    recipe.Add(settings.scale, settings.add_positions_to_offsets);
  }
}

void AddSettings(const Source& source, const Settings& settings, RecordWriter& recipe) {
  AddImport(source, settings.import, recipe);
  AddPrecision(settings, recipe);
  recipe.Add(settings.channels, uint64_t{settings.clip_steps.size()});
  for (const ClipKeys& keys : settings.clip_steps) AddKeys(keys, recipe);
}

void AddAdjustment(const Adjustment& adjustment, RecordWriter& recipe) {
  recipe.Add(adjustment.pattern, adjustment.import.has_value());
  if (adjustment.import) AddPrecision(*adjustment.import, recipe);
  AddKeys(adjustment.clip_keys, recipe);
}

}  // namespace sinew::packer
