#include "sinew/studio/catalog/compiler.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "sinew/packer/support/files.h"
#include "sinew/packer/support/records.h"
#include "sinew/packer/support/this_program.h"
#include "sinew/studio/catalog/faulty_keys.h"

namespace sinew::studio::catalog {
namespace {

using packer::Digest;

bool HaveSourcesCompiled(const packer::CompiledProject& compiled) {
  for (uint32_t origin = 0; origin < compiled.project().sources.size(); ++origin) {
    if (!compiled.HasCompiled(origin)) return false;
  }
  return true;
}

// The store's entries change in place, so a snapshot keeps copies.
void CopyObjects(const packer::CompiledProject& compiled, const Snapshot& earlier,
                 std::vector<Snapshot::Origin>& origins) {
  std::unordered_map<uint64_t, const Snapshot::Origin*> known(earlier.origins.size());
  for (const Snapshot::Origin& origin : earlier.origins) {
    if (origin.object != nullptr) known.emplace(origin.object->key.low, &origin);
  }
  for (uint32_t i = 0; i < origins.size(); ++i) {
    if (!compiled.HasCompiled(i)) continue;
    const packer::ObjectStore::Entry& entry = compiled.EntryOf(i);
    const auto same = known.find(entry.key.low);
    const bool can_share = same != known.end() && same->second->object->key == entry.key &&
                           same->second->object->held.size() == entry.held.size();
    origins[i].object =
        can_share
            ? same->second->object
            : std::make_shared<StoredObject>(StoredObject{entry.key, entry.summary, entry.held});
  }
}

void CopyUses(const packer::CompiledProject& compiled, std::vector<Snapshot::Origin>& origins) {
  const packer::Project& project = compiled.project();
  const auto add = [&](const std::string& path, std::vector<uint32_t>& assets) {
    if (const std::optional<uint32_t> asset = compiled.graph().Find(path)) assets.push_back(*asset);
  };
  for (size_t i = 0; i < project.sources.size() && !project.channel_sets.empty(); ++i) {
    add(project.SettingsOf(project.sources[i]).channels, origins[i].ingredients);
  }
  for (size_t i = 0; i < compiled.definitions().size(); ++i) {
    const packer::ResolvedDefinition& resolved = compiled.definitions()[i];
    Snapshot::Origin& origin = origins[project.sources.size() + i];
    for (const auto& [path, target] : resolved.definition.references) add(path, origin.named);
    for (const auto& [path, set] : resolved.definition.channels) add(path, origin.ingredients);
    for (const auto& [path, line] : resolved.source_lines) add(path, origin.ingredients);
  }
}

void Place(Snapshot& snapshot, packer::Diagnostics& diagnostics) {
  packer::Diagnostics faults;
  snapshot.placement = PlaceAssets(snapshot.graph, {}, faults);
  snapshot.is_well_placed = !faults.has_errors();
  diagnostics.Append(faults);
  if (!diagnostics.has_errors()) ReportLeftOut(snapshot.graph, snapshot.placement, diagnostics);
}

void Finish(Snapshot& snapshot, const packer::Diagnostics& diagnostics,
            const Workspace& workspace) {
  snapshot.tree = Tree(snapshot);
  snapshot.problems = Locate(diagnostics, snapshot, workspace);
  packer::RecordWriter contents;
  for (const Snapshot::Origin& origin : snapshot.origins) {
    contents.Add(origin.object != nullptr ? origin.object->key : Digest());
  }
  snapshot.digest =
      contents.Add(snapshot.is_outline, snapshot.scan->digest, diagnostics.all()).digest();
}

}  // namespace

Compiler::Compiler(const Workspace& workspace, const packer::ParallelFor& parallel_for,
                   packer::Progress progress)
    : workspace_(workspace),
      tool_(packer::DigestOfThisProgram()),
      memory_key_(packer::DigestOfRecords(std::string("studio"), tool_, workspace.root)),
      cache_(tool_ == Digest() ? "" : workspace.CacheFolder(), Workspace::kCacheBytes),
      clip_cache_(cache_, tool_),
      options_{
          .modules = workspace.modules, .parallel_for = parallel_for, .clip_cache = &clip_cache_},
      store_(cache_, tool_, parallel_for, std::move(progress)) {}

std::shared_ptr<const Snapshot> Compiler::Outline(std::shared_ptr<const Scan> scan) {
  packer::Diagnostics diagnostics = scan->faults;
  std::optional<packer::CompiledProject> compiled;
  Read(scan->listing, compiled, diagnostics);
  compiled->Outline();

  const auto snapshot = std::make_shared<Snapshot>();
  snapshot->is_outline = true;
  snapshot->scan = std::move(scan);
  std::tie(snapshot->project, snapshot->graph) = compiled->Release();
  snapshot->origins.resize(snapshot->graph.origins.size());
  snapshot->placement.resize(snapshot->graph.partitions.size());
  Finish(*snapshot, diagnostics, workspace_);
  return snapshot;
}

std::shared_ptr<const Snapshot> Compiler::Compile(std::shared_ptr<const Scan> scan,
                                                  const Snapshot& earlier) {
  Recall();
  if (has_lost_objects_.exchange(false)) store_.entries().clear();
  store_.BeginRun();
  packer::Diagnostics diagnostics = scan->faults;
  std::optional<packer::CompiledProject> compiled;
  Read(scan->listing, compiled, diagnostics);
  compiled->CompileAll(diagnostics);

  // One wrong key fails its whole source, and would hide every clip of that. So such keys are left
  // out of what is shown, while the problems stay those of the files as they are.
  constexpr int kMostRetries = 4;
  packer::Listing mended = scan->listing;
  packer::Diagnostics faults = diagnostics;
  for (int i = 0; i < kMostRetries && !HaveSourcesCompiled(*compiled); ++i) {
    if (!DropFaultyKeys(std::exchange(faults, {}), mended)) break;
    Read(mended, compiled, faults);
    compiled->CompileAll(faults);
  }
  store_.EndRun();

  const auto snapshot = std::make_shared<Snapshot>();
  snapshot->scan = std::move(scan);
  snapshot->load = [this](const StoredObject& stored) { return Load(stored); };
  snapshot->origins.resize(compiled->graph().origins.size());
  CopyObjects(*compiled, earlier, snapshot->origins);
  CopyUses(*compiled, snapshot->origins);
  std::tie(snapshot->project, snapshot->graph) = compiled->Release();
  Place(*snapshot, diagnostics);
  Finish(*snapshot, diagnostics, workspace_);
  return snapshot;
}

bool Compiler::HaveInputsChanged() {
  return std::ranges::any_of(store_.entries(), [](const auto& named) {
    return !std::ranges::all_of(named.second.files, &packer::ObjectStore::FileUse::IsAsItWas);
  });
}

void Compiler::Remember() {
  if (store_.TakeChanged()) cache_.Put(memory_key_, packer::Seal(memory_key_, store_.entries()));
  cache_.Trim([&] {
    std::set<Digest> keys = {memory_key_};
    for (const auto& [name, entry] : store_.entries()) keys.insert({entry.input_key, entry.key});
    return keys;
  });
}

void Compiler::Recall() {
  if (std::exchange(has_recalled_, true)) return;
  const std::optional<std::string> memory = cache_.Get(memory_key_);
  Digest its_key;
  if (!memory || !packer::Unseal(packer::AsBytes(*memory), its_key, store_.entries()) ||
      its_key != memory_key_) {
    store_.entries().clear();
  }
}

void Compiler::Read(const packer::Listing& listing,
                    std::optional<packer::CompiledProject>& compiled,
                    packer::Diagnostics& diagnostics) {
  compiled.emplace(ReadProject(listing, options_.modules, {}, diagnostics), options_,
                   workspace_.types, store_);
}

std::optional<packer::Object> Compiler::Load(const StoredObject& stored) {
  if (packer::Object object; packer::Unseal(stored.held, object)) return object;
  std::optional<packer::Object> object = store_.Load(stored.key);
  if (!object) has_lost_objects_ = true;
  return object;
}

}  // namespace sinew::studio::catalog
