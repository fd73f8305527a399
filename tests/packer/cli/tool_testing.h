#ifndef SINEW_TESTS_PACKER_CLI_TOOL_TESTING_H_
#define SINEW_TESTS_PACKER_CLI_TOOL_TESTING_H_

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "sinew/packer/support/json_value.h"
#include "sinew/tests/support/contains.h"
#include "sinew/tests/support/scratch_folder.h"

namespace sinew::testing {

using packer::JsonValue;
using Words = std::vector<std::string>;

// These throw, which fails the test, unless the text is one document or the member is there.
JsonValue Parsed(const std::string& text);
const JsonValue& At(const JsonValue& object, const std::string& key);

Words StringsOf(const JsonValue& array);

// The blocks of JSON in a page of the docs.
Words JsonBlocksOf(const std::string& page);

// The made-up sources all move in the XY plane, by formulas, with this many keys at 32 a second.
inline constexpr int kKeys = 65;

// A shoulder, an elbow 30 units on, and a hand 25 units further.
std::string ArmBvh();

// Runs the real `sinew` program in a folder of its own.
class ToolTest : public ::testing::Test, protected ScratchFolder {
 protected:
  ProgramResult Sinew(const Words& arguments) const;
  // Adds --json. The run must succeed.
  JsonValue Json(Words arguments) const;
  // Whether the run ends with this code, prints nothing, and has this in its messages.
  ::testing::AssertionResult Fails(int exit_code, const Words& arguments,
                                   const std::string& message) const;

  // Writes STEM.gltf and STEM.bin: a mesh "blade" that reaches 2 m along X, with a morph target
  // "bent", and two equal clips, "near" and "far", that key its rotation and the target's weight.
  void WriteSword(const std::string& stem) const;

  // These sample a clip in the folder "out" at each key, and give the largest error by the
  // formulas.
  double HandErrorMm(const std::string& clip, double metres_per_unit = 0.01) const;
  double BladeErrorMm(const std::string& clip, double metres_out) const;
  double WeightError(const std::string& clip) const;

 private:
  JsonValue SampleKeys(const std::string& clip) const;
};

}  // namespace sinew::testing

#endif  // SINEW_TESTS_PACKER_CLI_TOOL_TESTING_H_
