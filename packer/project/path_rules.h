#ifndef SINEW_PACKER_PROJECT_PATH_RULES_H_
#define SINEW_PACKER_PROJECT_PATH_RULES_H_

#include <string>
#include <string_view>

namespace sinew::packer {

// Whether a project's listing passes over a file or a folder of this name.
bool IsHiddenOrBackup(std::string_view name);

// The container that holds a path from the root: with a final `/`, or empty.
std::string_view ContainerOf(std::string_view path);

// A source file's name from the root, without its extension.
std::string PathOfSource(std::string_view name);

// A path from the root as one from a container, which has a final `/` or is empty.
std::string PathFromContainer(std::string_view container, std::string_view path);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PROJECT_PATH_RULES_H_
