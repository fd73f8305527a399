#include "sinew/packer/support/file_stamp.h"

#include <chrono>
#include <cstdlib>

#ifdef _WIN32
#include <windows.h>

#include <filesystem>
#else
#include <sys/stat.h>
#endif

namespace sinew::packer {
namespace {

constexpr int64_t kSecond = 1'000'000'000;

}  // namespace

#ifdef _WIN32

std::optional<FileStamp> StampOf(const std::string& path) {
  const std::filesystem::path wide = std::u8string(path.begin(), path.end());
  const HANDLE file = CreateFileW(wide.c_str(), FILE_READ_ATTRIBUTES,
                                  FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                  OPEN_EXISTING, 0, nullptr);
  if (file == INVALID_HANDLE_VALUE) return std::nullopt;
  BY_HANDLE_FILE_INFORMATION info;
  FILE_BASIC_INFO times;
  const bool known = GetFileInformationByHandle(file, &info) &&
                     GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof(times));
  CloseHandle(file);
  if (!known) return std::nullopt;

  // Windows counts in 100 ns from 1601. FAT has no time of change.
  const auto since_1970 = [&](LARGE_INTEGER time) {
    const uint64_t ticks = time.QuadPart != 0 ? time.QuadPart : times.LastWriteTime.QuadPart;
    return static_cast<int64_t>((ticks - 116'444'736'000'000'000) * 100);
  };
  return FileStamp{uint64_t{info.nFileSizeHigh} << 32 | info.nFileSizeLow,
                   uint64_t{info.nFileIndexHigh} << 32 | info.nFileIndexLow,
                   since_1970(times.LastWriteTime), since_1970(times.ChangeTime)};
}

#else

std::optional<FileStamp> StampOf(const std::string& path) {
  struct stat info = {};
  if (stat(path.c_str(), &info) != 0 || !S_ISREG(info.st_mode)) return std::nullopt;
#ifdef __APPLE__
  const timespec modified = info.st_mtimespec, changed = info.st_ctimespec;
#else
  const timespec modified = info.st_mtim, changed = info.st_ctim;
#endif
  const auto nanoseconds = [](const timespec& time) {
    return static_cast<int64_t>(static_cast<uint64_t>(time.tv_sec) * kSecond + time.tv_nsec);
  };
  return FileStamp{static_cast<uint64_t>(info.st_size), info.st_ino, nanoseconds(modified),
                   nanoseconds(changed)};
}

#endif

FileStamp SettledStampOf(const std::string& path) {
  const std::chrono::nanoseconds now = std::chrono::system_clock::now().time_since_epoch();
  const std::optional<FileStamp> stamp = StampOf(path);
  if (!stamp) return {};
  // File times advance in steps: of some milliseconds, or on old file systems of two seconds.
  const int64_t step = stamp->changed % (kSecond / 100) == 0 ? 2 * kSecond : kSecond / 50;
  return std::abs(now.count() - stamp->changed) > step ? *stamp : FileStamp();
}

}  // namespace sinew::packer
