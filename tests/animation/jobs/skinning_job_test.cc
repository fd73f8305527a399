#include "sinew/animation/jobs/skinning_job.h"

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

constexpr size_t kVertices = 37;

struct RandomSkin {
  RandomSkin(int count, uint64_t seed) : influences(count), dice(seed), input(kVertices, dice) {
    for (Matrix& matrix : palette) matrix = dice.Affine();
    for (size_t i = 0; i < kVertices * static_cast<size_t>(count); ++i) {
      joints.push_back(static_cast<uint16_t>(dice.Below(7)));
      weights.push_back((dice.Signed() + 1) / static_cast<float>(count));
    }
  }

  SkinningJob Job(const Vertices& output, NormalMode mode = NormalMode::kFast) {
    return {.palette = palette,
            .influences = influences,
            .joints = joints,
            .weights = weights,
            .input = input.view(),
            .normal_mode = mode,
            .output = output};
  }

  // Moves the point (w = 1) or direction (w = 0) by each joint, and then averages.
  std::vector<double> Expected(size_t vertex, Float3 v, double w) const {
    std::vector<double> sum(3);
    const auto count = static_cast<size_t>(influences);
    for (size_t i = vertex * count; i < (vertex + 1) * count; ++i) {
      const double in[4] = {v.x, v.y, v.z, w};
      for (int c = 0; c < 4; ++c) {
        const Float4 column = palette[joints[i]].columns[c];
        sum[0] += in[c] * column.x * weights[i];
        sum[1] += in[c] * column.y * weights[i];
        sum[2] += in[c] * column.z * weights[i];
      }
    }
    return sum;
  }

  int influences;
  MeshDice dice;
  PackedVertices input;
  std::vector<Matrix> palette = std::vector<Matrix>(7);
  std::vector<uint16_t> joints;
  std::vector<float> weights;
};

void ExpectNear(Float3 actual, const std::vector<double>& expected, double tolerance = 2e-6) {
  EXPECT_NEAR(actual.x, expected[0], tolerance);
  EXPECT_NEAR(actual.y, expected[1], tolerance);
  EXPECT_NEAR(actual.z, expected[2], tolerance);
}

// Skins one vertex by one matrix.
PackedVertices SkinOne(const Matrix& matrix, Float3 normal, Float4 tangent, NormalMode mode) {
  PackedVertices vertex(1);
  vertex.normals[0] = normal;
  vertex.tangents[0] = tangent;
  const SkinningJob job = {.palette = {&matrix, 1},
                           .input = vertex.view(),
                           .normal_mode = mode,
                           .output = vertex.view()};
  EXPECT_TRUE(job.Run().ok());
  return vertex;
}

TEST(SkinningJob, MatchesDoublePrecisionForAnyNumberOfWeights) {
  for (const int influences : {1, 2, 3, 4, 5, 8, 33}) {
    RandomSkin skin(influences, 1);
    PackedVertices out(kVertices);
    ASSERT_TRUE(skin.Job(out.view()).Run().ok());
    for (size_t v = 0; v < kVertices; ++v) {
      ExpectNear(out.positions[v], skin.Expected(v, skin.input.positions[v], 1));
      ExpectNear(out.normals[v], skin.Expected(v, skin.input.normals[v], 0));
      ExpectNear(Xyz(out.tangents[v]), skin.Expected(v, Xyz(skin.input.tangents[v]), 0));
      EXPECT_EQ(out.tangents[v].w, skin.input.tangents[v].w);
    }
  }
}

TEST(SkinningJob, GivesTheOraclesBitsOnEveryTarget) {
  ForEachSimdTarget([] {
    for (int influences = 0; influences <= 6; ++influences) {
      for (const NormalMode mode : {NormalMode::kFast, NormalMode::kUnit, NormalMode::kAnyScale}) {
        for (unsigned arrays = 0; arrays < 4; ++arrays) {
          RandomSkin skin(influences, arrays);
          PackedVertices actual(kVertices), expected(kVertices);
          for (PackedVertices* out : {&actual, &expected}) {
            if ((arrays & 1) == 0) out->normals.clear();
            if ((arrays & 2) == 0) out->tangents.clear();
          }
          ASSERT_TRUE(skin.Job(actual.view(), mode).Run().ok());
          oracle::Run(skin.Job(expected.view(), mode));
          EXPECT_TRUE(SameBits(actual, expected)) << influences << " influences";
        }
      }
    }
  });
}

