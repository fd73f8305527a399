#include "sinew/studio/edit/paths.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "sinew/packer/project/listing.h"
#include "sinew/packer/project/path_rules.h"
#include "sinew/packer/support/files.h"
#include "sinew/packer/support/text.h"
#include "sinew/studio/edit/refusal.h"

namespace sinew::studio {
namespace {

using packer::EqualsIgnoringCase;
using packer::Quoted;

constexpr size_t kLongestName = 200;  // File systems take 255 bytes, and a copy's name is longer.

bool HasControl(std::string_view text) {
  const auto byte = [&](size_t i) { return static_cast<uint8_t>(text[i]); };
  for (size_t i = 0; i < text.size(); ++i) {
    if (byte(i) < 0x20 || byte(i) == 0x7F) return true;
    if (i > 0 && byte(i - 1) == 0xC2 && byte(i) < 0xA0) return true;
  }
  return false;
}

bool IsWindowsDevice(std::string_view name) {
  const std::string_view stem = name.substr(0, name.find('.'));
  const auto starts = [&](const char* word) { return EqualsIgnoringCase(stem.substr(0, 3), word); };
  if (stem.size() == 3) return starts("con") || starts("prn") || starts("aux") || starts("nul");
  return stem.size() == 4 && (starts("com") || starts("lpt")) && stem[3] >= '0' && stem[3] <= '9';
}

std::string FaultOf(const std::string& name, bool is_on_disk) {
  if (!packer::IsUtf8(name)) return "it is not UTF-8";
  if (HasControl(name)) return "it has a control character";
  if (name.size() > kLongestName) {
    return "it is longer than " + std::to_string(kLongestName) + " bytes";
  }
  if (packer::IsHiddenOrBackup(name)) return "it looks like that of a hidden file or a backup";
  if (name.starts_with(' ') || name.ends_with(' ')) return "it starts or ends with a space";
  if (const size_t at = name.find_first_of(is_on_disk ? R"(/\*<>:"|?)" : R"(/\*)");
      at != std::string::npos) {
    return "it has a " + Quoted(name.substr(at, 1));
  }
  if (!is_on_disk) return "";
  if (EqualsIgnoringCase(name, packer::kProjectFileName)) return "it is kept for a project's files";
  if (IsWindowsDevice(name)) return "Windows keeps it for a device";
  return name.ends_with('.') ? "Windows drops a final '.'" : "";
}

}  // namespace

std::string Absolute(const std::string& name) {
  if (std::string real = packer::RealPath(name.empty() ? "." : name); !real.empty()) return real;
  const std::string folder = packer::FolderOf(name), last = packer::NameOf(name);
  if (folder == name) return name;
  return last.empty() ? Absolute(folder) : packer::JoinPath(Absolute(folder), last);
}

std::optional<PathPattern> TargetOf(std::string_view container, std::string_view text,
                                    bool may_be_pattern) {
  if (may_be_pattern) return PathPattern::Parse(container, text);
  const std::optional<std::string> path = packer::PathFromRoot(container, text);
  return path ? std::optional(PathPattern{*path}) : std::nullopt;
}

std::string Spell(const std::string& container, const PathPattern& target) {
  if (!target.folder.starts_with(container)) return Rooted(target);
  return target.folder.substr(container.size()) + target.rest;
}

std::string Respell(const std::string& old, const std::string& container,
                    const PathPattern& target) {
  const std::optional<PathPattern> now = TargetOf(container, old, !target.is_exact());
  if (now && AreEqual(*now, target)) return old;
  std::string plain = old;
  std::ranges::replace(plain, '\\', '/');
  std::string text = Spell(container, target);
  if (plain.starts_with('/')) {
    text = Rooted(target);
  } else if (plain.starts_with("../")) {
    text = packer::PathFromContainer(container, target.folder) + target.rest;
  } else if (plain.starts_with("./") && !text.starts_with('/')) {
    text.insert(0, "./");
  }
  if (plain != old) std::ranges::replace(text, '/', '\\');
  return text;
}

void CheckPath(const std::string& path) {
  if (packer::PathFromRoot("", path) != path || path.find('\0') != std::string::npos) {
    Refuse(Quoted(path) +
           " is not a path in the project. It runs from the root, with a '/' between its parts, "
           "and has no empty part, no '.' and no '..'.");
  }
}

void CheckName(const std::string& name, bool is_on_disk) {
  if (name.empty()) Refuse("A name cannot be empty.");
  const std::string fault = FaultOf(name, is_on_disk);
  if (!fault.empty()) Refuse(Quoted(name) + " cannot be a name: " + fault + ". Choose another.");
}

}  // namespace sinew::studio
