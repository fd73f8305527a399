#include "sinew/packer/support/text.h"

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace sinew::packer {
namespace {

// The length of the character that starts the text, or 0 if that is not well-formed UTF-8.
size_t CharacterLength(std::string_view text) {
  const auto lead = static_cast<uint8_t>(text[0]);
  if (lead < 0x80) return 1;
  if (lead < 0xC0 || lead > 0xF4) return 0;
  const size_t length = lead < 0xE0 ? 2 : (lead < 0xF0 ? 3 : 4);
  if (text.size() < length) return 0;

  uint32_t code = lead & (0x7Fu >> length);
  for (size_t i = 1; i < length; ++i) {
    const auto next = static_cast<uint8_t>(text[i]);
    if ((next & 0xC0) != 0x80) return 0;
    code = code << 6 | (next & 0x3Fu);
  }
  constexpr uint32_t kSmallestOfLength[] = {0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  return code < kSmallestOfLength[length] || code > 0x10FFFF || surrogate ? 0 : length;
}

char Lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

// Whether it has one of U+0300 to U+036F, which put an accent on the letter before them.
bool HasCombiningAccent(std::string_view text) {
  const auto is_accent = [](uint8_t lead, uint8_t next) {
    return lead == 0xCC || (lead == 0xCD && next < 0xB0);
  };
  return std::ranges::adjacent_find(text, is_accent) != text.end();
}

constexpr char kAccentHint[] =
    "Names that look alike may differ: a Mac can store an accent apart from its letter (NFD).";

}  // namespace

bool IsUtf8(std::string_view text) {
  while (!text.empty()) {
    const size_t length = CharacterLength(text);
    if (length == 0) return false;
    text.remove_prefix(length);
  }
  return true;
}

bool EqualsIgnoringCase(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](char x, char y) { return Lower(x) == Lower(y); });
}

bool StartsWithIgnoringCase(std::string_view text, std::string_view start) {
  return EqualsIgnoringCase(text.substr(0, start.size()), start);
}

bool EndsWithIgnoringCase(std::string_view text, std::string_view end) {
  return text.size() >= end.size() &&
         EqualsIgnoringCase(text.substr(text.size() - end.size()), end);
}

size_t EditDistance(std::string_view a, std::string_view b) {
  // Paths often start alike, and that adds nothing.
  while (!a.empty() && !b.empty() && a[0] == b[0]) {
    a.remove_prefix(1);
    b.remove_prefix(1);
  }
  std::vector<size_t> row(b.size() + 1);  // From the part of `a` so far to each start of `b`.
  std::iota(row.begin(), row.end(), size_t{0});
  for (const char c : a) {
    size_t diagonal = row[0]++;
    for (size_t i = 0; i < b.size(); ++i) {
      const size_t replaced = diagonal + (Lower(c) == Lower(b[i]) ? 0 : 1);
      diagonal = std::exchange(row[i + 1], std::min({replaced, row[i] + 1, row[i + 1] + 1}));
    }
  }
  return row.back();
}

std::string Quoted(std::string_view text) {
  constexpr size_t kLongest = 120;
  constexpr char kHex[] = "0123456789abcdef";
  std::string quoted = "'";
  while (!text.empty() && quoted.size() <= kLongest) {
    const auto lead = static_cast<uint8_t>(text[0]);
    const size_t length = CharacterLength(text);
    if (length == 0 || lead < 0x20 || lead == 0x7F) {
      quoted += {'\\', 'x', kHex[lead >> 4], kHex[lead & 15]};
      text.remove_prefix(1);
    } else {
      quoted += text.substr(0, length);
      text.remove_prefix(length);
    }
  }
  return quoted + (text.empty() ? "'" : "...'");
}

void Suggestion::Consider(std::string_view candidate) {
  const auto [shorter, longer] = std::minmax({word_.size(), candidate.size()});
  constexpr size_t kLongestCompared = 256;  // Comparing takes the square of it.
  if (longer - shorter >= distance_ || longer > kLongestCompared) return;
  if (const size_t distance = EditDistance(word_, candidate); distance < distance_) {
    best_ = candidate;
    distance_ = distance;
  }
}

std::string Suggestion::Or(std::string otherwise) const {
  if (best_.empty()) return otherwise;
  std::string question = "Did you mean " + Quoted(best_) + "?";
  if (distance_ == 0 && best_ != word_) return question + " Letter case counts.";
  if (HasCombiningAccent(best_) != HasCombiningAccent(word_)) return question + " " + kAccentHint;
  return question;
}

std::string WithAccentHint(std::string fix, std::string_view name) {
  if (std::ranges::all_of(name, [](uint8_t byte) { return byte < 0x80; })) return fix;
  return fix + (fix.empty() ? "" : " ") + kAccentHint;
}

std::string Grouped(uint64_t number) {
  std::string text = std::to_string(number);
  for (size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, 1, ',');
  return text;
}

std::string Counted(uint64_t count, std::string_view noun) {
  return Grouped(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

std::string Digits(double number) {
  char digits[32];
  return {digits,
          std::to_chars(digits, digits + sizeof digits, number, std::chars_format::general, 6).ptr};
}

}  // namespace sinew::packer
