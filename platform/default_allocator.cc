#include "sinew/platform/default_allocator.h"

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>

#include "sinew/base/internal/utility.h"

namespace sinew {
namespace {

// Not every C library has aligned_alloc, so stricter alignments are cut from a larger block, whose
// address is kept just before the part that is handed out.
class MallocAllocator final : public Allocator {
 public:
  void* Allocate(size_t size, size_t alignment) override {
    if (!IsPossible(size, alignment)) return nullptr;
    if (alignment <= kMallocAlignment) return std::malloc(AtLeast(size, alignment));

    auto* whole = static_cast<char*>(std::malloc(size + alignment));
    if (whole == nullptr) return nullptr;
    char* block = whole + sizeof(whole);
    block += internal::PaddingFor(block, alignment);
    std::memcpy(block - sizeof(whole), &whole, sizeof(whole));
    return block;
  }

  void* Reallocate(void* block, size_t old_size, size_t new_size, size_t alignment) override {
    if (!IsPossible(new_size, alignment)) return nullptr;
    if (alignment <= kMallocAlignment) return std::realloc(block, AtLeast(new_size, alignment));
    return Allocator::Reallocate(block, old_size, new_size, alignment);
  }

  void Free(void* block, size_t /*size*/, size_t alignment) override {
    if (block == nullptr) return;
    void* whole = block;
    if (alignment > kMallocAlignment) {
      std::memcpy(&whole, static_cast<char*>(block) - sizeof(whole), sizeof(whole));
    }
    std::free(whole);
  }

 private:
  // Some C libraries give less than max_align_t asks for; none gives less than two pointers.
  static constexpr size_t kMallocAlignment =
      internal::Min(alignof(std::max_align_t), 2 * sizeof(void*));

  static bool IsPossible(size_t size, size_t alignment) {
    constexpr size_t kLimit = PTRDIFF_MAX;
    return internal::IsPowerOfTwo(alignment) && alignment <= kLimit && size <= kLimit - alignment;
  }

  // malloc may return null for 0 bytes, and align a small block only to its size.
  static size_t AtLeast(size_t size, size_t alignment) { return internal::Max(size, alignment); }
};

constinit MallocAllocator malloc_allocator;
constinit std::atomic<Allocator*> default_allocator = &malloc_allocator;

}  // namespace

Allocator& DefaultAllocator() { return *default_allocator.load(); }

Allocator& SetDefaultAllocator(Allocator* allocator) {
  return *default_allocator.exchange(allocator != nullptr ? allocator : &malloc_allocator);
}

}  // namespace sinew
