#ifndef SINEW_PACKER_SUPPORT_FILE_STAMP_H_
#define SINEW_PACKER_SUPPORT_FILE_STAMP_H_

#include <cstdint>
#include <optional>
#include <string>
#include <tuple>

namespace sinew::packer {

// What the file system says of a file. While it stays the same, so do the bytes: a program can put
// back the time of modification, but not the time of change.
struct FileStamp {
  uint64_t size = 0;
  uint64_t inode = 0;
  int64_t modified = 0, changed = 0;  // In nanoseconds since 1970.

  bool operator==(const FileStamp&) const = default;
  auto Tie() { return std::tie(size, inode, modified, changed); }
};

// Follows links. Gives nothing unless it is a regular file.
std::optional<FileStamp> StampOf(const std::string& path);

// A stamp to remember. Take it before reading the file. It matches no file if this one changed so
// lately that another edit could leave the same times.
FileStamp SettledStampOf(const std::string& path);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_SUPPORT_FILE_STAMP_H_
