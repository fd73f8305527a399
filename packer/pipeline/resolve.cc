#include "sinew/packer/pipeline/resolve.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "sinew/animation/assets/animation.h"
#include "sinew/animation/assets/skeleton.h"
#include "sinew/base/hash/name.h"
#include "sinew/packer/project/asset_path.h"
#include "sinew/packer/project/field_paths.h"
#include "sinew/packer/project/project_fields.h"
#include "sinew/packer/support/nearest.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

class Resolver {
 public:
  Resolver(const DefinedAsset& defined, const Project& project, const AssetGraph& graph,
           const FindChannels& find_channels, Diagnostics& diagnostics)
      : defined_(defined),
        container_(project.containers[defined.container].path),
        project_(project),
        graph_(graph),
        find_channels_(find_channels),
        diagnostics_(diagnostics),
        result_{.definition = {defined.path, defined.fields}, .is_sound = defined.is_sound} {}

  ResolvedDefinition Run() {
    if (defined_.compiler->fields != nullptr) {
      ResolveMembers(result_.definition.fields, defined_.compiler->fields());
    }
    return std::move(result_);
  }

 private:
  void ResolveMembers(JsonValue& object, const std::vector<Field>& fields) {
    for (JsonValue& member : object.children) {
      const Field& field = *std::ranges::find(fields, member.key, &Field::name);
      if (field.shape == FieldShape::kOne) {
        ResolveOne(member, field);
      } else if (TakesPatterns(field)) {
        ResolveList(member, field);
      } else {
        for (JsonValue& element : member.children) ResolveOne(element, field);
      }
    }
  }

  void ResolveOne(JsonValue& value, const Field& field) {
    if (field.kind == FieldKind::kObject) return ResolveMembers(value, field.fields);
    if (!HoldsPath(field)) return;
    const bool is_asset = NamesAsset(field) || field.kind == FieldKind::kSource;
    const std::optional<std::string> path = PathFromRoot(container_, value.string);
    if (!path) return RefuseAsPath(value);
    if (is_asset) Refer(value, *path, field);
    if (field.kind == FieldKind::kFile) NeedFile(value, *path);
    if (field.kind == FieldKind::kChannels) {
      const ChannelSet* set = find_channels_(*path, PlaceOf(value), diagnostics_);
      if (set != nullptr) result_.definition.channels[*path] = *set;
      if (set == nullptr) result_.is_sound = false;
    }
    value.string = *path;
  }

  void NeedFile(const JsonValue& value, const std::string& path) {
    result_.file_lines.emplace(path, value.line);
    if (project_.has_files) return;
    Refuse(value, Quoted(defined_.path) + " needs the file " + Quoted(path),
           "A partition that is compiled in memory has no files. Use `sinew pack`.");
  }

  // A pattern gives its matches by path, but for this asset and those that the list already has.
  void ResolveList(JsonValue& list, const Field& field) {
    std::set<std::string> listed;
    for (JsonValue& element : std::exchange(list.children, {})) {
      const std::optional<PathPattern> pattern = PathPattern::Parse(container_, element.string);
      if (!pattern) {
        RefuseAsPath(element);
      } else if (pattern->is_exact()) {
        ResolveOne(list.children.emplace_back(std::move(element)), field);
        listed.insert(pattern->folder);
      } else {
        for (const AssetNode* match : Matches(*pattern, element, field)) {
          if (!listed.insert(match->path).second) continue;
          list.children.emplace_back(element).string = match->path;
          Add(*match, element, field);
        }
      }
    }
  }

  std::vector<const AssetNode*> Matches(const PathPattern& pattern, const JsonValue& value,
                                        const Field& field) {
    std::vector<const AssetNode*> matches;
    for (const AssetNode& asset : graph_.StartingWith(pattern.folder)) {
      if (Fits(asset, field) && pattern.Matches(asset.path) && asset.path != defined_.path) {
        matches.push_back(&asset);
      }
    }
    if (matches.empty() && project_.broken_paths.empty()) {
      diagnostics_.WarningAt(
          PlaceOf(value), Quoted(value.string) + " matches no " + Noun(field),
          "A '*' stops at '/', and a clip is SOURCE/CLIP. '**' crosses folders.");
    }
    return matches;
  }

