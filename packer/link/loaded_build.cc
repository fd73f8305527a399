#include "sinew/packer/link/loaded_build.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <system_error>
#include <tuple>
#include <utility>

#include "sinew/packer/support/files.h"
#include "sinew/packer/support/text.h"
#include "sinew/platform/default_allocator.h"
#include "sinew/platform/file_stream.h"

namespace sinew::packer {
namespace {

bool Refuse(std::string file, std::string cause, Diagnostics& diagnostics) {
  diagnostics.Add({.file = std::move(file), .cause = std::move(cause), .fix = "Pack it again."});
  return false;
}

std::string WhyItHasNoIndex(const std::string& folder) {
  const PathKind kind = KindOfPath(folder);
  if (kind == PathKind::kMissing) return "there is no such folder";
  if (kind != PathKind::kFolder) return "it is not a folder";
  return "it is not a packed folder: there is no " + Quoted(Index::kFileName);
}

}  // namespace

LoadedBuild::LoadedBuild(const TypeRegistry& types)
    : types_(types), index_(DefaultAllocator()), loader_(DefaultAllocator(), types_) {}

std::unique_ptr<LoadedBuild> LoadedBuild::Open(const std::string& folder,
                                               const std::optional<TypeRegistry>& types,
                                               Diagnostics& diagnostics) {
  // A file goes missing when a packer replaces the build, and the index then names the new ones.
  // The packer may also have gone back to the first build by then, so an index that looks the same
  // proves nothing.
  constexpr int kTries = 10;
  Diagnostics faults;
  for (int tries = 0; tries < kTries; ++tries) {
    faults = {};
    std::unique_ptr<LoadedBuild> build(new LoadedBuild(types.value_or(TypeRegistry())));
    if (build->LoadIndex(folder, faults) && build->LoadNames(folder, faults) &&
        (!types || build->LoadPartitions(folder, faults))) {
      return build;
    }
    if (!build->missed_a_file_) break;
  }
  diagnostics.Append(faults);
  return nullptr;
}

bool LoadedBuild::LoadIndex(const std::string& folder, Diagnostics& diagnostics) {
  const std::string path = JoinPath(folder, Index::kFileName);
  if (KindOfPath(path) == PathKind::kMissing) {
    diagnostics.Add({.file = folder,
                     .cause = WhyItHasNoIndex(folder),
                     .fix = "Give the folder that `sinew pack` had after -o."});
    return false;
  }
  FileStream stream;
  Status status = stream.Open(path.c_str());
  if (status.ok()) status = index_.Load(stream);
  return status.ok() || Refuse(path, status.message(), diagnostics);
}

bool LoadedBuild::LoadNames(const std::string& folder, Diagnostics& diagnostics) {
  for (const PartitionInfo& partition : index_.partitions()) {
    const uint64_t checksum = partition.names_checksum;
    const std::string path =
        JoinPath(folder, PackedFileName(sinew::internal::FileKind::kNames, checksum));
    std::string bytes;
    if (const std::error_code error = ReadFile(path, UINT32_MAX, &bytes)) {
      missed_a_file_ = error == std::errc::no_such_file_or_directory;
      return Refuse(path, "cannot be read: " + error.message(), diagnostics);
    }
    const Status status = ReadNames(AsBytes(bytes), checksum, &partitions_.emplace_back());
    if (!status.ok()) return Refuse(path, status.message(), diagnostics);
  }
  for (const PartitionNames& partition : partitions_) {
    for (const NamedAsset& asset : partition.assets) assets_.push_back(&asset);
  }
  std::ranges::stable_sort(assets_, [](const NamedAsset* a, const NamedAsset* b) {
    return std::tie(a->path, b->bytes) < std::tie(b->path, a->bytes);
  });
  assets_.erase(std::ranges::unique(assets_, {}, &NamedAsset::path).begin(), assets_.end());
  return true;
}

const NamedAsset* LoadedBuild::Find(std::string_view path) const {
  const auto found = std::ranges::lower_bound(assets_, path, std::less<>(), &NamedAsset::path);
  return found != assets_.end() && (*found)->path == path ? *found : nullptr;
}

bool LoadedBuild::LoadPartitions(const std::string& folder, Diagnostics& diagnostics) {
  for (const PartitionInfo& partition : index_.partitions()) {
    const std::string path = JoinPath(folder, partition.file);
    FileStream stream;
    LoadFailure failure;
    Status status = stream.Open(path.c_str());
    missed_a_file_ = status.code() == StatusCode::kNotFound;
    if (status.ok()) status = loader_.Load(partition, stream, &failure);
    if (status.ok()) continue;

    std::string cause = status.message();
    const auto asset = std::ranges::find(assets_, failure.asset, &NamedAsset::id);
    if (asset != assets_.end()) {
      cause += ": " + Quoted((*asset)->path);
    } else if (failure.type[0] != '\0') {
      cause += ": " + Quoted(failure.type);
    }
    return Refuse(path, cause, diagnostics);
  }
  return true;
}

}  // namespace sinew::packer
