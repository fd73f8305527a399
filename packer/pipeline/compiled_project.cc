#include "sinew/packer/pipeline/compiled_project.h"

#include <algorithm>
#include <string>
#include <utility>

#include "sinew/animation/assets/animation.h"
#include "sinew/animation/assets/channels.h"
#include "sinew/animation/assets/skeleton.h"
#include "sinew/packer/clips/clip_fields.h"
#include "sinew/packer/modules/override_keys.h"
#include "sinew/packer/pipeline/definition_task.h"
#include "sinew/packer/pipeline/definition_waves.h"
#include "sinew/packer/pipeline/source_task.h"
#include "sinew/packer/project/limits.h"
#include "sinew/packer/support/records.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

// Stands for all that the graph, definitions and the checks of keys take from an object.
Digest ShapeOf(const ObjectSummary& summary) {
  RecordWriter shape;
  for (const AssetSummary& asset : summary.assets)
    shape.Add(asset.path, asset.type, asset.references, asset.exports);
  return shape.Add(summary.joint_patterns, summary.tidy_patterns).digest();
}

bool HasClips(const ObjectSummary& summary) {
  return std::ranges::any_of(
      summary.assets, [](const AssetSummary& asset) { return asset.type == Animation::kTypeName; });
}

// The entries that adjust a defined clip and its own keys are one more step, in which its own win.
SourceUse WithOwnStep(SourceUse use, const Project& project, const DefinedAsset& defined,
                      const JsonValue& fields) {
  use.settings.clip_steps.emplace_back();
  for (const size_t i : project.adjustments.Matching(defined.path)) {
    Settings adjusted = use.settings;
    project.adjustments[i].ApplyTo(adjusted);
    // How the file is read is for its own entry to say.
    adjusted.import = use.settings.import;
    adjusted.channels = use.settings.channels;
    use.settings = std::move(adjusted);
  }
  OverrideKeys(use.settings.clip_steps.back(), ClipKeysOf(fields, defined.place.file));
  return use;
}

}  // namespace

CompiledProject::CompiledProject(Project project, const CompileOptions& options,
                                 const TypeRegistry& types, ObjectStore& store)
    : project_(std::move(project)),
      options_(options),
      types_(types),
      store_(store),
      channel_sets_(project_, store),
      entries_(project_.sources.size() + project_.definitions.size()),
      graph_{project_.partitions} {}

void CompiledProject::CompileAll(Diagnostics& diagnostics) {
  FindBindings(diagnostics);
  CompileSources(diagnostics);
  Assignment assignment(project_);
  AddAssets(assignment, diagnostics);
  AddReferences(diagnostics);
  assignment.ReportIdleKeys(graph_, diagnostics);
  CompileDefinitions(diagnostics);
}

void CompiledProject::Outline() {
  Assignment assignment(project_);
  Diagnostics of_no_source;
  AddAssets(assignment, of_no_source);
}

std::optional<std::vector<uint8_t>> CompiledProject::CompileAlone(size_t source,
                                                                  Diagnostics& diagnostics) {
  const std::string channels = project_.SettingsOf(project_.sources[source]).channels;
  const auto mention = std::ranges::find(project_.channel_sets, channels, &Mention::text);
  if (mention != project_.channel_sets.end() &&
      channel_sets_.Find(channels, mention->place, diagnostics) == nullptr) {
    return std::nullopt;
  }
  const auto origin = static_cast<uint32_t>(source);
  Diagnostics messages;  // Linking reports the warnings.
  Update({origin}, messages);
  const std::optional<Object> object = entries_[origin] != nullptr ? Fetch(origin) : std::nullopt;
  if (object) return ObjectFile(TaskOf(origin), *object);
  diagnostics.Append(messages);
  return std::nullopt;
}

