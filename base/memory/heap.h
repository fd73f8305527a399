#ifndef SINEW_BASE_MEMORY_HEAP_H_
#define SINEW_BASE_MEMORY_HEAP_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/base/containers/internal/red_black_tree.h"
#include "sinew/base/memory/allocator.h"

namespace sinew {

// A general allocator over one buffer, for machines without malloc and for fixed budgets. It takes
// the smallest free block that fits, and joins free neighbours at once. A call takes time
// logarithmic in the number of free blocks; an alignment above kGranule may also have to step over
// blocks that are only just large enough. Not thread-safe.
class Heap final : public Allocator {
 public:
  // Sizes round up to this, and blocks are aligned to it. There is no other overhead: the books are
  // kept inside the free blocks.
  static constexpr size_t kGranule = 8 * sizeof(void*);

  // Uses the whole aligned granules in the buffer, which must outlive the heap.
  Heap(void* buffer, size_t size);

  [[nodiscard]] void* Allocate(size_t size, size_t alignment) override;
  [[nodiscard]] void* Reallocate(void* block, size_t old_size, size_t new_size,
                                 size_t alignment) override;
  void Free(void* block, size_t size, size_t alignment) override;

  // In bytes. The further the largest block is below free_bytes(), the more fragmented the heap.
  size_t capacity() const { return capacity_; }
  size_t free_bytes() const { return free_bytes_; }
  size_t largest_free_block() const;

 private:
  struct FreeBlock;
  struct ByAddress;
  struct BySize;

  FreeBlock* FreeBlockAt(const uint8_t* address) const;
  void Take(FreeBlock& block, size_t offset, size_t size);
  void Release(uint8_t* begin, size_t size);
  void Add(uint8_t* begin, size_t size);
  void Remove(FreeBlock& block);

  internal::RedBlackTree<FreeBlock, ByAddress> by_address_;
  internal::RedBlackTree<FreeBlock, BySize> by_size_;
  size_t capacity_ = 0;
  size_t free_bytes_ = 0;
};

}  // namespace sinew

#endif  // SINEW_BASE_MEMORY_HEAP_H_
