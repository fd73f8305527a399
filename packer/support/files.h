#ifndef SINEW_PACKER_SUPPORT_FILES_H_
#define SINEW_PACKER_SUPPORT_FILES_H_

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

// All that the packer asks of the file system. Paths are UTF-8 on every system.
namespace sinew::packer {

enum class PathKind : uint8_t { kMissing, kFile, kFolder, kOther };

// Follows links. kOther is a pipe, a device, or something that may not be looked at.
PathKind KindOfPath(const std::string& path);

std::string JoinPath(const std::string& folder, std::string_view name);
std::string FolderOf(const std::string& path);  // Empty for a bare name.
std::string NameOf(const std::string& path);

// Takes each "NAME/../" out, and leaves the rest as it is.
std::string WithoutDots(std::string path);

// Absolute, with `/` between its parts and no links. Empty if there is no such file.
std::string RealPath(const std::string& path);

// Reads only a regular file, as a pipe or a device may never end, and only up to `limit` bytes.
std::error_code ReadFile(const std::string& path, uint64_t limit, std::string* bytes);

struct FolderEntry {
  std::string name;
  bool is_folder = false;  // Or a link to one.
};

// Sorted by their bytes, so that every machine gives the same order.
std::error_code ListFolder(const std::string& folder, std::vector<FolderEntry>* entries);

std::error_code CreateFolders(const std::string& folder);
void TryToRemoveFile(const std::string& path);

// Whether a change must be on the disk when the call returns.
enum class Sync : bool { kNo, kYes };

// Makes a file that did not exist.
std::error_code WriteNewFile(const std::string& path, std::span<const uint8_t> bytes,
                             Sync sync = Sync::kYes);

// Replaces `to` in one step.
std::error_code RenameFile(const std::string& from, const std::string& to, Sync sync = Sync::kYes);

// Writes to PATH.RANDOM.new and renames that, without waiting for the disk. For files that show
// their own damage, and that several processes may write at once.
std::error_code ReplaceFileQuickly(const std::string& path, std::span<const uint8_t> bytes);

// Excludes every other holder of the same file, in any process. The system lets go of it if the
// process dies.
class FileLock {
 public:
  // Makes the file if need be, and waits for its turn.
  explicit FileLock(const std::string& path);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

  std::error_code error() const { return error_; }

 private:
  intptr_t handle_ = -1;
  std::error_code error_;
};

inline std::span<const uint8_t> AsBytes(const std::string& text) {
  return {reinterpret_cast<const uint8_t*>(text.data()), text.size()};
}

}  // namespace sinew::packer

#endif  // SINEW_PACKER_SUPPORT_FILES_H_
