#ifndef SINEW_BASE_CONTAINERS_STRIDED_SPAN_H_
#define SINEW_BASE_CONTAINERS_STRIDED_SPAN_H_

#include <stddef.h>

#include "sinew/base/containers/span.h"
#include "sinew/base/internal/utility.h"

namespace sinew {

// A view of elements that lie `stride` bytes apart, such as one member of an array of structs:
//
//   StridedSpan<Float3> normals(&vertices[0].normal, vertices.size(), sizeof(Vertex));
//
// Whatever converts to a Span converts to this too. Indices and counts are not checked.
template <typename T>
class StridedSpan {
 public:
  SINEW_ALWAYS_INLINE constexpr StridedSpan() = default;
  SINEW_ALWAYS_INLINE constexpr StridedSpan(T* first, size_t size, size_t stride = sizeof(T))
      : first_(first), size_(size), stride_(stride) {}
  template <size_t N>
  SINEW_ALWAYS_INLINE constexpr StridedSpan(T (&array)[N]) : first_(array), size_(N) {}
  template <internal::ContiguousOf<T> Container>
  SINEW_ALWAYS_INLINE constexpr StridedSpan(Container&& container)
      : first_(container.data()), size_(static_cast<size_t>(container.size())) {}
  template <typename Mutable>
    requires internal::kIsSame<const Mutable, T>
  SINEW_ALWAYS_INLINE constexpr StridedSpan(const StridedSpan<Mutable>& other)
      : first_(other.begin_address()), size_(other.size()), stride_(other.stride()) {}

  // Not data(), or this would pass for a Span.
  SINEW_ALWAYS_INLINE constexpr T* begin_address() const { return first_; }
  SINEW_ALWAYS_INLINE constexpr size_t size() const { return size_; }
  SINEW_ALWAYS_INLINE constexpr size_t stride() const { return stride_; }
  SINEW_ALWAYS_INLINE constexpr bool empty() const { return size_ == 0; }

  SINEW_ALWAYS_INLINE T& operator[](size_t index) const {
    const char* bytes = reinterpret_cast<const char*>(first_) + index * stride_;
    return *reinterpret_cast<T*>(const_cast<char*>(bytes));
  }

  // An empty view stays empty, so that optional arrays can be cut up like the others.
  SINEW_ALWAYS_INLINE StridedSpan subspan(size_t offset, size_t count) const {
    return empty() || count == 0 ? StridedSpan() : StridedSpan(&(*this)[offset], count, stride_);
  }

 private:
  T* first_ = nullptr;
  size_t size_ = 0;
  size_t stride_ = sizeof(T);
};

}  // namespace sinew

#endif  // SINEW_BASE_CONTAINERS_STRIDED_SPAN_H_
