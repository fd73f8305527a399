#include "sinew/packer/pipeline/relink.h"

#include <algorithm>
#include <cstddef>
#include <deque>
#include <optional>
#include <system_error>
#include <utility>

#include "sinew/packer/link/constants_header.h"
#include "sinew/packer/link/link.h"
#include "sinew/packer/link/output_folder.h"
#include "sinew/packer/support/files.h"
#include "sinew/packer/support/records.h"
#include "sinew/partitions/internal/file_format.h"
#include "sinew/partitions/loader.h"
#include "sinew/platform/default_allocator.h"

namespace sinew::packer {
namespace {

using sinew::internal::FileKind;

class Relinker {
 public:
  Relinker(const RelinkJob& job, Diagnostics& diagnostics)
      : project_(job.project),
        graph_(job.project.graph()),
        placement_(job.placement),
        options_(job.options),
        memo_(job.memo),
        changed_origins_(job.changed_origins),
        progress_(job.progress),
        diagnostics_(diagnostics),
        output_(job.folder, diagnostics),
        loader_(DefaultAllocator(), job.types),
        closures_(graph_.assets.size()),
        index_(placement_.size()) {}

  RelinkResult Run() {
    std::map<std::string, LinkMemo::Partition> made;
    const std::vector<bool> worth_a_look = PartitionsToLookAt();
    for (int p = 0; p < static_cast<int>(placement_.size()); ++p) {
      if (!output_.ok() || result_.sources_changed) return result_;
      if (progress_) progress_(p, placement_.size());
      const std::string& name = graph_.partitions[p].name;
      LinkMemo::Partition& known = made[name] = memo_.partitions[name];
      const Digest inputs = worth_a_look[p] ? InputsOf(p) : known.inputs;
      if (known.inputs != inputs || !IsOnDisk(known)) known = {inputs, Link(p)};
      index_[p] = known.entry;
      result_.bytes += known.entry.size;
    }
    if (failed_) return result_;

    const Digest header_inputs = changed_origins_ != nullptr ? memo_.header_inputs : HeaderInputs();
    const std::string header = output_.PathOf(kHeaderName);
    const bool has_header = memo_.header_inputs == header_inputs && StampOf(header) == memo_.header;
    output_.Commit(WriteIndex(index_, options_.byte_order),
                   has_header ? std::nullopt : std::optional(ConstantsHeader(graph_, placement_)));
    result_.ok = output_.ok();
    if (!result_.ok) return result_;

    // Under the lock, so these stamps are of what was just written or checked.
    for (auto& [name, known] : made) {
      known.file = SettledStampOf(PathOf(FileKind::kPartition, known.entry.checksum));
      known.names = SettledStampOf(PathOf(FileKind::kNames, known.entry.names_checksum));
    }
    memo_ = {std::move(made), header_inputs, SettledStampOf(header)};
    return result_;
  }

 private:
  std::string PathOf(FileKind kind, uint64_t checksum) const {
    return output_.PathOf(PackedFileName(kind, checksum));
  }

  // Those that hold a change, their descendants, and the ancestors that InputsOf() needs for them.
  std::vector<bool> PartitionsToLookAt() const {
    std::vector<bool> wanted(placement_.size(), changed_origins_ == nullptr);
    if (changed_origins_ == nullptr) return wanted;
    std::vector<bool> changed(graph_.assets.size());
    for (size_t i = 0; i < changed.size(); ++i)
      changed[i] = changed_origins_->contains(graph_.assets[i].origin);
    for (size_t p = 0; p < wanted.size(); ++p) {
      const int parent = graph_.partitions[p].parent;
      wanted[p] =
          (parent != kNoParent && wanted[parent]) ||
          std::ranges::any_of(placement_[p], [&](uint32_t asset) { return changed[asset]; });
    }
    for (size_t p = wanted.size() - 1; p > 0; --p) {
      if (wanted[p]) wanted[graph_.partitions[p].parent] = true;
    }
    return wanted;
  }

  // It covers what the assets refer to as well, since a change there may stop them from loading.
  Digest InputsOf(int partition) {
    const PartitionNode& node = graph_.partitions[partition];
    RecordWriter inputs;
    inputs.Add(node.name, node.parent == kNoParent ? "" : graph_.partitions[node.parent].name,
               node.budget);
    for (const uint32_t i : placement_[partition]) {
      const AssetNode& asset = graph_.assets[i];
      closures_[i] = project_.SummaryOf(asset).digest;
      for (const uint32_t used : asset.references)
        closures_[i] = DigestOfRecords(closures_[i], closures_[used]);
      inputs.Add(closures_[i], asset.id, asset.partition == kFree);
    }
    return inputs.digest();
  }

  Digest HeaderInputs() const {
    RecordWriter inputs;
    for (size_t p = 0; p < placement_.size(); ++p) {
      inputs.Add(graph_.partitions[p].name);
      for (const uint32_t i : placement_[p]) inputs.Add(graph_.assets[i].path, graph_.assets[i].id);
    }
    return inputs.digest();
  }

  bool IsOnDisk(const LinkMemo::Partition& known) const {
    return IsWhole(FileKind::kPartition, known.entry.checksum, known.file) &&
           IsWhole(FileKind::kNames, known.entry.names_checksum, known.names);
  }

