#ifndef SINEW_PACKER_COMPRESS_INTERNAL_GROUPS_H_
#define SINEW_PACKER_COMPRESS_INTERNAL_GROUPS_H_

#include <array>
#include <cstdint>
#include <vector>

#include "sinew/animation/internal/clip_format.h"
#include "sinew/packer/compress/internal/quantize.h"

namespace sinew::packer::internal {

inline constexpr int kPadding = -1;

// Columns of the rows. Any padding comes first.
using Group = std::array<int, sinew::internal::kGroupSize>;

// The narrowest width code that holds the integer.
uint8_t WidthCode(int32_t integer);

// In each row a group pays for its widest member, so this puts together components that are large
// at the same times.
std::vector<Group> ChooseGroups(const Rows& rows);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_COMPRESS_INTERNAL_GROUPS_H_
