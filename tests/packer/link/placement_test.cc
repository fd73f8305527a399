#include "sinew/packer/link/placement.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <random>
#include <set>
#include <string>
#include <vector>

namespace sinew::packer {
namespace {

using Contents = std::vector<std::set<uint32_t>>;

// An asset refers only to earlier ones, so there is no cycle. With `legal`, it refers only to free
// assets and those of the root.
AssetGraph RandomGraph(std::mt19937& random, bool legal) {
  AssetGraph graph = {.origins = {{}}};
  const int partitions = 1 + static_cast<int>(random() % 9);
  for (int p = 0; p < partitions; ++p) {
    graph.partitions.push_back(
        {std::to_string(p), p == 0 ? kNoParent : static_cast<int>(random() % p)});
  }
  const uint32_t free_count = 1 + random() % 8;
  for (uint32_t i = 0; i < free_count + 2 * partitions; ++i) {
    const bool is_free = i < free_count ? i > 0 : random() % 5 == 0;
    AssetNode asset = {.path = std::to_string(100 + i),
                       .id = random(),
                       .partition = is_free ? kFree : static_cast<int>(random() % partitions)};
    for (uint32_t tries = i == 0 ? 0 : random() % 5; tries > 0; --tries) {
      const uint32_t used = random() % (random() % 8 == 0 ? i : std::min(i, free_count));
      if (!legal || graph.assets[used].partition <= 0) asset.references.push_back(used);
    }
    graph.assets.push_back(asset);
  }
  return graph;
}

bool Sees(const AssetGraph& graph, const Contents& contents, int partition, uint32_t asset) {
  for (; partition != kNoParent; partition = graph.partitions[partition].parent) {
    if (contents[partition].contains(asset)) return true;
  }
  return false;
}

// The rules as they are worded, applied one asset at a time until nothing changes.
Contents NaiveModel(const AssetGraph& graph) {
  const int count = static_cast<int>(graph.partitions.size());
  Contents contents(count);
  for (uint32_t i = 0; i < graph.assets.size(); ++i) {
    if (graph.assets[i].partition != kFree) contents[graph.assets[i].partition].insert(i);
  }
  for (Contents before; before != contents;) {
    before = contents;
    for (int p = 0; p < count; ++p) {
      for (const uint32_t user : before[p]) {
        for (const uint32_t used : graph.assets[user].references) {
          if (graph.assets[used].partition == kFree) contents[p].insert(used);
        }
      }
      for (uint32_t i = 0; i < graph.assets.size(); ++i) {
        int children = 0, needing = 0;
        for (int child = 0; child < count; ++child) {
          children += graph.partitions[child].parent == p;
          needing += graph.partitions[child].parent == p && before[child].contains(i);
        }
        if (children >= 2 && needing == children) contents[p].insert(i);
      }
    }
  }
  const Contents wanted = contents;
  for (int p = 0; p < count; ++p) {
    std::erase_if(contents[p],
                  [&](uint32_t i) { return Sees(graph, wanted, graph.partitions[p].parent, i); });
  }
  return contents;
}

bool EveryReferenceResolves(const AssetGraph& graph, const Contents& contents) {
  for (int p = 0; p < static_cast<int>(contents.size()); ++p) {
    for (const uint32_t user : contents[p]) {
      for (const uint32_t used : graph.assets[user].references) {
        if (!Sees(graph, contents, p, used)) return false;
      }
    }
  }
  return true;
}

Contents AsSets(const Placement& placement) {
  Contents contents;
  for (const auto& assets : placement) contents.emplace_back(assets.begin(), assets.end());
  return contents;
}

Baseline BaselineOf(const AssetGraph& graph, const Placement& placement) {
  Baseline baseline;
  for (size_t p = 0; p < placement.size(); ++p) {
    std::vector<AssetId>& ids = baseline[graph.partitions[p].name];
    for (const uint32_t asset : placement[p]) ids.push_back(graph.assets[asset].id);
  }
  return baseline;
}

TEST(Placement, AgreesWithANaiveModelOnRandomTrees) {
  int refused = 0, hoisted = 0;
  for (unsigned seed = 0; seed < 3000; ++seed) {
    std::mt19937 random(seed);
    const AssetGraph graph = RandomGraph(random, /*legal=*/seed % 3 != 0);
    const Contents expected = NaiveModel(graph);
    Diagnostics diagnostics;
    const Placement placement = PlaceAssets(graph, {}, diagnostics);
    ASSERT_EQ(diagnostics.has_errors(), !EveryReferenceResolves(graph, expected)) << seed;
    refused += diagnostics.has_errors();
    if (diagnostics.has_errors()) continue;
    ASSERT_EQ(AsSets(placement), expected) << seed;

    for (const std::vector<uint32_t>& assets : placement) {
      std::set<uint32_t> later, used;
      for (auto asset = assets.rbegin(); asset != assets.rend(); later.insert(*asset++)) {
        hoisted += graph.assets[*asset].partition == kFree && !used.contains(*asset);
        for (const uint32_t target : graph.assets[*asset].references) {
          ASSERT_FALSE(later.contains(target)) << seed;
          used.insert(target);
        }
      }
    }
  }
  EXPECT_GT(refused, 300);
  EXPECT_GT(hoisted, 300);
}

TEST(Placement, WithABaselineLeavesShippedPartitionsAloneWhenOneIsAdded) {
  int would_have_changed = 0;
  for (unsigned seed = 0; seed < 3000; ++seed) {
    std::mt19937 random(seed);
    AssetGraph graph = RandomGraph(random, /*legal=*/true);
    Diagnostics diagnostics;
    const Placement shipped = PlaceAssets(graph, {}, diagnostics);
    const Baseline baseline = BaselineOf(graph, shipped);

    const int added = static_cast<int>(graph.partitions.size());
    graph.partitions.push_back({"new", static_cast<int>(random() % added)});
    AssetNode level = {.path = "level", .id = random(), .partition = added};
    for (uint32_t i = 0; i < graph.assets.size(); ++i) {
      if (graph.assets[i].partition == kFree && random() % 2 == 0) level.references.push_back(i);
    }
    graph.assets.push_back(level);
    const Placement patched = PlaceAssets(graph, baseline, diagnostics);
    ASSERT_TRUE(std::equal(shipped.begin(), shipped.end(), patched.begin())) << seed;
    ASSERT_TRUE(EveryReferenceResolves(graph, AsSets(patched))) << seed;
    would_have_changed +=
        !std::equal(shipped.begin(), shipped.end(), PlaceAssets(graph, {}, diagnostics).begin());
    ASSERT_FALSE(diagnostics.has_errors());
  }
  EXPECT_GT(would_have_changed, 100);
}

TEST(Placement, IsSoundWithTheBaselineOfAnyOtherProject) {
  for (unsigned seed = 0; seed < 1000; ++seed) {
    std::mt19937 random(seed);
    const AssetGraph graph = RandomGraph(random, /*legal=*/false);
    Baseline baseline;
    for (const AssetNode& asset : graph.assets)
      baseline[std::to_string(random() % 9)].push_back(asset.id);
    Diagnostics diagnostics;
    const Placement placement = PlaceAssets(graph, baseline, diagnostics);
    ASSERT_EQ(diagnostics.has_errors(), !EveryReferenceResolves(graph, NaiveModel(graph))) << seed;
    ASSERT_TRUE(diagnostics.has_errors() || EveryReferenceResolves(graph, AsSets(placement)))
        << seed;
  }
}

}  // namespace
}  // namespace sinew::packer
