#include "sinew/base/memory/arena.h"

#include "sinew/base/internal/utility.h"

namespace sinew {

void* Arena::Allocate(size_t size, size_t alignment) {
  if (!internal::IsPowerOfTwo(alignment)) return nullptr;
  const size_t room = capacity_ - used_;
  const size_t padding = internal::PaddingFor(buffer_ + used_, alignment);
  if (padding > room || size > room - padding) return nullptr;
  uint8_t* block = buffer_ + used_ + padding;
  used_ += padding + size;
  return block;
}

void* Arena::Reallocate(void* block, size_t old_size, size_t new_size, size_t alignment) {
  if (block == nullptr) return Allocate(new_size, alignment);
  if (IsLast(block, old_size)) {
    const size_t offset = used_ - old_size;
    if (new_size > capacity_ - offset) return nullptr;
    used_ = offset + new_size;
    return block;
  }
  if (new_size <= old_size) return block;
  return Allocator::Reallocate(block, old_size, new_size, alignment);
}

void Arena::Free(void* block, size_t size, size_t /*alignment*/) {
  if (block != nullptr && IsLast(block, size)) used_ -= size;
}

bool Arena::IsLast(const void* block, size_t size) const {
  return static_cast<const uint8_t*>(block) + size == buffer_ + used_;
}

}  // namespace sinew
