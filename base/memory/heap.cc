#include "sinew/base/memory/heap.h"

#include "sinew/base/internal/utility.h"

namespace sinew {
namespace {

// `size` is at most the heap's capacity, so this cannot overflow.
size_t BlockSize(size_t size) {
  return internal::RoundUp(internal::Max<size_t>(size, 1), Heap::kGranule);
}

}  // namespace

// Stands at the start of the memory that it describes. No two free blocks touch.
struct Heap::FreeBlock : internal::TreeHook<ByAddress>, internal::TreeHook<BySize> {
  uint8_t* begin() { return reinterpret_cast<uint8_t*>(this); }
  uint8_t* end() { return begin() + size; }

  size_t size = 0;
};

struct Heap::ByAddress {
  static bool Less(const FreeBlock& a, const FreeBlock& b) { return &a < &b; }
};

// The lowest of equal blocks goes first, which leaves the top of the buffer whole for longer.
struct Heap::BySize {
  static bool Less(const FreeBlock& a, const FreeBlock& b) {
    return a.size != b.size ? a.size < b.size : &a < &b;
  }
};

Heap::Heap(void* buffer, size_t size) {
  static_assert(sizeof(FreeBlock) <= kGranule);
  const size_t padding = internal::PaddingFor(buffer, kGranule);
  if (buffer == nullptr || padding > size) return;
  capacity_ = (size - padding) / kGranule * kGranule;
  Add(static_cast<uint8_t*>(buffer) + padding, capacity_);
}

void* Heap::Allocate(size_t size, size_t alignment) {
  if (size > capacity_ || !internal::IsPowerOfTwo(alignment)) return nullptr;
  size = BlockSize(size);
  FreeBlock* block = by_size_.FirstWhere([=](const FreeBlock& b) { return b.size >= size; });
  for (; block != nullptr; block = by_size_.Next(*block)) {
    const size_t padding = internal::PaddingFor(block, alignment);
    if (padding <= block->size - size) {
      uint8_t* result = block->begin() + padding;
      Take(*block, padding, size);
      return result;
    }
  }
  return nullptr;
}

void* Heap::Reallocate(void* block, size_t old_size, size_t new_size, size_t alignment) {
  if (block == nullptr) return Allocate(new_size, alignment);
  if (new_size > capacity_) return nullptr;
  auto* begin = static_cast<uint8_t*>(block);
  const size_t held = BlockSize(old_size);
  const size_t needed = BlockSize(new_size);
  if (needed <= held) {
    if (needed < held) Release(begin + needed, held - needed);
    return block;
  }
  if (FreeBlock* next = FreeBlockAt(begin + held); next != nullptr && next->size >= needed - held) {
    Take(*next, 0, needed - held);
    return block;
  }
  return Allocator::Reallocate(block, old_size, new_size, alignment);
}

void Heap::Free(void* block, size_t size, size_t /*alignment*/) {
  if (block != nullptr) Release(static_cast<uint8_t*>(block), BlockSize(size));
}

size_t Heap::largest_free_block() const { return by_size_.empty() ? 0 : by_size_.Last()->size; }

Heap::FreeBlock* Heap::FreeBlockAt(const uint8_t* address) const {
  FreeBlock* block = by_address_.FirstWhere([=](FreeBlock& b) { return b.begin() >= address; });
  return block != nullptr && block->begin() == address ? block : nullptr;
}

// Cuts `size` bytes out of a free block. What lies on either side stays free.
void Heap::Take(FreeBlock& block, size_t offset, size_t size) {
  uint8_t* begin = block.begin();
  const size_t rest = block.size - offset - size;
  Remove(block);
  Add(begin, offset);
  Add(begin + offset + size, rest);
}

// Frees a range, joined with the free blocks that touch it.
void Heap::Release(uint8_t* begin, size_t size) {
  FreeBlock* next = by_address_.FirstWhere([=](FreeBlock& b) { return b.begin() > begin; });
  FreeBlock* previous = next != nullptr ? by_address_.Previous(*next) : by_address_.Last();
  if (next != nullptr && next->begin() == begin + size) {
    size += next->size;
    Remove(*next);
  }
  if (previous != nullptr && previous->end() == begin) {
    begin = previous->begin();
    size += previous->size;
    Remove(*previous);
  }
  Add(begin, size);
}

void Heap::Add(uint8_t* begin, size_t size) {
  if (size == 0) return;
  FreeBlock& block = *internal::Construct<FreeBlock>(begin);
  block.size = size;
  by_address_.Insert(block);
  by_size_.Insert(block);
  free_bytes_ += size;
}

void Heap::Remove(FreeBlock& block) {
  by_address_.Remove(block);
  by_size_.Remove(block);
  free_bytes_ -= block.size;
}

}  // namespace sinew
