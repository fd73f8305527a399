#ifndef SINEW_TESTS_PACKER_CONTROLLERS_KNIGHT_PROJECT_H_
#define SINEW_TESTS_PACKER_CONTROLLERS_KNIGHT_PROJECT_H_

#include <gtest/gtest.h>

#include <string>

#include "sinew/tests/packer/cli/tool_testing.h"

namespace sinew::testing {

// A project in the folder "p", with the sources `knight` and `arm`, whose channels differ. The
// container `clips` has the knight's clips, each a second long:
//
//   loops     idle, turn_left, turn_right, walk (1.5 m/s), run (4), limp (1), sidestep (1, to +X)
//   clamped   attack (with the event "hit" and the window "combo"), hurt, wave, lunge (2 m/s)
//   additive  breathe
class KnightProject : public ToolTest {
 protected:
  KnightProject();

  // `entries` are those of the root file's `assets`, and start on its first line.
  void WriteAssets(const std::string& entries) const;
  // Packs into "out", and returns the warnings, one after another.
  std::string Pack(const std::string& entries, Words flags = {}) const;
  ::testing::AssertionResult Refuses(const std::string& entries, const std::string& message) const;

  // The examples of docs/controllers.md and docs/scenes.md.
  static std::string ManualEntries();
};

}  // namespace sinew::testing

#endif  // SINEW_TESTS_PACKER_CONTROLLERS_KNIGHT_PROJECT_H_
