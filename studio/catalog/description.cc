#include "sinew/studio/catalog/description.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <iterator>
#include <map>
#include <set>
#include <vector>

#include "sinew/animation/assets/channels.h"
#include "sinew/base/hash/name.h"
#include "sinew/packer/controllers/scene_values.h"
#include "sinew/packer/import/import.h"
#include "sinew/packer/project/field_paths.h"
#include "sinew/packer/project/project_fields.h"
#include "sinew/packer/support/json_writer.h"

namespace sinew::studio::catalog {
namespace {

using packer::Field;
using packer::JsonWriter;

constexpr const char* kKinds[] = {
    "flag",     "number",         "integer",        "positive", "vector",    "numbers",
    "text",     "number_or_text", "vector_or_text", "choice",   "reference", "id",
    "channels", "source",         "file",           "object",   "anything"};
static_assert(std::size(kKinds) == static_cast<size_t>(packer::FieldKind::kAnything) + 1);
constexpr const char* kShapes[] = {"one", "list", "map"};

void WriteFields(const std::vector<Field>& fields, JsonWriter& json) {
  json.BeginArray();
  for (const Field& field : fields) {
    json.BeginObject().Key("name").String(field.name).Key("help").String(field.help);
    json.Key("kind").String(kKinds[static_cast<size_t>(field.kind)]);
    json.Key("shape").String(kShapes[static_cast<size_t>(field.shape)]);
    json.Key("required").Bool(field.required);
    if (std::isfinite(field.minimum)) json.Key("minimum").Number(field.minimum);
    if (std::isfinite(field.maximum)) json.Key("maximum").Number(field.maximum);
    if (!field.choices.empty()) json.Key("choices").Strings(field.choices);
    if (field.kind == packer::FieldKind::kChannels) {
      json.Key("assetType").String(Channels::kTypeName);
    } else if (!field.asset_type.empty()) {
      json.Key("assetType").String(field.asset_type);
    }
    if (packer::TakesPatterns(field)) json.Key("takesPatterns").Bool(true);
    if (field.kind == packer::FieldKind::kObject) WriteFields(field.fields, json.Key("fields"));
    json.EndObject();
  }
  json.EndArray();
}

std::vector<Field> Without(std::vector<Field> fields, const std::set<std::string>& names) {
  std::erase_if(fields, [&](const Field& field) { return names.contains(field.name); });
  return fields;
}

std::vector<Field> Only(std::vector<Field> fields, const std::set<std::string>& names) {
  std::erase_if(fields, [&](const Field& field) { return !names.contains(field.name); });
  return fields;
}

std::vector<Field> ClipAdjustments() {
  std::vector<Field> fields = packer::AdjustmentFields();
  Field& import = *std::ranges::find(fields, "import", &Field::name);
  std::erase_if(import.fields,
                [](const Field& key) { return !packer::CanDifferBetweenClips(key.name); });
  return fields;
}

void WriteAdjustments(JsonWriter& json) {
  WriteFields(Only(packer::FileFields(), {"partition", "import"}),
              json.BeginObject().Key("container"));
  WriteFields(Without(packer::AdjustmentFields(), {"id"}), json.Key("source"));
  WriteFields(ClipAdjustments(), json.Key("clip"));
  WriteFields(Only(packer::AdjustmentFields(), {"partition", "id"}), json.Key("asset"));
  json.EndObject();
}

void AddAssetTypes(const std::vector<Field>& fields, std::set<std::string>& names) {
  for (const Field& field : fields) {
    names.insert(field.asset_type);
    AddAssetTypes(field.fields, names);
  }
}

// A type knows its family only as a hash, so the names are those that fields ask for.
void WriteFamilies(const Workspace& workspace, const std::set<std::string>& asked_for,
                   JsonWriter& json) {
  std::map<std::string, std::set<std::string>> families;
  for (const packer::Module& module : workspace.modules) {
    for (const packer::AssetCompiler& compiler : module) {
      for (const std::string& name : asked_for) {
        if (compiler.type->family == HashName(name) && compiler.type->name != name) {
          families[name].insert(compiler.type->name);
        }
      }
    }
  }
  json.BeginObject();
  for (const auto& [name, types] : families) json.Key(name).Strings(types);
  json.EndObject();
}

}  // namespace

std::string DescribeTool(const Workspace& workspace) {
  JsonWriter json;
  json.BeginObject().Key("project").String(workspace.root).Key("output").String(workspace.output);
  std::set<std::string> asked_for;
  json.Key("types").BeginArray();
  for (const packer::AssetCompiler* compiler : packer::DefinableTypes(workspace.modules)) {
    const std::vector<Field> fields = Without(DefinitionFields(*compiler), {"type"});
    AddAssetTypes(fields, asked_for);
    json.BeginObject().Key("name").String(DefinedTypeName(*compiler));
    WriteFields(fields, json.Key("makes").String(compiler->type->name).Key("fields"));
    json.EndObject();
  }
  WriteAdjustments(json.EndArray().Key("adjustments"));
  WriteFamilies(workspace, asked_for, json.Key("families"));
  json.Key("extensions").Strings(packer::kSourceExtensions);
  json.Key("controls").Strings(packer::Controls());
  return json.EndObject().Finish();
}

}  // namespace sinew::studio::catalog
