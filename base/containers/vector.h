#ifndef SINEW_BASE_CONTAINERS_VECTOR_H_
#define SINEW_BASE_CONTAINERS_VECTOR_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/base/containers/span.h"
#include "sinew/base/internal/utility.h"
#include "sinew/base/memory/allocator.h"
#include "sinew/base/status.h"

namespace sinew {

// A growing array on an Allocator, like std::vector. Whatever may allocate returns a Status, and on
// kOutOfMemory the vector is as it was. Arguments may be the vector's own elements. Indices are not
// checked.
template <typename T>
class Vector {
 public:
  using value_type = T;
  using size_type = size_t;
  using iterator = T*;
  using const_iterator = const T*;

  // Allocates nothing. The allocator must outlive the vector.
  explicit constexpr Vector(Allocator& allocator) : allocator_(&allocator) {}

  // The allocator moves with the elements. Copying may fail, so it is spelled assign().
  Vector(Vector&& other) noexcept : allocator_(other.allocator_) { swap(other); }
  Vector& operator=(Vector&& other) noexcept {
    Vector(internal::Move(other)).swap(*this);
    return *this;
  }

  ~Vector() {
    clear();
    allocator_->FreeArray(data_, capacity_);
  }

  Allocator& allocator() const { return *allocator_; }
  size_t size() const { return size_; }
  size_t capacity() const { return capacity_; }
  bool empty() const { return size_ == 0; }
  static constexpr size_t max_size() { return PTRDIFF_MAX / sizeof(T); }

  T* data() { return data_; }
  const T* data() const { return data_; }
  T* begin() { return data_; }
  const T* begin() const { return data_; }
  T* end() { return data_ + size_; }
  const T* end() const { return data_ + size_; }
  T& operator[](size_t index) { return data_[index]; }
  const T& operator[](size_t index) const { return data_[index]; }
  T& front() { return data_[0]; }
  const T& front() const { return data_[0]; }
  T& back() { return data_[size_ - 1]; }
  const T& back() const { return data_[size_ - 1]; }

  // After this, growing to `capacity` elements allocates nothing and cannot fail.
  Status reserve(size_t capacity) {
    return capacity <= capacity_ ? Status() : SetCapacity(capacity);
  }
  Status shrink_to_fit() { return size_ == capacity_ ? Status() : SetCapacity(size_); }

  // New elements are value-initialized, so numbers are zero.
  Status resize(size_t size) {
    Truncate(size);
    return Append(size - size_, [](T* slot, size_t) { internal::Construct<T>(slot); });
  }
  Status resize(size_t size, const T& value) {
    Truncate(size);
    return Append(size - size_, [&](T* slot, size_t) { internal::Construct<T>(slot, value); });
  }

  template <typename... Args>
  Status emplace_back(Args&&... args) {
    return Append(1, [&](T* slot, size_t) {
      internal::Construct<T>(slot, internal::Forward<Args>(args)...);
    });
  }
  Status push_back(const T& value) { return emplace_back(value); }
  Status push_back(T&& value) { return emplace_back(internal::Move(value)); }

  Status append(Span<const T> values) {
    return Append(values.size(),
                  [&](T* slot, size_t i) { internal::Construct<T>(slot, values[i]); });
  }

  Status assign(Span<const T> values) {
    if (values.size() > capacity_) {
      Vector copy(*allocator_);
      SINEW_RETURN_IF_ERROR(copy.append(values));
      swap(copy);
      return {};
    }
    const size_t common = internal::Min(size_, values.size());
    for (size_t i = 0; i < common; ++i) data_[i] = values[i];
    Truncate(common);
    return append(values.subspan(common));
  }

  Status insert(const T* position, T value) {
    const auto index = static_cast<size_t>(position - data_);
    SINEW_RETURN_IF_ERROR(push_back(internal::Move(value)));
    for (size_t i = size_ - 1; i > index; --i) internal::Swap(data_[i], data_[i - 1]);
    return {};
  }

  // Both return the element after those erased.
  T* erase(const T* position) { return erase(position, position + 1); }
  T* erase(const T* first, const T* last) {
    const auto index = static_cast<size_t>(first - data_);
    const auto count = static_cast<size_t>(last - first);
    if (count != 0) {
      for (size_t i = index; i + count < size_; ++i) data_[i] = internal::Move(data_[i + count]);
      Truncate(size_ - count);
    }
    return data_ + index;
  }

  void pop_back() { data_[--size_].~T(); }
  // Keeps the capacity.
  void clear() { Truncate(0); }

  void swap(Vector& other) noexcept {
    internal::Swap(allocator_, other.allocator_);
    internal::Swap(data_, other.data_);
    internal::Swap(size_, other.size_);
    internal::Swap(capacity_, other.capacity_);
  }

  friend bool operator==(const Vector& a, const Vector& b) {
    if (a.size_ != b.size_) return false;
    for (size_t i = 0; i < a.size_; ++i) {
      if (!(a[i] == b[i])) return false;
    }
    return true;
  }

 private:
  static constexpr Status OutOfMemory() {
    return {StatusCode::kOutOfMemory, "out of memory for a container's elements"};
  }

  void Truncate(size_t size) {
    while (size_ > size) pop_back();
  }

  // Adds `count` elements by calling `make(slot, i)` for each. They are made before the old ones
  // move, because `make` may read those; that is also why this cannot use Reallocate.
  template <typename Make>
  Status Append(size_t count, Make make) {
    if (count > max_size() - size_) return OutOfMemory();
    T* data = data_;
    size_t capacity = capacity_;
    if (size_ + count > capacity) {
      capacity = internal::Max(size_ + count, internal::Min(2 * capacity, max_size()));
      data = allocator_->AllocateArray<T>(capacity);
      if (data == nullptr) return OutOfMemory();
    }
    for (size_t i = 0; i < count; ++i) make(data + size_ + i, i);
    if (data != data_) MoveTo(data, capacity);
    size_ += count;
    return {};
  }

  Status SetCapacity(size_t capacity) {
    if (capacity > max_size()) return OutOfMemory();
    if (capacity == 0) {
      *this = Vector(*allocator_);
    } else if constexpr (internal::kIsTriviallyCopyable<T>) {
      void* data =
          allocator_->Reallocate(data_, capacity_ * sizeof(T), capacity * sizeof(T), alignof(T));
      if (data == nullptr) return OutOfMemory();
      data_ = static_cast<T*>(data);
      capacity_ = capacity;
    } else {
      T* data = allocator_->AllocateArray<T>(capacity);
      if (data == nullptr) return OutOfMemory();
      MoveTo(data, capacity);
    }
    return {};
  }

  void MoveTo(T* data, size_t capacity) {
    for (size_t i = 0; i < size_; ++i) {
      internal::Construct<T>(data + i, internal::Move(data_[i]));
      data_[i].~T();
    }
    allocator_->FreeArray(data_, capacity_);
    data_ = data;
    capacity_ = capacity;
  }

  Allocator* allocator_;
  T* data_ = nullptr;
  size_t size_ = 0;
  size_t capacity_ = 0;
};

}  // namespace sinew

#endif  // SINEW_BASE_CONTAINERS_VECTOR_H_
