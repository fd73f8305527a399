#include "sinew/packer/support/files.h"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <random>

#ifdef _WIN32
#include <windows.h>
#else
#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace sinew::packer {
namespace {

namespace fs = std::filesystem;

constexpr size_t kLargestWrite = size_t{1} << 30;

fs::path ToPath(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string ToText(const fs::path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

std::error_code Errno() { return {errno == 0 ? EIO : errno, std::generic_category()}; }

}  // namespace

PathKind KindOfPath(const std::string& path) {
  std::error_code error;
  const fs::file_type type = fs::status(ToPath(path), error).type();
  if (type == fs::file_type::not_found) return PathKind::kMissing;
  if (type == fs::file_type::regular) return PathKind::kFile;
  return type == fs::file_type::directory ? PathKind::kFolder : PathKind::kOther;
}

std::string JoinPath(const std::string& folder, std::string_view name) {
  return ToText(ToPath(folder) / ToPath(name));
}

std::string FolderOf(const std::string& path) { return ToText(ToPath(path).parent_path()); }

std::string NameOf(const std::string& path) { return ToText(ToPath(path).filename()); }

std::string WithoutDots(std::string path) {
  for (size_t dots = path.find("/../", 1); dots != std::string::npos;) {
    const size_t start = path.rfind('/', dots - 1) + 1;
    const std::string name = path.substr(start, dots - start);
    const bool cancels = !name.empty() && name != "." && name != "..";
    if (cancels) path.erase(start, dots + 4 - start);
    dots = path.find("/../", cancels ? 1 : dots + 1);
  }
  return path;
}

std::string RealPath(const std::string& path) {
  std::error_code error;
  return ToText(fs::canonical(ToPath(path.empty() ? "." : path), error));
}

std::error_code ReadFile(const std::string& path, uint64_t limit, std::string* bytes) {
  std::error_code error;
  const uintmax_t size = fs::file_size(ToPath(path), error);  // Fails unless it is a regular file.
  if (error) return error;
  if (size > limit) return std::make_error_code(std::errc::file_too_large);

  errno = 0;
  std::ifstream file(ToPath(path), std::ios::binary);
  bytes->resize(static_cast<size_t>(size));
  return file.read(bytes->data(), static_cast<std::streamsize>(size)) ? error : Errno();
}

std::error_code CreateFolders(const std::string& folder) {
  std::error_code error;
  fs::create_directories(ToPath(folder), error);
  return error;
}

void TryToRemoveFile(const std::string& path) {
  std::error_code ignored;
  fs::remove(ToPath(path), ignored);
}

std::error_code ReplaceFileQuickly(const std::string& path, std::span<const uint8_t> bytes) {
  static std::atomic<uint64_t> serial = uint64_t{std::random_device()()} << 32;
  const std::string temporary = path + "." + std::to_string(serial++) + ".new";
  std::error_code error = WriteNewFile(temporary, bytes, Sync::kNo);
  if (!error) error = RenameFile(temporary, path, Sync::kNo);
  if (error) TryToRemoveFile(temporary);
  return error;
}

#ifdef _WIN32

namespace {

std::error_code LastError() { return {static_cast<int>(GetLastError()), std::system_category()}; }

}  // namespace

std::error_code ListFolder(const std::string& folder, std::vector<FolderEntry>* entries) {
  std::error_code error;
  entries->clear();
  for (fs::directory_iterator entry(ToPath(folder), error), end; !error && entry != end;
       entry.increment(error)) {
    std::error_code broken_link;
    entries->push_back({ToText(entry->path().filename()), entry->is_directory(broken_link)});
  }
  std::ranges::sort(*entries, {}, &FolderEntry::name);
  return error;
}

std::error_code WriteNewFile(const std::string& path, std::span<const uint8_t> bytes, Sync sync) {
  const HANDLE file = CreateFileW(ToPath(path).c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW,
                                  FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file == INVALID_HANDLE_VALUE) return LastError();
  std::error_code error;
  while (!error && !bytes.empty()) {
    const auto size = static_cast<DWORD>(std::min<size_t>(bytes.size(), kLargestWrite));
    DWORD written = 0;
    if (!WriteFile(file, bytes.data(), size, &written, nullptr)) error = LastError();
    bytes = bytes.subspan(written);
  }
  if (!error && sync == Sync::kYes && !FlushFileBuffers(file)) error = LastError();
  CloseHandle(file);
  return error;
}

std::error_code RenameFile(const std::string& from, const std::string& to, Sync sync) {
  // Windows refuses while a reader or a virus scanner has the file open, which is never for long.
  for (int tries = 1;; ++tries) {
    if (MoveFileExW(
            ToPath(from).c_str(), ToPath(to).c_str(),
            MOVEFILE_REPLACE_EXISTING | (sync == Sync::kYes ? MOVEFILE_WRITE_THROUGH : 0))) {
      return {};
    }
    const DWORD cause = GetLastError();
    if (tries == 100 || (cause != ERROR_ACCESS_DENIED && cause != ERROR_SHARING_VIOLATION)) {
      return LastError();
    }
    Sleep(20);
  }
}

FileLock::FileLock(const std::string& path) {
  const HANDLE file =
      CreateFileW(ToPath(path).c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                  OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
  handle_ = reinterpret_cast<intptr_t>(file);
  OVERLAPPED start = {};
  if (file == INVALID_HANDLE_VALUE || !LockFileEx(file, LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &start)) {
    error_ = LastError();
  }
}

FileLock::~FileLock() {
  if (handle_ != -1) CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

#else

namespace {

// Some file systems can't sync, which is no reason not to write to them.
bool Flush(int file) {
#ifdef F_FULLFSYNC
  if (fcntl(file, F_FULLFSYNC) == 0) return true;  // On macOS, fsync() stops at the drive's cache.
#endif
  return fsync(file) == 0 || errno == EINVAL || errno == ENOTSUP;
}

}  // namespace

// Quicker than a directory_iterator, which shows in a large project.
std::error_code ListFolder(const std::string& folder, std::vector<FolderEntry>* entries) {
  entries->clear();
  DIR* listing = opendir(folder.c_str());
  if (listing == nullptr) return Errno();
  for (const dirent* entry = nullptr; errno = 0, (entry = readdir(listing)) != nullptr;) {
    const std::string_view name = entry->d_name;
    if (name == "." || name == "..") continue;
    const bool must_look = entry->d_type == DT_LNK || entry->d_type == DT_UNKNOWN;
    entries->push_back(
        {std::string(name), must_look ? KindOfPath(JoinPath(folder, name)) == PathKind::kFolder
                                      : entry->d_type == DT_DIR});
  }
  const std::error_code error = errno != 0 ? Errno() : std::error_code();
  closedir(listing);
  std::ranges::sort(*entries, {}, &FolderEntry::name);
  return error;
}

std::error_code WriteNewFile(const std::string& path, std::span<const uint8_t> bytes, Sync sync) {
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (file < 0) return Errno();
  std::error_code error;
  while (!error && !bytes.empty()) {
    const ssize_t written = write(file, bytes.data(), std::min(bytes.size(), kLargestWrite));
    if (written >= 0) {
      bytes = bytes.subspan(static_cast<size_t>(written));
    } else if (errno != EINTR) {
      error = Errno();
    }
  }
  if (!error && sync == Sync::kYes && !Flush(file)) error = Errno();
  if (close(file) != 0 && !error) error = Errno();
  return error;
}

std::error_code RenameFile(const std::string& from, const std::string& to, Sync sync) {
  if (rename(from.c_str(), to.c_str()) != 0) return Errno();
  if (sync == Sync::kNo) return {};
  const int folder = open(JoinPath(FolderOf(to), ".").c_str(), O_RDONLY | O_CLOEXEC);
  if (folder < 0) return Errno();
  const std::error_code error = Flush(folder) ? std::error_code() : Errno();
  close(folder);
  return error;
}

FileLock::FileLock(const std::string& path) {
  const int file = open(path.c_str(), O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
  handle_ = file;
  if (file < 0) error_ = Errno();
  while (!error_ && flock(file, LOCK_EX) != 0) {
    if (errno != EINTR) error_ = Errno();
  }
}

FileLock::~FileLock() {
  if (handle_ >= 0) close(static_cast<int>(handle_));
}

#endif

}  // namespace sinew::packer
