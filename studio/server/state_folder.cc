#include "sinew/studio/server/state_folder.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <optional>
#include <string>
#include <system_error>
#include <tuple>
#include <vector>

#include "sinew/packer/support/files.h"

namespace sinew::studio::server {
namespace {

// A project from elsewhere could bring one, and the cache would be written through it. Deeper than
// this there are only files, which are replaced and never written to.
std::optional<std::string> FindLink(const std::string& path, int depth = 3) {
  if (catalog::IsLink(path)) return path;
  std::vector<packer::FolderEntry> entries;
  if (depth == 0 || packer::ListFolder(path, &entries)) return std::nullopt;
  for (const packer::FolderEntry& entry : entries) {
    if (std::optional link = FindLink(packer::JoinPath(path, entry.name), depth - 1)) return link;
  }
  return std::nullopt;
}

}  // namespace

StateFolder::StateFolder(const catalog::Workspace& workspace, packer::Diagnostics& diagnostics) {
  const std::string folder = workspace.StateFolder();
  if (const std::optional link =
          catalog::IsLink(folder) ? folder : FindLink(workspace.CacheFolder())) {
    diagnostics.ErrorAt({*link}, "it is a link, and Studio keeps its own files in the project",
                        "Remove the link.");
    return;
  }
  std::error_code error = packer::CreateFolders(folder);
  if (!error) {
    // The project's own folder is locked, since this one may be deleted while Studio runs.
    lock_ = open(workspace.root.c_str(), O_RDONLY | O_CLOEXEC);
    if (lock_ < 0 || flock(lock_, LOCK_EX | LOCK_NB) != 0) error = {errno, std::generic_category()};
  }
  if (error == std::errc::operation_would_block) {
    diagnostics.ErrorAt({workspace.root}, "another Studio has this project open",
                        "Use the address that it printed, or stop it with Ctrl+C.");
  } else if (error) {
    diagnostics.ErrorAt({folder}, "cannot be written: " + error.message());
  } else {
    // It is there after the first start, and Studio works without it.
    std::ignore =
        packer::WriteNewFile(folder + "/.gitignore", packer::AsBytes("*\n"), packer::Sync::kNo);
  }
}

StateFolder::~StateFolder() {
  if (lock_ >= 0) close(lock_);
}

}  // namespace sinew::studio::server