  bool IsWhole(FileKind kind, uint64_t checksum, const FileStamp& stamp) const {
    const std::string path = PathOf(kind, checksum);
    if (StampOf(path) == stamp) return true;
    std::string bytes;
    sinew::internal::FileHeader header;
    return !ReadFile(path, UINT64_MAX, &bytes) && CheckFile(AsBytes(bytes), kind, &header).ok() &&
           header.checksum == checksum && header.size == bytes.size() &&
           header.byte_order ==
               (kind == FileKind::kNames ? ByteOrder::kLittle : options_.byte_order);
  }

  IndexedPartition Link(int partition) {
    std::optional<LinkedPartition> linked;
    if (const std::optional<std::vector<CompiledAsset>> assets = FetchAssets(partition)) {
      std::vector<const CompiledAsset*> compiled;
      for (const CompiledAsset& asset : *assets) compiled.push_back(&asset);
      linked = LinkPartition(graph_, partition, placement_[partition], compiled,
                             options_.byte_order, diagnostics_);
    }
    // After a failure it goes on only to report other budgets.
    failed_ = failed_ || !linked;
    if (failed_) return {};

    // Writing mostly waits for the disk. If the proof fails, the folder takes the files back.
    options_.parallel_for(2, [&](size_t half) {
      if (half == 0) {
        failed_ = !Prove(partition, linked->partition.file.bytes);
      } else {
        if (output_.Add(linked->partition.file)) result_.linked.push_back(linked->partition.name);
        output_.Add(linked->names);
      }
    });
    diagnostics_.Append(std::exchange(proof_faults_, {}));
    return linked->IndexEntry();
  }

  std::optional<std::vector<CompiledAsset>> FetchAssets(int partition) {
    const std::vector<uint32_t>& contents = placement_[partition];
    std::map<uint32_t, std::vector<size_t>> places;  // Of each origin's assets.
    for (size_t i = 0; i < contents.size(); ++i)
      places[graph_.assets[contents[i]].origin].push_back(i);
    const std::vector<std::pair<uint32_t, std::vector<size_t>>> origins(places.begin(),
                                                                        places.end());

    std::vector<CompiledAsset> assets(contents.size());
    options_.parallel_for(origins.size(), [&](size_t o) {
      std::optional<Object> object = project_.Fetch(origins[o].first);
      if (!object) return;
      for (const size_t i : origins[o].second) {
        const AssetNode& node = graph_.assets[contents[i]];
        AssetBody& body = object->bodies[node.number];
        assets[i] = {node.path,
                     node.type,
                     std::move(body.bytes),
                     project_.SummaryOf(node).references,
                     std::move(body.notes),
                     node.id};
      }
    });
    if (std::ranges::count(assets, nullptr, &CompiledAsset::type) == 0) return assets;
    result_.sources_changed = true;
    return std::nullopt;
  }

  bool Prove(int partition, const std::vector<uint8_t>& bytes) {
    if (!LoadOnly(graph_.partitions[partition].parent)) return false;
    return ProveItLoads(graph_, bytes, loader_, proof_faults_) && Unload(partition);
  }

  // Leaves just this partition and its ancestors loaded, from the files that are now in the folder.
  bool LoadOnly(int partition) {
    while (!loaded_.empty() && !graph_.IsWithin(partition, loaded_.back().first)) {
      Unload(loaded_.back().first);
      loaded_.pop_back();
    }
    std::vector<int> missing;
    for (; partition != (loaded_.empty() ? kNoParent : loaded_.back().first);
         partition = graph_.partitions[partition].parent) {
      missing.push_back(partition);
    }
    return std::all_of(missing.rbegin(), missing.rend(), [&](int ancestor) {
      const std::string path = PathOf(FileKind::kPartition, index_[ancestor].checksum);
      std::string& bytes = loaded_.emplace_back(ancestor, "").second;
      const std::error_code error = ReadFile(path, UINT64_MAX, &bytes);
      if (error) proof_faults_.ErrorAt({path}, "cannot be read: " + error.message());
      return !error && ProveItLoads(graph_, AsBytes(bytes), loader_, proof_faults_);
    });
  }

  bool Unload(int partition) {
    return loader_.Unload(HashName(graph_.partitions[partition].name)).ok();
  }

  CompiledProject& project_;
  const AssetGraph& graph_;
  const Placement& placement_;
  const CompileOptions& options_;
  LinkMemo& memo_;
  const std::set<uint32_t>* changed_origins_;
  const Progress& progress_;
  Diagnostics& diagnostics_;
  Diagnostics proof_faults_;  // Kept apart, since the output reports from another thread.
  OutputFolder output_;
  std::deque<std::pair<int, std::string>> loaded_;  // Partitions and their bytes, from the root.
  Loader loader_;
  std::vector<Digest> closures_;  // For each asset, of it and all that it leads to.
  std::vector<IndexedPartition> index_;
  RelinkResult result_;
  bool failed_ = false;
};

}  // namespace

RelinkResult Relink(const RelinkJob& job, Diagnostics& diagnostics) {
  return Relinker(job, diagnostics).Run();
}

}  // namespace sinew::packer
