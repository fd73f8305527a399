#include "sinew/packer/support/thread_pool.h"

#include <exception>
#include <system_error>

namespace sinew::packer {

struct ThreadPool::Loop {
  const IndexedTask& task;
  size_t count;
  size_t serial;
  size_t next = 0;
  size_t running = 0;
  std::exception_ptr exception;
};

ThreadPool::ThreadPool(int jobs) {
  try {
    for (int i = 1; i < jobs; ++i) threads_.emplace_back(&ThreadPool::Work, this);
  } catch (const std::system_error&) {
    return;  // Those that started are enough.
  }
}

ThreadPool::~ThreadPool() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void ThreadPool::For(size_t count, const IndexedTask& task) {
  if (count == 0) return;
  std::unique_lock lock(mutex_);
  Loop loop = {task, count, loops_begun_++};
  open_.push_back(&loop);
  changed_.notify_all();
  while (loop.next < loop.count) RunOne(loop, lock);

  // While its last tasks run, it helps with loops that began later, as those may be inside them.
  while (loop.running > 0) {
    if (!open_.empty() && open_.back()->serial > loop.serial) {
      RunOne(*open_.back(), lock);
    } else {
      changed_.wait(lock);
    }
  }
  if (loop.exception) std::rethrow_exception(loop.exception);
}

// Inner loops come first, so that what is begun is finished and its memory freed.
void ThreadPool::Work() {
  std::unique_lock lock(mutex_);
  while (!stopping_) {
    if (open_.empty()) {
      changed_.wait(lock);
    } else {
      RunOne(*open_.back(), lock);
    }
  }
}

void ThreadPool::RunOne(Loop& loop, std::unique_lock<std::mutex>& lock) {
  const size_t index = loop.next++;
  if (loop.next == loop.count) std::erase(open_, &loop);
  if (loop.exception) return;

  ++loop.running;
  lock.unlock();
  std::exception_ptr exception;
  try {
    loop.task(index);
  } catch (...) {
    exception = std::current_exception();
  }
  lock.lock();
  if (exception) loop.exception = exception;
  if (--loop.running == 0) changed_.notify_all();
}

}  // namespace sinew::packer
