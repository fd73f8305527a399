// Paths as a sinew.json writes them: from its container, or from the root if they start with `/`.
// `\` may stand for `/`. A `container` has a final `/`, or is empty for the root.

#ifndef SINEW_PACKER_PROJECT_ASSET_PATH_H_
#define SINEW_PACKER_PROJECT_ASSET_PATH_H_

#include <optional>
#include <string>
#include <string_view>
#include <tuple>

namespace sinew::packer {

// The same path from the root, without `.` and `..`. Nothing if it leaves the project or has an
// empty part.
std::optional<std::string> PathFromRoot(std::string_view container, std::string_view path);

struct PathPattern {
  // Only what the user wrote can hold a `*`, whatever the container is called.
  static std::optional<PathPattern> Parse(std::string_view container, std::string_view text);

  bool is_exact() const { return rest.empty(); }
  bool Matches(std::string_view path) const;
  // Whether it matches some name directly in this folder, which has a final `/`.
  bool MayMatchIn(std::string_view some_folder) const;

  auto Tie() { return std::tie(folder, rest); }

  std::string folder;  // Up to the first part with a `*`. The whole path, if there is none.
  std::string rest;
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PROJECT_ASSET_PATH_H_