bool CompiledProject::Recompile(const std::vector<uint32_t>& origins, Diagnostics& diagnostics) {
  std::vector<Digest> shapes;
  for (const uint32_t origin : origins) {
    if (origin < project_.sources.size() && channel_sets_.WasSurveyed(project_.sources[origin]))
      return false;
    shapes.push_back(ShapeOf(entries_[origin]->summary));
  }
  for (ObjectStore::Entry* entry : entries_) entry->was_compiled = false;
  Update(origins, diagnostics);
  return std::ranges::equal(origins, shapes, [&](uint32_t origin, const Digest& shape) {
    return entries_[origin] != nullptr && ShapeOf(entries_[origin]->summary) == shape;
  });
}

std::optional<Object> CompiledProject::Fetch(uint32_t origin) {
  return store_.Fetch(*entries_[origin], [&] { return TaskOf(origin); });
}

std::optional<std::vector<CompiledAsset>> CompiledProject::Fetch(std::span<const uint32_t> assets) {
  return FetchAssets(
      graph_, assets, [this](uint32_t origin) { return Fetch(origin); }, options_.parallel_for);
}

Task CompiledProject::TaskOf(uint32_t origin) const {
  if (origin >= project_.sources.size()) {
    const size_t i = origin - project_.sources.size();
    return DefinitionTask(project_, project_.definitions[i], definitions_[i], options_.byte_order);
  }
  Settings settings = project_.SettingsOf(project_.sources[origin]);
  const KnownChannels* binding = channel_sets_.Found(settings.channels);
  return SourceTask(project_, project_.sources[origin], std::move(settings), binding, options_);
}

void CompiledProject::FindBindings(Diagnostics& diagnostics) {
  for (const Mention& set : project_.channel_sets)
    channel_sets_.Find(set.text, set.place, diagnostics);
}

// Whether it is bound to a set that was not found, which has been reported.
bool CompiledProject::LacksItsBinding(const Source& source) const {
  if (project_.channel_sets.empty()) return false;  // Saves working out its settings.
  const std::string channels = project_.SettingsOf(source).channels;
  return !channels.empty() && channel_sets_.Found(channels) == nullptr;
}

void CompiledProject::CompileSources(Diagnostics& diagnostics) {
  std::vector<uint32_t> ready;
  for (uint32_t i = 0; i < project_.sources.size(); ++i) {
    if (!LacksItsBinding(project_.sources[i])) ready.push_back(i);
  }
  Update(ready, diagnostics);
  for (size_t i = 0; i < project_.sources.size(); ++i) {
    if (entries_[i] == nullptr) project_.broken_paths.insert(project_.sources[i].path);
  }
}

void CompiledProject::AddAssets(Assignment& assignment, Diagnostics& diagnostics) {
  graph_.origins.reserve(entries_.size());
  graph_.assets.reserve(3 * entries_.size());
  for (const Source& source : project_.sources) {
    const auto origin = static_cast<uint32_t>(graph_.origins.size());
    graph_.origins.push_back({source.path, {source.file}});
    const int partition = assignment.OfSource(
        source, entries_[origin] != nullptr && HasClips(entries_[origin]->summary));
    if (entries_[origin] == nullptr) continue;
    const ObjectSummary& summary = entries_[origin]->summary;
    assignment.NoteJointPatterns(summary.joint_patterns);
    assignment.NoteTidyPatterns(source, summary.tidy_patterns);
    for (uint32_t i = 0; i < summary.assets.size(); ++i) {
      const std::string& path = summary.assets[i].path;
      const AssetType* type = types_.Find(HashName(summary.assets[i].type));
      if (type == nullptr) {
        diagnostics.ErrorAt({source.file},
                            "this packer lacks the type " + Quoted(summary.assets[i].type),
                            "Compile and link with the same tool.");
        continue;
      }
      graph_.assets.push_back({path, project_.IdOf(path), type,
                               assignment.OfAsset(path, *type, source.path, partition), origin, i,
                               type == &kAssetType<Channels> || type == &kAssetType<Skeleton>});
    }
  }
  for (const DefinedAsset& defined : project_.definitions) {
    const AssetType& type = *defined.compiler->type;
    const int inherited = assignment.OfAsset(defined.path, type, "",
                                             project_.containers[defined.container].partition);
    graph_.assets.push_back({defined.path, project_.IdOf(defined.path), &type,
                             defined.partition.value_or(inherited),
                             static_cast<uint32_t>(graph_.origins.size())});
    graph_.origins.push_back({"", defined.place});
  }
  graph_.SortAssets();
}

