#ifndef SINEW_PACKER_SUPPORT_PATTERN_H_
#define SINEW_PACKER_SUPPORT_PATTERN_H_

#include <string_view>

namespace sinew::packer {

// In a pattern for names, `*` stands for any text. Case matters.
bool MatchesName(std::string_view pattern, std::string_view name);

// In a pattern for paths, `*` stands for any text but `/`, and a part that is `**` for any number
// of parts, or none.
bool MatchesPath(std::string_view pattern, std::string_view path);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_SUPPORT_PATTERN_H_
