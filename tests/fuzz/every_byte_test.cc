// Every truncation and every change of one byte, in real partitions and a real index.

#include <gtest/gtest.h>

#include "sinew/partitions/index.h"
#include "sinew/tests/fuzz/builds.h"
#include "sinew/tests/fuzz/game.h"

namespace sinew::fuzz {
namespace {

// `takes` must refuse each part that the file starts with, and each other value of each byte.
void ExpectAllRefused(std::string file, auto takes) {
  for (size_t at = 0; at < file.size(); ++at) {
    const std::vector<uint8_t> cut(file.begin(), file.begin() + static_cast<ptrdiff_t>(at));
    EXPECT_FALSE(takes(cut)) << "cut at " << at;
    for (int change = 1; change < 256; ++change) {
      ++file[at];
      if (takes(BytesOf(file))) ADD_FAILURE() << "byte " << at << " plus " << change;
    }
    ++file[at];
  }
  EXPECT_TRUE(takes(BytesOf(file)));
}

TEST(EveryByte, OfAPartitionIsGuarded) {
  for (const Build* build : {&Leg(), &BigEndianLeg()}) {
    Game game;
    ASSERT_TRUE(game.Load(build->partitions[0]));
    ExpectAllRefused(build->partitions[1], [&](Span<const uint8_t> bytes) {
      PreparedPartition prepared;
      return game.loader().Prepare(bytes, &prepared).ok();
    });
  }
}

TEST(EveryByte, OfAnIndexIsGuarded) {
  for (const Build* build : {&Leg(), &BigEndianLeg()}) {
    BudgetAllocator allocator;
    Index index(allocator);
    ExpectAllRefused(build->index,
                     [&](Span<const uint8_t> bytes) { return index.Load(bytes).ok(); });
  }
}

TEST(EveryByte, OfAResealedPartitionIsRefusedOrPlays) {
  int played = 0, refused = 0;
  Dice dice(1);
  for (size_t changed = 0; changed < Leg().partitions.size(); ++changed) {
    const std::string& file = Leg().partitions[changed];
    for (size_t at = 0; at < file.size(); ++at) {
      EXPECT_FALSE(Game().Load(Resealed(file.substr(0, at)))) << at;
      Inputs files = Leg().partitions;
      files[changed][at] = static_cast<char>(file[at] + 1 + dice.Below(255));
      Game game;
      const bool loads = game.Load(Resealed(files[0])) && game.Load(Resealed(files[1]));
      ++(loads ? played : refused);
      if (loads) game.Play(HashName(dice.OneIn(2) ? "show" : "giant"), dice);
    }
  }
  EXPECT_GT(played, 500);
  EXPECT_GT(refused, 500);
}

}  // namespace
}  // namespace sinew::fuzz
