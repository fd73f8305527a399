#include "sinew/packer/project/compile_settings.h"

#include <algorithm>
#include <initializer_list>
#include <string_view>
#include <utility>

#include "sinew/packer/clips/clip_fields.h"
#include "sinew/packer/support/json_writer.h"

namespace sinew::packer {
namespace {

// What is kept has no nulls.
void Write(const JsonValue& value, JsonWriter& json) {
  if (value.kind == JsonValue::Kind::kString) {
    json.String(value.string);
  } else if (value.kind == JsonValue::Kind::kNumber) {
    json.Number(value.number);
  } else if (value.kind == JsonValue::Kind::kBool) {
    json.Bool(value.boolean);
  } else if (value.kind == JsonValue::Kind::kArray) {
    json.BeginArray();
    for (const JsonValue& element : value.children) Write(element, json);
    json.EndArray();
  } else {
    json.BeginObject();
    for (const JsonValue& member : value.children) Write(member, json.Key(member.key));
    json.EndObject();
  }
}

JsonValue Only(const JsonValue& object, std::initializer_list<std::string_view> keys) {
  JsonValue kept = {.kind = JsonValue::Kind::kObject, .key = object.key};
  for (const JsonValue& member : object.children) {
    if (std::ranges::count(keys, member.key) > 0) kept.children.push_back(member);
  }
  return kept;
}

}  // namespace

std::string CompileSettings(const JsonValue& root) {
  JsonValue settings = Only(root, {"import"});
  JsonValue assets = {.kind = JsonValue::Kind::kObject, .key = "assets"};
  for (const JsonValue& entry : root["assets"].children) {
    JsonValue kept;
    if (entry["type"].is_null()) {
      kept = Only(entry, {"import", "id"});
      for (const auto& [name, key] : ClipKeysOf(entry, "")) kept.children.push_back(key.value);
    }
    if (entry["type"].string == "channels") kept = Only(entry, {"type", "extends", "channels"});
    if (!kept.children.empty()) assets.children.push_back(std::move(kept));
  }
  settings.children.push_back(std::move(assets));
  JsonWriter json;
  Write(settings, json);
  return json.Finish();
}

}  // namespace sinew::packer
