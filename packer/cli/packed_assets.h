#ifndef SINEW_PACKER_CLI_PACKED_ASSETS_H_
#define SINEW_PACKER_CLI_PACKED_ASSETS_H_

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sinew/animation/assets/animation.h"
#include "sinew/animation/assets/skeleton.h"
#include "sinew/packer/cli/commands.h"
#include "sinew/packer/link/loaded_build.h"

// What the commands that read a packed folder share. Each gives nothing after an error.
namespace sinew::packer {

std::optional<TypeRegistry> RegisterTypes(CommandContext& context);
std::unique_ptr<LoadedBuild> OpenBuild(CommandContext& context);
const NamedAsset* FindAsset(const LoadedBuild& build, std::string_view path,
                            CommandContext& context);

// The same, for one of this type.
const NamedAsset* FindAsset(const LoadedBuild& build, const std::string& type,
                            std::string_view path, CommandContext& context);

// One list of the names in an asset's notes, such as its "joints".
std::vector<std::string> NamesOf(const NamedAsset& asset, const std::string& what);

// A clip, and a skeleton that can play it.
struct Playable {
  const Animation* animation;
  const Skeleton* skeleton;
  const NamedAsset* skeleton_names;
};

// An empty `skeleton` means the one from the animation's source, or else any that fits.
std::optional<Playable> FindPlayable(const LoadedBuild& build, const std::string& animation,
                                     const std::string& skeleton, CommandContext& context);

// Reports a status that is not ok, and returns whether it was.
bool Check(Status status, CommandContext& context);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_CLI_PACKED_ASSETS_H_
