#include "sinew/packer/pipeline/definition_task.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "sinew/packer/project/asset_path.h"
#include "sinew/packer/support/records.h"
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
        result_{{defined.path, defined.fields}, {}, defined.is_sound} {}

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
      } else if (field.shape == FieldShape::kList && field.kind == FieldKind::kReference) {
        ResolveList(member, field);
      } else {
        for (JsonValue& element : member.children) ResolveOne(element, field);
      }
    }
  }

  void ResolveOne(JsonValue& value, const Field& field) {
    if (field.kind == FieldKind::kObject) return ResolveMembers(value, field.fields);
    if (field.kind != FieldKind::kReference && field.kind != FieldKind::kChannels &&
        field.kind != FieldKind::kFile) {
      return;
    }
    const std::optional<std::string> path = PathFromRoot(container_, value.string);
    if (!path) return RefuseAsPath(value);
    if (field.kind == FieldKind::kReference) Refer(value, *path, field);
    if (field.kind == FieldKind::kFile) result_.file_lines.emplace(*path, value.line);
    if (field.kind == FieldKind::kChannels) {
      const ChannelSet* set = find_channels_(*path, PlaceOf(value), diagnostics_);
      if (set != nullptr) result_.definition.channels[*path] = *set;
      if (set == nullptr) result_.is_sound = false;
    }
    value.string = *path;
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
          Add(*match);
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
      if (Fits(asset, field)) return Add(asset);
      return Refuse(value,
                    start + ", whose type is " + Quoted(asset.type->name) + ", not " +
                        Quoted(field.asset_type),
                    Suggest(value.string, path, field));
    }
    result_.is_sound = false;
    if (project_.IsBroken(path)) return;
    Refuse(value, start + ", which does not exist", Suggest(value.string, path, field));
  }

  // The usual slips are a missing `/`, a source's path for its asset's, and spelling.
  std::string Suggest(const std::string& written, const std::string& path,
                      const Field& field) const {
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

  static bool Fits(const AssetNode& asset, const Field& field) {
    return field.asset_type.empty() || field.asset_type == asset.type->name;
  }
  static std::string Noun(const Field& field) {
    return field.asset_type.empty() ? "asset" : field.asset_type;
  }

  void Add(const AssetNode& asset) {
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

// Lines are left out, so that an edit elsewhere in the file compiles nothing.
void AddValue(const JsonValue& value, RecordWriter& recipe) {
  recipe.Add(value.kind, value.key, value.boolean, value.number, value.string,
             uint64_t{value.children.size()});
  for (const JsonValue& child : value.children) AddValue(child, recipe);
}

std::string PathFromContainer(std::string_view container, std::string_view path) {
  std::string up;
  while (!path.starts_with(container)) {
    container = container.substr(0, container.rfind('/', container.size() - 2) + 1);
    up += "../";
  }
  return up.append(path.substr(container.size()));
}

std::optional<Object> Compile(const DefinedAsset& defined, const std::string& container,
                              const ResolvedDefinition& resolved, ByteOrder byte_order,
                              const ReadSideFile& read_side_file, Diagnostics& diagnostics) {
  Definition definition = resolved.definition;
  for (const auto& [path, line] : resolved.file_lines) {
    if (std::optional<std::string> bytes = read_side_file(PathFromContainer(container, path))) {
      definition.files[path] = std::move(*bytes);
    } else {
      diagnostics.Error(std::to_string(line), "the file " + Quoted(path) + " cannot be read",
                        "It must be a regular file in the project, of at most 2 GB.");
    }
  }
  if (diagnostics.has_errors()) return std::nullopt;

  CompiledAsset asset = {defined.path, defined.compiler->type};
  Diagnostics messages;
  AssetBytes bytes = defined.compiler->compile(definition, {byte_order, messages, asset.notes});
  if (!bytes && !messages.has_errors()) messages.Error("", "it did not compile");
  for (Diagnostic message : messages.all()) {
    // A warning is cached, and a line in it would go out of date.
    const bool is_line = !message.place.empty() &&
                         message.place.find_first_not_of("0123456789") == std::string::npos;
    message.cause = Quoted(defined.path) +
                    (is_line || message.place.empty() ? "" : ", " + message.place) + ": " +
                    message.cause;
    if (!is_line) message.place = std::to_string(defined.place.line);
    if (message.severity == Severity::kWarning) message.place.clear();
    diagnostics.Add(std::move(message));
  }
  if (!bytes) return std::nullopt;
  asset.bytes = std::move(*bytes);
  for (const auto& [path, target] : definition.references) asset.references.push_back(path);
  Object object;
  object.Add(std::move(asset));
  return object;
}

}  // namespace

ResolvedDefinition Resolve(const DefinedAsset& defined, const Project& project,
                           const AssetGraph& graph, const FindChannels& find_channels,
                           Diagnostics& diagnostics) {
  return Resolver(defined, project, graph, find_channels, diagnostics).Run();
}

Task DefinitionTask(const Project& project, const DefinedAsset& defined,
                    const ResolvedDefinition& resolved, ByteOrder byte_order) {
  const Definition& definition = resolved.definition;
  const std::string& container = project.containers[defined.container].path;
  RecordWriter recipe;
  recipe.Add('d', byte_order, container, defined.path, std::string(defined.compiler->type->name),
             definition.channels);
  AddValue(definition.fields, recipe);
  for (const auto& [path, target] : definition.references) recipe.Add(target.id, target.type);

  return {.name = 'd' + defined.path,
          .file = defined.place.file,
          .root = project.links_may_leave ? std::nullopt
                                          : std::optional<std::string_view>(project.root),
          .recipe = recipe.digest(),
          .compile = [&, byte_order](auto, auto& read_side_file, Diagnostics& diagnostics) {
            return Compile(defined, container, resolved, byte_order, read_side_file, diagnostics);
          }};
}

}  // namespace sinew::packer
