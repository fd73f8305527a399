#ifndef SINEW_PACKER_EXPORT_EXPORT_H_
#define SINEW_PACKER_EXPORT_EXPORT_H_

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sinew/packer/link/loaded_build.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer {

struct ExportedClip {
  std::string name;  // In the file.
  std::string path;  // In the build.
};

struct ExportedCharacter {
  std::vector<uint8_t> glb;
  size_t joint_count = 0;
  size_t mesh_count = 0;
  std::vector<ExportedClip> clips;
};

// A packed character as binary glTF, with every clip of the build that it can play, as the runtime
// plays them. Gives nothing after an error.
std::optional<ExportedCharacter> ExportCharacter(const LoadedBuild& build,
                                                 const NamedAsset& character,
                                                 Diagnostics& diagnostics);

// Whether a file is binary glTF from some other program, judged by this many of its first bytes.
inline constexpr size_t kGlbStartBytes = 128;
bool IsForeignGlb(std::string_view start);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_EXPORT_EXPORT_H_
