#ifndef SINEW_PACKER_SUPPORT_NUMBER_H_
#define SINEW_PACKER_SUPPORT_NUMBER_H_

#include <optional>
#include <string_view>

namespace sinew::packer {

// The double nearest to a decimal number, whatever the locale or the C library. Nothing if the text
// is anything else, or the number is not finite.
std::optional<double> ParseFinite(std::string_view text);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_SUPPORT_NUMBER_H_
