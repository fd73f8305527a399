// Changes files all together or not at all. Names run from the project's root.

#ifndef SINEW_STUDIO_EDIT_DISK_H_
#define SINEW_STUDIO_EDIT_DISK_H_

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <tuple>
#include <vector>

#include "sinew/packer/support/digest.h"

namespace sinew::studio {

struct Change {
  enum class Kind : uint8_t { kMakeFolder, kRemoveFolder, kMove, kWrite };

  // Null stands for no file.
  static Change Write(std::string name, const std::string* before, const std::string* after);
  Change Inverse() const;

  auto Tie() { return std::tie(kind, name, to, before, after); }

  Kind kind = Kind::kMove;
  std::string name;
  std::string to;
  // What the file holds. For a write, zero is no file. For a move, it is anything.
  packer::Digest before, after;
  // A write has only what differs, so that a long history of a large file is small.
  size_t offset = 0;
  std::string removed, inserted;
};

using Changes = std::vector<Change>;

// Each function refuses the edit if it fails.
class Disk {
 public:
  Disk(const std::string& root, std::function<bool()> may_write);
  Disk(const Disk&) = delete;
  Disk& operator=(const Disk&) = delete;
  ~Disk();

  std::string PathOf(const std::string& name) const { return root_ + "/" + name; }
  // Whether there is such a file or folder, and no link leads it out of the project.
  bool IsInside(const std::string& name) const;
  // In nanoseconds. Nothing if a further change could leave it the same.
  std::optional<int64_t> SettledTimeOf(const std::string& folder) const;
  std::string Read(const std::string& name) const;

  // Takes back a commit that a process left unfinished.
  void Recover();
  // Nothing is replaced or removed that is not as the change expects it, and no link is followed.
  void Commit(std::span<const Change> changes);
  // Keeps bytes out of sight, and gives the move that brings them to `name`.
  Change Hold(const std::string& name, std::string_view bytes);
  void Discard(const Change& held) const;

 private:
  void MakeStateFolders();
  void Perform(const Change& change, size_t number, bool keeps_old);
  void PerformWrite(const Change& change, size_t number, bool keeps_old);
  void RollBack();
  void TakeBack(const Change& change, size_t number);
  void ClearJournal() const;

  void CheckWay(const std::string& name) const;
  bool Exists(const std::string& name) const;
  packer::Digest DigestOfFile(const std::string& name) const;
  void Do(const std::string& name, const std::function<std::error_code()>& action) const;
  void Rename(const std::string& from, const std::string& to, bool syncs = false) const;
  void Create(const std::string& name, std::string_view bytes, const std::string& about) const;
  void MakeFolder(const std::string& name) const;
  void Remove(const std::string& name) const;

  std::string root_;
  std::function<bool()> may_write_;
  std::string held_;  // This process's folder for what has been undone, or is not yet imported.
  size_t held_count_ = 0;
};

}  // namespace sinew::studio

#endif  // SINEW_STUDIO_EDIT_DISK_H_
