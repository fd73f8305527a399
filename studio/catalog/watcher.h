#ifndef SINEW_STUDIO_CATALOG_WATCHER_H_
#define SINEW_STUDIO_CATALOG_WATCHER_H_

#include <atomic>
#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace sinew::studio::catalog {

// Tells, on a thread of its own, when something in some folders may have changed. Like the
// FolderWatcher that it runs, it may miss a change.
class Watcher {
 public:
  explicit Watcher(std::function<void()> listener);
  ~Watcher();

  void Add(std::vector<std::string> folders);

 private:
  void Run();

  const std::function<void()> listener_;
  std::atomic<bool> is_stopping_ = false;
  std::mutex mutex_;
  std::vector<std::string> added_;
  std::thread thread_;
};

}  // namespace sinew::studio::catalog

#endif  // SINEW_STUDIO_CATALOG_WATCHER_H_
