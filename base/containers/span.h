#ifndef SINEW_BASE_CONTAINERS_SPAN_H_
#define SINEW_BASE_CONTAINERS_SPAN_H_

#include <stddef.h>

#include "sinew/base/internal/utility.h"

namespace sinew {
namespace internal {

// A derived class is no match for its base, as the stride would be wrong.
template <typename Container, typename T>
concept ContiguousOf = requires(Container& container) {
  requires kIsAnyOf<decltype(container.data()), T*, RemoveConst<T>*>;
  container.size();
};

}  // namespace internal

// A view of consecutive elements that someone else owns, like std::span. Arrays and anything with
// data() and size() convert to it. Indices and counts are not checked.
template <typename T>
class Span {
 public:
  using element_type = T;
  using value_type = internal::RemoveConst<T>;
  using size_type = size_t;
  using iterator = T*;
  using const_iterator = const T*;

  SINEW_ALWAYS_INLINE constexpr Span() = default;
  SINEW_ALWAYS_INLINE constexpr Span(T* data, size_t size) : data_(data), size_(size) {}

  template <size_t N>
  SINEW_ALWAYS_INLINE constexpr Span(T (&array)[N]) : data_(array), size_(N) {}

  template <internal::ContiguousOf<T> Container>
  SINEW_ALWAYS_INLINE constexpr Span(Container&& container)
      : data_(container.data()), size_(static_cast<size_t>(container.size())) {}

  SINEW_ALWAYS_INLINE constexpr T* data() const { return data_; }
  SINEW_ALWAYS_INLINE constexpr size_t size() const { return size_; }
  SINEW_ALWAYS_INLINE constexpr size_t size_bytes() const { return size_ * sizeof(T); }
  SINEW_ALWAYS_INLINE constexpr bool empty() const { return size_ == 0; }

  SINEW_ALWAYS_INLINE constexpr T& operator[](size_t index) const { return data_[index]; }
  SINEW_ALWAYS_INLINE constexpr T& front() const { return data_[0]; }
  SINEW_ALWAYS_INLINE constexpr T& back() const { return data_[size_ - 1]; }
  SINEW_ALWAYS_INLINE constexpr T* begin() const { return data_; }
  SINEW_ALWAYS_INLINE constexpr T* end() const { return data_ + size_; }

  SINEW_ALWAYS_INLINE constexpr Span first(size_t count) const { return {data_, count}; }
  SINEW_ALWAYS_INLINE constexpr Span last(size_t count) const { return {end() - count, count}; }
  SINEW_ALWAYS_INLINE constexpr Span subspan(size_t offset) const { return last(size_ - offset); }
  SINEW_ALWAYS_INLINE constexpr Span subspan(size_t offset, size_t count) const {
    return {data_ + offset, count};
  }

 private:
  T* data_ = nullptr;
  size_t size_ = 0;
};

template <typename Container>
Span(Container&& container) -> Span<internal::RemoveReference<decltype(*container.data())>>;

}  // namespace sinew

#endif  // SINEW_BASE_CONTAINERS_SPAN_H_
