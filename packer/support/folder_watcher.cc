#include "sinew/packer/support/folder_watcher.h"

#include <algorithm>
#include <cstring>
#include <thread>

#include "sinew/packer/support/files.h"

#ifdef __linux__
#include <poll.h>
#include <sys/inotify.h>
#include <unistd.h>
#endif

namespace sinew::packer {

using std::chrono::milliseconds;

FolderWatcher::Changes FolderWatcher::Wait(std::chrono::steady_clock::time_point deadline) {
  // Saving a file takes several calls. A program that never pauses is not waited out.
  constexpr milliseconds kQuiet(10), kLongestBurst(1000);
  const auto now = [] { return std::chrono::steady_clock::now(); };
  Changes changes;
  if (Read(std::max(std::chrono::ceil<milliseconds>(deadline - now()), milliseconds(0)), changes)) {
    const auto end = now() + kLongestBurst;
    while (now() < end && Read(kQuiet, changes)) continue;
  }
  return changes;
}

#ifdef __linux__

FolderWatcher::FolderWatcher() : handle_(inotify_init1(IN_CLOEXEC)) {}

FolderWatcher::~FolderWatcher() {
  if (handle_ >= 0) close(handle_);
}

bool FolderWatcher::Add(const std::string& folder) {
  constexpr uint32_t kEvents = IN_ATTRIB | IN_CLOSE_WRITE | IN_CREATE | IN_DELETE | IN_MOVE;
  const int watch = inotify_add_watch(handle_, folder.empty() ? "." : folder.c_str(), kEvents);
  return watch >= 0 && folders_[watch].insert(folder).second;
}

bool FolderWatcher::Read(milliseconds patience, Changes& changes) {
  pollfd waiting = {.fd = handle_, .events = POLLIN};
  if (poll(&waiting, 1, static_cast<int>(patience.count())) <= 0) return false;
  char buffer[16384];
  const ssize_t size = read(handle_, buffer, sizeof(buffer));
  for (ssize_t at = 0; at < size;) {
    inotify_event event;
    std::memcpy(&event, buffer + at, sizeof(event));
    if ((event.mask & (IN_ISDIR | IN_Q_OVERFLOW | IN_IGNORED)) != 0) {
      changes.unknown = true;
      if ((event.mask & IN_IGNORED) != 0) folders_.erase(event.wd);
    } else if (event.len > 0) {
      for (const std::string& folder : folders_[event.wd]) {
        changes.files.insert(JoinPath(folder, buffer + at + sizeof(event)));
      }
    }
    at += static_cast<ssize_t>(sizeof(event) + event.len);
  }
  return true;
}

#else

FolderWatcher::FolderWatcher() = default;
FolderWatcher::~FolderWatcher() { static_cast<void>(handle_); }

bool FolderWatcher::Add(const std::string&) { return false; }

bool FolderWatcher::Read(milliseconds patience, Changes&) {
  std::this_thread::sleep_for(patience);
  return false;
}

#endif

}  // namespace sinew::packer
