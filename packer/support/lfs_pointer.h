#ifndef SINEW_PACKER_SUPPORT_LFS_POINTER_H_
#define SINEW_PACKER_SUPPORT_LFS_POINTER_H_

#include <string_view>

namespace sinew::packer {

// What a checkout has in place of a large file that Git LFS has not fetched.
inline constexpr std::string_view kLfsPointerStart = "version https://git-lfs";
inline constexpr char kLfsPointerDescription[] =
    "a Git LFS pointer, not the content that it stands for";
inline constexpr char kLfsPointerFix[] = "Run `git lfs pull`.";

}  // namespace sinew::packer

#endif  // SINEW_PACKER_SUPPORT_LFS_POINTER_H_
