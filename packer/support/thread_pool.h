#ifndef SINEW_PACKER_SUPPORT_THREAD_POOL_H_
#define SINEW_PACKER_SUPPORT_THREAD_POOL_H_

#include <condition_variable>
#include <cstddef>
#include <mutex>
#include <thread>
#include <vector>

#include "sinew/packer/support/parallel.h"

namespace sinew::packer {

// A ParallelFor on a fixed number of threads.
class ThreadPool {
 public:
  // `jobs` counts the caller's own thread. If the system has fewer to give, fewer are used.
  explicit ThreadPool(int jobs);
  ~ThreadPool();

  // If a task throws, those not yet begun are dropped, and this throws the same.
  void For(size_t count, const IndexedTask& task);

 private:
  struct Loop;

  void Work();
  void RunOne(Loop& loop, std::unique_lock<std::mutex>& lock);

  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Loop*> open_;  // The loops that have tasks to give, innermost last.
  size_t loops_begun_ = 0;
  bool stopping_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_SUPPORT_THREAD_POOL_H_
