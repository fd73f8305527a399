#include "sinew/packer/pipeline/watch.h"

#include <algorithm>
#include <chrono>
#include <set>
#include <string>
#include <utility>

#include "sinew/packer/support/folder_watcher.h"

namespace sinew::packer {
namespace {

using Clock = std::chrono::steady_clock;

class Watcher {
 public:
  Watcher(Pipeline& pipeline, const BuildListener& listener)
      : pipeline_(pipeline), listener_(listener) {}

  void Run() {
    // Watching comes first, so no change during the first build is missed.
    Diagnostics reported_by_the_build;
    for (const std::string& folder : pipeline_.List(reported_by_the_build).folders)
      folders_.Add(folder);
    Build(nullptr);
    while (going_) {
      FolderWatcher::Changes changes = folders_.Wait(next_look_);
      std::erase_if(changes.files,
                    [&](const std::string& file) { return !pipeline_.DependsOn(file); });
      if (!changes.unknown && !changes.files.empty()) {
        Build(&changes.files);
      } else if (changes.unknown || Clock::now() >= next_look_) {
        Build(nullptr);
      }
    }
  }

 private:
  // Without a list of changes, it looks at everything. That finds what no event tells of, such as a
  // link's target, a network drive or a deleted output.
  void Build(const std::set<std::string>* changed) {
    const Clock::time_point start = Clock::now();
    Diagnostics diagnostics;
    const std::optional<PackResult> result =
        changed != nullptr ? pipeline_.Repack(*changed, diagnostics) : pipeline_.Pack(diagnostics);
    const bool did_work = result && (result->compiled > 0 || !result->linked.empty());
    if (changed == nullptr) {
      // Looking takes at most about a twentieth of the time.
      next_look_ = Clock::now() + std::clamp<Clock::duration>(20 * (Clock::now() - start),
                                                              kShortestPause, kLongestPause);
    }

    // What changed in a new folder before it was watched is found by looking again.
    bool watches_more = false;
    for (const std::string& folder : pipeline_.folders()) watches_more |= folders_.Add(folder);
    if (watches_more) next_look_ = Clock::now();

    pipeline_.IndexFiles();

    std::string errors;
    for (const Diagnostic& message : diagnostics.all()) errors += result ? "" : message.ToString();
    const bool is_news = std::exchange(last_errors_, errors) != errors;
    if (is_news || did_work || (changed != nullptr && result))
      going_ = listener_(result, diagnostics);
  }

  static constexpr std::chrono::seconds kShortestPause{1}, kLongestPause{30};

  Pipeline& pipeline_;
  const BuildListener& listener_;
  FolderWatcher folders_;
  Clock::time_point next_look_;
  std::optional<std::string> last_errors_;
  bool going_ = true;
};

}  // namespace

void Watch(Pipeline& pipeline, const BuildListener& listener) { Watcher(pipeline, listener).Run(); }

}  // namespace sinew::packer
