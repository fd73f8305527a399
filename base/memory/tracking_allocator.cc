#include "sinew/base/memory/tracking_allocator.h"

#include "sinew/base/internal/utility.h"

namespace sinew {

void* TrackingAllocator::Allocate(size_t size, size_t alignment) {
  void* block = AdmitCall() ? source_.Allocate(size, alignment) : nullptr;
  return Record(block, /*new_blocks=*/1, /*old_size=*/0, size);
}

void* TrackingAllocator::Reallocate(void* block, size_t old_size, size_t new_size,
                                    size_t alignment) {
  if (block == nullptr) return Allocate(new_size, alignment);
  void* moved = AdmitCall() ? source_.Reallocate(block, old_size, new_size, alignment) : nullptr;
  return Record(moved, /*new_blocks=*/0, old_size, new_size);
}

void TrackingAllocator::Free(void* block, size_t size, size_t alignment) {
  if (block == nullptr) return;
  source_.Free(block, size, alignment);
  --live_blocks_;
  live_bytes_ -= size;
}

void* TrackingAllocator::Record(void* block, size_t new_blocks, size_t old_size, size_t new_size) {
  if (block == nullptr) {
    ++failures_;
    return nullptr;
  }
  live_blocks_ += new_blocks;
  live_bytes_ = live_bytes_ - old_size + new_size;
  peak_bytes_ = internal::Max(peak_bytes_, live_bytes_);
  return block;
}

}  // namespace sinew
