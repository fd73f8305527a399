// A commit of several changes first writes their list as the journal, and marks each change before
// it is made. Removing the journal ends the commit. While there is one, the marked changes can be
// taken back, the last first; only that one may not have been made.

#include "sinew/studio/edit/disk.h"

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <random>
#include <utility>

#include "sinew/packer/import/source_file.h"
#include "sinew/packer/support/files.h"
#include "sinew/packer/support/records.h"
#include "sinew/packer/support/text.h"
#include "sinew/studio/edit/paths.h"
#include "sinew/studio/edit/refusal.h"

namespace sinew::studio {
namespace {

namespace fs = std::filesystem;
using packer::Digest;
using packer::Quoted;

constexpr char kLock[] = ".sinew/saving.lock", kSaving[] = ".sinew/saving",
               kJournal[] = ".sinew/saving/journal", kHeld[] = ".sinew/held";

fs::path ToPath(const std::string& text) { return std::u8string(text.begin(), text.end()); }

std::span<const uint8_t> AsBytes(std::string_view text) {
  return {reinterpret_cast<const uint8_t*>(text.data()), text.size()};
}

Digest DigestOfText(const std::string* text) {
  return text != nullptr ? packer::DigestOf(AsBytes(*text)) : Digest();
}

std::string Staged(size_t number, const char* extension) {
  return std::string(kSaving) + "/" + std::to_string(number) + extension;
}

fs::file_status StatusOf(const std::string& path) {
  std::error_code missing;
  return fs::symlink_status(ToPath(path), missing);
}

// A journal may have come with the project, from anyone. No edit reaches into .git or the like.
bool CanComeOfAnEdit(const Change& change) {
  const auto can_change = [](const std::string& name) {
    return IsAtOrUnder(name, kTrashFolder) || IsAtOrUnder(name, kHeld) ||
           ("/" + name).find("/.") == std::string::npos;
  };
  return can_change(change.name) && can_change(change.to);
}

[[noreturn]] void RefuseAsChanged(const std::string& name) {
  Refuse(Quoted(name) + " has been changed outside Studio, so it is left alone.");
}

}  // namespace

Change Change::Write(std::string name, const std::string* before, const std::string* after) {
  std::string_view old, now;
  if (before != nullptr) old = *before;
  if (after != nullptr) now = *after;
  const size_t size = old.size();
  for (const size_t block : {size_t{4096}, size_t{1}}) {
    while (old.size() >= block && now.starts_with(old.substr(0, block))) {
      old.remove_prefix(block);
      now.remove_prefix(block);
    }
  }
  const size_t offset = size - old.size();
  for (const size_t block : {size_t{4096}, size_t{1}}) {
    while (old.size() >= block && now.ends_with(old.substr(old.size() - block))) {
      old.remove_suffix(block);
      now.remove_suffix(block);
    }
  }
  return {.kind = Change::Kind::kWrite,
          .name = std::move(name),
          .before = DigestOfText(before),
          .after = DigestOfText(after),
          .offset = offset,
          .removed = std::string(old),
          .inserted = std::string(now)};
}

Change Change::Inverse() const {
  Change inverse = *this;
  if (kind == Kind::kMakeFolder) inverse.kind = Kind::kRemoveFolder;
  if (kind == Kind::kRemoveFolder) inverse.kind = Kind::kMakeFolder;
  if (kind == Kind::kMove) std::swap(inverse.name, inverse.to);
  std::swap(inverse.before, inverse.after);
  std::swap(inverse.removed, inverse.inserted);
  return inverse;
}

Disk::Disk(const std::string& root, std::function<bool()> may_write)
    : root_(packer::RealPath(root)), may_write_(std::move(may_write)) {
  if (root_.empty() || packer::KindOfPath(root_) != packer::PathKind::kFolder) {
    Refuse(Quoted(root) + " is not a folder.");
  }
  std::random_device random;
  held_ = std::string(kHeld) + "/" + packer::Hex(uint64_t{random()} << 32 | random());
}

Disk::~Disk() {
  // An unfinished commit may have to bring a file back from there.
  std::error_code ignored;
  if (IsInside(held_) && !Exists(kJournal)) fs::remove_all(ToPath(PathOf(held_)), ignored);
}

bool Disk::IsInside(const std::string& name) const {
  return IsAtOrUnder(packer::RealPath(PathOf(name)), root_);
}

std::optional<int64_t> Disk::SettledTimeOf(const std::string& folder) const {
  using std::chrono::nanoseconds;
  std::error_code error;
  const fs::file_time_type time = fs::last_write_time(ToPath(PathOf(folder)), error);
  const nanoseconds since = time.time_since_epoch();
  // Times advance in steps: of some milliseconds, or on old file systems of two seconds.
  const std::chrono::milliseconds step(since.count() % 10'000'000 == 0 ? 2000 : 50);
  if (error || fs::file_time_type::clock::now() - time < step) return {};
  return since.count();
}

std::string Disk::Read(const std::string& name) const {
  if (Exists(name) && !IsInside(name)) Refuse(Quoted(name) + " is a link out of the project.");
  std::string bytes;
  const std::error_code error = packer::ReadFile(PathOf(name), packer::kMaxSourceBytes, &bytes);
  if (error) Refuse(Quoted(name) + " cannot be read: " + error.message() + ".");
  return bytes;
}

void Disk::Recover() {
  CheckWay(kJournal);
  if (Exists(kJournal)) {
    const packer::FileLock lock(PathOf(kLock));
    RollBack();
  }
  // What a killed process held is of no use to anyone, but another may be running.
  CheckWay(kHeld);
  std::vector<packer::FolderEntry> folders;
  std::error_code ignored = packer::ListFolder(PathOf(kHeld), &folders);
  for (const packer::FolderEntry& folder : folders) {
    const fs::path path = ToPath(PathOf(kHeld)) / ToPath(folder.name);
    const auto week_ago = fs::file_time_type::clock::now() - std::chrono::weeks(1);
    if (fs::last_write_time(path, ignored) < week_ago) fs::remove_all(path, ignored);
  }
}

void Disk::Commit(std::span<const Change> changes) {
  if (changes.empty()) return;
  MakeStateFolders();
  const packer::FileLock lock(PathOf(kLock));
  Do(kLock, [&] { return lock.error(); });
  RollBack();
  if (changes.size() == 1) return Perform(changes[0], 0, /*keeps_old=*/false);

  const std::vector<uint8_t> journal = packer::Seal(Changes(changes.begin(), changes.end()));
  try {
    const std::string staged = Staged(0, ".journal");
    Create(staged, {reinterpret_cast<const char*>(journal.data()), journal.size()}, kJournal);
    Rename(staged, kJournal, /*syncs=*/true);
    for (size_t i = 0; i < changes.size(); ++i) Perform(changes[i], i, /*keeps_old=*/true);
    Rename(kJournal, staged, /*syncs=*/true);
  } catch (Refusal& refusal) {
    try {
      RollBack();
    } catch (const Refusal&) {
      refusal.cause += " What was saved so far will be taken back at the next save or start.";
    }
    throw;
  }
  ClearJournal();
}

Change Disk::Hold(const std::string& name, std::string_view bytes) {
  MakeStateFolders();
  for (const std::string& folder : {std::string(kHeld), held_}) {
    CheckWay(folder);
    if (!Exists(folder)) MakeFolder(folder);
  }
  const Digest digest = packer::DigestOf(AsBytes(bytes));
  Change move = {Change::Kind::kMove, held_ + "/" + std::to_string(held_count_++), name, digest,
                 digest};
  Create(move.name, bytes, name);
  return move;
}

void Disk::Discard(const Change& held) const {
  if (!Exists(kJournal)) packer::TryToRemoveFile(PathOf(held.name));
}

void Disk::MakeStateFolders() {
  CheckWay(kSaving);
  for (const char* folder : {kStateFolder, kSaving, kTrashFolder}) {
    if (!Exists(folder)) MakeFolder(folder);
  }
  const std::string ignore = std::string(kStateFolder) + "/.gitignore";
  if (!Exists(ignore)) Create(ignore, "*\n", ignore);
}

void Disk::Perform(const Change& change, size_t number, bool keeps_old) {
  CheckWay(change.name);
  if (change.kind == Change::Kind::kWrite) return PerformWrite(change, number, keeps_old);
  if (change.kind == Change::Kind::kMove) CheckWay(change.to);
  const std::string& made = change.kind == Change::Kind::kMove ? change.to : change.name;
  if (change.kind != Change::Kind::kRemoveFolder && Exists(made)) {
    Refuse("There is already a " + Quoted(made) + ", which is left alone.");
  }
  if (change.kind != Change::Kind::kMakeFolder && !Exists(change.name)) {
    Refuse(Quoted(change.name) + " has been moved or deleted outside Studio.");
  }
  std::error_code error;
  if (change.kind == Change::Kind::kRemoveFolder
          ? StatusOf(PathOf(change.name)).type() != fs::file_type::directory ||
                !fs::is_empty(ToPath(PathOf(change.name)), error)
          : change.before != Digest() && DigestOfFile(change.name) != change.before) {
    RefuseAsChanged(change.name);
  }
  if (keeps_old) Create(Staged(number, ".begun"), "", made);
  if (change.kind == Change::Kind::kMakeFolder) MakeFolder(change.name);
  if (change.kind == Change::Kind::kRemoveFolder) Remove(change.name);
  if (change.kind == Change::Kind::kMove) Rename(change.name, change.to, !keeps_old);
}

void Disk::PerformWrite(const Change& change, size_t number, bool keeps_old) {
  const fs::file_status status = StatusOf(PathOf(change.name));
  const bool exists = fs::exists(status);
  std::string bytes = exists ? Read(change.name) : "";
  if (DigestOfText(exists ? &bytes : nullptr) != change.before) RefuseAsChanged(change.name);
  // Version control marks so a file that is not checked out.
  if (exists && (status.permissions() & fs::perms::owner_write) == fs::perms::none) {
    Refuse(Quoted(change.name) + " is read-only. Check it out, or make it writable.");
  }
  const auto stage = [&](const char* extension) {
    const std::string staged = Staged(number, extension);
    Create(staged, bytes, change.name);
    std::error_code ignored;
    if (exists) fs::permissions(ToPath(PathOf(staged)), status.permissions(), ignored);
  };
  if (keeps_old && exists) stage(".old");
  bytes.replace(change.offset, change.removed.size(), change.inserted);
  if (change.after != Digest()) stage(".new");
  if (keeps_old) Create(Staged(number, ".begun"), "", change.name);
  // Waiting for the disk took long enough for someone to save.
  if (DigestOfFile(change.name) != change.before) RefuseAsChanged(change.name);
  if (change.after == Digest()) return Remove(change.name);
  Rename(Staged(number, ".new"), change.name, !keeps_old);
}

void Disk::RollBack() {
  Changes changes;
  const bool is_read = !Exists(kJournal) || packer::Unseal(AsBytes(Read(kJournal)), changes);
  if (!is_read || !std::ranges::all_of(changes, CanComeOfAnEdit)) {
    Refuse(Quoted(kJournal) + " is damaged, so a save that was cut short cannot be taken back. " +
           "Check the project, and then remove that folder.");
  }
  for (size_t i = changes.size(); i-- > 0;) {
    if (!Exists(Staged(i, ".begun"))) continue;
    TakeBack(changes[i], i);
    Remove(Staged(i, ".begun"));
  }
  if (Exists(kJournal)) Remove(kJournal);
  ClearJournal();
}

// What has been changed outside since then stays.
void Disk::TakeBack(const Change& change, size_t number) {
  CheckWay(change.name);
  const bool exists = Exists(change.name);
  std::error_code error;
  switch (change.kind) {
    case Change::Kind::kMakeFolder:
      if (exists && fs::is_empty(ToPath(PathOf(change.name)), error)) Remove(change.name);
      return;
    case Change::Kind::kRemoveFolder:
      if (!exists) MakeFolder(change.name);
      return;
    case Change::Kind::kMove:
      CheckWay(change.to);
      if (!exists && Exists(change.to)) Rename(change.to, change.name);
      return;
    case Change::Kind::kWrite:
      if (DigestOfFile(change.name) != change.after) return;
      if (change.before == Digest()) return Remove(change.name);
      CheckWay(Staged(number, ".old"));
      Rename(Staged(number, ".old"), change.name);
  }
}

void Disk::ClearJournal() const {
  std::vector<packer::FolderEntry> files;
  if (packer::ListFolder(PathOf(kSaving), &files)) return;
  const std::string folder = PathOf(kSaving) + "/";
  for (const packer::FolderEntry& file : files) packer::TryToRemoveFile(folder + file.name);
}

void Disk::CheckWay(const std::string& name) const {
  CheckPath(name);
  for (std::string part = name; !part.empty(); part = AsPath(FolderPart(part))) {
    if (fs::is_symlink(StatusOf(PathOf(part)))) {
      Refuse(Quoted(part) + " is a link, and Studio changes nothing through one.");
    }
  }
}

bool Disk::Exists(const std::string& name) const { return fs::exists(StatusOf(PathOf(name))); }

Digest Disk::DigestOfFile(const std::string& name) const {
  return Exists(name) ? packer::DigestOf(AsBytes(Read(name))) : Digest();
}

void Disk::Do(const std::string& name, const std::function<std::error_code()>& action) const {
  const std::error_code error =
      may_write_ && !may_write_() ? std::make_error_code(std::errc::io_error) : action();
  if (error) Refuse(Quoted(name) + " cannot be saved: " + error.message() + ".");
}

void Disk::Rename(const std::string& from, const std::string& to, bool syncs) const {
  Do(to, [&] {
    const std::error_code error =
        packer::RenameFile(PathOf(from), PathOf(to), static_cast<packer::Sync>(syncs));
    // If only waiting for the disk failed, the change has been made.
    return error && !Exists(from) && Exists(to) ? std::error_code() : error;
  });
}

void Disk::Create(const std::string& name, std::string_view bytes, const std::string& about) const {
  Do(about, [&] {
    const std::error_code error = packer::WriteNewFile(PathOf(name), AsBytes(bytes),
                                                       static_cast<packer::Sync>(!bytes.empty()));
    if (error && error != std::errc::file_exists) packer::TryToRemoveFile(PathOf(name));
    return error;
  });
}

void Disk::MakeFolder(const std::string& name) const {
  Do(name, [&] {
    std::error_code error;
    fs::create_directory(ToPath(PathOf(name)), error);
    return error;
  });
}

void Disk::Remove(const std::string& name) const {
  Do(name, [&] {
    std::error_code error;
    fs::remove(ToPath(PathOf(name)), error);
    return error;
  });
}

}  // namespace sinew::studio
