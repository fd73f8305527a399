#include "sinew/packer/link/output_folder.h"

#include <algorithm>
#include <cstdint>
#include <set>
#include <system_error>

#include "sinew/packer/support/files.h"
#include "sinew/partitions/index.h"
#include "sinew/partitions/internal/file_format.h"
#include "sinew/platform/default_allocator.h"
#include "sinew/platform/file_stream.h"

namespace sinew::packer {
namespace {

using sinew::internal::FileHeader;
using sinew::internal::FileKind;

// The lock file stays: deleting it would let a waiter and a newcomer each lock a file of their own.
constexpr char kLockName[] = ".sinew-lock";
constexpr char kTemporaryName[] = ".sinew-new";

bool IsOnDisk(const PackedFile& file, const std::string& folder) {
  std::string bytes;
  return !ReadFile(JoinPath(folder, file.name), file.bytes.size(), &bytes) &&
         std::ranges::equal(AsBytes(bytes), file.bytes);
}

// The file takes its name only once it is whole.
bool Publish(const PackedFile& file, const std::string& folder, Diagnostics& diagnostics) {
  const std::string temporary = JoinPath(folder, kTemporaryName);
  const std::string path = JoinPath(folder, file.name);
  std::error_code error = WriteNewFile(temporary, file.bytes);
  if (!error) error = RenameFile(temporary, path);
  if (error) {
    TryToRemoveFile(temporary);
    diagnostics.Add({.file = path, .cause = "cannot be written: " + error.message()});
  }
  return !error;
}

// The files that the folder's index names, if it has a sound one.
std::optional<std::set<std::string>> IndexedFiles(const std::string& folder) {
  FileStream stream(JoinPath(folder, Index::kFileName).c_str());
  Index index(DefaultAllocator());
  if (!index.Load(stream).ok()) return std::nullopt;
  std::set<std::string> names = {PackedFileName(FileKind::kNames, index.names_checksum())};
  for (const PartitionInfo& partition : index.partitions()) names.insert(partition.file);
  return names;
}

// This is how what a killed run left behind is told from the user's files.
bool IsNamedByItsContent(const std::string& name, const std::string& folder) {
  FileStream stream(JoinPath(folder, name).c_str());
  uint8_t start[sinew::internal::StoredSize<FileHeader>()];
  if (!stream.opened() || !stream.ReadExactly(start, sizeof(start)).ok()) return false;
  return std::ranges::any_of(std::set{FileKind::kPartition, FileKind::kNames}, [&](FileKind kind) {
    FileHeader header;
    return ReadFileHeader(start, kind, &header).ok() &&
           name == PackedFileName(kind, header.checksum);
  });
}

// Deletes the packer's files that the index does not name. One that can't be deleted does no harm,
// and is tried again next time.
void RemoveUnindexed(const std::string& folder, const std::set<std::string>& indexed_before) {
  const std::optional<std::set<std::string>> indexed = IndexedFiles(folder);
  std::vector<std::string> names;
  if (!indexed || ListFolder(folder, &names)) return;
  for (const std::string& name : names) {
    if (indexed->contains(name)) continue;
    if (indexed_before.contains(name) || IsNamedByItsContent(name, folder)) {
      TryToRemoveFile(JoinPath(folder, name));
    }
  }
}

std::optional<std::vector<std::string>> PublishAll(const Build& build, const std::string& folder,
                                                   Diagnostics& diagnostics) {
  std::vector<std::string> written;
  for (const PackedPartition& partition : build.partitions) {
    if (IsOnDisk(partition.file, folder)) continue;
    if (!Publish(partition.file, folder, diagnostics)) return std::nullopt;
    written.push_back(partition.name);
  }
  // The index goes last, as it is the switch from the old build to the new.
  for (const PackedFile* file : {&build.names, &build.index}) {
    if (!IsOnDisk(*file, folder) && !Publish(*file, folder, diagnostics)) return std::nullopt;
  }
  return written;
}

}  // namespace

std::optional<std::vector<std::string>> WriteOutput(const Build& build, const std::string& folder,
                                                    Diagnostics& diagnostics) {
  const auto refuse = [&](std::error_code error) {
    diagnostics.Add({.file = folder, .cause = "cannot be the output folder: " + error.message()});
    return std::nullopt;
  };
  if (const std::error_code error = CreateFolders(folder)) return refuse(error);
  const FileLock lock(JoinPath(folder, kLockName));
  if (lock.error()) return refuse(lock.error());

  TryToRemoveFile(JoinPath(folder, kTemporaryName));
  const auto indexed_before = IndexedFiles(folder).value_or(std::set<std::string>());
  std::optional<std::vector<std::string>> written = PublishAll(build, folder, diagnostics);
  RemoveUnindexed(folder, indexed_before);  // After a failure, this takes back the new files.
  return written;
}

}  // namespace sinew::packer
