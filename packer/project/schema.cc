#include "sinew/packer/project/schema.h"

#include <cmath>
#include <nlohmann/json.hpp>
#include <vector>

#include "sinew/packer/project/project_fields.h"

namespace sinew::packer {
namespace {

using Json = nlohmann::ordered_json;

Json ObjectSchema(const std::vector<Field>& fields);

Json NumbersSchema(int least, int most) {
  const Json number = {{"type", "number"}};
  const Json list = {{"type", "array"}, {"items", number}, {"minItems", least}, {"maxItems", most}};
  return {{"anyOf", Json::array({number, list})}};
}

Json ValueSchema(const Field& field) {
  switch (field.kind) {
    case FieldKind::kFlag:
      return {{"type", "boolean"}};
    case FieldKind::kNumber:
    case FieldKind::kNumberOrText:
    case FieldKind::kInteger: {
      Json schema = {{"type", field.kind == FieldKind::kInteger ? "integer" : "number"}};
      if (std::isfinite(field.minimum)) schema["minimum"] = field.minimum;
      if (std::isfinite(field.maximum)) schema["maximum"] = field.maximum;
      if (field.kind != FieldKind::kNumberOrText) return schema;
      return {{"anyOf", Json::array({schema, {{"type", "string"}, {"minLength", 1}}})}};
    }
    case FieldKind::kPositive:
      return {{"type", "number"}, {"exclusiveMinimum", 0}};
    case FieldKind::kVector:
      return NumbersSchema(3, 3);
    case FieldKind::kVectorOrText: {
      Json schema = NumbersSchema(3, 3);
      schema["anyOf"][0] = {{"type", "string"}, {"minLength", 1}};
      return schema;
    }
    case FieldKind::kNumbers:
      return NumbersSchema(1, 4);
    case FieldKind::kText:
      return {{"type", "string"}};
    case FieldKind::kChoice:
      return {{"enum", field.choices}};
    case FieldKind::kReference:
    case FieldKind::kId:
    case FieldKind::kChannels:
    case FieldKind::kSource:
    case FieldKind::kFile:
      return {{"type", "string"}, {"minLength", 1}};
    case FieldKind::kObject:
      return ObjectSchema(field.fields);
    case FieldKind::kAnything:
      break;
  }
  return Json::object();
}

Json ObjectSchema(const std::vector<Field>& fields) {
  Json object = {{"type", "object"}, {"additionalProperties", false}};
  for (const Field& field : fields) {
    Json schema = ValueSchema(field);
    if (field.shape == FieldShape::kList) schema = {{"type", "array"}, {"items", schema}};
    if (field.shape == FieldShape::kMap)
      schema = {{"type", "object"}, {"additionalProperties", schema}};
    schema["description"] = field.help;
    object["properties"][field.name] = schema;
    if (field.required) object["required"].push_back(field.name);
  }
  return object;
}

}  // namespace

std::string ProjectSchema(std::span<const Module> modules) {
  Json schema = {{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "sinew.json"}};
  schema.update(ObjectSchema(FileFields()));
  Json entries = Json::array({ObjectSchema(AdjustmentFields())});
  for (const AssetCompiler* compiler : DefinableTypes(modules)) {
    entries.push_back(ObjectSchema(DefinitionFields(*compiler)));
  }
  schema["properties"]["assets"]["additionalProperties"] = {{"oneOf", entries}};
  return schema.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace sinew::packer