TEST(SkinningJob, MovesARigidMeshByItsFirstJoint) {
  const Matrix palette[] = {FromColumns({0, 1, 0}, {-1, 0, 0}, {0, 0, 1}, {10, 20, 30}), {}};
  Float3 positions[] = {{1, 2, 3}};
  const SkinningJob job = {.palette = palette, .input = {positions}, .output = {positions}};
  ASSERT_TRUE(job.Run().ok());
  EXPECT_EQ(positions[0], (Float3{8, 21, 33}));
}

TEST(SkinningJob, KeepsNormalsAtRightAnglesToAStretchedSurface) {
  // The slope x + y = 0, stretched twice along x, is x + 2y = 0.
  const Matrix stretch = FromColumns({2, 0, 0}, {0, 1, 0}, {0, 0, 1}, {});
  const PackedVertices out = SkinOne(stretch, {1, 1, 0}, {1, -1, 0, 1}, NormalMode::kAnyScale);
  const double unit = 1 / std::sqrt(5.0);
  ExpectNear(out.normals[0], {unit, 2 * unit, 0});
  ExpectNear(Xyz(out.tangents[0]), {2 * unit, -unit, 0});
}

TEST(SkinningJob, KeepsNormalsOnTheOutsideUnderAnyBlendOfMatrices) {
  RandomSkin skin(4, 2);
  PackedVertices out(kVertices);
  ASSERT_TRUE(skin.Job(out.view(), NormalMode::kAnyScale).Run().ok());
  for (size_t v = 0; v < kVertices; ++v) {
    const auto along_normal = [&](Float3 direction) {
      const std::vector<double> moved = skin.Expected(v, direction, 0);
      return moved[0] * out.normals[v].x + moved[1] * out.normals[v].y +
             moved[2] * out.normals[v].z;
    };
    const Float3 normal = skin.input.normals[v], tangent = Xyz(skin.input.tangents[v]);
    EXPECT_NEAR(along_normal(tangent), 0, 1e-5);
    EXPECT_NEAR(along_normal(Cross(normal, tangent)), 0, 1e-5);
    EXPECT_GT(along_normal(normal), 0);
    EXPECT_NEAR(Length(out.normals[v]), 1, 1e-6);
  }
}

TEST(SkinningJob, AMirrorFlipsTheBitangentsSign) {
  const Matrix mirror = FromColumns({-3, 0, 0}, {0, 3, 0}, {0, 0, 3}, {});
  const PackedVertices out = SkinOne(mirror, {1, 0, 0}, {0, 1, 0, 1}, NormalMode::kAnyScale);
  EXPECT_EQ(out.normals[0], (Float3{-1, 0, 0}));
  EXPECT_EQ(out.tangents[0], (Float4{0, 1, 0, -1}));
}

TEST(SkinningJob, NormalisesOnlyWhenAsked) {
  const Matrix twice = FromColumns({2, 0, 0}, {0, 2, 0}, {0, 0, 2}, {});
  EXPECT_EQ(SkinOne(twice, {0, 1, 0}, {}, NormalMode::kFast).normals[0], (Float3{0, 2, 0}));
  EXPECT_EQ(SkinOne(twice, {0, 1, 0}, {}, NormalMode::kUnit).normals[0], (Float3{0, 1, 0}));
}

TEST(SkinningJob, AJointScaledToNothingGivesZeroNormalsNotNaN) {
  for (const NormalMode mode : {NormalMode::kUnit, NormalMode::kAnyScale}) {
    const PackedVertices out = SkinOne(FromColumns({}, {}, {}, {}), {0, 1, 0}, {1, 0, 0, 1}, mode);
    EXPECT_EQ(out.normals[0], Float3{});
    EXPECT_EQ(out.tangents[0], (Float4{0, 0, 0, 1}));
  }
}

