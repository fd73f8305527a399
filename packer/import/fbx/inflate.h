#ifndef SINEW_PACKER_IMPORT_FBX_INFLATE_H_
#define SINEW_PACKER_IMPORT_FBX_INFLATE_H_

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace sinew::packer::internal::fbx {

inline constexpr size_t kBestDeflateRatio = 1032;  // Of any deflated data.

// Unpacks a zlib stream. Nothing unless it holds exactly `size` bytes and its checksum is right.
std::optional<std::string> Inflate(std::string_view stream, size_t size);

}  // namespace sinew::packer::internal::fbx

#endif  // SINEW_PACKER_IMPORT_FBX_INFLATE_H_
