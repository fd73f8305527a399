#include "sinew/packer/project/project_fields.h"

#include <utility>

#include "sinew/packer/clips/clip_fields.h"
#include "sinew/packer/tidy/tidy_keys.h"

namespace sinew::packer {
namespace {

Field Import() {
  Field import = {
      .name = "import",
      .kind = FieldKind::kObject,
      .help = "How sources are read and clips are packed. What it leaves out is inherited.",
      .fields = {
          {"precision", FieldKind::kPositive, "The largest error, in millimetres. Default: 0.1."},
          {"joint_precision", FieldKind::kPositive,
           "The same for some joints, by name. * stands for any text.", FieldShape::kMap},
          {"value_precision", FieldKind::kPositive,
           "The largest error of float and weight channels. Default: 0.001."},
          {.name = "measure_at",
           .kind = FieldKind::kChoice,
           .help =
               "Measure the error 3 cm from each joint, the default, or at its farthest vertex.",
           .choices = {"joints", "mesh"}},
          {"scale", FieldKind::kPositive, "Metres for each unit of a BVH file. Default: 0.01."},
          {.name = "bvh_positions",
           .kind = FieldKind::kChoice,
           .help = "What a position channel does to its joint's offset. Default: replace.",
           .choices = {"replace", "add"}},
          {"channels", FieldKind::kText,
           "The path of a set of channels to bind sources to by joint name, or empty for none."}}};
  for (Field& field : TidyFields()) import.fields.push_back(std::move(field));
  return import;
}

Field Partition() {
  return {"partition", FieldKind::kText,
          "A partition's name, or 'free' for wherever it is needed."};
}

Field Id() {
  return {"id", FieldKind::kText, "16 hex digits, which keep the asset's id through a rename."};
}

}  // namespace

std::vector<Field> FileFields() {
  return {{"$schema", FieldKind::kText, "For editors: where the JSON Schema is."},
          {.name = "partitions",
           .kind = FieldKind::kObject,
           .help = "The tree of partitions, by name. Only in the root's file.",
           .shape = FieldShape::kMap,
           .fields = {{"parent", FieldKind::kText, "The partition that loads before this one."},
                      {.name = "budget",
                       .kind = FieldKind::kInteger,
                       .help = "The most bytes that its file may have.",
                       .minimum = 1,
                       .maximum = 1e15}}},
          Partition(),
          Import(),
          {"assets", FieldKind::kAnything, "Definitions, and adjustments of sources and assets.",
           FieldShape::kMap}};
}

std::vector<Field> AdjustmentFields() {
  std::vector<Field> fields = {Partition(), Import(), Id()};
  for (Field& field : ClipFields(/*in_definition=*/false)) fields.push_back(std::move(field));
  return fields;
}

bool CanDifferBetweenClips(std::string_view import_key) {
  return import_key.ends_with("precision") || import_key == "measure_at";
}

std::string DefinedTypeName(const AssetCompiler& compiler) {
  const std::vector<Field> fields =
      compiler.fields != nullptr ? compiler.fields() : std::vector<Field>();
  const bool has_own = !fields.empty() && fields[0].name == "type" && !fields[0].choices.empty();
  return has_own ? fields[0].choices[0] : compiler.type->name;
}

std::vector<Field> DefinitionFields(const AssetCompiler& compiler) {
  std::vector<Field> fields = {{.name = "type",
                                .kind = FieldKind::kChoice,
                                .help = "The kind of asset.",
                                .required = true,
                                .choices = {DefinedTypeName(compiler)}},
                               Partition(),
                               Id()};
  if (compiler.fields == nullptr) return fields;
  for (Field& field : compiler.fields()) {
    if (field.name != "type") fields.push_back(std::move(field));
  }
  return fields;
}

std::vector<const AssetCompiler*> DefinableTypes(std::span<const Module> modules) {
  std::vector<const AssetCompiler*> types;
  for (const Module& module : modules) {
    for (const AssetCompiler& compiler : module) {
      if (compiler.compile != nullptr) types.push_back(&compiler);
    }
  }
  return types;
}

}  // namespace sinew::packer
