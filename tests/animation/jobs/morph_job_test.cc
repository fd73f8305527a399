#include "sinew/animation/jobs/morph_job.h"

#include <gtest/gtest.h>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "sinew/tests/oracle/skinning.h"
#include "sinew/tests/support/random_vertices.h"
#include "sinew/tests/support/simd_targets.h"

namespace sinew::testing {
namespace {

// Five targets: two that change every vertex, two sparse ones and an empty one.
struct RandomMorph {
  RandomMorph(size_t count, uint64_t seed) : dice(seed), input(count, dice) {
    for (const uint32_t percent : {100u, 30u, 0u, 100u, 70u}) {
      for (uint32_t vertex = 0; vertex < count; ++vertex) {
        if (dice.Below(100) >= percent) continue;
        vertices.push_back(vertex);
        for (std::vector<Float3>& array : changes) array.push_back(dice.Vector());
      }
      starts.push_back(static_cast<uint32_t>(vertices.size()));
      weights.push_back(dice.Signed());
    }
  }

  MorphJob Job(const Vertices& output) {
    return {.targets = {starts, vertices, changes[0], changes[1], changes[2]},
            .weights = weights,
            .input = input.view(),
            .output = output};
  }

  MeshDice dice;
  PackedVertices input;
  std::vector<uint32_t> starts = {0}, vertices;
  std::vector<Float3> changes[3];
  std::vector<float> weights;
};

TEST(MorphJob, MatchesDoublePrecision) {
  RandomMorph morph(41, 1);
  PackedVertices out(41);
  ASSERT_TRUE(morph.Job(out.view()).Run().ok());
  for (size_t v = 0; v < 41; ++v) {
    const PackedVertices& in = morph.input;
    const Float3 before[] = {in.positions[v], in.normals[v], Xyz(in.tangents[v])};
    const Float3 after[] = {out.positions[v], out.normals[v], Xyz(out.tangents[v])};
    for (int array = 0; array < 3; ++array) {
      for (float Float3::* axis : {&Float3::x, &Float3::y, &Float3::z}) {
        double expected = before[array].*axis;
        for (size_t entry = 0, target = 0; entry < morph.vertices.size(); ++entry) {
          while (entry >= morph.starts[target + 1]) ++target;
          if (morph.vertices[entry] != v) continue;
          expected += double{morph.weights[target]} * (morph.changes[array][entry].*axis);
        }
        EXPECT_NEAR(after[array].*axis, expected, 1e-6);
      }
    }
    EXPECT_EQ(out.tangents[v].w, in.tangents[v].w);
  }
}

TEST(MorphJob, GivesTheOraclesBitsOnEveryTargetPackedOrInterleaved) {
  ForEachSimdTarget([] {
    for (size_t count = 1; count <= 35; ++count) {
      RandomMorph morph(count, count);
      if (count % 4 < 3) morph.changes[count % 4].clear();
      PackedVertices actual(count), expected(count);
      oracle::Run(morph.Job(expected.view()));
      ASSERT_TRUE(morph.Job(actual.view()).Run().ok());
      EXPECT_TRUE(SameBits(actual, expected)) << count;

      std::vector<GameVertex> buffer(count);
      ASSERT_TRUE(morph.Job(ViewOf(buffer)).Run().ok());
      EXPECT_TRUE(SameBits(buffer, Interleave(expected))) << count;

      ASSERT_TRUE(morph.Job(morph.input.view()).Run().ok());
      EXPECT_TRUE(SameBits(morph.input, expected)) << count;
    }
  });
}

TEST(MorphJob, CopiesTheInputWhenNoTargetHasWeight) {
  RandomMorph morph(9, 2);
  morph.weights.assign(5, 0);
  morph.changes[0][0].x = NAN;
  PackedVertices out(9);
  ASSERT_TRUE(morph.Job(out.view()).Run().ok());
  EXPECT_TRUE(SameBits(out, morph.input));

  out = PackedVertices(9);
  ASSERT_TRUE((MorphJob{.input = morph.input.view(), .output = out.view()}.Run().ok()));
  EXPECT_TRUE(SameBits(out, morph.input));
}

TEST(MorphJob, LeavesOutWhatTheOutputDoesNotWant) {
  RandomMorph morph(9, 3);
  PackedVertices all(9), some(9);
  oracle::Run(morph.Job(all.view()));
  ASSERT_TRUE(morph.Job({.positions = some.positions}).Run().ok());
  EXPECT_TRUE(SameBits(some.positions, all.positions));
}

TEST(MorphJob, RefusesTargetsThatDoNotFit) {
  void (*const faults[])(RandomMorph&) = {
      [](RandomMorph& morph) { morph.weights.pop_back(); },
      [](RandomMorph& morph) { morph.weights[1] = NAN; },
      [](RandomMorph& morph) { morph.weights[1] = INFINITY; },
      [](RandomMorph& morph) { morph.starts.clear(); },
      [](RandomMorph& morph) { morph.starts[2] = 0; },
      [](RandomMorph& morph) { ++morph.starts.back(); },
      [](RandomMorph& morph) { morph.changes[1].pop_back(); },
      [](RandomMorph& morph) { morph.vertices.back() = 9; },
      [](RandomMorph& morph) { morph.input.normals.clear(); },
  };
  for (const auto& fault : faults) {
    RandomMorph morph(9, 4);
    fault(morph);
    PackedVertices out(9);
    EXPECT_EQ(morph.Job(out.view()).Run().code(), StatusCode::kInvalidArgument)
        << "fault " << &fault - faults;
  }
}

}  // namespace
}  // namespace sinew::testing
