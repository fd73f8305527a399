#include "sinew/packer/project/path_rules.h"

#include "sinew/packer/support/text.h"

namespace sinew::packer {

// toolchains/pack.bzl has the same rule.
bool IsHiddenOrBackup(std::string_view name) {
  return name.starts_with('.') || name.starts_with('~') || name.ends_with('~') ||
         EndsWithIgnoringCase(name, ".bak");
}

std::string_view ContainerOf(std::string_view path) { return path.substr(0, path.rfind('/') + 1); }

std::string PathOfSource(std::string_view name) {
  const size_t dot = name.rfind('.');
  return std::string(dot > ContainerOf(name).size() ? name.substr(0, dot) : name);
}

std::string PathFromContainer(std::string_view container, std::string_view path) {
  std::string up;
  while (!path.starts_with(container)) {
    container = container.substr(0, container.rfind('/', container.size() - 2) + 1);
    up += "../";
  }
  return up.append(path.substr(container.size()));
}

}  // namespace sinew::packer
