#ifndef SINEW_STUDIO_CATALOG_CATALOG_H_
#define SINEW_STUDIO_CATALOG_CATALOG_H_

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "sinew/packer/support/json_writer.h"
#include "sinew/packer/support/thread_pool.h"
#include "sinew/studio/catalog/bulletin.h"
#include "sinew/studio/catalog/compiler.h"
#include "sinew/studio/catalog/layout.h"
#include "sinew/studio/catalog/revision.h"
#include "sinew/studio/catalog/watcher.h"
#include "sinew/studio/catalog/workspace.h"
#include "sinew/studio/edit/editor.h"

namespace sinew::studio::catalog {

// Keeps up with the project's files on a thread of its own, and publishes a revision whenever they
// have changed. Any thread may call it.
class Catalog {
 public:
  struct Saved {
    Outcome outcome;
    uint64_t revision = 0;  // The first that will show it.
  };

  // Returns once there is a revision: an outline, unless compiling is quick.
  Catalog(const Workspace& workspace, Editor& editor, Bulletin& bulletin);
  ~Catalog();

  std::shared_ptr<const Revision> Latest();
  std::shared_ptr<const Layout> LayoutOf(const Snapshot& snapshot) {
    return linker_.Link(snapshot);
  }
  // Adds the revisions and `compiling` to the protocol's `Status`.
  void WriteStatus(packer::JsonWriter& json);

  // Runs a call of the editor's, again with a current analysis if it asks for one.
  Saved Save(const std::function<Outcome(const Analysis&)>& change);

  // No revision is begun between these, and the imports make one step. They nest, and all end if
  // nothing is heard for a while. Resume() gives the first revision that will show all.
  void Suspend();
  uint64_t Resume();
  void StaySuspended();

  // Gives up all work, so that nobody waits for it.
  void Stop();

 private:
  using Clock = std::chrono::steady_clock;
  using Lock = std::unique_lock<std::mutex>;

  // These are the thread's.
  void Work();
  bool AwaitWork();
  void Update();
  bool ScanBetweenSaves();
  bool NeedsCompiling();
  uint64_t ClaimNumber();
  void Compile();
  void LinkAndPublish(const std::shared_ptr<const Snapshot>& snapshot, uint64_t number,
                      bool is_news);
  void Publish(const std::shared_ptr<const Snapshot>& snapshot, uint64_t number);
  bool IsPromised(uint64_t number);
  void PublishFailure(const std::string& cause);
  void ShowProgress(std::optional<Progress> progress);

  // These are for a holder of the lock.
  uint64_t NextNumber() const;
  bool IsCurrent() const;
  bool IsHeldBack() const { return suspensions_ > 0 && analysis_waiters_ == 0; }

  const Workspace& workspace_;
  Editor& editor_;
  Bulletin& bulletin_;
  std::atomic<bool> is_stopping_ = false;
  std::atomic<bool> gives_way_ = false;  // The work in hand is to stop for a save,
  std::atomic<bool> has_saved_ = false;  // and there has been one since the scan.
  packer::ThreadPool pool_;
  const packer::ParallelFor parallel_for_;
  Compiler compiler_;
  Linker linker_;

  // Only the thread has these.
  std::shared_ptr<const Scan> scan_;
  std::vector<Problem> link_problems_;
  bool is_unfinished_ = true;  // The last update did not get to its end.
  Clock::time_point next_look_;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::shared_ptr<const Revision> latest_ = std::make_shared<Revision>();
  uint64_t claimed_ = 0;  // The number of the revision that is being made, from files as they were.
  uint64_t promised_ = 0;  // There must be a revision of this number or more.
  uint64_t saves_begun_ = 0;
  int saves_running_ = 0, analysis_waiters_ = 0, suspensions_ = 0;
  bool is_due_ = true, is_analysing_ = false;
  Clock::time_point suspension_ends_;
  std::optional<Progress> compiling_ = Progress();

  Watcher watcher_;
  std::thread thread_;
};

}  // namespace sinew::studio::catalog

#endif  // SINEW_STUDIO_CATALOG_CATALOG_H_
