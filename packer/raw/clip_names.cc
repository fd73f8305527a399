#include "sinew/packer/raw/clip_names.h"

#include <algorithm>
#include <string>

#include "sinew/packer/support/unique_names.h"

namespace sinew::packer {
namespace {

constexpr const char* kReservedNames[] = {"channels", "skeleton", "character", ".", ".."};

}  // namespace

bool CanNameAClip(std::string_view name) {
  return name.find('/') == std::string_view::npos && std::ranges::count(kReservedNames, name) == 0;
}

void MakeClipNamesUnique(std::vector<RawAnimation>& clips) {
  UniqueNames names;
  for (const char* reserved : kReservedNames) names.Take(reserved);
  std::vector<std::string*> wanted;
  wanted.reserve(clips.size());
  for (RawAnimation& clip : clips) {
    std::ranges::replace(clip.name, '/', '_');
    wanted.push_back(&clip.name);
  }
  names.TakeAll(wanted);
}

}  // namespace sinew::packer
