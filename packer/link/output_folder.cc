#include "sinew/packer/link/output_folder.h"

#include <algorithm>
#include <cstdint>
#include <set>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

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
constexpr char kTemporaryHeaderName[] = ".sinew-new-header";

// The files that the folder's index names, if it has a sound one.
std::optional<std::set<std::string>> IndexedFiles(const std::string& folder) {
  FileStream stream(JoinPath(folder, Index::kFileName).c_str());
  Index index(DefaultAllocator());
  if (!index.Load(stream).ok()) return std::nullopt;
  std::set<std::string> names;
  for (const PartitionInfo& partition : index.partitions()) {
    names.insert({partition.file, PackedFileName(FileKind::kNames, partition.names_checksum)});
  }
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
  const auto indexed = IndexedFiles(folder);
  std::vector<FolderEntry> entries;
  const bool has_no_index = KindOfPath(JoinPath(folder, Index::kFileName)) == PathKind::kMissing;
  if ((!indexed && !has_no_index) || ListFolder(folder, &entries)) return;
  for (const auto& [name, is_folder] : entries) {
    if (is_folder || (indexed && indexed->contains(name))) continue;
    if (name == kTemporaryName || name == kTemporaryHeaderName || indexed_before.contains(name) ||
        IsNamedByItsContent(name, folder)) {
      TryToRemoveFile(JoinPath(folder, name));
    }
  }
}

// A header that is empty or cut short is ours too, and damaged.
bool IsTheUsersHeader(const std::string& path) {
  FileStream stream(path.c_str());
  std::string start(std::min<uint64_t>(stream.Size(), sizeof(kHeaderFirstLine) - 1), '\0');
  return stream.opened() && stream.ReadExactly(start.data(), start.size()).ok() &&
         !std::string_view(kHeaderFirstLine).starts_with(start);
}

}  // namespace

OutputFolder::OutputFolder(std::string folder, Diagnostics& diagnostics)
    : folder_(std::move(folder)), diagnostics_(diagnostics) {
  std::error_code error = CreateFolders(folder_);
  if (!error) error = lock_.emplace(PathOf(kLockName)).error();
  ok_ = !error;
  if (error) {
    diagnostics.Add({.file = folder_, .cause = "cannot be the output folder: " + error.message()});
    lock_.reset();
    return;
  }
  for (const char* name : {kTemporaryName, kTemporaryHeaderName}) TryToRemoveFile(PathOf(name));
  indexed_before_ = IndexedFiles(folder_).value_or(std::set<std::string>());
}

OutputFolder::~OutputFolder() {
  if (lock_) RemoveUnindexed(folder_, indexed_before_);
}

bool OutputFolder::Add(const PackedFile& file) {
  // The file takes its name only once it is whole.
  return ok_ && !Holds(file.name, file.bytes) &&
         Check(WriteNewFile(PathOf(kTemporaryName), file.bytes), file.name) &&
         Check(RenameFile(PathOf(kTemporaryName), PathOf(file.name)), file.name);
}

void OutputFolder::Commit(const PackedFile& index, const std::optional<std::string>& header) {
  bool replaces_header = ok_ && header && !Holds(kHeaderName, AsBytes(*header));
  if (replaces_header && IsTheUsersHeader(PathOf(kHeaderName))) {
    diagnostics_.WarningAt({PathOf(kHeaderName)},
                           "the packer did not write it, so it is left alone",
                           "Delete it to get the header of constants.");
    replaces_header = false;
  }
  // All is written before the index's rename, which is the switch.
  if (replaces_header)
    Check(WriteNewFile(PathOf(kTemporaryHeaderName), AsBytes(*header)), kHeaderName);
  Add(index);
  if (ok_ && replaces_header) {
    Check(RenameFile(PathOf(kTemporaryHeaderName), PathOf(kHeaderName)), kHeaderName);
  }
}

bool OutputFolder::Holds(const std::string& name, std::span<const uint8_t> bytes) const {
  std::string held;
  return !ReadFile(PathOf(name), bytes.size(), &held) && std::ranges::equal(AsBytes(held), bytes);
}

bool OutputFolder::Check(std::error_code error, const std::string& name) {
  if (error) {
    diagnostics_.Add({.file = PathOf(name), .cause = "cannot be written: " + error.message()});
    ok_ = false;
  }
  return ok_;
}

}  // namespace sinew::packer
