// Checks that what a program could write still compiles. They allow what breaks no source: a new
// overload, a new parameter with a default, and more fields or values at the end.

#ifndef SINEW_TESTS_COMPATIBILITY_V1_SIGNATURES_H_
#define SINEW_TESTS_COMPATIBILITY_V1_SIGNATURES_H_

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <tuple>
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

// Initialises a T, and nothing else.
template <typename T>
struct Only {
  template <std::same_as<T> Same>
  operator Same() const;
};

// What a field takes from a list in braces: one value, or one for each element of an array.
template <typename T>
auto ValuesFor() {
  return std::tuple_cat(
      std::array<Only<std::remove_extent_t<T>>, std::max<size_t>(std::extent_v<T>, 1)>());
}

template <typename Struct, typename... Values>
constexpr bool TakesInBraces(const std::tuple<Values...>*) {
  return requires { Struct{Values()...}; };
}

template <typename Struct>
union Unmade {
  constexpr Unmade() : bytes() {}
  constexpr ~Unmade() {}
  char bytes[sizeof(Struct)];
  Struct value;
};

// Whether these are the struct's first fields, in order, as initialisers without names need. The
// types show a field that hides in padding, and the places one with the type of its neighbours.
template <typename Struct, typename... Types>
constexpr bool AreInOrder(Types Struct::*... fields) {
  const Unmade<Struct> unmade;
  size_t end = 0;
  const auto comes_next = [&]<typename T>(T Struct::* field) {
    const size_t start = (end + alignof(T) - 1) / alignof(T) * alignof(T);
    end = start + sizeof(T);
    return static_cast<const void*>(&(unmade.value.*field)) == &unmade.bytes[start];
  };
  using Values = decltype(std::tuple_cat(ValuesFor<Types>()...));
  return TakesInBraces<Struct>(static_cast<Values*>(nullptr)) && (comes_next(fields) && ...);
}

// The check itself, on what a later release might make of the first of these.
namespace mock {

struct Same {
  bool a;
  float b, c;
};
struct Appended {
  bool a;
  float b, c, added;
};
struct First {
  bool added, a;
  float b, c;
};
struct Middle {
  bool a;
  float b, added, c;
};
struct InPadding {
  bool a, added;
  float b, c;
};
struct Swapped {
  bool a;
  float c, b;
};

template <typename T>
constexpr bool kPasses = AreInOrder(&T::a, &T::b, &T::c);
static_assert(kPasses<Same> && kPasses<Appended>);
static_assert(!kPasses<First> && !kPasses<Middle> && !kPasses<InPadding> && !kPasses<Swapped>);

}  // namespace mock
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
#define FIELD(name, ...) static_assert(std::is_same_v<decltype(name), __VA_ARGS__>)
#define DEFAULTS(type, ...) static_assert([](const type& it) { return __VA_ARGS__; }(type()))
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
