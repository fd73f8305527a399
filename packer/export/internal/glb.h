#ifndef SINEW_PACKER_EXPORT_INTERNAL_GLB_H_
#define SINEW_PACKER_EXPORT_INTERNAL_GLB_H_

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "sinew/packer/export/internal/document.h"

namespace sinew::packer::exporting {

inline constexpr std::string_view kGenerator = "sinew export";

// Gives nothing if the file would be too large for its 32-bit length.
std::optional<std::vector<uint8_t>> WriteGlb(const Document& document);

}  // namespace sinew::packer::exporting

#endif  // SINEW_PACKER_EXPORT_INTERNAL_GLB_H_
