#ifndef SINEW_PACKER_SUPPORT_TEXT_H_
#define SINEW_PACKER_SUPPORT_TEXT_H_

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace sinew::packer {

// None of these depends on the locale.

bool IsUtf8(std::string_view text);

// Only the letters of ASCII have a case here.
bool EqualsIgnoringCase(std::string_view a, std::string_view b);
bool StartsWithIgnoringCase(std::string_view text, std::string_view start);
bool EndsWithIgnoringCase(std::string_view text, std::string_view end);

// How many bytes must be inserted, deleted or replaced to turn one into the other, ignoring case.
size_t EditDistance(std::string_view a, std::string_view b);

// Keeps the candidate that is most like a word, if any is like enough to be what was meant.
class Suggestion {
 public:
  explicit Suggestion(std::string_view word) : word_(word), distance_(word.size() / 3 + 2) {}

  void Consider(std::string_view candidate);
  // "Did you mean 'X'?", or else `otherwise`.
  std::string Or(std::string otherwise) const;

 private:
  std::string_view word_;
  std::string best_;
  size_t distance_;
};

// The fix for a file that was not found. If its name is not ASCII, the fix also says that names
// which look the same may differ.
std::string WithAccentHint(std::string fix, std::string_view name);

// A user's text as a message shows it: in quotes, cut short if long, and with control characters
// and broken UTF-8 written as `\xNN`, so that a terminal or a JSON writer can take it.
std::string Quoted(std::string_view text);

// "1,234,567"
std::string Grouped(uint64_t number);
// "1 asset", "2 assets"
std::string Counted(uint64_t count, std::string_view noun);

// A number as a message shows it: to six significant digits.
std::string Digits(double number);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_SUPPORT_TEXT_H_
