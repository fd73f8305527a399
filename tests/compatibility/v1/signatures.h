// Checks that what a program could write still compiles. They allow what breaks no source: a new
// overload, a new parameter with a default, and more fields or values at the end.

#ifndef SINEW_TESTS_COMPATIBILITY_V1_SIGNATURES_H_
#define SINEW_TESTS_COMPATIBILITY_V1_SIGNATURES_H_

#include <initializer_list>
#include <type_traits>
#include <utility>

namespace sinew::v1 {

template <typename Signature>
struct Call;

template <typename Result, typename... Arguments>
struct Call<Result(Arguments...)> {
  template <typename... Object, typename Function>
  static constexpr bool Compiles(Function) {
    return std::is_invocable_r_v<Result, Function, Object..., Arguments...>;
  }
};

template <typename Enum>
constexpr bool CountFromZero(std::initializer_list<Enum> values) {
  int next = 0;
  for (const Enum value : values) {
    if (static_cast<int>(value) != next++) return false;
  }
  return true;
}

template <typename Type, typename Struct>
constexpr auto Member(Type Struct::* field) {
  return field;
}

template <typename Struct>
union Unmade {
  constexpr Unmade() : nothing() {}
  constexpr ~Unmade() {}
  char nothing;
  Struct value;
};

// Initialisers depend on the order.
template <typename Struct, typename... Types>
constexpr bool AreInOrder(Types Struct::*... fields) {
  const Unmade<Struct> unmade;
  const void* const places[] = {&(unmade.value.*fields)...};
  for (unsigned i = 1; i < sizeof...(fields); ++i) {
    if (places[i] < places[i - 1]) return false;
  }
  return true;
}

}  // namespace sinew::v1

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names.
#define FUNCTION(name, ...)                               \
  static_assert(::sinew::v1::Call<__VA_ARGS__>::Compiles( \
      [](auto&&... a) -> decltype(name(static_cast<decltype(a)>(a)...)) { __builtin_trap(); }))
#define METHOD(type, name, ...)                                                                \
  static_assert(::sinew::v1::Call<__VA_ARGS__>::Compiles<type&>(                               \
      [](auto& object, auto&&... a) -> decltype(object.name(static_cast<decltype(a)>(a)...)) { \
        __builtin_trap();                                                                      \
      }))
#define CONSTRUCTOR(...) static_assert(std::is_constructible_v<__VA_ARGS__>)
#define CONSTANT(name, ...) static_assert(std::is_convertible_v<decltype(name), __VA_ARGS__>)
#define FIELDS(...)                              \
  static_assert([] {                             \
    using ::sinew::v1::Member;                   \
    return ::sinew::v1::AreInOrder(__VA_ARGS__); \
  }())
#define ENUM(type, ...)                               \
  static_assert([] {                                  \
    using enum type;                                  \
    return ::sinew::v1::CountFromZero({__VA_ARGS__}); \
  }())
// NOLINTEND(bugprone-macro-parentheses)

#endif  // SINEW_TESTS_COMPATIBILITY_V1_SIGNATURES_H_
