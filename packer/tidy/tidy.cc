#include "sinew/packer/tidy/tidy.h"

#include <algorithm>

#include "sinew/packer/tidy/internal/setting.h"
#include "sinew/packer/tidy/internal/steps.h"

namespace sinew::packer {
namespace {

// A new name may be too long, and a new length too large.
bool IsStillValid(const RawSource& source, Diagnostics& diagnostics) {
  const auto is_valid = [&](const auto& part) {
    return Validate(part, source.skeleton, diagnostics);
  };
  return Validate(source.skeleton, diagnostics) &&
         std::ranges::all_of(source.animations, is_valid) &&
         std::ranges::all_of(source.meshes, is_valid);
}

}  // namespace

bool Tidy(RawSource& source, const std::string& path, const TidyKeys& keys,
          std::set<std::string>& matched, Diagnostics& diagnostics) {
  if (keys.empty()) return true;
  const auto key = [&](const char* name) {
    return internal::Setting(keys, name, path, matched, diagnostics);
  };
  // What is left out first can't stand in the way of the rest, and names change last.
  SelectClips(source, key("clips"));
  ExcludeMeshes(source, key("exclude_meshes"));
  Resize(source, key("resize"));
  return IsStillValid(source, diagnostics) && TrimFrames(source, key("trim_frames")) &&
         DropJoints(source, key("root"), key("exclude_joints")) && Center(source, key("center")) &&
         RenameJoints(source, key("rename_joints")) && RenameClips(source, key("rename_clips")) &&
         Attach(source, key("attach_to")) && IsStillValid(source, diagnostics);
}

}  // namespace sinew::packer
