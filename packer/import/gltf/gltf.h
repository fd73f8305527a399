#ifndef SINEW_PACKER_IMPORT_GLTF_GLTF_H_
#define SINEW_PACKER_IMPORT_GLTF_GLTF_H_

#include <string_view>

#include "sinew/packer/import/source_file.h"
#include "sinew/packer/raw/raw_source.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer::internal {

// `bytes` is JSON or a GLB container. Adds warnings to `diagnostics`, and throws ImportError.
RawSource ImportGltf(std::string_view bytes, const SourceFile& source, Diagnostics& diagnostics);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_IMPORT_GLTF_GLTF_H_
