// What a fuzzer and the seeded test share: the ways in, and how to make input for them.

#ifndef SINEW_TESTS_FUZZ_TARGET_H_
#define SINEW_TESTS_FUZZ_TARGET_H_

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sinew/platform/conformance/internal/dice.h"

namespace sinew::fuzz {

using conformance::Dice;
using Inputs = std::vector<std::string>;

// One way for a user's bytes to get into Sinew.
struct Target {
  const char* name;
  bool (*run)(std::string_view input);  // Whether Sinew took it. A fault ends the program.
  Inputs (*seeds)();                    // Sinew takes them all.
  int mutations;                        // How many the seeded test has time for.
};

// A program links one of the NAME_targets.cc, which defines this.
std::span<const Target> Targets();

// Ends the program if Sinew has broken a promise.
void Require(bool holds, std::string_view promise);

// Makes one change, and prefers numbers at the edges of their ranges. In text it takes whole
// values.
void Mutate(std::string& input, Dice& dice);

inline std::span<const uint8_t> BytesOf(std::string_view text) {
  return {reinterpret_cast<const uint8_t*>(text.data()), text.size()};
}
inline std::string TextOf(std::span<const uint8_t> bytes) { return {bytes.begin(), bytes.end()}; }

// Removes a byte from the front. It is 0 if there is none.
uint8_t TakeByte(std::string_view& input);

template <typename Items>
auto& Pick(Items& items, Dice& dice) {
  return items[static_cast<size_t>(dice.Below(static_cast<int>(std::size(items))))];
}

// The files in and under a folder whose names end so, in the order of their paths.
std::vector<std::string> FindFiles(const std::string& folder, std::string_view ending = {});
Inputs ReadFiles(const std::string& folder, std::string_view ending = {});

}  // namespace sinew::fuzz

#endif  // SINEW_TESTS_FUZZ_TARGET_H_
