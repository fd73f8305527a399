// A short run of the fuzzers' targets, which is the same each time and needs no libFuzzer.
// --gtest_repeat makes it longer, and --gtest_random_seed makes it another.

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "sinew/tests/fuzz/target.h"

namespace sinew::fuzz {
namespace {

// A fault ends the program, so each input is first left among the test's outputs.
void Keep(const std::string& input) {
  const char* folder = std::getenv("TEST_UNDECLARED_OUTPUTS_DIR");
  if (folder == nullptr) return;
  static const std::string path = std::string(folder) + "/last_input";
  static std::ofstream file(path, std::ios::binary);
  file.seekp(0) << input << std::flush;
  std::filesystem::resize_file(path, input.size());
}

class Seeded : public ::testing::TestWithParam<size_t> {
 protected:
  bool Takes(const std::string& input) const {
    Keep(input);
    const std::vector<char> exact(input.begin(), input.end());  // For a sanitizer to see its end.
    return target_.run({exact.data(), exact.size()});
  }

  const Target& target_ = Targets()[GetParam()];
};

TEST_P(Seeded, TakesItsSeeds) {
  const Inputs seeds = target_.seeds();
  ASSERT_FALSE(seeds.empty());
  for (size_t i = 0; i < seeds.size(); ++i) EXPECT_TRUE(Takes(seeds[i])) << "seed" << i + 1;
}

TEST_P(Seeded, SurvivesWhatOnceDidHarm) {
  for (const std::string& input : ReadFiles(std::string("tests/fuzz/findings/") + target_.name)) {
    Takes(input);
  }
}

TEST_P(Seeded, SurvivesMutations) {
  const Inputs seeds = target_.seeds();
  static Dice dice(static_cast<uint64_t>(GTEST_FLAG_GET(random_seed)));  // It rolls on in repeats.
  int taken = 0;
  for (int i = 0; i < target_.mutations; ++i) {
    std::string input = Pick(seeds, dice);
    for (int changes = 1 + dice.Below(3); changes > 0; --changes) Mutate(input, dice);
    taken += Takes(input);
  }
  // Or the run has stayed on one side of the checks.
  EXPECT_GT(taken, target_.mutations / 50);
  EXPECT_LT(taken, target_.mutations);
}

INSTANTIATE_TEST_SUITE_P(Fuzz, Seeded, ::testing::Range(size_t{0}, Targets().size()),
                         [](const auto& test) { return Targets()[test.param].name; });

}  // namespace
}  // namespace sinew::fuzz
