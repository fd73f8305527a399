// The three bit streams of KHR_meshopt_compression, which include those of EXT_meshopt_compression.

#ifndef SINEW_PACKER_IMPORT_GLTF_MESHOPT_STREAMS_H_
#define SINEW_PACKER_IMPORT_GLTF_MESHOPT_STREAMS_H_

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace sinew::packer::internal {

// Each gives `count` elements of `stride` bytes, or nothing unless the stream holds just those.

// `stride` is a multiple of 4, from 4 to 256.
std::optional<std::string> DecodeMeshoptAttributes(std::string_view stream, size_t count,
                                                   size_t stride);
// `stride` is 2 or 4, and `count` a multiple of 3.
std::optional<std::string> DecodeMeshoptTriangles(std::string_view stream, size_t count,
                                                  size_t stride);
// `stride` is 2 or 4.
std::optional<std::string> DecodeMeshoptIndices(std::string_view stream, size_t count,
                                                size_t stride);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_IMPORT_GLTF_MESHOPT_STREAMS_H_
