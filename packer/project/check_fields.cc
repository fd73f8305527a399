#include "sinew/packer/project/check_fields.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

using Kind = JsonValue::Kind;

bool IsNumber(const JsonValue& value) { return value.kind == Kind::kNumber; }

bool IsThreeNumbers(const JsonValue& value) {
  return value.kind == Kind::kArray && value.children.size() == 3 &&
         std::ranges::all_of(value.children, IsNumber);
}

std::string Range(const Field& field) {
  const std::string from = std::isfinite(field.minimum) ? " from " + Digits(field.minimum) : "";
  return from + (std::isfinite(field.maximum) ? " up to " + Digits(field.maximum) : "");
}

// What the value should have been, or nothing if it is that.
std::string Expected(const JsonValue& value, const Field& field) {
  const auto unless = [](bool fits, std::string what) { return fits ? "" : std::move(what); };
  const bool is_text = value.kind == Kind::kString;
  const bool in_range =
      IsNumber(value) && value.number >= field.minimum && value.number <= field.maximum;
  switch (field.kind) {
    case FieldKind::kFlag:
      return unless(value.kind == Kind::kBool, "true or false");
    case FieldKind::kNumber:
      return unless(in_range, "a number" + Range(field));
    case FieldKind::kInteger:
      return unless(in_range && value.number == std::floor(value.number),
                    "a whole number" + Range(field));
    case FieldKind::kPositive:
      return unless(IsNumber(value) && value.number > 0, "a number above 0");
    case FieldKind::kVector:
      return unless(IsNumber(value) || IsThreeNumbers(value), "a number, or three in [ ]");
    case FieldKind::kVectorOrText:
      return unless((is_text && !value.string.empty()) || IsThreeNumbers(value),
                    "three numbers in [ ], or text in quotes");
    case FieldKind::kNumbers:
      return unless(IsNumber(value) || (!value.children.empty() && value.children.size() <= 4 &&
                                        value.kind == Kind::kArray &&
                                        std::ranges::all_of(value.children, IsNumber)),
                    "a number, or up to four in [ ]");
    case FieldKind::kNumberOrText:
      return unless(in_range || (is_text && !value.string.empty()),
                    "a number" + Range(field) + ", or text in quotes");
    case FieldKind::kText:
      return unless(is_text, "text, in quotes");
    case FieldKind::kChoice:
      return unless(is_text && std::ranges::count(field.choices, value.string) > 0,
                    OneOf(field.choices));
    case FieldKind::kReference:
    case FieldKind::kId:
    case FieldKind::kChannels:
    case FieldKind::kSource:
    case FieldKind::kFile:
      return unless(is_text && !value.string.empty(), "a path, in quotes");
    case FieldKind::kObject:
      return unless(value.kind == Kind::kObject, "an object, in { }");
    case FieldKind::kAnything:
      break;
  }
  return "";
}

class Checker {
 public:
  explicit Checker(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

  bool sound() const { return sound_; }

  // These return whether the value can stay.
  bool CheckOne(JsonValue& value, const Field& field, const std::string& subject) {
    if (const std::string expected = Expected(value, field); !expected.empty()) {
      return Refuse(value, subject + " must be " + expected);
    }
    if (field.kind == FieldKind::kObject) CheckMembers(value, field.fields);
    if ((field.kind == FieldKind::kVector || field.kind == FieldKind::kNumbers) &&
        IsNumber(value)) {
      value.children.assign(field.kind == FieldKind::kVector ? 3 : 1,
                            {.kind = Kind::kNumber, .line = value.line, .number = value.number});
      value.kind = Kind::kArray;
    }
    return true;
  }

 private:
  bool Check(JsonValue& value, const Field& field) {
    const std::string name = Quoted(field.name);
    if (field.shape == FieldShape::kOne) return CheckOne(value, field, name);
    const bool is_list = field.shape == FieldShape::kList;
    if (value.kind != (is_list ? Kind::kArray : Kind::kObject)) {
      return Refuse(value,
                    name + (is_list ? " must be a list, in [ ]" : " must be an object, in { }"));
    }
    KeepIf(value, [&](JsonValue& element) {
      return CheckOne(element, field, is_list ? "each of " + name : Quoted(element.key));
    });
    return true;
  }

  void CheckMembers(JsonValue& object, const std::vector<Field>& fields) {
    for (const Field& field : fields) {
      if (field.required && std::ranges::count(object.children, field.name, &JsonValue::key) == 0) {
        Refuse(object,
               (object.key.empty() ? "this" : Quoted(object.key)) + " needs " + Quoted(field.name),
               field.help);
      }
    }
    KeepIf(object, [&](JsonValue& member) {
      const auto field = std::ranges::find(fields, member.key, &Field::name);
      return field != fields.end() ? Check(member, *field) : RefuseUnknown(member, fields);
    });
  }

  bool RefuseUnknown(const JsonValue& member, const std::vector<Field>& fields) {
    Suggestion suggestion(member.key);
    std::vector<std::string> known;
    std::string inside;
    for (const Field& field : fields) {
      suggestion.Consider(known.emplace_back(field.name));
      if (std::ranges::count(field.fields, member.key, &Field::name) > 0) inside = field.name;
    }
    return Refuse(member, "unknown key " + Quoted(member.key),
                  inside.empty() ? suggestion.Or("Here there may be " + OneOf(known) + ".")
                                 : "It belongs inside " + Quoted(inside) + ".");
  }

  static void KeepIf(JsonValue& parent, auto keeps) {
    for (JsonValue& child : std::exchange(parent.children, {})) {
      if (keeps(child)) parent.children.push_back(std::move(child));
    }
  }

  bool Refuse(const JsonValue& value, std::string cause, std::string fix = {}) {
    diagnostics_.Error(std::to_string(value.line), std::move(cause), std::move(fix));
    return sound_ = false;
  }

  Diagnostics& diagnostics_;
  bool sound_ = true;
};

}  // namespace

bool CheckFields(JsonValue& object, const std::vector<Field>& fields, Diagnostics& diagnostics) {
  Checker checker(diagnostics);
  if (!checker.CheckOne(object, {.kind = FieldKind::kObject, .fields = fields},
                        object.key.empty() ? "this" : Quoted(object.key))) {
    object.children.clear();
  }
  return checker.sound();
}

std::string OneOf(const std::vector<std::string>& words) {
  std::string text;
  for (size_t i = 0; i < words.size(); ++i) {
    if (i > 0) text += i + 1 < words.size() ? ", " : " or ";
    text += Quoted(words[i]);
  }
  return text;
}

}  // namespace sinew::packer
