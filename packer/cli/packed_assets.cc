#include "sinew/packer/cli/packed_assets.h"

#include <string_view>
#include <utility>

#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

void Refuse(std::string cause, std::string fix, CommandContext& context) {
  context.diagnostics.Add(
      {.file = context.folder, .cause = std::move(cause), .fix = std::move(fix)});
}

// Names a few assets of the type, for someone who asked for another.
std::string Suggest(const Names& names, const std::string& type) {
  constexpr size_t kShown = 5;
  std::string list;
  size_t count = 0;
  for (const NamedAsset& asset : names.assets) {
    if (asset.type == type && ++count <= kShown)
      list += (count > 1 ? ", " : "") + Quoted(asset.path);
  }
  if (count == 0) return "It holds no " + type + " at all.";
  return "It holds " + list + (count > kShown ? " and more, which `sinew inspect` lists." : ".");
}

template <typename T>
std::pair<const T*, const NamedAsset*> Find(const LoadedBuild& build, std::string_view path,
                                            CommandContext& context) {
  if (path.starts_with('/')) path.remove_prefix(1);
  const std::string type = T::kTypeName;
  const NamedAsset* names = build.names().Find(path);
  const T* asset = build.loader().Find<T>(HashName(path));
  if (names != nullptr && asset != nullptr) return {asset, names};
  Refuse("there is no " + type + " " + Quoted(path) +
             (names == nullptr ? "" : ": that asset's type is " + Quoted(names->type)),
         Suggest(build.names(), type), context);
  return {};
}

}  // namespace

std::unique_ptr<LoadedBuild> OpenBuild(CommandContext& context) {
  TypeRegistry types;
  for (const Module& module : context.modules) {
    for (const AssetCompiler& compiler : module) {
      if (!Check(types.Add(*compiler.type), context)) return nullptr;
    }
  }
  return LoadedBuild::Open(context.folder, types, context.diagnostics);
}

std::optional<Playable> FindPlayable(const LoadedBuild& build, const std::string& animation,
                                     const std::string& skeleton, CommandContext& context) {
  const auto [clip, clip_names] = Find<Animation>(build, animation, context);
  if (clip == nullptr) return std::nullopt;
  const auto [rig, rig_names] = Find<Skeleton>(
      build, skeleton.empty() ? clip_names->source + "/skeleton" : skeleton, context);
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
