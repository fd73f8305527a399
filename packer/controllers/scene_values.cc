#include "sinew/packer/controllers/scene_values.h"

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <vector>

#include "sinew/animation/internal/clip_sections.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {

// Keys are those of the W3C's KeyboardEvent.code, and the gamepad is its standard one.
std::vector<std::string> Controls() {
  std::vector<std::string> names;
  const auto add = [&](const std::string& prefix, std::initializer_list<const char*> ends) {
    for (const char* end : ends) names.push_back(prefix + end);
  };
  for (char letter = 'A'; letter <= 'Z'; ++letter) names.push_back(std::string("key.Key") + letter);
  for (int i = 0; i <= 9; ++i) {
    names.push_back("key.Digit" + std::to_string(i));
    names.push_back("key.Numpad" + std::to_string(i));
  }
  for (int i = 1; i <= 24; ++i) names.push_back("key.F" + std::to_string(i));
  for (const std::string pair : {"Shift", "Control", "Alt", "Meta", "Bracket"})
    add("key." + pair, {"Left", "Right"});
  add("key.Arrow", {"Up", "Down", "Left", "Right"});
  add("key.Numpad",
      {"Add", "Subtract", "Multiply", "Divide", "Decimal", "Comma", "Equal", "Enter"});
  add("key.", {"Space", "Enter", "Tab", "Escape", "Backspace", "CapsLock", "ContextMenu"});
  add("key.", {"Insert", "Delete", "Home", "End", "PageUp", "PageDown"});
  add("key.",
      {"NumLock", "PrintScreen", "ScrollLock", "Pause", "IntlBackslash", "IntlRo", "IntlYen"});
  add("key.", {"Backquote", "Minus", "Equal", "Backslash", "Semicolon", "Quote", "Comma", "Period",
               "Slash"});
  add("mouse.", {"left", "middle", "right", "x", "y", "wheel"});
  add("gamepad.", {"a", "b", "x", "y", "back", "start", "home"});
  add("gamepad.dpad_", {"up", "down", "left", "right"});
  for (const std::string side : {"left_", "right_"})
    add("gamepad." + side, {"x", "y", "stick", "bumper", "trigger"});
  return names;
}

namespace {

// People write "W" or "key.w" for "key.KeyW", which is far by spelling alone.
std::string SuggestControl(const std::string& name, const std::vector<std::string>& controls) {
  const std::string end = name.substr(name.find('.') + 1);
  for (const char* prefix : {"key.Key", "key.Digit", "key.Arrow", "key."}) {
    if (end != name && !name.starts_with("key")) break;
    for (const std::string& control : controls) {
      if (EqualsIgnoringCase(control, prefix + end)) return "Did you mean " + Quoted(control) + "?";
    }
  }
  Suggestion suggestion(name);
  for (const std::string& control : controls) suggestion.Consider(control);
  return suggestion.Or("Controls are named like 'key.KeyW', 'mouse.left' and 'gamepad.left_x'.");
}

bool IsInRange(const JsonValue& value) {
  constexpr double kLargest = sinew::internal::kLargestNumber;
  return value.kind == JsonValue::Kind::kNumber && value.number >= -kLargest &&
         value.number <= kLargest;
}

}  // namespace

bool CheckControl(const std::string& name, const JsonValue& at, Diagnostics& diagnostics) {
  static const std::vector<std::string> controls = Controls();
  if (std::ranges::find(controls, name) != controls.end()) return true;
  diagnostics.Error(std::to_string(at.line), "there is no control " + Quoted(name),
                    SuggestControl(name, controls));
  return false;
}

std::optional<ParameterValue> ReadParameterValue(const JsonValue& value, Diagnostics& diagnostics) {
  const std::vector<JsonValue>& parts = value.children;
  if (value.kind == JsonValue::Kind::kBool)
    return ParameterValue{{value.boolean ? 1.0 : 0.0, 0, 0}};
  if (IsInRange(value)) return ParameterValue{{value.number, 0, 0}};
  if (value.kind == JsonValue::Kind::kArray && parts.size() == 3 &&
      std::ranges::all_of(parts, IsInRange)) {
    return ParameterValue{{parts[0].number, parts[1].number, parts[2].number}, true};
  }
  diagnostics.Error(std::to_string(value.line),
                    Quoted(value.key) + " must be a number, true or false, or three numbers in [ ]",
                    "No number may be beyond 1e9 either way.");
  return std::nullopt;
}

}  // namespace sinew::packer
