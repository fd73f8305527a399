#include "sinew/studio/edit/json.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>

#include "sinew/packer/support/edited_json.h"
#include "sinew/packer/support/json_writer.h"
#include "sinew/studio/edit/refusal.h"

namespace sinew::studio::json {
namespace {

// A person writes 100000, though 1e+05 is shorter.
std::string Digits(double number) {
  const double size = std::abs(number);
  const bool is_plain = size == 0 || (size >= 1e-7 && size < 1e16);
  char digits[40];
  return {digits, std::to_chars(digits, digits + sizeof(digits), number,
                                is_plain ? std::chars_format::fixed : std::chars_format::scientific)
                      .ptr};
}

void Write(const Value& value, const Spacing& spacing, std::string& text) {
  if (value.kind == Kind::kNull) text += "null";
  if (value.kind == Kind::kBool) text += value.boolean ? "true" : "false";
  if (value.kind == Kind::kNumber) text += Digits(value.number);
  if (value.kind == Kind::kString) text += Quote(value.string);
  const bool is_object = value.kind == Kind::kObject;
  if (!is_object && value.kind != Kind::kArray) return;
  const std::string padding = is_object && !value.children.empty() ? spacing.in_braces : "";
  text.append(is_object ? "{" : "[").append(padding);
  for (const Value& child : value.children) {
    if (&child != value.children.data()) text.append(",").append(spacing.after_comma);
    if (is_object) text.append(Quote(child.key)).append(spacing.colon);
    Write(child, spacing, text);
  }
  text.append(padding).append(is_object ? "}" : "]");
}

}  // namespace

Value Text(std::string text) { return {.kind = Kind::kString, .string = std::move(text)}; }
Value Number(double number) { return {.kind = Kind::kNumber, .number = number}; }
Value True() { return {.kind = Kind::kBool, .boolean = true}; }
Value List(std::vector<Value> items) {
  return {.kind = Kind::kArray, .children = std::move(items)};
}

Value Texts(std::span<const std::string> texts) {
  Value list = List();
  list.children.reserve(texts.size());
  for (const std::string& text : texts) list.children.push_back(Text(text));
  return list;
}

Value Object(std::initializer_list<std::pair<const char*, Value>> members) {
  Value object = {.kind = Kind::kObject};
  for (const auto& [key, value] : members) Put(object, key, value);
  return object;
}

Value Nested(std::span<const Step> steps, Value value) {
  if (steps.empty()) return value;
  const std::string* key = std::get_if<std::string>(steps.data());
  Value outer = key != nullptr ? Object() : List();
  outer.children.emplace_back(Nested(steps.subspan(1), std::move(value))).key =
      key != nullptr ? *key : "";
  return outer;
}

const Value* Find(const Value& object, std::string_view key) {
  const auto found = std::ranges::find(object.children, key, &Value::key);
  return object.kind != Kind::kObject || found == object.children.end() ? nullptr : &*found;
}

Value& Put(Value& object, std::string key, Value value) {
  const auto found = std::ranges::find(object.children, key, &Value::key);
  value.key = std::move(key);
  if (found == object.children.end()) return object.children.emplace_back(std::move(value));
  return *found = std::move(value);
}

void Erase(Value& object, std::string_view key) {
  std::erase_if(object.children, [&](const Value& member) { return member.key == key; });
}

bool AreEqual(const Value& a, const Value& b) {
  if (a.kind != b.kind || a.boolean != b.boolean || a.number != b.number || a.string != b.string ||
      a.children.size() != b.children.size()) {
    return false;
  }
  if (a.kind == Kind::kArray) return std::ranges::equal(a.children, b.children, AreEqual);
  return std::ranges::all_of(a.children, [&](const Value& member) {
    const Value* other = Find(b, member.key);
    return other != nullptr && AreEqual(member, *other);
  });
}

Value Parse(std::string_view text) {
  packer::Diagnostics faults;
  std::optional<Value> value = packer::ParseEditedJson(text, faults);
  if (!value) Refuse("The file would not be readable: " + faults.all().back().cause + ".");
  return std::move(*value);
}

std::string OneLine(const Value& value, const Spacing& spacing) {
  std::string text;
  Write(value, spacing, text);
  return text;
}

std::string Quote(std::string_view text) {
  std::string line = packer::JsonWriter().String(text).Finish();
  line.pop_back();
  return line;
}

}  // namespace sinew::studio::json
