// Paths from the root, and how a sinew.json spells them. A `container` has a final `/`, or is
// empty.

#ifndef SINEW_STUDIO_EDIT_PATHS_H_
#define SINEW_STUDIO_EDIT_PATHS_H_

#include <optional>
#include <string>
#include <string_view>

#include "sinew/packer/project/asset_path.h"

namespace sinew::studio {

using packer::PathPattern;

inline constexpr char kStateFolder[] = ".sinew", kTrashFolder[] = ".sinew/trash";

inline std::string FolderPart(std::string_view path) {
  return std::string(path.substr(0, path.rfind('/') + 1));
}
inline std::string LastPart(std::string_view path) {
  return std::string(path.substr(path.rfind('/') + 1));
}
inline std::string AsContainer(const std::string& path) { return path.empty() ? "" : path + "/"; }
inline std::string AsPath(std::string_view container) {
  return std::string(container.substr(0, container.size() - container.ends_with('/')));
}
inline std::string StemOf(std::string_view source_file) {
  return std::string(source_file.substr(0, source_file.rfind('.')));
}
inline bool IsAtOrUnder(std::string_view path, std::string_view top) {
  return path.starts_with(top) && (path.size() == top.size() || path[top.size()] == '/');
}
inline bool AreEqual(const PathPattern& a, const PathPattern& b) {
  return a.folder == b.folder && a.rest == b.rest;
}

// Of a file or a folder, with no links in it. Its end need not exist.
std::string Absolute(const std::string& name);

std::optional<PathPattern> TargetOf(std::string_view container, std::string_view text,
                                    bool may_be_pattern);

// As the page has it.
inline std::string Rooted(const PathPattern& target) { return "/" + target.folder + target.rest; }
// For new text: from the container if it lies in it, and else from the root.
std::string Spell(const std::string& container, const PathPattern& target);
// The old text if it still leads there, and else a new one in its manner.
std::string Respell(const std::string& old, const std::string& container,
                    const PathPattern& target);

// Refuses a path that is not plainly one from the root.
void CheckPath(const std::string& path);
// Refuses a new name that would give trouble. A file's or a folder's must also suit every system.
void CheckName(const std::string& name, bool is_on_disk);

}  // namespace sinew::studio

#endif  // SINEW_STUDIO_EDIT_PATHS_H_
