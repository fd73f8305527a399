#include "sinew/animation/jobs/palette_job.h"

#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "sinew/tests/oracle/skinning.h"
#include "sinew/tests/support/random_vertices.h"
#include "sinew/tests/support/simd_targets.h"

namespace sinew::testing {
namespace {

using Point = std::array<double, 3>;

constexpr Convention kCycledCentimeters = {SignedAxis::kMinusZ, SignedAxis::kX, SignedAxis::kY,
                                           100};

Point Apply(const Matrix& m, Point p) {
  const auto& [a, b, c, d] = m.columns;
  return {a.x * p[0] + b.x * p[1] + c.x * p[2] + d.x, a.y * p[0] + b.y * p[1] + c.y * p[2] + d.y,
          a.z * p[0] + b.z * p[1] + c.z * p[2] + d.z};
}

Point ToCycled(Point p) { return {-100 * p[2], 100 * p[0], 100 * p[1]}; }
Point FromCycled(Point p) { return {p[1] / 100, p[2] / 100, -p[0] / 100}; }

struct RandomPalette {
  RandomPalette() {
    MeshDice dice(1);
    for (Matrix& matrix : model) matrix = dice.Affine();
    for (Matrix& matrix : inverse_binds) matrix = dice.Affine();
  }

  PaletteJob Job(Span<float> output) const {
    return {.model = model, .joints = joints, .inverse_binds = inverse_binds, .output = output};
  }

