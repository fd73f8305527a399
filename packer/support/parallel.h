#ifndef SINEW_PACKER_SUPPORT_PARALLEL_H_
#define SINEW_PACKER_SUPPORT_PARALLEL_H_

#include <cstddef>
#include <functional>

namespace sinew::packer {

using IndexedTask = std::function<void(size_t index)>;

// Runs a task for each index below `count`, in any order and on any threads, and returns when all
// have run. A task may call it again. This is how the caller lends threads to code that has none.
using ParallelFor = std::function<void(size_t count, const IndexedTask& task)>;

// Called on any thread, but by one at a time.
using Progress = std::function<void(size_t done, size_t count)>;

inline void SerialFor(size_t count, const IndexedTask& task) {
  for (size_t i = 0; i < count; ++i) task(i);
}

}  // namespace sinew::packer

#endif  // SINEW_PACKER_SUPPORT_PARALLEL_H_
