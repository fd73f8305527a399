#include "sinew/packer/support/pattern.h"

#include <cstddef>
#include <functional>
#include <vector>

namespace sinew::packer {
namespace {

// Matches a sequence in which `star` stands for any run of elements. After a mismatch only the
// latest star need take one more, so the time is at worst the product of the lengths.
template <typename Sequence, typename Equal>
bool Matches(const Sequence& pattern, const Sequence& text, typename Sequence::value_type star,
             Equal equal) {
  size_t p = 0;
  size_t t = 0;
  size_t after_star = 0;  // In the pattern; 0 until there has been a star.
  size_t star_end = 0;    // In the text.
  while (t < text.size()) {
    if (p < pattern.size() && pattern[p] == star) {
      after_star = ++p;
      star_end = t;
    } else if (p < pattern.size() && equal(pattern[p], text[t])) {
      ++p;
      ++t;
    } else if (after_star != 0) {
      p = after_star;
      t = ++star_end;
    } else {
      return false;
    }
  }
  while (p < pattern.size() && pattern[p] == star) ++p;
  return p == pattern.size();
}

std::vector<std::string_view> Parts(std::string_view path) {
  std::vector<std::string_view> parts;
  for (size_t slash = 0; slash != std::string_view::npos; path.remove_prefix(slash + 1)) {
    slash = path.find('/');
    parts.push_back(path.substr(0, slash));
  }
  return parts;
}

}  // namespace

bool MatchesName(std::string_view pattern, std::string_view name) {
  return Matches(pattern, name, '*', std::equal_to<>());
}

bool MatchesPath(std::string_view pattern, std::string_view path) {
  return Matches(Parts(pattern), Parts(path), "**", MatchesName);
}

}  // namespace sinew::packer
