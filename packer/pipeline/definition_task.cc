#include "sinew/packer/pipeline/definition_task.h"

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sinew/packer/pipeline/recipe_parts.h"
#include "sinew/packer/pipeline/source_task.h"
#include "sinew/packer/project/path_rules.h"
#include "sinew/packer/support/lfs_pointer.h"
#include "sinew/packer/support/records.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

std::shared_ptr<const RawSource> Load(const SourceUse& use, const ReadSideFile& read) {
  const Source& source = *use.source;
  const std::optional<std::string> bytes =
      source.raw != nullptr ? "" : read(FileOfSource(source.path));
  if (!bytes) return nullptr;
  const auto read_beside = [&](const std::string& path) {
    return read(FileOfSource(source.path, path));
  };
  Diagnostics reported_by_the_source;
  return LoadSource(source, use.settings, use.binding, *bytes, read_beside, reported_by_the_source)
      .raw;
}

void ReadSources(const DefinedAsset& defined, const ResolvedDefinition& resolved,
                 const ReadSideFile& read, Definition& definition, Diagnostics& diagnostics) {
  std::map<const Source*, std::shared_ptr<const RawSource>> loaded;
  for (const auto& [path, use] : resolved.sources) {
    const auto [known, is_new] = loaded.try_emplace(use.source);
    if (is_new) known->second = Load(use, read);
    Definition::Source& source = definition.sources[path] = {known->second, nullptr, use.settings};
    if (source.raw != nullptr) {
      const std::vector<RawAnimation>& takes = source.raw->animations;
      const auto take = std::ranges::find(takes, use.take, &RawAnimation::name);
      if (take != takes.end()) source.take = &*take;
      if (source.take != nullptr || use.take.empty()) continue;
    }
    return diagnostics.Error(
        std::to_string(defined.place.line),
        Quoted(defined.path) + " needs " + use.source->file + ", which is missing or has changed",
        "Pack again. `sinew link` must be able to read that source too.");
  }
}

// A compiler's place is a line, a part of its asset, or the path from the root of another
// definition, which is then the one at fault.
Diagnostic Placed(Diagnostic message, const DefinedAsset& defined, const Project& project) {
  Place place = defined.place;
  std::string part;
  if (message.place.find_first_not_of("0123456789") != std::string::npos) {
    part = std::exchange(message.place, "");
  }
  if (part.starts_with('/') && message.severity == Severity::kError) {
    const auto other = std::ranges::find(project.definitions, part.substr(1), &DefinedAsset::path);
    if (other != project.definitions.end()) {
      place = other->place;
      message.file = place.file;
      part.clear();
    }
  }
  message.cause = Quoted(defined.path) + (part.empty() ? "" : ", " + part) + ": " + message.cause;
  if (message.place.empty()) message.place = std::to_string(place.line);
  // A warning is cached, and a line in it would go out of date.
  if (message.severity == Severity::kWarning) message.place.clear();
  return message;
}

std::optional<Object> Compile(const DefinedAsset& defined, const Project& project,
                              const ResolvedDefinition& resolved, ByteOrder byte_order,
                              const ReadSideFile& read_side_file, Diagnostics& diagnostics) {
  const std::string& container = project.containers[defined.container].path;
  Definition definition = resolved.definition;
  for (const auto& [path, line] : resolved.file_lines) {
    std::optional<std::string> bytes = read_side_file(PathFromContainer(container, path));
    if (!bytes) {
      diagnostics.Error(
          std::to_string(line), "the file " + Quoted(path) + " cannot be read",
          WithAccentHint("It must be a regular file in the project, of at most 2 GB.", path));
    } else if (bytes->starts_with(kLfsPointerStart)) {
      diagnostics.Error(std::to_string(line),
                        "the file " + Quoted(path) + " is " + kLfsPointerDescription,
                        kLfsPointerFix);
    } else {
      definition.files[path] = std::move(*bytes);
    }
  }
  ReadSources(defined, resolved, read_side_file, definition, diagnostics);
  if (diagnostics.has_errors()) return std::nullopt;

  CompiledAsset asset = {defined.path, defined.compiler->type};
  Diagnostics messages;
  AssetBytes bytes = defined.compiler->compile(definition, {byte_order, messages, asset.notes});
  if (!bytes && !messages.has_errors()) messages.Error("", "it did not compile");
  for (const Diagnostic& message : messages.all()) {
    diagnostics.Add(Placed(message, defined, project));
  }
  if (!bytes) return std::nullopt;
  asset.bytes = std::move(*bytes);
  asset.references.assign(resolved.links.begin(), resolved.links.end());
  Object object;
  object.Add(std::move(asset));
  return object;
}

}  // namespace

Task DefinitionTask(const Project& project, const DefinedAsset& defined,
                    const ResolvedDefinition& resolved, ByteOrder byte_order) {
  const Definition& definition = resolved.definition;
  const std::string& container = project.containers[defined.container].path;
  RecordWriter recipe;
  recipe.Add('d', byte_order, container, defined.path, std::string(defined.compiler->type->name),
             definition.channels);
  AddValue(definition.fields, recipe);
  for (const auto& [path, target] : definition.references) {
    recipe.Add(target.id, target.type, target.exports);
  }
  std::map<std::string, std::string> sources;
  for (const auto& [path, use] : resolved.sources) {
    recipe.Add(path, use.take, DigestOfBinding(use.binding));
    AddSettings(*use.source, use.settings, recipe);
    sources[use.source->path] = use.source->file;
  }

  return {.name = 'd' + defined.path,
          .file = defined.place.file,
          .sources = std::move(sources),
          .root = project.RootForSideFiles(),
          .recipe = recipe.digest(),
          .compile = [&, byte_order](auto, auto& read_side_file, Diagnostics& diagnostics) {
            return Compile(defined, project, resolved, byte_order, read_side_file, diagnostics);
          }};
}

}  // namespace sinew::packer