  Matrix model[6];
  uint16_t joints[4] = {5, 0, 3, 5};
  Matrix inverse_binds[4];
};

// The palette's matrix for a joint whose inverse bind matrix is the identity.
std::vector<float> PaletteOf(const Matrix& model, MatrixLayout layout, Convention convention = {}) {
  const uint16_t joints[] = {0};
  const Matrix inverse_binds[1];
  std::vector<float> floats(FloatCount(layout));
  const PaletteJob job = {.model = {&model, 1},
                          .joints = joints,
                          .inverse_binds = inverse_binds,
                          .format = {convention, layout},
                          .output = floats};
  EXPECT_TRUE(job.Run().ok());
  return floats;
}

TEST(PaletteJob, WritesEachLayout) {
  using Floats = std::vector<float>;
  const Matrix m = FromColumns({1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {10, 11, 12});
  EXPECT_EQ(PaletteOf(m, MatrixLayout::k4x4ByColumns),
            (Floats{1, 2, 3, 0, 4, 5, 6, 0, 7, 8, 9, 0, 10, 11, 12, 1}));
  EXPECT_EQ(PaletteOf(m, MatrixLayout::k4x4ByRows),
            (Floats{1, 4, 7, 10, 2, 5, 8, 11, 3, 6, 9, 12, 0, 0, 0, 1}));
  EXPECT_EQ(PaletteOf(m, MatrixLayout::k3x4ByColumns),
            (Floats{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}));
  EXPECT_EQ(PaletteOf(m, MatrixLayout::k3x4ByRows),
            (Floats{1, 4, 7, 10, 2, 5, 8, 11, 3, 6, 9, 12}));
}

TEST(PaletteJob, NamedConventionsHaveTheirUpAxisAndHandedness) {
  const auto check = [](Convention convention, Float3 up, float determinant) {
    const std::vector<float> f = PaletteOf({}, MatrixLayout::k3x4ByColumns, convention);
    const Matrix m = FromColumns({f[0], f[1], f[2]}, {f[3], f[4], f[5]}, {f[6], f[7], f[8]}, {});
    EXPECT_EQ(TransformVector(m, {0, 1, 0}), up);
    EXPECT_EQ(Determinant(m), determinant);
  };
  check(kYUpLeftHanded, {0, 1, 0}, -1);
  check(kZUpRightHanded, {0, 0, 1}, 1);
  check(kZUpLeftHanded, {0, 0, 1}, -1);
}

TEST(PaletteJob, MovesAPointAsItsStepsDoInDoublePrecision) {
  const RandomPalette inputs;
  Matrix plain[4], ours[4], theirs[4];
  ASSERT_TRUE(inputs.Job(AsFloats(plain)).Run().ok());
  PaletteJob job = inputs.Job(AsFloats(ours));
  job.format.convention = kCycledCentimeters;
  ASSERT_TRUE(job.Run().ok());
  job.output = AsFloats(theirs);
  job.mesh_is_converted = true;
  ASSERT_TRUE(job.Run().ok());

  for (size_t i = 0; i < 4; ++i) {
    const Matrix& model = inputs.model[inputs.joints[i]];
    for (const Point& point : {Point{0, 0, 0}, Point{1, 0, 0}, Point{0, 1, 0}, Point{0, 0, 1}}) {
      const Point in_joint = Apply(inputs.inverse_binds[i], point);
      const Point posed = Apply(model, in_joint);
      const Point posed_by_game = ToCycled(Apply(model, FromCycled(in_joint)));
      for (size_t c = 0; c < 3; ++c) {
        EXPECT_NEAR(Apply(plain[i], point)[c], posed[c], 1e-6);
        EXPECT_NEAR(Apply(ours[i], point)[c], ToCycled(posed)[c], 1e-4);
        EXPECT_NEAR(Apply(theirs[i], point)[c], posed_by_game[c], 1e-4);
      }
    }
  }
}

TEST(PaletteJob, GivesTheOraclesBitsOnEveryTargetAndSkipsTheGaps) {
  ForEachSimdTarget([] {
    const RandomPalette inputs;
    for (const MatrixLayout layout : {MatrixLayout::k4x4ByColumns, MatrixLayout::k4x4ByRows,
                                      MatrixLayout::k3x4ByColumns, MatrixLayout::k3x4ByRows}) {
      for (const Convention& convention : {Convention{}, kZUpLeftHanded, kCycledCentimeters}) {
        for (const bool mesh_is_converted : {false, true}) {
          std::vector<float> actual(size_t{3} * 17 + FloatCount(layout), -7), expected = actual;
          PaletteJob job = inputs.Job(actual);
          job.format.convention = convention;
          job.mesh_is_converted = mesh_is_converted;
          job.format.layout = layout;
          job.format.stride = 17 * sizeof(float);
          ASSERT_TRUE(job.Run().ok());
          job.output = expected;
          oracle::Run(job);
          EXPECT_TRUE(SameBits(actual, expected));
          EXPECT_EQ(actual[FloatCount(layout)], -7);
        }
      }
    }
  });
}

TEST(PaletteJob, RefusesBadArgumentsBeforeItWrites) {
  void (*const faults[])(PaletteJob&) = {
      [](PaletteJob& job) { job.model = job.model.first(5); },
      [](PaletteJob& job) { job.inverse_binds = job.inverse_binds.first(3); },
      [](PaletteJob& job) { job.output = job.output.subspan(1); },
      [](PaletteJob& job) { job.format.stride = 48; },
      [](PaletteJob& job) { job.format.stride = 66; },
      [](PaletteJob& job) { job.format.stride = 68; },
      [](PaletteJob& job) { job.format.convention.y = SignedAxis::kMinusX; },
      [](PaletteJob& job) { job.format.convention.units_per_meter = 0; },
      [](PaletteJob& job) { job.format.convention.units_per_meter = NAN; },
  };
  const RandomPalette inputs;
  for (const auto& fault : faults) {
    std::vector<float> output(64, -7);
    PaletteJob job = inputs.Job(output);
    fault(job);
    EXPECT_EQ(job.Run().code(), StatusCode::kInvalidArgument) << "fault " << &fault - faults;
    EXPECT_EQ(output, std::vector<float>(64, -7));
  }
}

}  // namespace
}  // namespace sinew::testing
