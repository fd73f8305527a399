#ifndef SINEW_BASE_MEMORY_TRACKING_ALLOCATOR_H_
#define SINEW_BASE_MEMORY_TRACKING_ALLOCATOR_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/base/memory/allocator.h"

namespace sinew {

// Passes calls on to another allocator and counts them, to set budgets, find leaks and test what
// happens when memory runs out. Not thread-safe.
class TrackingAllocator final : public Allocator {
 public:
  explicit constexpr TrackingAllocator(Allocator& source) : source_(source) {}

  [[nodiscard]] void* Allocate(size_t size, size_t alignment) override;
  [[nodiscard]] void* Reallocate(void* block, size_t old_size, size_t new_size,
                                 size_t alignment) override;
  void Free(void* block, size_t size, size_t alignment) override;

  // What has been allocated and not yet freed. Bytes are as asked for, without any padding.
  size_t live_blocks() const { return live_blocks_; }
  size_t live_bytes() const { return live_bytes_; }
  // Ask once everything should have been freed. Also true if a block came back with the wrong size.
  bool has_leaks() const { return live_blocks_ != 0 || live_bytes_ != 0; }

  // The most that live_bytes() has been since construction or ResetPeak.
  size_t peak_bytes() const { return peak_bytes_; }
  void ResetPeak() { peak_bytes_ = live_bytes_; }

  // Calls to Allocate and Reallocate, and how many of them returned null.
  uint64_t calls() const { return calls_; }
  uint64_t failures() const { return failures_; }

  // Makes the nth call from now fail, and only that one. 1 is the next call; 0 cancels.
  void FailNthCall(uint64_t n) { failing_call_ = calls_ + n; }

 private:
  bool AdmitCall() { return ++calls_ != failing_call_; }
  void* Record(void* block, size_t new_blocks, size_t old_size, size_t new_size);

  Allocator& source_;
  size_t live_blocks_ = 0;
  size_t live_bytes_ = 0;
  size_t peak_bytes_ = 0;
  uint64_t calls_ = 0;
  uint64_t failures_ = 0;
  uint64_t failing_call_ = 0;
};

}  // namespace sinew

#endif  // SINEW_BASE_MEMORY_TRACKING_ALLOCATOR_H_
