#ifndef SINEW_PACKER_PIPELINE_OBJECT_STORE_H_
#define SINEW_PACKER_PIPELINE_OBJECT_STORE_H_

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "sinew/packer/pipeline/cache.h"
#include "sinew/packer/pipeline/object.h"
#include "sinew/packer/pipeline/task.h"
#include "sinew/packer/support/file_stamp.h"
#include "sinew/packer/support/parallel.h"

namespace sinew::packer {

// Gives each task's object with the least work. If its files' stamps are as they were, it reads
// nothing. If their bytes are known to the cache, it compiles nothing.
class ObjectStore {
 public:
  struct FileUse {
    std::string path;
    bool exists = false;
    FileStamp stamp;

    bool IsAsItWas() const;
    auto Tie() { return std::tie(path, exists, stamp); }
  };

  // What is known of one task.
  struct Entry {
    Digest recipe;
    std::vector<FileUse> files;
    Digest input_key;  // Of the tool, the recipe and the input.
    Digest key;        // Of those and the side files. Zero if the task failed.
    ObjectSummary summary;

    auto Tie() { return std::tie(recipe, files, input_key, key, summary); }

    // These last only as long as the process.
    bool is_used = false;
    bool was_compiled = false;
    std::vector<uint8_t> held;  // The sealed object, if the cache would not take it.
  };
  using Entries = std::unordered_map<std::string, Entry>;

  ObjectStore(Cache& cache, Digest tool, ParallelFor parallel_for, Progress progress);

  // Brings some tasks up to date, and reports their errors and warnings in order. An entry is null
  // if its task failed. `task_at` may be called on any thread, and more than once.
  std::vector<Entry*> Update(size_t count, const std::function<Task(size_t)>& task_at,
                             Diagnostics& diagnostics);

  // The whole object, compiled again if the cache has lost it. Gives nothing if the files have
  // changed since Update(). Threads may fetch different entries at once.
  std::optional<Object> Fetch(Entry& entry, const std::function<Task()>& task);

  // What the cache has under an entry's key. Any thread may ask, at any time.
  std::optional<Object> Load(const Digest& key) const;

  // A run over the whole project lies between these. The second forgets tasks that have gone.
  void BeginRun();
  void EndRun();

  // For keeping between processes.
  Entries& entries() { return entries_; }
  bool TakeChanged() { return changed_.exchange(false); }

 private:
  class Inputs;

  void Refresh(Entry& entry, const Task& task, Diagnostics& diagnostics);
  bool FindInCache(Entry& entry, Inputs& inputs) const;
  std::optional<Object> Compile(Entry& entry, const Task& task, Inputs& inputs,
                                Diagnostics& diagnostics);

  Cache& cache_;
  Digest tool_;
  ParallelFor parallel_for_;
  Progress progress_;
  Entries entries_;
  std::atomic<bool> changed_ = false;
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PIPELINE_OBJECT_STORE_H_
