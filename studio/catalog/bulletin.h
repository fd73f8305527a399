#ifndef SINEW_STUDIO_CATALOG_BULLETIN_H_
#define SINEW_STUDIO_CATALOG_BULLETIN_H_

#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <mutex>

#include "sinew/packer/support/json_writer.h"

namespace sinew::studio::catalog {

// Counts the changes of the protocol's `Status`, and wakes those who wait for one.
class Bulletin {
 public:
  using Clock = std::chrono::steady_clock;

  void Post() {
    const std::lock_guard lock(mutex_);
    ++serial_;
    posted_ = Clock::now();
    changed_.notify_all();
  }

  // Progress changes too often to tell of each step.
  void PostProgress() {
    std::unique_lock lock(mutex_);
    if (Clock::now() - posted_ < std::chrono::milliseconds(100)) return;
    lock.unlock();
    Post();
  }

  // Nobody waits after this.
  void Close() {
    const std::lock_guard lock(mutex_);
    is_closed_ = true;
    changed_.notify_all();
  }

  // Gives the serial, once it is another than `seen` or patience runs out.
  uint64_t Wait(uint64_t seen, Clock::duration patience) {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, patience, [&] { return serial_ != seen || is_closed_; });
    return serial_;
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  uint64_t serial_ = 1;
  Clock::time_point posted_;
  bool is_closed_ = false;
};

struct Progress {
  void WriteMembers(packer::JsonWriter& json) const {
    json.Key("done").Integer(done).Key("total").Integer(total);
  }

  size_t done = 0, total = 0;
};

}  // namespace sinew::studio::catalog

#endif  // SINEW_STUDIO_CATALOG_BULLETIN_H_
