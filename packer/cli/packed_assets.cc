#include "sinew/packer/cli/packed_assets.h"

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

constexpr char kAnyType[] = "asset";

void Refuse(std::string cause, std::string fix, CommandContext& context) {
  context.diagnostics.Add(
      {.file = context.folder, .cause = std::move(cause), .fix = std::move(fix)});
}

// Names the few assets of the type whose paths are most like the one that was asked for.
std::string Suggest(const LoadedBuild& build, const std::string& type, std::string_view asked) {
  constexpr size_t kShown = 3;
  std::vector<std::pair<size_t, std::string_view>> paths;
  for (const NamedAsset* asset : build.assets()) {
    if (type == kAnyType || asset->type == type)
      paths.emplace_back(EditDistance(asked, asset->path), asset->path);
  }
  if (paths.empty()) return "It holds no " + type + " at all.";
  std::ranges::sort(paths);
  std::string text = "It holds ";
  for (size_t i = 0; i < std::min(kShown, paths.size()); ++i) {
    text += (i > 0 ? ", " : "") + Quoted(paths[i].second);
  }
  return text + (paths.size() > kShown ? " and more, which `sinew inspect` lists." : ".");
}

template <typename T>
std::pair<const T*, const NamedAsset*> Find(const LoadedBuild& build, std::string_view path,
                                            CommandContext& context) {
  const NamedAsset* names = FindAsset(build, T::kTypeName, path, context);
  if (names == nullptr) return {};
  const T* asset = build.loader().Find<T>(names->id);
  if (asset == nullptr)
    Refuse(Quoted(names->path) + " is named but not packed", "Pack again.", context);
  return {asset, names};
}

// The one from the clip's source, unless that was free and is left out.
std::string DefaultSkeleton(const LoadedBuild& build, const Animation& clip,
                            const NamedAsset& names) {
  std::string own = names.source + "/skeleton";
  if (build.Find(own) != nullptr) return own;
  for (const NamedAsset* asset : build.assets()) {
    const auto* skeleton = build.loader().Find<Skeleton>(asset->id);
    if (skeleton != nullptr && skeleton->channels_hash() == clip.channels_hash())
      return asset->path;
  }
  return own;
}

}  // namespace

std::optional<TypeRegistry> RegisterTypes(CommandContext& context) {
  TypeRegistry types;
  for (const Module& module : context.modules) {
    for (const AssetCompiler& compiler : module) {
      if (types.Find(compiler.type->id) == compiler.type)
        continue;  // Two compilers may make one type.
      if (const Status status = types.Add(*compiler.type); !status.ok()) {
        context.diagnostics.Error("type " + Quoted(compiler.type->name), status.message());
        return std::nullopt;
      }
    }
  }
  return types;
}

std::unique_ptr<LoadedBuild> OpenBuild(CommandContext& context) {
  const std::optional<TypeRegistry> types = RegisterTypes(context);
  return types ? LoadedBuild::Open(context.folder, types, context.diagnostics) : nullptr;
}

const NamedAsset* FindAsset(const LoadedBuild& build, std::string_view path,
                            CommandContext& context) {
  return FindAsset(build, kAnyType, path, context);
}

const NamedAsset* FindAsset(const LoadedBuild& build, const std::string& type,
                            std::string_view path, CommandContext& context) {
  if (path.starts_with('/')) path.remove_prefix(1);
  const NamedAsset* asset = build.Find(path);
  if (asset != nullptr && (type == kAnyType || asset->type == type)) return asset;
  Refuse("there is no " + type + " " + Quoted(path) +
             (asset == nullptr ? "" : ": that asset's type is " + Quoted(asset->type)),
         Suggest(build, type, path), context);
  return nullptr;
}

std::vector<std::string> NamesOf(const NamedAsset& asset, const std::string& what) {
  const auto found = asset.notes.names.find(what);
  return found == asset.notes.names.end() ? std::vector<std::string>() : found->second;
}

std::optional<Playable> FindPlayable(const LoadedBuild& build, const std::string& animation,
                                     const std::string& skeleton, CommandContext& context) {
  const auto [clip, clip_names] = Find<Animation>(build, animation, context);
  if (clip == nullptr) return std::nullopt;
  const auto [rig, rig_names] = Find<Skeleton>(
      build, skeleton.empty() ? DefaultSkeleton(build, *clip, *clip_names) : skeleton, context);
  if (rig == nullptr) return std::nullopt;
  if (clip->channels_hash() != rig->channels_hash()) {
    Refuse(
        Quoted(clip_names->path) + " and " + Quoted(rig_names->path) + " have different channels",
        "A clip plays on skeletons whose channels have the same names and types.", context);
    return std::nullopt;
  }
  return Playable{clip, rig, rig_names};
}

bool Check(Status status, CommandContext& context) {
  if (!status.ok()) Refuse(status.message(), "", context);
  return status.ok();
}

}  // namespace sinew::packer
