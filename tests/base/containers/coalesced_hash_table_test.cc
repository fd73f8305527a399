#include "sinew/base/containers/internal/coalesced_hash_table.h"

#include <gtest/gtest.h>

#include <cstring>
#include <memory>
#include <random>
#include <set>
#include <unordered_map>
#include <vector>

namespace sinew::internal {
namespace {

struct Asset {
  uint32_t id;
};

// Ids that differ by a multiple of `spread` collide.
struct ById {
  static uint32_t KeyOf(const Asset& asset) { return asset.id; }
  uint32_t Hash(uint32_t id) const { return id % spread; }

  uint32_t spread = UINT32_MAX;
};

using Table = CoalescedHashTable<Asset, ById>;

void CompareWithUnorderedMap(uint32_t capacity, uint32_t spread) {
  std::mt19937 random(capacity * 1000 + spread);
  const uint32_t ids = 3 * capacity + 1;
  std::vector<Asset> assets(2 * ids);  // Two with each id.
  for (uint32_t i = 0; i < assets.size(); ++i) assets[i].id = i % ids;

  std::vector<Table::Slot> slots(capacity);
  Table table(slots, {spread});
  std::unordered_map<uint32_t, Asset*> model;
  const auto model_find = [&](uint32_t id) { return model.contains(id) ? model[id] : nullptr; };

  for (int step = 0; step < 1000; ++step) {
    Asset& asset = assets[random() % assets.size()];
    Asset* const old = model_find(asset.id);
    const auto action = random() % 8;
    if (action < 3) {
      const StatusCode expected = old != nullptr             ? StatusCode::kInvalidArgument
                                  : model.size() == capacity ? StatusCode::kOutOfMemory
                                                             : StatusCode::kOk;
      ASSERT_EQ(table.Insert(asset).code(), expected);
      if (expected == StatusCode::kOk) model[asset.id] = &asset;
    } else if (action < 7) {
      ASSERT_EQ(table.Remove(asset.id), old);
      model.erase(asset.id);
    } else {
      ASSERT_EQ(table.Replace(asset), old);
      if (old != nullptr) model[asset.id] = &asset;
    }

    ASSERT_EQ(table.size(), model.size());
    for (uint32_t id = 0; id < ids; ++id) ASSERT_EQ(table.Find(id), model_find(id));
    // Of the items that share a home, all but one at most are displaced.
    std::set<uint32_t> homes;
    size_t visited = 0;
    table.ForEach([&](Asset& item) {
      visited += model_find(item.id) == &item;
      homes.insert(item.id % spread % capacity);
    });
    ASSERT_EQ(visited, model.size());
    ASSERT_GE(table.collisions(), model.size() - homes.size());
    ASSERT_LE(table.collisions(), model.empty() ? 0 : model.size() - 1);
  }
}

TEST(CoalescedHashTable, MatchesStdUnorderedMapWithGoodAndBadHashes) {
  for (uint32_t capacity : {0, 1, 2, 7, 16, 33}) {
    for (uint32_t spread : {1, 3, 12, 1000}) {
      SCOPED_TRACE(::testing::Message() << capacity << " slots, " << spread << " hash values");
      CompareWithUnorderedMap(capacity, spread);
    }
  }
}

TEST(CoalescedHashTable, CountsTheItemsThatAreAwayFromHome) {
  Table::Slot slots[10];
  Table table(slots);
  Asset assets[] = {{1}, {2}, {11}, {21}, {9}};
  // 11 and 21 want the slot of 1, and overflow into the last two slots, where 9 then finds one.
  const size_t expected[] = {0, 0, 1, 2, 3};
  for (size_t i = 0; i < 5; ++i) {
    ASSERT_TRUE(table.Insert(assets[i]).ok());
    EXPECT_EQ(table.collisions(), expected[i]);
  }
  table.Remove(11u);  // 9 goes home.
  EXPECT_EQ(table.collisions(), 1u);
  table.Remove(1u);  // So does 21.
  EXPECT_EQ(table.collisions(), 0u);
  EXPECT_EQ(table.Find(9u), &assets[4]);
  EXPECT_EQ(table.Find(21u), &assets[3]);
}

TEST(CoalescedHashTable, MovesToOtherSlotsOnlyIfTheyAreEnough) {
  Asset assets[] = {{0}, {3}, {6}, {7}};
  Table::Slot two[2], three[3], ten[10];
  Table table;
  EXPECT_EQ(table.Find(0u), nullptr);
  ASSERT_TRUE(table.Rehash(three).ok());
  for (int i = 0; i < 3; ++i) ASSERT_TRUE(table.Insert(assets[i]).ok());
  EXPECT_EQ(table.Rehash(two).code(), StatusCode::kInvalidArgument);
  EXPECT_EQ(table.slots().data(), three);
  EXPECT_EQ(table.collisions(), 2u);

  ASSERT_TRUE(table.Rehash(ten).ok());
  ASSERT_TRUE(table.Insert(assets[3]).ok());
  EXPECT_EQ(table.collisions(), 0u);
  for (Asset& asset : assets) EXPECT_EQ(table.Find(asset.id), &asset);
  table.Clear();
  EXPECT_EQ(table.Find(7u), nullptr);
  EXPECT_EQ(table.capacity(), 10u);
}

TEST(CoalescedHashTable, TakesAKeyThatCannotBeCopied) {
  struct Path {
    std::unique_ptr<const char*> text;
  };
  struct ByText {
    // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): the item is its own key.
    static const Path& KeyOf(const Path& path) { return path; }
    static uint64_t Hash(const Path& path) { return uint64_t{std::strlen(*path.text)} << 40; }
    static bool Equal(const Path& a, const Path& b) { return std::strcmp(*a.text, *b.text) == 0; }
  };
  const auto path = [](const char* text) { return Path{std::make_unique<const char*>(text)}; };
  const Path walk = path("fox/walk"), jump = path("fox/jump");

  CoalescedHashTable<const Path, ByText>::Slot slots[3];
  CoalescedHashTable<const Path, ByText> table(slots);
  ASSERT_TRUE(table.Insert(walk).ok() && table.Insert(jump).ok());
  EXPECT_EQ(table.Remove(path("fox/walk")), &walk);
  EXPECT_EQ(table.Find(path("fox/jump")), &jump);
  EXPECT_EQ(table.Find(path("fox/walk")), nullptr);
}

}  // namespace
}  // namespace sinew::internal
