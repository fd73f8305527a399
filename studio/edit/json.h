// Making, comparing and writing values of JSON.

#ifndef SINEW_STUDIO_EDIT_JSON_H_
#define SINEW_STUDIO_EDIT_JSON_H_

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sinew/packer/support/json_value.h"
#include "sinew/studio/edit/pointer.h"

namespace sinew::studio::json {

using Value = packer::JsonValue;
using Kind = Value::Kind;

Value Text(std::string text);
Value Number(double number);
Value True();
Value List(std::vector<Value> items = {});
Value Texts(std::span<const std::string> texts);
Value Object(std::initializer_list<std::pair<const char*, Value>> members = {});
// The lists and objects that hold nothing but the value, and that the steps lead through.
Value Nested(std::span<const Step> steps, Value value);

const Value* Find(const Value& object, std::string_view key);
Value& Put(Value& object, std::string key, Value value);
void Erase(Value& object, std::string_view key);

// The order of an object's members does not count.
bool AreEqual(const Value& a, const Value& b);

// Takes one value as a sinew.json may spell it, and refuses the edit if it is none.
Value Parse(std::string_view text);

struct Spacing {
  std::string colon = ": ";
  std::string after_comma = " ";
  std::string in_braces;
};

std::string OneLine(const Value& value, const Spacing& spacing = {});
std::string Quote(std::string_view text);

}  // namespace sinew::studio::json

#endif  // SINEW_STUDIO_EDIT_JSON_H_
