#include "sinew/packer/pipeline/pipeline.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "sinew/packer/import/import.h"
#include "sinew/packer/link/loaded_build.h"
#include "sinew/packer/link/output_folder.h"
#include "sinew/packer/project/compile_settings.h"
#include "sinew/packer/project/path_rules.h"
#include "sinew/packer/project/read_file.h"
#include "sinew/packer/support/files.h"
#include "sinew/packer/support/records.h"
#include "sinew/packer/support/text.h"
#include "sinew/packer/support/this_program.h"

namespace sinew::packer {
namespace {

Baseline ReadBaseline(const std::string& folder, Diagnostics& diagnostics) {
  Baseline baseline;
  if (folder.empty()) return baseline;
  Diagnostics faults;
  const std::unique_ptr build = LoadedBuild::Open(folder, std::nullopt, faults);
  for (Diagnostic fault : faults.all()) {
    fault.fix = "A baseline is the folder of a shipped build, with its index and its .names files.";
    diagnostics.Add(std::move(fault));
  }
  if (!build) return baseline;
  for (const PartitionNames& partition : build->partitions()) {
    std::vector<AssetId>& ids = baseline[partition.name];
    for (const NamedAsset& asset : partition.assets) ids.push_back(asset.id);
  }
  return baseline;
}

// A fault of a rig or of a set of channels is met both when it is surveyed and when it is compiled.
void AppendEachOnce(const Diagnostics& messages, Diagnostics& diagnostics) {
  std::set<std::string> seen;
  for (const Diagnostic& message : messages.all()) {
    if (seen.insert(message.ToString()).second) diagnostics.Add(message);
  }
}

}  // namespace

Pipeline::Pipeline(PipelineOptions options, const TypeRegistry& types)
    : options_(std::move(options)),
      types_(types),
      tool_(options_.cache.empty() ? Digest() : DigestOfThisProgram()),
      memory_key_(DigestOfRecords(tool_, RealPath(""), options_.inputs, options_.listing,
                                  options_.output, options_.compile.byte_order)),
      cache_(tool_ == Digest() ? "" : options_.cache, options_.cache_bytes),
      store_(cache_, tool_, options_.compile.parallel_for, options_.progress) {}

std::optional<PackResult> Pipeline::Pack(Diagnostics& diagnostics) {
  constexpr int kTries = 3;
  Diagnostics messages;
  RelinkResult linked;
  store_.BeginRun();
  for (int tries = 0; tries == 0 || (linked.sources_changed && tries < kTries); ++tries) {
    messages = {};
    linked = PackOnce(messages);
  }
  if (linked.sources_changed) {
    messages.Error("", "the sources keep changing while they are packed",
                   "Pack again when they are saved.");
  }
  if (linked.ok) store_.EndRun();
  if (!linked.ok) placement_.reset();
  Remember(messages);
  AppendEachOnce(messages, diagnostics);
  return linked.ok ? std::optional(Summarize(linked)) : std::nullopt;
}

RelinkResult Pipeline::PackOnce(Diagnostics& diagnostics) {
  placement_.reset();
  project_.reset();
  users_.clear();
  Project read;
  options_.compile.parallel_for(2, [&](size_t half) {
    if (half == 1) return Recall();
    Listing listing = List(diagnostics);
    folders_ = std::move(listing.folders);
    read =
        ReadProject(std::move(listing), options_.compile.modules, options_.overrides, diagnostics);
  });
  if (read.sources.empty() && read.definitions.empty() && !diagnostics.has_errors()) {
    diagnostics.ErrorAt({read.root}, "the project has no source files",
                        "Put .gltf, .glb, .fbx or .bvh files in it.");
  }
  const Baseline baseline = ReadBaseline(options_.baseline, diagnostics);

  CompiledProject& project = project_.emplace(std::move(read), options_.compile, types_, store_);
  project.CompileAll(diagnostics);
  const Placement& placement =
      placement_.emplace(PlaceAssets(project.graph(), baseline, diagnostics));
  if (diagnostics.has_errors()) return {};
  ReportLeftOut(project.graph(), placement, diagnostics);
  return Relink({project, placement, options_.output, options_.compile, types_, link_memo_, nullptr,
                 options_.link_progress},
                diagnostics);
}

std::optional<PackResult> Pipeline::Repack(const std::set<std::string>& changed,
                                           Diagnostics& diagnostics) {
  if (!placement_ || !project_) return Pack(diagnostics);
  IndexFiles();
  std::set<uint32_t> origins;
  for (const std::string& file : changed) {
    const auto [first, end] = users_.equal_range(file);
    if (first == end ? DependsOn(file) : !StampOf(file)) return Pack(diagnostics);
    for (auto user = first; user != end; ++user) origins.insert(user->second);
  }
  Diagnostics messages;
  if (!project_->Recompile({origins.begin(), origins.end()}, messages)) return Pack(diagnostics);
  for (const uint32_t origin : origins) IndexFilesOf(origin);
  RelinkResult linked = Relink(
      {*project_, *placement_, options_.output, options_.compile, types_, link_memo_, &origins},
      messages);
  if (!linked.ok) return Pack(diagnostics);
  diagnostics.Append(messages);
  return Summarize(linked);
}

bool Pipeline::DependsOn(const std::string& file) {
  const std::string name = NameOf(file);
  if (name == kProjectFileName || (HasSourceExtension(name) && !IsHiddenOrBackup(name)))
    return true;
  IndexFiles();
  // After a failure it could be a side file that was missing.
  return users_.contains(file) || (!placement_ && !name.starts_with('.') && !IsOutputName(name));
}

std::optional<std::vector<uint8_t>> Pipeline::CompileAlone(const std::string& name,
                                                           Diagnostics& diagnostics) {
  Listing listing = List(diagnostics);
  const auto listed = std::ranges::find(listing.files, name, &ListedFile::name);
  const bool is_listed = listed != listing.files.end();
  std::shared_ptr<const JsonValue> project_file;
  if (is_listed && NameOf(name) == kProjectFileName) {
    std::optional<JsonValue> root = ReadJsonOrReport(listed->file, diagnostics);
    if (!root) return std::nullopt;
    project_file = listed->parsed = std::make_shared<const JsonValue>(std::move(*root));
  }
  Project read =
      ReadProject(std::move(listing), options_.compile.modules, options_.overrides, diagnostics);
  if (diagnostics.has_errors()) return std::nullopt;
  if (project_file != nullptr) {
    const std::string text = CompileSettings(*project_file);
    return std::vector<uint8_t>(text.begin(), text.end());
  }
  if (!is_listed) {
    diagnostics.ErrorAt({options_.listing}, "it lists no source " + Quoted(name));
    return std::nullopt;
  }
  // By its path, since a build system may keep equal sources in one file.
  const auto source = static_cast<size_t>(
      std::ranges::find(read.sources, PathOfSource(name), &Source::path) - read.sources.begin());
  return CompiledProject(std::move(read), options_.compile, types_, store_)
      .CompileAlone(source, diagnostics);
}

Listing Pipeline::List(Diagnostics& diagnostics) const {
  if (options_.list) return options_.list(diagnostics);
  return options_.listing.empty() ? ListInputs(options_.inputs, diagnostics)
                                  : ReadListing(options_.listing, diagnostics);
}

PackResult Pipeline::Summarize(const RelinkResult& linked) const {
  PackResult result = {.sources = project_->project().sources.size(),
                       .linked = linked.linked,
                       .bytes = linked.bytes};
  const AssetGraph& graph = project_->graph();
  for (uint32_t origin = 0; origin < graph.origins.size(); ++origin) {
    const ObjectStore::Entry& entry = project_->EntryOf(origin);
    (entry.was_compiled ? result.compiled : result.cached) += entry.summary.assets.size();
  }
  const std::vector<bool> placed = ArePlaced(graph, *placement_);
  result.packed = static_cast<size_t>(std::ranges::count(placed, true));
  return result;
}

void Pipeline::IndexFiles() {
  if (!placement_ || !users_.empty()) return;
  for (uint32_t origin = 0; origin < project_->graph().origins.size(); ++origin)
    IndexFilesOf(origin);
}

void Pipeline::IndexFilesOf(uint32_t origin) {
  for (const ObjectStore::FileUse& file : project_->EntryOf(origin).files) {
    // As the watcher will spell it.
    const std::string path =
        file.path.find("..") == std::string::npos ? file.path : WithoutDots(file.path);
    const auto [first, end] = users_.equal_range(path);
    if (std::none_of(first, end, [&](const auto& user) { return user.second == origin; })) {
      users_.emplace(path, origin);
    }
  }
}

void Pipeline::Recall() {
  if (std::exchange(has_recalled_, true)) return;
  const std::optional<std::string> memory = cache_.Get(memory_key_);
  Digest its_key;
  if (memory && (!Unseal(AsBytes(*memory), its_key, store_.entries(), link_memo_) ||
                 its_key != memory_key_)) {
    store_.entries().clear();
    link_memo_ = {};
  }
  remembered_links_ = DigestOfRecords(link_memo_);
}

void Pipeline::Remember(Diagnostics& diagnostics) {
  const Digest links = DigestOfRecords(link_memo_);
  const bool links_changed = std::exchange(remembered_links_, links) != links;
  if ((store_.TakeChanged() || links_changed) && tool_ != Digest()) {
    cache_.Put(memory_key_, Seal(memory_key_, store_.entries(), link_memo_));
  }
  cache_.Trim([&] {
    std::set<Digest> keys = {memory_key_};
    for (const auto& [name, entry] : store_.entries()) keys.insert({entry.input_key, entry.key});
    return keys;
  });
  if (cache_.TakeFailure()) {
    diagnostics.WarningAt({options_.cache},
                          "the cache cannot be written, so the next run will be slow",
                          "Make room, or give --cache another folder.");
  }
}

}  // namespace sinew::packer
