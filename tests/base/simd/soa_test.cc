#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <vector>

#include "sinew/tests/base/simd/soa_probe.h"
#include "sinew/tests/support/random_poses.h"
#include "sinew/tests/support/simd_targets.h"

namespace sinew::internal {
namespace {

using sinew::testing::ForEachSimdTarget;
using sinew::testing::PoseRandom;

constexpr float kTolerance = 2e-6f;

uint32_t Bits(float value) { return std::bit_cast<uint32_t>(value); }

// Any finite float, with zeros, denormals and NaN more often than chance gives them.
float AnyFloat(PoseRandom& random) {
  constexpr float kSpecial[] = {0.0f, -0.0f, 1e-41f, 0.5f, std::numeric_limits<float>::quiet_NaN()};
  if (random.Below(3) == 0) return kSpecial[random.Below(5)];
  const float size = std::bit_cast<float>(random.Below(0x7F800000));
  return random.Below(2) ? size : -size;
}

std::vector<ProbeInput> RandomInputs() {
  PoseRandom random(1);
  std::vector<ProbeInput> inputs;
  while (inputs.size() < 20 * kProbeCount) {
    inputs.push_back({random.AnyTransform(), random.AnyTransform(), random.Vector(-1, 1),
                      random.Vector(-1, 1), random.Vector(-0.3f, 0.3f), random.Between(0, 1),
                      AnyFloat(random), AnyFloat(random)});
  }
  inputs[0].w = inputs[0].u;  // On a corner of the box.
  return inputs;
}

std::vector<ProbeOutput> Probe(const std::vector<ProbeInput>& inputs) {
  std::vector<ProbeOutput> outputs(inputs.size());
  for (size_t i = 0; i < inputs.size(); i += kProbeCount) ProbeSoa(&inputs[i], &outputs[i]);
  return outputs;
}

void ForEachLane(void (*check)(const ProbeInput&, const ProbeOutput&)) {
  const std::vector<ProbeInput> inputs = RandomInputs();
  ForEachSimdTarget([&] {
    const std::vector<ProbeOutput> outputs = Probe(inputs);
    for (size_t i = 0; i < inputs.size(); ++i) check(inputs[i], outputs[i]);
  });
}

float Gap(Float3 a, Float3 b) { return Length(a - b); }
float Gap(Quaternion a, Quaternion b) { return Length(ToFloat4(a) - ToFloat4(b)); }
float Gap(const Matrix& a, const Matrix& b) {
  float sum = 0;
  for (int i = 0; i < 4; ++i) sum += Length(a.columns[i] - b.columns[i]);
  return sum / 4;
}
Matrix AsMatrix(const Columns& c) { return FromColumns(c.x, c.y, c.z, c.translation); }

TEST(Floats, TheSquareRootIsCorrectlyRounded) {
  ForEachLane([](const ProbeInput& in, const ProbeOutput& out) {
    if (std::isnan(in.x)) {
      EXPECT_TRUE(std::isnan(out.root));
    } else {
      EXPECT_EQ(out.root, static_cast<float>(std::sqrt(double{std::abs(in.x)})));
    }
  });
}

TEST(Floats, ComparisonsTreatZerosAndNanAlikeEverywhere) {
  ForEachLane([](const ProbeInput& in, const ProbeOutput& out) {
    EXPECT_EQ(Bits(out.lesser), Bits(in.x < in.y ? in.x : in.y));
    EXPECT_EQ(Bits(out.greater), Bits(in.x > in.y ? in.x : in.y));
    EXPECT_EQ(Bits(out.confined), Bits(in.x > 0 ? std::min(in.x, 1.0f) : 0));
    EXPECT_EQ(Bits(out.flipped), Bits(std::copysign(in.t, in.x)));
  });
}

TEST(Floats, APartialLoadReadsNoFurtherAndFillsWithZeros) {
  ForEachSimdTarget([] {
    for (size_t count = 0; count <= 17; ++count) {
      const std::vector<float> from(count, 3);
      alignas(16) float to[16];
      const size_t lanes = ProbeLoadUpTo(from.data(), count, to);
      for (size_t lane = 0; lane < lanes; ++lane) EXPECT_EQ(to[lane], lane < count ? 3 : 0);
    }
  });
}

TEST(Soa, VectorsAgreeWithTheScalarMaths) {
  ForEachLane([](const ProbeInput& in, const ProbeOutput& out) {
    EXPECT_NEAR(out.dot, Dot(in.u, in.v), kTolerance);
    EXPECT_NEAR(out.length, std::hypot(in.u.x, in.u.y, in.u.z), kTolerance);
    EXPECT_LT(Gap(out.cross, Cross(in.u, in.v)), kTolerance);
    EXPECT_LT(Gap(out.unit, Normalize(in.u)), kTolerance);
    EXPECT_LT(Gap(out.lerp, Lerp(in.u, in.v, in.t)), kTolerance);
  });
}

TEST(Soa, QuaternionsAndTransformsAgreeWithTheScalarMaths) {
  ForEachLane([](const ProbeInput& in, const ProbeOutput& out) {
    EXPECT_LT(Gap(out.product, in.a.rotation * in.b.rotation), kTolerance);
    EXPECT_EQ(out.conjugate, Conjugate(in.a.rotation));
    EXPECT_LT(Gap(out.rotated, Rotate(in.a.rotation, in.u)), kTolerance);
    EXPECT_LT(Gap(out.point, TransformPoint(in.a, in.u)), kTolerance);
    const Transform between = Lerp(in.a, in.b, in.t);
    EXPECT_LT(Gap(out.nlerp.translation, between.translation), kTolerance);
    EXPECT_LT(Gap(out.nlerp.rotation, between.rotation), kTolerance);
    EXPECT_LT(Gap(out.nlerp.scale, between.scale), kTolerance);
    EXPECT_EQ(out.selected, in.t > 0.5f ? in.a : Transform());
  });
}

TEST(Soa, MatricesAgreeWithTheScalarMaths) {
  ForEachLane([](const ProbeInput& in, const ProbeOutput& out) {
    const Matrix a = ToMatrix(in.a), b = ToMatrix(in.b);
    EXPECT_LT(Gap(AsMatrix(out.matrix), a), kTolerance);
    EXPECT_LT(Gap(AsMatrix(out.matrix_product), a * b), kTolerance);
    EXPECT_LT(Gap(AsMatrix(out.inverse) * a, Matrix()), kTolerance);
    EXPECT_LT(Gap(AsMatrix(out.selected_matrix), in.t > 0.5f ? a : b), kTolerance);
    EXPECT_NEAR(out.determinant, in.a.scale.x * in.a.scale.y * in.a.scale.z, 2 * kTolerance);

    Matrix product;
    ProbeQuadProduct(a, b, &product);
    EXPECT_LT(Gap(product, a * b), kTolerance);
  });
}

TEST(Soa, BoxesHoldWhatWasMergedIntoThem) {
  ForEachLane([](const ProbeInput& in, const ProbeOutput& out) {
    bool inside = true;
    for (const auto axis : {&Float3::x, &Float3::y, &Float3::z}) {
      const auto [low, high] = std::minmax(in.u.*axis, in.v.*axis);
      inside = inside && low <= in.w.*axis && in.w.*axis <= high;
      EXPECT_EQ(out.box_min.*axis, in.t > 0.5f ? std::min(low, in.w.*axis) : low);
      EXPECT_EQ(out.box_max.*axis, in.t > 0.5f ? std::max(high, in.w.*axis) : high);
    }
    EXPECT_EQ(out.contains, inside);
  });
}

TEST(Soa, EveryTargetGivesTheSameBits) {
  const std::vector<ProbeInput> inputs = RandomInputs();
  const std::vector<ProbeOutput> widest = Probe(inputs);
  ForEachSimdTarget([&] { EXPECT_TRUE(sinew::testing::SameBits(Probe(inputs), widest)); });
}

}  // namespace
}  // namespace sinew::internal
