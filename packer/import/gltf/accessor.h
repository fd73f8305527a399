#ifndef SINEW_PACKER_IMPORT_GLTF_ACCESSOR_H_
#define SINEW_PACKER_IMPORT_GLTF_ACCESSOR_H_

#include <cstddef>
#include <cstdint>
#include <vector>

#include "sinew/packer/import/gltf/file.h"
#include "sinew/packer/import/gltf/json.h"

namespace sinew::packer::internal {

// These give every component of the accessor that `index` names, element by element, with sparse
// values applied. Its elements must have `width` components: 1 to 4, or 16 for a matrix.

// From any component type, normalised or not. All are finite.
std::vector<float> ReadFloats(GltfFile& file, Json index, size_t width);

// From any integer type. None is negative.
std::vector<uint32_t> ReadIndices(GltfFile& file, Json index, size_t width);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_IMPORT_GLTF_ACCESSOR_H_
