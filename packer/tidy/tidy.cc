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

// Props share folders with characters, and so inherit keys that name a character's joints.
bool IsProp(const RawSource& source, const internal::Setting& holder) {
  const auto can_move = [](const RawJoint& joint) { return joint.channel.has_value(); };
  return !holder.value().string.empty() || std::ranges::none_of(source.skeleton.joints, can_move);
}

}  // namespace

bool Tidy(RawSource& source, const std::string& path, const TidyKeys& keys,
          std::set<std::string>& matched, Diagnostics& diagnostics) {
  if (keys.empty()) return true;
  const auto key = [&](const char* name) {
    return internal::Setting(keys, name, path, matched, diagnostics);
  };
  const bool is_prop = IsProp(source, key("attach_to"));
  // What is left out first can't stand in the way of the rest, and names change last.
  SelectClips(source, key("clips"));
  ExcludeMeshes(source, key("exclude_meshes"));
  Resize(source, key("resize"));
  return IsStillValid(source, diagnostics) && TrimFrames(source, key("trim_frames")) &&
         DropJoints(source, key("root"), key("exclude_joints"), is_prop) &&
         Center(source, key("center"), is_prop) && RenameJoints(source, key("rename_joints")) &&
         RenameClips(source, key("rename_clips")) && Attach(source, key("attach_to")) &&
         IsStillValid(source, diagnostics);
}

}  // namespace sinew::packer
