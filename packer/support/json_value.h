#ifndef SINEW_PACKER_SUPPORT_JSON_VALUE_H_
#define SINEW_PACKER_SUPPORT_JSON_VALUE_H_

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer {

// JSON that a person wrote: it keeps their order, and the lines that messages point to.
struct JsonValue {
  enum class Kind : uint8_t { kNull, kBool, kNumber, kString, kArray, kObject };

  Kind kind = Kind::kNull;
  std::string key;  // If it is a member of an object.
  int line = 1;     // Of the key, if there is one.

  bool boolean = false;
  double number = 0;
  std::string string;
  std::vector<JsonValue> children;

  // An object's member. If there is none, a null with no children, so lookups can be chained.
  const JsonValue& operator[](std::string_view name) const;
  bool is_null() const { return kind == Kind::kNull; }
};

// Allows comments and a byte-order mark. Refuses a repeated key.
std::optional<JsonValue> ParseJson(std::string_view text, Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_SUPPORT_JSON_VALUE_H_
