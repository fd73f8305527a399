#ifndef SINEW_BASE_MEMORY_ALLOCATOR_H_
#define SINEW_BASE_MEMORY_ALLOCATOR_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/base/internal/utility.h"

namespace sinew {

// Where all of the runtime's memory comes from. Override Allocate and Free, and Reallocate if
// blocks can be resized in place.
//
// Sizes are in bytes and may be 0; alignments are powers of two. A block comes back with the size
// and alignment that it was asked for, so an allocator need not store them.
class Allocator {
 public:
  Allocator(const Allocator&) = delete;
  Allocator& operator=(const Allocator&) = delete;

  // No function here is pure and the destructor is not virtual, as those need the C++ runtime. All
  // are inline, so that code with RTTI can derive from a class that was built without it.

  // Returns uninitialized memory, or null if there is none.
  [[nodiscard]] virtual void* Allocate(size_t /*size*/, size_t /*alignment*/) { return nullptr; }

  // Resizes a block, keeping its bytes, and returns where it now is. On failure returns null and
  // leaves the block as it was. A null block, of size 0, makes this Allocate.
  [[nodiscard]] virtual void* Reallocate(void* block, size_t old_size, size_t new_size,
                                         size_t alignment) {
    void* moved = Allocate(new_size, alignment);
    if (moved != nullptr && block != nullptr) {
      __builtin_memcpy(moved, block, internal::Min(old_size, new_size));
      Free(block, old_size, alignment);
    }
    return moved;
  }

  // Does nothing for a null block.
  virtual void Free(void* /*block*/, size_t /*size*/, size_t /*alignment*/) {}

  // Uninitialized room for `count` objects, or null, also when their size overflows.
  template <typename T>
  [[nodiscard]] T* AllocateArray(size_t count) {
    if (count > SIZE_MAX / sizeof(T)) return nullptr;
    return static_cast<T*>(Allocate(count * sizeof(T), alignof(T)));
  }

  // Runs no destructors.
  template <typename T>
  void FreeArray(T* array, size_t count) {
    if (array != nullptr) Free(array, count * sizeof(T), alignof(T));
  }

  // Returns null if there is no memory.
  template <typename T, typename... Args>
  [[nodiscard]] T* New(Args&&... args) {
    void* block = AllocateArray<T>(1);
    if (block == nullptr) return nullptr;
    return internal::Construct<T>(block, internal::Forward<Args>(args)...);
  }

  // T must be the type that New made, not a base of it. Does nothing for null.
  template <typename T>
  void Delete(T* object) {
    if (object == nullptr) return;
    object->~T();
    FreeArray(object, 1);
  }

 protected:
  constexpr Allocator() = default;
  ~Allocator() = default;
};

}  // namespace sinew

#endif  // SINEW_BASE_MEMORY_ALLOCATOR_H_
