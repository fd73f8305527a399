#ifndef SINEW_BASE_MEMORY_ARENA_H_
#define SINEW_BASE_MEMORY_ARENA_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/base/memory/allocator.h"

namespace sinew {

// Hands out a buffer from front to back, in constant time, for things that die together. Only the
// last block can grow in place, or be reused after Free. Not thread-safe.
class Arena final : public Allocator {
 public:
  // The buffer needs no alignment, and must outlive the arena.
  Arena(void* buffer, size_t size)
      : buffer_(static_cast<uint8_t*>(buffer)), capacity_(buffer != nullptr ? size : 0) {}

  [[nodiscard]] void* Allocate(size_t size, size_t alignment) override;
  [[nodiscard]] void* Reallocate(void* block, size_t old_size, size_t new_size,
                                 size_t alignment) override;
  void Free(void* block, size_t size, size_t alignment) override;

  // In bytes, padding included.
  size_t used() const { return used_; }
  size_t capacity() const { return capacity_; }

  // Takes back every block, or those made since used() was `mark`. Runs no destructors. A block
  // from before the mark must not have been resized or freed since.
  void Reset() { used_ = 0; }
  void Rewind(size_t mark) { used_ = internal::Min(used_, mark); }

 private:
  bool IsLast(const void* block, size_t size) const;

  uint8_t* buffer_;
  size_t capacity_;
  size_t used_ = 0;
};

}  // namespace sinew

#endif  // SINEW_BASE_MEMORY_ARENA_H_
