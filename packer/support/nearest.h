#ifndef SINEW_PACKER_SUPPORT_NEAREST_H_
#define SINEW_PACKER_SUPPORT_NEAREST_H_

#include <cstddef>
#include <string>
#include <string_view>

#include "sinew/packer/support/diagnostics.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {

// A suggestion looks at every candidate, which for a flood of errors would take minutes.
inline bool IsWorthSuggesting(const Diagnostics& diagnostics) {
  constexpr size_t kMostErrors = 100;
  size_t errors = 0;
  for (auto at = diagnostics.all().rbegin(); at != diagnostics.all().rend(); ++at) {
    if (at->severity == Severity::kError && ++errors == kMostErrors) return false;
  }
  return true;
}

// The fix for a name that is not among `known`: the nearest, or else the first few.
std::string Nearest(std::string_view name, const auto& known, const std::string& plural) {
  constexpr size_t kMostListed = 8;
  Suggestion suggestion(name);
  std::string list;
  size_t count = 0;
  for (const auto& candidate : known) {
    suggestion.Consider(candidate);
    if (++count <= kMostListed) list += (count > 1 ? ", " : "") + Quoted(candidate);
  }
  if (count == 0) return "There are no " + plural + ".";
  return suggestion.Or("The " + plural + " are " + list +
                       (count > kMostListed ? " and more." : "."));
}

}  // namespace sinew::packer

#endif  // SINEW_PACKER_SUPPORT_NEAREST_H_