  void Refer(const JsonValue& value, const std::string& path, const Field& field) {
    const std::string start = Quoted(defined_.path) + " refers to " + Quoted(path);
    if (const std::optional<uint32_t> found = graph_.Find(path)) {
      const AssetNode& asset = graph_.assets[*found];
      if (field.kind == FieldKind::kSource && IsRetargeted(asset)) {
        return Refuse(value, start + ", which is retargeted, and so has no source of its own",
                      "Start from the clip that it is made of, and retarget last.");
      }
      if (Fits(asset, field)) return Add(asset, value, field);
      return Refuse(
          value,
          start + ", whose type is " + Quoted(asset.type->name) + ", not " +
              (field.asset_type.empty() ? "'animation' or 'skeleton'" : Quoted(field.asset_type)),
          IsCharacterForSkeleton(asset, field) ? SuggestSkeletonOf(asset)
                                               : Suggest(value.string, path, field));
    }
    result_.is_sound = false;
    if (project_.IsBroken(path)) return;
    Refuse(value, start + ", which does not exist", Suggest(value.string, path, field));
  }

  static bool IsCharacterForSkeleton(const AssetNode& asset, const Field& field) {
    return field.asset_type == Skeleton::kTypeName && asset.type->Is(HashName("character"));
  }

  std::string SuggestSkeletonOf(const AssetNode& character) const {
    if (character.origin >= project_.sources.size()) return "Name that character's 'skeleton'.";
    return "Name that character's skeleton: " +
           Quoted("/" + project_.sources[character.origin].path + "/skeleton") + ".";
  }

  // The usual slips are a missing `/`, a source's path for its asset's, and spelling.
  std::string Suggest(const std::string& written, const std::string& path,
                      const Field& field) const {
    if (!IsWorthSuggesting(diagnostics_)) return "";
    const auto meant = [](const AssetNode& asset) {
      return "Did you mean " + Quoted("/" + asset.path) + "?";
    };
    const std::optional<uint32_t> from_root = graph_.Find(written);
    if (from_root && Fits(graph_.assets[*from_root], field))
      return meant(graph_.assets[*from_root]);
    for (const AssetNode& asset : graph_.StartingWith(path + "/")) {
      if (field.asset_type.empty() ? !asset.is_by_product : Fits(asset, field)) return meant(asset);
    }
    // Many broken references in a large project must not take minutes.
    constexpr size_t kMostCompared = 4000;
    const std::string from_the_root = "/" + path;
    Suggestion suggestion(from_the_root);
    std::string_view start;
    while (graph_.StartingWith(start).size() > kMostCompared && start.size() < path.size()) {
      start = std::string_view(path).substr(0, start.size() + 1);
    }
    for (const AssetNode& asset : graph_.StartingWith(start)) {
      if (Fits(asset, field) && asset.path != defined_.path) suggestion.Consider("/" + asset.path);
    }
    return suggestion.Or(
        "A path runs from its file's container, or from the root if it starts with '/'.");
  }

  bool IsRetargeted(const AssetNode& asset) const {
    return asset.type == &kAssetType<Animation> && asset.origin >= project_.sources.size() &&
           DefinedTypeName(
               *project_.definitions[asset.origin - project_.sources.size()].compiler) !=
               Animation::kTypeName;
  }

  static bool Fits(const AssetNode& asset, const Field& field) {
    return CanName(field, *asset.type);
  }
  static std::string Noun(const Field& field) {
    return field.asset_type.empty() ? "asset" : field.asset_type;
  }

  void Add(const AssetNode& asset, const JsonValue& value, const Field& field) {
    if (field.kind == FieldKind::kSource) {
      result_.source_lines.emplace(asset.path, value.line);
      return;
    }
    if (field.kind == FieldKind::kReference) result_.links.insert(asset.path);
    result_.exporters.insert(asset.path);
    result_.definition.references[asset.path] = {asset.id, asset.type->name};
  }
  Place PlaceOf(const JsonValue& value) const { return {defined_.place.file, value.line}; }

  void RefuseAsPath(const JsonValue& value) {
    Refuse(value, Quoted(value.string) + " is not a path in the project",
           "It may have no empty part, and no '..' that leaves the root.");
  }
  void Refuse(const JsonValue& value, std::string cause, std::string fix) {
    diagnostics_.ErrorAt(PlaceOf(value), std::move(cause), std::move(fix));
    result_.is_sound = false;
  }

  const DefinedAsset& defined_;
  const std::string& container_;
  const Project& project_;
  const AssetGraph& graph_;
  const FindChannels& find_channels_;
  Diagnostics& diagnostics_;
  ResolvedDefinition result_;
};

}  // namespace

ResolvedDefinition Resolve(const DefinedAsset& defined, const Project& project,
                           const AssetGraph& graph, const FindChannels& find_channels,
                           Diagnostics& diagnostics) {
  return Resolver(defined, project, graph, find_channels, diagnostics).Run();
}

}  // namespace sinew::packer
