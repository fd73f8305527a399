#include "sinew/packer/link/output_folder.h"

#include <algorithm>
#include <cstdint>
#include <set>
#include <system_error>
#include <utility>
#include <vector>

#include "sinew/packer/support/files.h"
#include "sinew/packer/support/records.h"
#include "sinew/partitions/index.h"
#include "sinew/partitions/internal/file_format.h"
#include "sinew/platform/default_allocator.h"
#include "sinew/platform/file_stream.h"

namespace sinew::packer {
namespace {

using sinew::internal::FileKind;

// The lock file stays: deleting it would let a waiter and a newcomer each lock a file of their own.
constexpr char kLockName[] = ".sinew-lock";
constexpr char kJournalName[] = ".sinew-journal";
constexpr char kTemporaryName[] = ".sinew-new";
constexpr char kTemporaryHeaderName[] = ".sinew-new-header";

// The journal is cut into pages, so that adding a name takes no longer as it grows.
constexpr size_t kNamesInPage = 128;

std::string PageName(size_t page) {
  return page == 0 ? kJournalName : std::string(kJournalName) + "-" + std::to_string(page);
}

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

bool IsNamedByContent(const std::string& name) {
  const size_t dot = name.find_first_not_of("0123456789abcdef");
  return dot == 16 && (name.substr(dot) == ".partition" || name.substr(dot) == ".names");
}

}  // namespace

bool IsOutputName(const std::string& name) {
  return IsNamedByContent(name) || name == Index::kFileName || name == kHeaderName;
}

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
  std::string sealed;
  for (size_t page = 0; !ReadFile(PathOf(PageName(page)), UINT32_MAX, &sealed); ++page) {
    std::vector<std::string> names;
    if (!Unseal(AsBytes(sealed), names)) continue;
    for (const std::string& name : names) Note(name);
  }
}

OutputFolder::~OutputFolder() {
  if (!lock_) return;
  for (const char* name : {kTemporaryName, kTemporaryHeaderName}) TryToRemoveFile(PathOf(name));
  const std::optional<std::set<std::string>> indexed = IndexedFiles(folder_);
  if (!indexed && KindOfPath(PathOf(Index::kFileName)) != PathKind::kMissing) return;

  // A file that can't be deleted, as on Windows while a game reads it, is tried again next time.
  bool all_gone = true;
  for (const std::string& name : journal_) {
    if (!IsNamedByContent(name) || (indexed && indexed->contains(name))) continue;
    TryToRemoveFile(PathOf(name));
    all_gone = all_gone && KindOfPath(PathOf(name)) == PathKind::kMissing;
  }
  if (!all_gone) return;
  size_t pages = 0;
  while (KindOfPath(PathOf(PageName(pages))) != PathKind::kMissing) ++pages;
  while (pages > 0) TryToRemoveFile(PathOf(PageName(--pages)));
}

bool OutputFolder::Add(const PackedFile& file) {
  if (!ok_ || Holds(file.name, file.bytes)) return false;
  Note(file.name);
  return SaveJournal() && Publish(file);
}

void OutputFolder::Commit(const PackedFile& index, const std::optional<std::string>& header) {
  // All is written before the index's rename, which is the switch.
  const bool replaces_header =
      ok_ && header && !Holds(kHeaderName, AsBytes(*header)) &&
      Check(WriteNewFile(PathOf(kTemporaryHeaderName), AsBytes(*header)), kHeaderName);
  if (ok_ && !Holds(index.name, index.bytes)) {
    for (const std::string& name : IndexedFiles(folder_).value_or(std::set<std::string>()))
      Note(name);
    if (SaveJournal()) Publish(index);
  }
  if (ok_ && replaces_header) {
    Check(RenameFile(PathOf(kTemporaryHeaderName), PathOf(kHeaderName)), kHeaderName);
  }
}

void OutputFolder::Note(const std::string& name) {
  if (journal_.insert(name).second) journal_order_.push_back(name);
}

// It isn't synced: losing it only leaves a stray file.
bool OutputFolder::SaveJournal() {
  while (ok_ && saved_names_ < journal_order_.size()) {
    const size_t page = saved_names_ / kNamesInPage;
    saved_names_ = std::min(journal_order_.size(), (page + 1) * kNamesInPage);
    const std::vector<std::string> names(
        journal_order_.begin() + static_cast<ptrdiff_t>(page * kNamesInPage),
        journal_order_.begin() + static_cast<ptrdiff_t>(saved_names_));
    if (Check(WriteNewFile(PathOf(kTemporaryName), Seal(names), Sync::kNo), kJournalName)) {
      Check(RenameFile(PathOf(kTemporaryName), PathOf(PageName(page)), Sync::kNo), kJournalName);
    }
  }
  return ok_;
}

// The file takes its name only once it is whole.
bool OutputFolder::Publish(const PackedFile& file) {
  return Check(WriteNewFile(PathOf(kTemporaryName), file.bytes), file.name) &&
         Check(RenameFile(PathOf(kTemporaryName), PathOf(file.name)), file.name);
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
