#ifndef SINEW_PACKER_IMPORT_GLTF_MESHOPT_H_
#define SINEW_PACKER_IMPORT_GLTF_MESHOPT_H_

#include <string>
#include <string_view>

#include "sinew/packer/import/gltf/json.h"

namespace sinew::packer::internal {

// The meshopt extension of a buffer view, under either of its names. It may be absent.
Json MeshoptExtension(Json buffer_view);

// The view's bytes, from the `stream` that its extension points to.
std::string DecodeMeshoptView(Json buffer_view, std::string_view stream);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_IMPORT_GLTF_MESHOPT_H_
