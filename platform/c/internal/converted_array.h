#ifndef SINEW_PLATFORM_C_INTERNAL_CONVERTED_ARRAY_H_
#define SINEW_PLATFORM_C_INTERNAL_CONVERTED_ARRAY_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/base/containers/span.h"
#include "sinew/base/internal/utility.h"
#include "sinew/platform/c/internal/call.h"

namespace sinew::c {

// The C++ for an array of C structs that begin with their size, so that either may grow without the
// other. `room` is for `count` of them.
template <typename Cpp, typename C>
Span<const Cpp> ConvertInto(uint8_t* room, Call& call, const C* first, size_t count,
                            Cpp (*convert)(const C&)) {
  size_t size = 0;
  for (; size < count && call.ok(); ++size)
    internal::Construct<Cpp>(room + size * sizeof(Cpp), convert(call.ReadElement(first, size)));
  return {reinterpret_cast<const Cpp*>(room), size};
}

// The same on the stack, because a frame allocates nothing.
template <typename Cpp, size_t kCapacity>
class ConvertedArray {
 public:
  template <typename C>
  ConvertedArray(Call& call, const C* first, size_t count, Cpp (*convert)(const C&)) {
    call.Check(count <= kCapacity, "an array is longer than its SINEW_MAX_ constant");
    size_ = ConvertInto(room_, call, first, count, convert).size();
  }

  Span<const Cpp> span() const { return {reinterpret_cast<const Cpp*>(room_), size_}; }

 private:
  alignas(Cpp) uint8_t room_[kCapacity * sizeof(Cpp)];
  size_t size_ = 0;
};

}  // namespace sinew::c

#endif  // SINEW_PLATFORM_C_INTERNAL_CONVERTED_ARRAY_H_
