// The little of <utility>, <type_traits>, <bit> and <new> that the freestanding core needs.

#ifndef SINEW_BASE_INTERNAL_UTILITY_H_
#define SINEW_BASE_INTERNAL_UTILITY_H_

#include <stddef.h>
#include <stdint.h>

// Leaves no shared copy of a function, even in a debug build, so the linker cannot swap in one that
// was compiled for another SIMD target or with other floating-point flags.
#define SINEW_ALWAYS_INLINE [[gnu::always_inline]]

namespace sinew::internal {

template <typename T>
struct TypeIs {
  using Type = T;
};

template <typename T>
struct WithoutReference : TypeIs<T> {};
template <typename T>
struct WithoutReference<T&> : TypeIs<T> {};
template <typename T>
struct WithoutReference<T&&> : TypeIs<T> {};

template <typename T>
struct WithoutConst : TypeIs<T> {};
template <typename T>
struct WithoutConst<const T> : TypeIs<T> {};

template <typename T>
using RemoveReference = typename WithoutReference<T>::Type;
template <typename T>
using RemoveConst = typename WithoutConst<T>::Type;
// Keeps a parameter out of template argument deduction.
template <typename T>
using TypeIdentity = typename TypeIs<T>::Type;

template <typename A, typename B>
inline constexpr bool kIsSame = __is_same(A, B);
template <typename T, typename... Choices>
inline constexpr bool kIsAnyOf = (kIsSame<T, Choices> || ...);
template <typename T>
inline constexpr bool kIsTriviallyCopyable = __is_trivially_copyable(T);
template <typename T>
inline constexpr bool kIsArithmetic =
    kIsAnyOf<RemoveConst<T>, bool, char, signed char, unsigned char, wchar_t, char8_t, char16_t,
             char32_t, short, unsigned short, int, unsigned, long, unsigned long, long long,
             unsigned long long, float, double, long double>;

template <typename T>
SINEW_ALWAYS_INLINE constexpr RemoveReference<T>&& Move(T&& value) {
  return static_cast<RemoveReference<T>&&>(value);
}

template <typename T>
SINEW_ALWAYS_INLINE constexpr T&& Forward(RemoveReference<T>& value) {
  return static_cast<T&&>(value);
}

template <typename T>
SINEW_ALWAYS_INLINE constexpr void Swap(T& a, T& b) {
  T old_a = internal::Move(a);
  a = internal::Move(b);
  b = internal::Move(old_a);
}

// Sets `variable` and returns what it held.
template <typename T>
SINEW_ALWAYS_INLINE constexpr T Exchange(T& variable, TypeIdentity<T> value) {
  internal::Swap(variable, value);
  return value;
}

// Both give `a` on a tie, as the standard's do.
template <typename T>
SINEW_ALWAYS_INLINE constexpr T Min(T a, T b) {
  return b < a ? b : a;
}
template <typename T>
SINEW_ALWAYS_INLINE constexpr T Max(T a, T b) {
  return a < b ? b : a;
}

// For a `value` of 0 or more. The caller sees to it that `value + multiple - 1` fits in T.
template <typename T>
SINEW_ALWAYS_INLINE constexpr T RoundUp(T value, TypeIdentity<T> multiple) {
  return static_cast<T>((value + multiple - 1) / multiple * multiple);
}

SINEW_ALWAYS_INLINE constexpr bool IsPowerOfTwo(size_t value) {
  return value != 0 && (value & (value - 1)) == 0;
}

// The bytes from `address` up to the next multiple of `alignment`, a power of two.
SINEW_ALWAYS_INLINE inline size_t PaddingFor(const void* address, size_t alignment) {
  return (0 - reinterpret_cast<uintptr_t>(address)) & (alignment - 1);
}

template <typename To, typename From>
SINEW_ALWAYS_INLINE constexpr To BitCast(const From& from) {
  return __builtin_bit_cast(To, from);
}

// The argument of our own placement new. Declaring the standard one would clash with <new>.
struct Placement {
  void* address;
};

}  // namespace sinew::internal

SINEW_ALWAYS_INLINE inline void* operator new(size_t, sinew::internal::Placement placement) {
  return placement.address;
}
// Runs only in hosted code, when a constructor throws.
inline void operator delete(void*, sinew::internal::Placement) noexcept {}

namespace sinew::internal {

// Makes a T at `address`. With no arguments it is value-initialized, so numbers are zero.
template <typename T, typename... Args>
T* Construct(void* address, Args&&... args) {
  return ::new (Placement{address}) T(internal::Forward<Args>(args)...);
}

}  // namespace sinew::internal

#endif  // SINEW_BASE_INTERNAL_UTILITY_H_
