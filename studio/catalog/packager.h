#ifndef SINEW_STUDIO_CATALOG_PACKAGER_H_
#define SINEW_STUDIO_CATALOG_PACKAGER_H_

#include <atomic>
#include <cstdint>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "sinew/packer/support/json_writer.h"
#include "sinew/studio/catalog/bulletin.h"
#include "sinew/studio/catalog/problem.h"
#include "sinew/studio/catalog/workspace.h"

namespace sinew::studio::catalog {

// Packs the project into its output in the background, as `sinew pack` does. Any thread may call
// it.
class Packager {
 public:
  Packager(const Workspace& workspace, Bulletin& bulletin)
      : workspace_(workspace), bulletin_(bulletin) {}
  ~Packager();

  // Does nothing if it is running.
  void Start();
  // The output stays as it was, unless only the switch to the new build remained.
  void Cancel() { is_cancelled_ = true; }

  // Adds `packaging` to the protocol's `Status`, if it has ever started.
  void WriteStatus(packer::JsonWriter& json);

 private:
  enum class State : uint8_t { kRunning, kDone, kFailed, kCancelled };
  struct Status {
    State state = State::kRunning;
    Progress progress;
    uint64_t bytes = 0, partitions = 0;
    std::vector<Problem> problems;
  };

  Status Pack();
  Status Failure(const packer::Diagnostics& diagnostics) const;
  void Report(Progress progress);

  const Workspace& workspace_;
  Bulletin& bulletin_;
  std::atomic<bool> is_cancelled_ = false;
  std::mutex mutex_;
  std::optional<Status> status_;
  std::thread thread_;
};

}  // namespace sinew::studio::catalog

#endif  // SINEW_STUDIO_CATALOG_PACKAGER_H_
