#include "sinew/packer/support/pattern.h"

#include <algorithm>
#include <cstddef>

namespace sinew::packer {
namespace {

// Matches a sequence in which `star` stands for any run of elements. `take` removes the first
// element. After a mismatch only the latest star need take one more, so the time is at worst the
// product of the lengths.
bool Matches(std::string_view pattern, std::string_view text, std::string_view star, auto take,
             auto equal) {
  bool had_star = false;
  std::string_view after_star, star_end;
  while (!text.empty()) {
    const std::string_view wanted = take(pattern);
    if (wanted == star) {
      had_star = true;
      after_star = pattern;
      star_end = text;
    } else if (wanted.empty() || !equal(wanted, take(text))) {
      if (!had_star) return false;
      take(star_end);
      pattern = after_star;
      text = star_end;
    }
  }
  while (!pattern.empty()) {
    if (take(pattern) != star) return false;
  }
  return true;
}

std::string_view TakeLetter(std::string_view& text) {
  const std::string_view letter = text.substr(0, 1);
  text.remove_prefix(letter.size());
  return letter;
}

std::string_view TakePart(std::string_view& path) {
  const std::string_view part = path.substr(0, path.find('/'));
  path.remove_prefix(std::min(part.size() + 1, path.size()));
  return part;
}

}  // namespace

bool MatchesName(std::string_view pattern, std::string_view name) {
  return pattern == "*" ||
         Matches(pattern, name, "*", TakeLetter, [](auto a, auto b) { return a[0] == b[0]; });
}

bool MatchesPath(std::string_view pattern, std::string_view path) {
  return Matches(pattern, path, "**", TakePart, MatchesName);
}

}  // namespace sinew::packer
