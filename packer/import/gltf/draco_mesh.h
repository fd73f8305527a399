#ifndef SINEW_PACKER_IMPORT_GLTF_DRACO_MESH_H_
#define SINEW_PACKER_IMPORT_GLTF_DRACO_MESH_H_

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string_view>
#include <vector>

#include "sinew/packer/import/gltf/json.h"

namespace sinew::packer::internal {

struct DracoAttribute {
  size_t width = 0;
  std::vector<float> numbers;  // `width` for each vertex. Integers are not normalised.
  float one = 1;               // What stands for 1 if they should be.
};

struct DracoMesh {
  std::vector<uint32_t> corners;                  // Three for each triangle.
  std::map<uint64_t, DracoAttribute> attributes;  // By their unique ids.
};

// Is told what decoding is about to allocate, and fails if that is too much.
using CheckDracoRoom = std::function<void(uint64_t count, uint64_t bytes_each)>;

// Fails at `place` if the stream is damaged, or if this build has no Draco.
DracoMesh DecodeDraco(std::string_view stream, const CheckDracoRoom& check_room, Json place);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_IMPORT_GLTF_DRACO_MESH_H_
