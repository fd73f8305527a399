#include "sinew/packer/link/reasons.h"

#include <algorithm>
#include <string>

namespace sinew::packer {

Reasons::Reasons(std::span<const PartitionNames> partitions)
    : partitions_(partitions), children_(partitions.size()), users_(partitions.size()) {
  std::map<std::string_view, const NamedAsset*> free_assets;
  std::map<std::string_view, size_t> places;
  for (size_t p = 0; p < partitions.size(); ++p) {
    if (const auto parent = places.find(partitions[p].parent); parent != places.end()) {
      children_[parent->second].push_back(p);
    }
    places.emplace(partitions[p].name, p);
    std::vector<const NamedAsset*> queue;
    for (const NamedAsset& asset : partitions[p].assets) {
      if (asset.is_free) free_assets.emplace(asset.path, &asset);
      if (!asset.is_free) queue.push_back(&asset);
    }
    for (size_t next = 0; next < queue.size(); ++next) {
      const NamedAsset& user = *queue[next];
      for (const std::string& path : user.references) {
        const auto used = free_assets.find(path);
        if (used != free_assets.end() && users_[p].emplace(path, user.path).second)
          queue.push_back(used->second);
      }
    }
  }
}

Reason Reasons::For(size_t partition, const NamedAsset& asset) const {
  Reason reason;
  if (!asset.is_free) return reason;
  if (!AddChains(partition, asset.path, reason.chains)) return {Reason::Kind::kKept};
  reason.kind =
      users_[partition].contains(asset.path) ? Reason::Kind::kNeeded : Reason::Kind::kHoisted;
  return reason;
}

bool Reasons::AddChains(size_t partition, std::string_view path,
                        std::vector<Reason::Chain>& chains) const {
  const std::map<std::string_view, std::string_view>& users = users_[partition];
  if (!users.contains(path)) {
    const std::vector<size_t>& children = children_[partition];
    return children.size() >= 2 && std::ranges::all_of(children, [&](size_t child) {
             return AddChains(child, path, chains);
           });
  }
  std::vector<std::string_view> paths = {path};
  // The bound holds only against a names file that contradicts itself.
  while (users.contains(paths.back()) && paths.size() <= users.size())
    paths.push_back(users.at(paths.back()));
  chains.push_back({partitions_[partition].name, {paths.rbegin(), paths.rend()}});
  return true;
}

}  // namespace sinew::packer
