#ifndef SINEW_PACKER_IMPORT_IMPORT_H_
#define SINEW_PACKER_IMPORT_IMPORT_H_

#include <optional>
#include <string_view>

#include "sinew/packer/import/source_file.h"
#include "sinew/packer/raw/raw_source.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer {

inline constexpr std::string_view kSourceExtensions[] = {".glb", ".gltf", ".fbx", ".bvh"};

// Whether the name ends in one of those, in any letter case.
bool HasSourceExtension(std::string_view name);

// Reads a glTF 2, FBX or BVH file. What comes back has passed Validate(), and is the same on every
// machine. Touches no file and no shared state, so any number may run at once.
std::optional<RawSource> Import(const SourceFile& file, const ImportSettings& settings,
                                Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_IMPORT_IMPORT_H_
