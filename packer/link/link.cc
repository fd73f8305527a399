#include "sinew/packer/link/link.h"

#include <algorithm>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <utility>

#include "sinew/base/hash/name.h"
#include "sinew/packer/link/names.h"
#include "sinew/packer/support/text.h"
#include "sinew/partitions/loader.h"
#include "sinew/platform/default_allocator.h"

namespace sinew::packer {
namespace {

using Assets = std::vector<const CompiledAsset*>;
using AssetsById = std::unordered_map<AssetId, const CompiledAsset*>;

void Refuse(const CompiledAsset& asset, const std::string& cause, std::string fix,
            Diagnostics& diagnostics) {
  diagnostics.Add({.file = asset.file, .cause = Quoted(asset.path) + cause, .fix = std::move(fix)});
}

AssetsById AssignIds(const Assets& assets, Diagnostics& diagnostics) {
  AssetsById by_id;
  for (const CompiledAsset* asset : assets) {
    const CompiledAsset* first = by_id.emplace(HashName(asset->path), asset).first->second;
    if (first != asset) {
      const std::string from = first->file.empty() ? "" : " from " + Quoted(first->file);
      const std::string clash = first->path == asset->path
                                    ? " is also the path of another asset"
                                    : " has the same id as " + Quoted(first->path);
      Refuse(*asset, clash + from, "Rename one of them.", diagnostics);
    }
    if (static_cast<uint32_t>(asset->bytes.size()) != asset->bytes.size()) {
      Refuse(*asset, " takes 4 GB or more", "Split it.", diagnostics);
    }
  }
  return by_id;
}

// Puts each asset after those that it refers to, by a depth-first walk.
Assets OrderByReferences(const Assets& assets, const AssetsById& by_id, Diagnostics& diagnostics) {
  enum class State { kNew, kOpen, kPlaced };
  struct Visit {
    const CompiledAsset* asset;
    size_t next_reference = 0;
  };
  std::unordered_map<const CompiledAsset*, State> states;
  std::vector<Visit> stack;
  const auto open = [&](const CompiledAsset* asset) {
    if (states[asset] != State::kNew) return;
    states[asset] = State::kOpen;
    stack.push_back({asset});
  };

  Assets ordered;
  for (const CompiledAsset* root : assets) {
    for (open(root); !stack.empty();) {
      const CompiledAsset& asset = *stack.back().asset;
      if (stack.back().next_reference == asset.references.size()) {
        states[&asset] = State::kPlaced;
        ordered.push_back(&asset);
        stack.pop_back();
        continue;
      }
      const std::string& path = asset.references[stack.back().next_reference++];
      const auto target = by_id.find(HashName(path));
      if (target == by_id.end()) {
        Refuse(asset, " refers to " + Quoted(path) + ", which does not exist", "", diagnostics);
      } else if (states[target->second] == State::kOpen) {
        Refuse(asset, " refers to " + Quoted(path) + ", which leads back to it",
               "Remove one reference of the cycle.", diagnostics);
      } else {
        open(target->second);
      }
    }
  }
  return ordered;
}

// A module whose two halves disagree is caught here, and not in the game.
void ProveItLoads(const Build& build, const AssetsById& by_id, Diagnostics& diagnostics) {
  TypeRegistry types;
  Status status;
  for (const auto& [id, asset] : by_id) {
    if (status.ok() && types.Find(asset->type->id) == nullptr) status = types.Add(*asset->type);
  }
  Loader loader(DefaultAllocator(), types);
  LoadFailure failure;
  for (const PackedPartition& partition : build.partitions) {
    if (status.ok()) status = loader.Load(partition.file.bytes, &failure);
  }
  if (status.ok()) return;

  const std::string cause = std::string(" does not load: ") + status.message();
  if (const auto asset = by_id.find(failure.asset); asset != by_id.end()) {
    Refuse(*asset->second, cause, "", diagnostics);
  } else {
    diagnostics.Error("", "the output" + cause);
  }
}

Names NamesOf(const std::string& partition, const Assets& sorted) {
  Names names;
  NamedPartition& base = names.partitions.emplace_back(NamedPartition{partition});
  for (const CompiledAsset* asset : sorted) {
    base.assets.push_back(static_cast<uint32_t>(names.assets.size()));
    names.assets.push_back({asset->path, asset->type->name, asset->source, CostInPartition(*asset),
                            asset->references, asset->notes});
  }
  return names;
}

}  // namespace

std::optional<Build> Link(std::span<const CompiledAsset> assets, const LinkOptions& options,
                          Diagnostics& diagnostics) {
  Assets sorted;
  for (const CompiledAsset& asset : assets) sorted.push_back(&asset);
  std::ranges::stable_sort(sorted, {}, &CompiledAsset::path);

  Diagnostics faults;
  const AssetsById by_id = AssignIds(sorted, faults);
  const PartitionContents base = {options.partition, "", OrderByReferences(sorted, by_id, faults)};
  Build build;
  if (!faults.has_errors()) {
    build.partitions.push_back(WritePartition(base, options.byte_order));
    ProveItLoads(build, by_id, faults);
  }
  diagnostics.Append(faults);
  if (faults.has_errors()) return std::nullopt;

  build.names = WriteNames(NamesOf(base.name, sorted), options.byte_order);
  build.index = WriteIndex(build.partitions, build.names.checksum, options.byte_order);
  return build;
}

}  // namespace sinew::packer
