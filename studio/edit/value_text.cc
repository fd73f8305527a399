#include "sinew/studio/edit/value_text.h"

#include <algorithm>
#include <cstddef>

#include "sinew/packer/support/text.h"
#include "sinew/studio/edit/refusal.h"

namespace sinew::studio {
namespace {

using json::Kind;
using json::Value;

bool IsObject(const Value& value) { return value.kind == Kind::kObject; }

bool WantsLines(const Value& value, const Style& style) {
  if (value.children.empty()) return false;
  if (style.spreads_objects) return IsObject(value) || IsObject(value.children[0]);
  // Named things, such as partitions and states, are read as a list is.
  return IsObject(value) && value.children.size() > 1 &&
         std::ranges::all_of(value.children, IsObject);
}

size_t PlaceOf(const Brackets& brackets, const Step& step) {
  const std::string* key = std::get_if<std::string>(&step);
  return key != nullptr ? brackets.Find(*key) : std::get<size_t>(step);
}

[[noreturn]] void RefuseIndex(size_t index) {
  Refuse("The list is too short to have an item " + std::to_string(index) +
         ". It may have been changed meanwhile.");
}

Value NewValue(ValueText::Steps at, const Value& value) {
  for (const Step& step : at) {
    const size_t* index = std::get_if<size_t>(&step);
    if (index != nullptr && *index > 0) RefuseIndex(*index);
  }
  return json::Nested(at, value);
}

}  // namespace

void ValueText::Put(Steps at, const Value& value, bool inserts) {
  if (at.empty()) return Become(value);
  if (!CanTake(at[0])) {
    text_ = Format(NewValue(at, value), margin_, style_);
    return;
  }
  Brackets brackets(text_, margin_);
  const size_t place = PlaceOf(brackets, at[0]);
  if (place > brackets.size()) RefuseIndex(place);
  if (place == brackets.size() || (inserts && at.size() == 1)) {
    Add(brackets, place, brackets.is_object() ? std::get<std::string>(at[0]) : "",
        NewValue(at.subspan(1), value));
  } else {
    Inner(brackets, place).Put(at.subspan(1), value, inserts);
  }
  text_ = brackets.Join(style_);
}

void ValueText::Remove(Steps at) {
  if (!CanTake(at[0])) return;
  Brackets brackets(text_, margin_);
  const size_t place = PlaceOf(brackets, at[0]);
  if (place >= brackets.size()) return;
  if (at.size() == 1) {
    brackets.RemoveIf([&](size_t i) { return i == place; });
  } else {
    Inner(brackets, place).Remove(at.subspan(1));
  }
  text_ = brackets.Join(style_);
}

void ValueText::Reorder(Steps at, size_t to) {
  Brackets brackets(CanTake(at[0]) ? text_ : "[]", margin_);
  size_t place = PlaceOf(brackets, at[0]);
  if (place >= brackets.size()) RefuseIndex(std::get<size_t>(at.back()));
  if (at.size() > 1) {
    Inner(brackets, place).Reorder(at.subspan(1), to);
  } else {
    if (to >= brackets.size()) RefuseIndex(to);
    for (; place < to; ++place) brackets.Swap(place, place + 1);
    for (; place > to; --place) brackets.Swap(place, place - 1);
  }
  text_ = brackets.Join(style_);
}

void ValueText::RenameKey(Steps at, const std::string& to) {
  Brackets brackets(CanTake(at[0]) ? text_ : "[]", margin_);
  const size_t place = PlaceOf(brackets, at[0]);
  if (place >= brackets.size()) {
    Refuse("There is no key " + packer::Quoted(std::get<std::string>(at.back())) + " to rename.");
  }
  if (at.size() > 1) {
    Inner(brackets, place).RenameKey(at.subspan(1), to);
  } else if (const size_t other = brackets.Find(to); other == brackets.size()) {
    brackets.Edit(place).key = json::Quote(to);
  } else if (other != place) {
    Refuse("There is already a " + packer::Quoted(to) + " here. Choose another name.");
  }
  text_ = brackets.Join(style_);
}

void ValueText::Become(const Value& value) {
  const Value old = json::Parse(text_);
  if (json::AreEqual(old, value)) return;
  if (old.kind != value.kind || (!IsObject(old) && old.kind != Kind::kArray) || text_.size() == 2) {
    text_ = Format(value, margin_, style_);
    return;
  }
  Brackets brackets(text_, margin_);
  IsObject(value) ? BecomeObject(brackets, old, value) : BecomeList(brackets, old, value);
  text_ = brackets.Join(style_);
}

void ValueText::BecomeObject(Brackets& members, const Value& old, const Value& value) const {
  size_t next = 0;
  for (const Value& member : value.children) {
    const size_t place = members.Find(member.key);
    if (place == members.size()) {
      Add(members, next++, member.key, member);
    } else {
      Inner(members, place).Become(member);
      next = std::max(next, place + 1);
    }
  }
  for (const Value& member : old.children) {
    if (json::Find(value, member.key) != nullptr) continue;
    const size_t place = members.Find(member.key);
    members.RemoveIf([&](size_t i) { return i == place; });
  }
}

// What is equal at both ends is left alone. Items between are paired off in order.
void ValueText::BecomeList(Brackets& items, const Value& old, const Value& value) const {
  size_t start = 0, old_end = old.children.size(), end = value.children.size();
  const auto are_equal = [&](size_t a, size_t b) {
    return start < std::min(old_end, end) && json::AreEqual(old.children[a], value.children[b]);
  };
  while (are_equal(start, start)) ++start;
  for (; are_equal(old_end - 1, end - 1); --end) --old_end;
  for (size_t i = start; i < end; ++i) {
    i < old_end ? Inner(items, i).Become(value.children[i]) : Add(items, i, "", value.children[i]);
  }
  items.RemoveIf([&](size_t i) { return i >= end && i < old_end; });
}

void ValueText::Add(Brackets& brackets, size_t place, const std::string& key,
                    const Value& value) const {
  const bool is_outermost = margin_.column == 0 && brackets.size() == 0;
  const size_t width = is_outermost || WantsLines(value, style_)
                           ? Brackets::kOwnLine
                           : json::OneLine(value, style_.spacing).size();
  brackets.Insert(place, key, width, style_);
  brackets.Edit(place).value = Format(value, brackets.MarginOf(place), style_);
}

bool ValueText::CanTake(const Step& step) const {
  return text_.starts_with(std::holds_alternative<size_t>(step) ? '[' : '{');
}

ValueText ValueText::Inner(Brackets& brackets, size_t place) const {
  return {brackets.Edit(place).value, brackets.MarginOf(place), style_};
}

std::string Format(const Value& value, const Margin& margin, const Style& style) {
  std::string line = json::OneLine(value, style.spacing);
  const bool fits = margin.column + line.size() < Brackets::kLineWidth && !WantsLines(value, style);
  const auto is_number = [](const Value& item) { return item.kind == Kind::kNumber; };
  const bool is_vector = value.kind == Kind::kArray && value.children.size() <= 4 &&
                         std::ranges::all_of(value.children, is_number);
  if (fits || is_vector || value.children.empty() || style.spacing.after_comma.empty()) return line;

  const std::string indent = margin.indent + style.indent;
  std::string text = IsObject(value) ? "{" : "[";
  for (const Value& child : value.children) {
    const std::string key = IsObject(value) ? json::Quote(child.key) + style.spacing.colon : "";
    text.append(style.newline).append(indent).append(key);
    text += Format(child, {indent, indent.size() + key.size()}, style);
    if (&child != &value.children.back() || style.has_trailing_commas) text += ',';
  }
  return text + style.newline + margin.indent + (IsObject(value) ? "}" : "]");
}

}  // namespace sinew::studio
