// The filters of KHR_meshopt_compression. It lets decoders differ in the last bit, and those that
// use SIMD do. These use only operations that IEEE 754 fixes, so every machine gives the same
// bytes.

#ifndef SINEW_PACKER_IMPORT_GLTF_MESHOPT_FILTERS_H_
#define SINEW_PACKER_IMPORT_GLTF_MESHOPT_FILTERS_H_

#include <cstddef>
#include <span>

namespace sinew::packer::internal {

// Each turns one element, in place, into what its accessor describes.

void UndoOctahedralFilter(std::span<char> element);   // Of 4 or 8 bytes.
void UndoQuaternionFilter(std::span<char> element);   // Of 8 bytes.
void UndoExponentialFilter(std::span<char> element);  // Of any multiple of 4 bytes.
void UndoColorFilter(std::span<char> element);        // Of 4 or 8 bytes.

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_IMPORT_GLTF_MESHOPT_FILTERS_H_
