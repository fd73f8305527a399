#include "sinew/packer/support/json_writer.h"

#include <charconv>
#include <cmath>
#include <cstdint>

#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

std::string Shortest(auto number) {
  if (!std::isfinite(number)) return "null";
  char digits[32];
  return {digits, std::to_chars(digits, digits + sizeof(digits), number).ptr};
}

}  // namespace

JsonWriter& JsonWriter::Key(std::string_view key) {
  String(key);
  text_ += ": ";
  after_value_ = false;
  return *this;
}

JsonWriter& JsonWriter::String(std::string_view text) {
  const bool is_utf8 = IsUtf8(text);
  std::string quoted = "\"";
  for (const char c : text) {
    const auto byte = static_cast<uint8_t>(c);
    if (c == '"' || c == '\\') {
      quoted += {'\\', c};
    } else if (byte < 0x20) {
      quoted += {'\\', 'u', '0', '0', "01"[byte / 16], "0123456789abcdef"[byte % 16]};
    } else if (byte >= 0x80 && !is_utf8) {
      quoted += "\\ufffd";
    } else {
      quoted += c;
    }
  }
  return Value(quoted + '"');
}

JsonWriter& JsonWriter::Number(float number) { return Value(Shortest(number)); }

JsonWriter& JsonWriter::Number(double number) { return Value(Shortest(number)); }

JsonWriter& JsonWriter::Begin(char bracket) {
  Value({&bracket, 1});
  after_value_ = false;
  return *this;
}

JsonWriter& JsonWriter::End(char bracket) {
  text_ += bracket;
  after_value_ = true;
  return *this;
}

JsonWriter& JsonWriter::Value(std::string_view text) {
  if (after_value_) text_ += ", ";
  text_ += text;
  after_value_ = true;
  return *this;
}

}  // namespace sinew::packer
