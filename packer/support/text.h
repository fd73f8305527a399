#ifndef SINEW_PACKER_SUPPORT_TEXT_H_
#define SINEW_PACKER_SUPPORT_TEXT_H_

#include <cstddef>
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

// A user's text as a message shows it: in quotes, cut short if long, and with control characters
// and broken UTF-8 written as `\xNN`, so that a terminal or a JSON writer can take it.
std::string Quoted(std::string_view text);

// A number as a message shows it: to six significant digits.
std::string Digits(double number);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_SUPPORT_TEXT_H_
