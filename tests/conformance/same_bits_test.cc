// Linked with each build of the runtime that must give the expected hash.

#include <gtest/gtest.h>

#include "sinew/tests/conformance/float_modes.h"
#include "sinew/tests/conformance/play.h"

namespace sinew::conformance {
namespace {

void ExpectTheHashOnEachTarget(const EmbeddedPartition& partition) {
  int runs = 0;
  for (const SimdTarget target : kSimdTargets) {
    if (!SetSimdTarget(target).ok()) continue;
    const Report report = Play(partition);
    EXPECT_EQ(report.simd, target);
    EXPECT_EQ(report.hash, kExpectedHash) << TextOf(report);
    ++runs;
  }
  EXPECT_GT(runs, 0);
}

TEST(SameBits, ComeFromALittleEndianPartition) {
  ExpectTheHashOnEachTarget(kLittleEndianCharacter);
}

TEST(SameBits, ComeFromABigEndianPartition) { ExpectTheHashOnEachTarget(kBigEndianCharacter); }

TEST(SameBits, ComeInAnyModeThatTheGameSetsAndTheModeStays) {
  if (GameModes().empty()) GTEST_SKIP() << "This CPU has no modes.";
  for (const GameMode& mode : GameModes()) {
    SCOPED_TRACE(mode.name);
    const ScopedGameMode scope(mode);
    ExpectTheHashOnEachTarget(kLittleEndianCharacter);
    EXPECT_TRUE(FlushesToZero() || !RoundsToNearest());
  }
}

}  // namespace
}  // namespace sinew::conformance
