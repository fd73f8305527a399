#ifndef SINEW_PACKER_SUPPORT_CONTENT_KIND_H_
#define SINEW_PACKER_SUPPORT_CONTENT_KIND_H_

#include <string_view>

#include "sinew/packer/support/lfs_pointer.h"

namespace sinew::packer {

// What a file is, going by its first bytes.
struct ContentKind {
  std::string_view description;  // Completes "the file is ...".
  std::string_view fix;          // For a file that should have been something else.
  std::string_view mime_type;    // Of an image.
};

inline constexpr ContentKind kEmptyFile = {"empty", "Copy or export the file again.", ""};
inline constexpr ContentKind kLfsPointer = {kLfsPointerDescription, kLfsPointerFix, ""};
inline constexpr ContentKind kGlbFile = {"binary glTF", "Name it .glb.", ""};
inline constexpr ContentKind kJsonFile = {"JSON", "If it is glTF, name it .gltf.", ""};
inline constexpr ContentKind kBvhFile = {"BVH", "Name it .bvh.", ""};
inline constexpr ContentKind kFbxFile = {"FBX", "Name it .fbx.", ""};

// One of the kinds above, another that is often met, or null. Kinds compare by address.
const ContentKind* Recognize(std::string_view bytes);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_SUPPORT_CONTENT_KIND_H_
