#include "sinew/packer/project/asset_path.h"

#include <algorithm>
#include <cstddef>

#include "sinew/packer/support/pattern.h"

namespace sinew::packer {
namespace {

std::string WithSlashes(std::string_view path) {
  std::string result(path);
  std::replace(result.begin(), result.end(), '\\', '/');
  return result;
}

// Gives a path with a final `/`, or an empty one for the root.
std::optional<std::string> Walk(std::string_view container, std::string_view path) {
  std::string walked(path.starts_with('/') ? "" : container);
  if (path.starts_with('/')) path.remove_prefix(1);
  while (!path.empty()) {
    const std::string_view part = path.substr(0, path.find('/'));
    path = path.size() > part.size() ? path.substr(part.size() + 1) : "";
    if (part.empty() || (part == ".." && walked.empty())) return std::nullopt;
    if (part == "..") {
      walked.erase(walked.rfind('/', walked.size() - 2) + 1);
    } else if (part != ".") {
      walked.append(part).append("/");
    }
  }
  return walked;
}

}  // namespace

std::optional<std::string> PathFromRoot(std::string_view container, std::string_view path) {
  const std::string plain = WithSlashes(path);
  std::optional<std::string> walked = Walk(container, plain);
  if (!walked || walked->empty() || plain.empty() || plain.ends_with('/')) return std::nullopt;
  walked->pop_back();
  return walked;
}

std::optional<PathPattern> PathPattern::Parse(std::string_view container, std::string_view text) {
  const std::string plain = WithSlashes(text);
  const size_t star = plain.find('*');
  if (star == std::string_view::npos) {
    const std::optional<std::string> path = PathFromRoot(container, plain);
    return path ? std::optional(PathPattern{*path}) : std::nullopt;
  }
  const size_t start = plain.rfind('/', star) + 1;
  const std::optional<std::string> folder = Walk(container, plain.substr(0, start));
  const std::string rest = plain.substr(start);
  if (!folder || PathFromRoot("", rest) != rest) return std::nullopt;
  return PathPattern{*folder, rest};
}

bool PathPattern::Matches(std::string_view path) const {
  if (is_exact()) return path == folder;
  return path.starts_with(folder) && MatchesPath(rest, path.substr(folder.size()));
}

bool PathPattern::MayMatchIn(std::string_view some_folder) const {
  if (!some_folder.starts_with(folder)) return false;
  const size_t last = rest.rfind('/') + 1;
  const std::string any_name = rest.substr(last) == "**" ? rest : rest.substr(0, last) + "*";
  return MatchesPath(any_name, std::string(some_folder.substr(folder.size())) + "name");
}

}  // namespace sinew::packer
