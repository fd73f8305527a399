#include "sinew/studio/catalog/workspace.h"

#include <sys/stat.h>

#include <algorithm>
#include <cstddef>

#include "sinew/packer/support/files.h"

namespace sinew::studio::catalog {

std::string Workspace::FromRoot(std::string text) const {
  const std::string start = root + "/";
  if (text == root) return "";
  for (size_t at = text.find(start); at != std::string::npos; at = text.find(start, at)) {
    text.erase(at, start.size());
  }
  return text;
}

bool Workspace::Leaves(const std::string& file) const {
  return IsLink(file) && !IsAtOrUnder(packer::RealPath(file), root);
}

packer::Listing Workspace::List(packer::Diagnostics& diagnostics) const {
  const auto admits = [&](const std::string& file) {
    if (!Leaves(file)) return true;
    if (file != output) {
      diagnostics.ErrorAt({file}, "it is a link to something that is not in the project",
                          "Studio stays in the project. Put a copy in the link's place.");
    }
    return false;
  };
  packer::Listing listing = packer::ListProject(root, admits, diagnostics);
  const auto is_in_output = [&](const packer::ListedFile& listed) {
    return IsAtOrUnder(listed.file, output);
  };
  if (output != root && std::ranges::none_of(listing.files, is_in_output)) {
    std::erase_if(listing.folders, [&](const std::string& folder) {
      return folder != root && IsAtOrUnder(folder, output) && IsAtOrUnder(output, root);
    });
  }
  return listing;
}

bool IsLink(const std::string& file) {
  struct stat info = {};
  return lstat(file.c_str(), &info) == 0 && S_ISLNK(info.st_mode);
}

}  // namespace sinew::studio::catalog
