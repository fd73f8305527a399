#include "sinew/studio/catalog/layout.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "sinew/base/hash/name.h"
#include "sinew/packer/link/link.h"
#include "sinew/packer/support/records.h"
#include "sinew/partitions/loader.h"
#include "sinew/platform/default_allocator.h"

namespace sinew::studio::catalog {
namespace {

class LayoutMaker {
 public:
  LayoutMaker(const Snapshot& snapshot, const Workspace& workspace,
              const packer::ParallelFor& parallel_for, Layout& layout)
      : snapshot_(snapshot),
        partitions_(snapshot.graph.partitions),
        workspace_(workspace),
        parallel_for_(parallel_for),
        layout_(layout),
        loaded_(partitions_.size()),
        loader_(DefaultAllocator(), workspace.types) {
    layout.snapshot = snapshot.digest;
    layout.names.resize(partitions_.size());
    layout.bytes.resize(partitions_.size());
    layout.inputs.resize(partitions_.size());
  }

  void Run(const Layout& earlier) {
    const int count = static_cast<int>(partitions_.size());
    std::vector<bool> must_link(count);
    for (int p = 0; p < count; ++p) {
      layout_.inputs[p] = InputsOf(p);
      must_link[p] = !Reuse(p, earlier);
    }
    // A partition can be proved only with its ancestors loaded.
    for (int p = count - 1; p > 0; --p) {
      if (must_link[p]) must_link[partitions_[p].parent] = true;
    }
    for (int p = 0; p < count; ++p) {
      if (must_link[p]) Link(p);
      const std::optional<uint64_t> bytes = layout_.bytes[p];
      if (bytes) CheckBudget(partitions_[p], *bytes, layout_.names[p], faults_);
    }
    layout_.reasons.emplace(layout_.names);
    layout_.problems = Locate(faults_, snapshot_, workspace_);
  }

 private:
  packer::Digest InputsOf(int partition) const {
    const int parent = partitions_[partition].parent;
    packer::RecordWriter inputs;
    inputs.Add(partitions_[partition].name, snapshot_.is_outline, snapshot_.is_well_placed,
               parent == packer::kNoParent ? packer::Digest() : layout_.inputs[parent]);
    for (const uint32_t asset : snapshot_.placement[partition]) {
      const packer::AssetNode& node = snapshot_.graph.assets[asset];
      inputs.Add(node.id, node.partition == packer::kFree);
      if (snapshot_.HasCompiled(asset)) {
        inputs.Add(snapshot_.SummaryOf(asset).digest);
      } else {
        inputs.Add(node.path, snapshot_.digest);
      }
    }
    return inputs.digest();
  }

  bool Reuse(int partition, const Layout& earlier) {
    const auto same = std::ranges::find(earlier.inputs, layout_.inputs[partition]);
    if (same == earlier.inputs.end()) return false;
    layout_.names[partition] = earlier.names[same - earlier.inputs.begin()];
    layout_.bytes[partition] = earlier.bytes[same - earlier.inputs.begin()];
    return true;
  }

  // An asset that has not compiled is listed, with no bytes.
  void Link(int partition) {
    std::vector<uint32_t> compiled, others;
    for (const uint32_t asset : snapshot_.placement[partition]) {
      (snapshot_.HasCompiled(asset) ? compiled : others).push_back(asset);
    }
    std::optional<packer::LaidOutPartition> laid_out = LayOut(partition, compiled);
    packer::PartitionNames& names = layout_.names[partition] = {partitions_[partition].name};
    layout_.bytes[partition].reset();
    if (!laid_out) {
      layout_.snapshot = layout_.inputs[partition] = {};
      return;
    }
    names = std::move(laid_out->names);
    for (const uint32_t asset : others) names.assets.push_back(NameOnly(asset));
    if (!others.empty()) std::ranges::sort(names.assets, {}, &packer::NamedAsset::path);
    std::vector<uint8_t>& bytes = laid_out->packed.file.bytes;
    if (others.empty() && !snapshot_.is_outline) layout_.bytes[partition] = bytes.size();
    if (snapshot_.is_well_placed && !Prove(partition, std::move(bytes))) {
      layout_.inputs[partition] = {};
    }
  }

  std::optional<packer::LaidOutPartition> LayOut(int partition,
                                                 const std::vector<uint32_t>& contents) {
    std::optional<std::vector<packer::CompiledAsset>> assets =
        snapshot_.Fetch(contents, parallel_for_);
    if (!assets) return std::nullopt;
    std::vector<const packer::CompiledAsset*> pointers;
    pointers.reserve(assets->size());
    for (packer::CompiledAsset& asset : *assets) {
      asset.notes = {};
      pointers.push_back(&asset);
    }
    return LayOutPartition(snapshot_.graph, partition, contents, pointers, ByteOrder::kLittle,
                           faults_);
  }

  packer::NamedAsset NameOnly(uint32_t asset) const {
    const packer::AssetNode& node = snapshot_.graph.assets[asset];
    packer::NamedAsset named = {.path = node.path, .is_free = node.partition == packer::kFree};
    for (const uint32_t used : node.references) named.references.push_back(snapshot_.PathOf(used));
    return named;
  }

  bool Prove(int partition, std::vector<uint8_t> bytes) {
    for (int other = partition - 1; other >= 0; --other) {
      if (loaded_[other].empty() || snapshot_.graph.IsWithin(partition, other)) continue;
      if (loader_.Unload(HashName(partitions_[other].name)).ok())
        loaded_[other] = std::vector<uint8_t>();
    }
    const int parent = partitions_[partition].parent;
    if (parent != packer::kNoParent && loaded_[parent].empty()) return false;
    if (!ProveItLoads(snapshot_.graph, bytes, loader_, faults_)) return false;
    loaded_[partition] = std::move(bytes);
    return true;
  }

  const Snapshot& snapshot_;
  const std::vector<packer::PartitionNode>& partitions_;
  const Workspace& workspace_;
  const packer::ParallelFor& parallel_for_;
  Layout& layout_;
  packer::Diagnostics faults_;
  std::vector<std::vector<uint8_t>> loaded_;  // The bytes of the partitions that the loader has.
  Loader loader_;
};

}  // namespace

std::shared_ptr<const Layout> Linker::Link(const Snapshot& snapshot,
                                           const packer::ParallelFor& parallel_for) {
  const std::lock_guard lock(mutex_);
  if (last_->snapshot == snapshot.digest) return last_;
  const auto layout = std::make_shared<Layout>();
  LayoutMaker(snapshot, workspace_, parallel_for, *layout).Run(*last_);
  return last_ = layout;
}

}  // namespace sinew::studio::catalog