void CompiledProject::AddReferences(Diagnostics& diagnostics) {
  const size_t allowance = ReferenceAllowance(graph_.assets.size());
  size_t references = 0;
  for (const DefinedAsset& defined : project_.definitions) {
    if (references > allowance) {
      definitions_.push_back({.definition = {defined.path}, .is_sound = false});
      continue;
    }
    definitions_.push_back(Resolve(defined, project_, graph_, channel_sets_.Finder(), diagnostics));
    references += definitions_.back().exporters.size();
    if (references > allowance) {
      diagnostics.ErrorAt(
          defined.place,
          "the definitions up to " + Quoted(defined.path) + " make more than " +
              Grouped(allowance) + " references, which is the limit for a project of its size",
          "Where many list the same assets, list those once in a group, and refer to that.");
    }
    for (const auto& [path, line] : definitions_.back().source_lines)
      graph_.assets[*graph_.Find(path)].is_ingredient = true;
  }
  for (AssetNode& asset : graph_.assets) {
    if (asset.origin < project_.sources.size()) {
      for (const std::string& path : SummaryOf(asset).references)
        graph_.Refer(asset, path, diagnostics);
      continue;
    }
    for (const std::string& path : definitions_[asset.origin - project_.sources.size()].links)
      graph_.Refer(asset, path, diagnostics);
  }
}

void CompiledProject::CompileDefinitions(Diagnostics& diagnostics) {
  for (const std::vector<size_t>& wave : OrderInWaves(project_, definitions_, diagnostics)) {
    std::vector<uint32_t> ready;
    for (const size_t i : wave) {
      if (definitions_[i].is_sound && GatherExports(definitions_[i]) &&
          GatherSources(project_.definitions[i], definitions_[i])) {
        ready.push_back(static_cast<uint32_t>(project_.sources.size() + i));
      }
    }
    Update(ready, diagnostics);
  }
}

// False if an exporter failed, which has been reported.
bool CompiledProject::GatherExports(ResolvedDefinition& resolved) const {
  for (const std::string& path : resolved.exporters) {
    const AssetNode& asset = graph_.assets[*graph_.Find(path)];
    if (entries_[asset.origin] == nullptr) return false;
    resolved.definition.references[path].exports = SummaryOf(asset).exports;
  }
  return true;
}

// False if one of them failed, which has been reported.
bool CompiledProject::GatherSources(const DefinedAsset& defined,
                                    ResolvedDefinition& resolved) const {
  for (const auto& [path, line] : resolved.source_lines) {
    const AssetNode& asset = graph_.assets[*graph_.Find(path)];
    if (entries_[asset.origin] == nullptr) return false;
    if (asset.origin >= project_.sources.size()) {
      const auto& earlier = definitions_[asset.origin - project_.sources.size()].sources;
      resolved.sources.insert(earlier.begin(), earlier.end());
      continue;
    }
    const Source& source = project_.sources[asset.origin];
    const bool is_clip = asset.type == &kAssetType<Animation>;
    resolved.sources[path] = {&source, channel_sets_.Found(project_.SettingsOf(source).channels),
                              is_clip ? path.substr(source.path.size() + 1) : "",
                              project_.SettingsOf(source, path)};
  }
  const JsonValue& fields = resolved.definition.fields;
  const auto clip = resolved.sources.find(fields["clip"].string);
  if (defined.compiler->type == &kAssetType<Animation> && clip != resolved.sources.end()) {
    resolved.sources[defined.path] = WithOwnStep(clip->second, project_, defined, fields);
  }
  return true;
}

void CompiledProject::Update(const std::vector<uint32_t>& origins, Diagnostics& diagnostics) {
  const std::vector<ObjectStore::Entry*> updated =
      store_.Update(origins.size(), [&](size_t i) { return TaskOf(origins[i]); }, diagnostics);
  for (size_t i = 0; i < origins.size(); ++i) entries_[origins[i]] = updated[i];
}

}  // namespace sinew::packer
