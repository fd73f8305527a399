#ifndef SINEW_TESTS_SUPPORT_SAME_BITS_H_
#define SINEW_TESTS_SUPPORT_SAME_BITS_H_

#include <cstring>
#include <vector>

namespace sinew::testing {

// Unlike ==, this tells 0 from -0.
template <typename T>
bool SameBits(const std::vector<T>& a, const std::vector<T>& b) {
  const void* first = a.data();
  return a.size() == b.size() &&
         (a.empty() || std::memcmp(first, b.data(), a.size() * sizeof(T)) == 0);
}

}  // namespace sinew::testing

#endif  // SINEW_TESTS_SUPPORT_SAME_BITS_H_
