// Shows that the other tests can fail. This build of the runtime may reorder sums, and leaves the
// CPU in the game's mode.

#include <gtest/gtest.h>

#include "sinew/tests/conformance/float_modes.h"
#include "sinew/tests/conformance/play.h"

namespace sinew::conformance {
namespace {

TEST(LooseBuild, ChangesTheHash) { EXPECT_NE(Play(kLittleEndianCharacter).hash, kExpectedHash); }

TEST(LooseBuild, LetsEachModeChangeEachJobsHash) {
  const Report plain = Play(kLittleEndianCharacter);
  ASSERT_EQ(Play(kLittleEndianCharacter).hash, plain.hash);
  ASSERT_EQ(GameModes().size(), 4u);
  for (const GameMode& mode : GameModes()) {
    const ScopedGameMode scope(mode);
    const Report report = Play(kLittleEndianCharacter);
    for (size_t i = 0; i < plain.job_count; ++i) {
      // The packer makes a constant of a track of denormals, and sampling only copies that.
      if (FlushesToZero() && std::string(plain.jobs[i].name) == "sample") continue;
      EXPECT_NE(report.jobs[i].hash, plain.jobs[i].hash) << mode.name << ", " << plain.jobs[i].name;
    }
  }
}

}  // namespace
}  // namespace sinew::conformance
