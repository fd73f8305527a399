#ifndef SINEW_TESTS_SUPPORT_WORST_H_
#define SINEW_TESTS_SUPPORT_WORST_H_

#include <cmath>
#include <initializer_list>

namespace sinew::testing {

// The largest of some errors, or NaN if any is. std::max and std::fmax drop a NaN, and so would let
// a pose of nothing else pass any bound.
template <typename T, typename... More>
T Worst(T worst, More... more) {
  for (const T error : {static_cast<T>(more)...}) {
    if (error > worst || std::isnan(error)) worst = error;
  }
  return worst;
}

}  // namespace sinew::testing

#endif  // SINEW_TESTS_SUPPORT_WORST_H_
