#ifndef SINEW_PLATFORM_STD_ALLOCATOR_H_
#define SINEW_PLATFORM_STD_ALLOCATOR_H_

#include <cstddef>
#include <cstdlib>
#include <new>
#include <type_traits>

#include "sinew/base/memory/allocator.h"
#include "sinew/platform/default_allocator.h"

namespace sinew {

// Puts a standard container on an Allocator, which must outlive it. Standard containers cannot
// take a null, so running out throws std::bad_alloc, or aborts in a build without exceptions.
template <typename T>
class StdAllocator {
 public:
  using value_type = T;
  // As with Vector, the allocator moves with the elements but is not copied over another.
  using propagate_on_container_move_assignment = std::true_type;
  using propagate_on_container_swap = std::true_type;

  StdAllocator() noexcept : allocator_(&DefaultAllocator()) {}
  // Implicit, so that a container's constructor takes the Allocator itself.
  StdAllocator(Allocator& allocator) noexcept : allocator_(&allocator) {}
  template <typename U>
  StdAllocator(const StdAllocator<U>& other) noexcept : allocator_(&other.allocator()) {}

  [[nodiscard]] T* allocate(std::size_t count) {
    if (T* array = allocator_->AllocateArray<T>(count)) return array;
#ifdef __cpp_exceptions
    throw std::bad_alloc();
#else
    std::abort();
#endif
  }

  void deallocate(T* array, std::size_t count) noexcept { allocator_->FreeArray(array, count); }

  Allocator& allocator() const noexcept { return *allocator_; }

  template <typename U>
  bool operator==(const StdAllocator<U>& other) const noexcept {
    return allocator_ == &other.allocator();
  }

 private:
  Allocator* allocator_;
};

}  // namespace sinew

#endif  // SINEW_PLATFORM_STD_ALLOCATOR_H_