TEST(SkinningJob, WorksInPlaceInAnInterleavedBufferAndLeavesItsOtherBytes) {
  ForEachSimdTarget([] {
    RandomSkin skin(3, 3);
    PackedVertices expected(kVertices);
    oracle::Run(skin.Job(expected.view()));

    std::vector<GameVertex> buffer = Interleave(skin.input);
    std::vector<uint16_t> joints(kVertices * 4 - 1, 999);
    std::vector<float> weights(kVertices * 5 - 2, NAN);
    for (size_t i = 0; i < skin.joints.size(); ++i) {
      joints[i / 3 * 4 + i % 3] = skin.joints[i];
      weights[i / 3 * 5 + i % 3] = skin.weights[i];
    }
    const SkinningJob job = {.palette = skin.palette,
                             .influences = 3,
                             .joints = joints,
                             .weights = weights,
                             .joints_stride = 8,
                             .weights_stride = 20,
                             .input = ViewOf(buffer),
                             .output = ViewOf(buffer)};
    ASSERT_TRUE(job.Run().ok());
    EXPECT_TRUE(SameBits(buffer, Interleave(expected)));
  });
}

TEST(SkinningJob, CanBeSharedOutInRangesOfVertices) {
  RandomSkin skin(2, 4);
  PackedVertices actual(kVertices), expected(kVertices);
  actual.tangents = expected.tangents = {};
  oracle::Run(skin.Job(expected.view()));
  for (size_t first = 0; first < kVertices; first += 10) {
    const size_t count = first + 10 < kVertices ? 10 : kVertices - first;
    SkinningJob job = skin.Job(actual.view().subspan(first, count));
    job.input = job.input.subspan(first, count);
    job.joints = job.joints.subspan(2 * first);
    job.weights = job.weights.subspan(2 * first);
    ASSERT_TRUE(job.Run().ok());
  }
  EXPECT_TRUE(SameBits(actual, expected));
}

TEST(SkinningJob, AcceptsNoVertices) {
  const Matrix identity;
  EXPECT_TRUE((SkinningJob{.palette = {&identity, 1}, .influences = 4}.Run().ok()));
}

TEST(SkinningJob, RefusesAJointBeyondThePalette) {
  for (const int influences : {1, 4, 6}) {
    RandomSkin skin(influences, 5);
    skin.joints.back() = 7;
    PackedVertices out(kVertices);
    EXPECT_STREQ(skin.Job(out.view()).Run().message(), "a vertex uses a joint beyond the palette");
  }
}

TEST(SkinningJob, RefusesShortBuffersAndWrongStridesBeforeItWrites) {
  void (*const faults[])(SkinningJob&) = {
      [](SkinningJob& job) { job.palette = {}; },
      [](SkinningJob& job) { job.influences = -1; },
      [](SkinningJob& job) { job.influences = 5; },
      [](SkinningJob& job) { job.joints = job.joints.subspan(1); },
      [](SkinningJob& job) { job.weights = job.weights.subspan(1); },
      [](SkinningJob& job) { job.joints_stride = 9; },
      [](SkinningJob& job) { job.weights_stride = 4; },  // In floats, not bytes.
      [](SkinningJob& job) { job.weights_stride = SIZE_MAX - 3; },
      [](SkinningJob& job) { job.input.normals = {}; },
      [](SkinningJob& job) { job.output.positions = {}; },
      [](SkinningJob& job) { job.output.positions = {nullptr, kVertices}; },
      [](SkinningJob& job) { job.output.tangents = job.output.tangents.subspan(0, 36); },
      [](SkinningJob& job) { job.output.normals = {&job.output.normals[0], kVertices, 3}; },
      [](SkinningJob& job) { job.input.normals = {&job.input.normals[0], kVertices, 14}; },
  };
  RandomSkin skin(4, 6);
  for (const auto& fault : faults) {
    PackedVertices out(kVertices);
    SkinningJob job = skin.Job(out.view());
    fault(job);
    EXPECT_EQ(job.Run().code(), StatusCode::kInvalidArgument) << "fault " << &fault - faults;
    EXPECT_TRUE(SameBits(out, PackedVertices(kVertices)));
  }
}

}  // namespace
}  // namespace sinew::testing
