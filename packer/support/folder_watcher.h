#ifndef SINEW_PACKER_SUPPORT_FOLDER_WATCHER_H_
#define SINEW_PACKER_SUPPORT_FOLDER_WATCHER_H_

#include <chrono>
#include <map>
#include <set>
#include <string>

namespace sinew::packer {

// Hears of changes to the entries of some folders. It may miss any, and off Linux it hears none, so
// its user must also look for itself from time to time.
class FolderWatcher {
 public:
  struct Changes {
    std::set<std::string> files;  // Each is JoinPath() of a folder that was added, and a name.
    bool unknown = false;         // A folder came or went, or there was too much to tell.
  };

  FolderWatcher();
  FolderWatcher(const FolderWatcher&) = delete;
  FolderWatcher& operator=(const FolderWatcher&) = delete;
  ~FolderWatcher();

  // Returns whether it is newly watched.
  bool Add(const std::string& folder);

  // Waits for a burst of changes to begin and end, or else until the deadline.
  Changes Wait(std::chrono::steady_clock::time_point deadline);

 private:
  bool Read(std::chrono::milliseconds patience, Changes& changes);

  int handle_ = -1;
  std::map<int, std::set<std::string>> folders_;  // Links can give one folder several names.
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_SUPPORT_FOLDER_WATCHER_H_
