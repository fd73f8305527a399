#include <gtest/gtest.h>

#include <cmath>
#include <numbers>
#include <random>
#include <type_traits>

#include "sinew/base/math/box.h"
#include "sinew/base/math/matrix.h"
#include "sinew/base/math/quaternion.h"
#include "sinew/base/math/transform.h"
#include "sinew/base/math/vector.h"

namespace sinew {
namespace {

template <typename... Types>
constexpr bool kPlain =
    (... && (std::is_aggregate_v<Types> && std::is_trivially_copyable_v<Types>));
static_assert(kPlain<Float2, Float3, Float4, Quaternion, Transform, Matrix, Box>);
static_assert(sizeof(Transform) == 40 && sizeof(Matrix) == 64 && alignof(Matrix) == 16);

constexpr float kHalfTurn = std::numbers::pi_v<float>;
constexpr Float3 kX = {1, 0, 0}, kY = {0, 1, 0}, kZ = {0, 0, 1};

// How far apart two things are, for comparing with a tolerance.
float Gap(Float3 a, Float3 b) { return std::hypot(std::hypot(a.x - b.x, a.y - b.y), a.z - b.z); }
float Gap(Quaternion a, Quaternion b) {
  const Quaternion same_side = Dot(a, b) < 0 ? -b : b;
  return std::hypot(Gap(Xyz(a), Xyz(same_side)), a.w - same_side.w);
}
float Gap(const Matrix& a, const Matrix& b) {
  float sum = 0;
  for (int i = 0; i < 4; ++i) {
    sum += Gap(Xyz(a.columns[i]), Xyz(b.columns[i])) + std::fabs(a.columns[i].w - b.columns[i].w);
  }
  return sum;
}

class Random {
 public:
  float Number(float low, float high) {
    return low + (high - low) * static_cast<float>(engine_() >> 8) * 0x1p-24f;
  }
  Float3 Point() { return {Number(-1, 1), Number(-1, 1), Number(-1, 1)}; }
  Float3 Direction() { return Normalize(Point()); }
  Quaternion Rotation() {
    const float w = Number(-1, 1);
    return Normalize(ToQuaternion(ToFloat4(Point(), w)));
  }
  Transform AnyTransform() {
    return {Point(), Rotation(), {Number(0.5f, 2), Number(0.5f, 2), Number(0.5f, 2)}};
  }

 private:
  std::mt19937 engine_{1};
};

TEST(Vector, DoesArithmeticByComponent) {
  static_assert(Float2{1, 2} + Float2{3, 5} == Float2{4, 7});
  static_assert(Float3{1, 2, 3} * Float3{2, 3, 4} - kX == Float3{1, 6, 12});
  static_assert(-Float4{2, 4, 6, 8} / Float4{2, 2, 3, 8} == Float4{-1, -2, -2, -1});
  static_assert(ComponentMin(kX, -kY) == -kY && ComponentMax(kX, kZ) == Float3{1, 0, 1});
  static_assert(Lerp(Float2{0, 8}, Float2{4, 0}, 0.25f) == Float2{1, 6});
  Float3 v = {1, 2, 3};
  v += 2 * kX;
  v -= kZ / 2;
  v *= 2;
  EXPECT_EQ(v, (Float3{6, 4, 5}));
}

TEST(Vector, HasProductsAndLengths) {
  EXPECT_EQ(Dot(Float4{1, 2, 3, 4}, Float4{5, 6, 7, 8}), 70);
  EXPECT_EQ(Cross({1, 2, 3}, {4, 5, 6}), (Float3{-3, 6, -3}));
  EXPECT_EQ(Length(Float3{2, 3, 6}), 7);
  EXPECT_EQ(Distance(Float2{1, 1}, Float2{4, 5}), 5);
  EXPECT_EQ(Normalize(Float2{3, 4}), (Float2{0.6f, 0.8f}));
}

TEST(Vector, NormalizeFallsBackWhereThereIsNoDirection) {
  for (const float x : {0.0f, 1e-30f, INFINITY, NAN}) EXPECT_EQ(Normalize(Float3{x, 0, 0}, kY), kY);
  EXPECT_EQ(Normalize(Quaternion{0, 0, 0, 0}), Quaternion{});
}

TEST(Vector, FindsAPerpendicular) {
  for (const Float3 v : {kX, kY, -kZ, Float3{1, 1, 1}, Float3{}}) {
    EXPECT_NEAR(Dot(v, Perpendicular(v)), 0, 1e-6);
    EXPECT_NEAR(Length(Perpendicular(v)), 1, 1e-6);
  }
}

TEST(Quaternion, MultipliesByHamiltonsRules) {
  EXPECT_EQ((Quaternion{2, 3, 4, 1} * Quaternion{6, 7, 8, 5}), (Quaternion{12, 30, 24, -60}));
}

TEST(Quaternion, RotatesAsRodriguesFormulaDoes) {
  EXPECT_LT(Gap(Rotate(FromAxisAngle(kZ, kHalfTurn / 2), kX), kY), 1e-6);
  Random random;
  for (int i = 0; i < 500; ++i) {
    const Float3 axis = random.Direction(), v = random.Point();
    const float angle = random.Number(-7, 7);
    const Float3 expected = v * std::cos(angle) + Cross(axis, v) * std::sin(angle) +
                            axis * (Dot(axis, v) * (1 - std::cos(angle)));
    const Quaternion q = FromAxisAngle(axis, angle);
    ASSERT_LT(Gap(Rotate(q, v), expected), 2e-6);
    ASSERT_LT(Gap(Rotate(Conjugate(q), expected), v), 2e-6);
  }
}

TEST(Quaternion, GivesBackItsAxisAndAngleForEitherSign) {
  const Float3 axis = {0.6f, 0, -0.8f};
  for (const float angle : {1e-6f, 0.5f, 3.1f}) {
    for (const Quaternion q : {FromAxisAngle(axis, angle), -FromAxisAngle(axis, angle)}) {
      EXPECT_FLOAT_EQ(Angle(q), angle);
      EXPECT_LT(Gap(Axis(q), axis), 1e-6);
    }
  }
}

TEST(Quaternion, TurnsOneDirectionToAnotherEvenIfNearlyOpposite) {
  EXPECT_LT(Gap(RotationBetween(kX, kY), FromAxisAngle(kZ, kHalfTurn / 2)), 1e-6);
  Random random;
  for (int i = 0; i < 2000; ++i) {
    const Float3 from = random.Direction();
    const Float3 behind = Normalize(random.Point() * std::ldexp(1.0f, -(i % 28)) - from);
    for (const Float3 to : {random.Direction(), from, -from, behind}) {
      ASSERT_LT(Gap(Rotate(RotationBetween(from, to), from), to), 5e-6) << i;
    }
  }
}

TEST(Quaternion, InterpolatesTheShortWay) {
  const Quaternion a = FromAxisAngle(kY, 0.75f * kHalfTurn);
  const Quaternion b = FromAxisAngle(kY, -0.75f * kHalfTurn);
  for (const Quaternion end : {b, -b}) {
    EXPECT_LT(Gap(Nlerp(a, end, 0.5f), {0, 1, 0, 0}), 1e-6);
    for (const float t : {0.0f, 0.2f, 1.0f}) {
      EXPECT_LT(Gap(Slerp(a, end, t), FromAxisAngle(kY, (0.75f + t / 2) * kHalfTurn)), 1e-6);
    }
  }
  EXPECT_LT(Gap(Slerp(a, a, 0.3f), a), 1e-6);
}

TEST(Transform, ScalesThenRotatesThenTranslates) {
  const Transform t = {{10, 20, 30}, FromAxisAngle(kZ, kHalfTurn / 2), {2, 3, 4}};
  EXPECT_LT(Gap(TransformPoint(t, {1, 1, 1}), {7, 22, 34}), 1e-5);
  EXPECT_LT(Gap(TransformVector(t, {1, 1, 1}), {-3, 2, 4}), 1e-5);
  EXPECT_LT(Gap(ToMatrix(t), {{{0, 2, 0, 0}, {-3, 0, 0, 0}, {0, 0, 4, 0}, {10, 20, 30, 1}}}), 1e-5);
  EXPECT_EQ(ToMatrix(Transform{}), Matrix{});
}

TEST(Transform, ComposesAndInvertsUnderAUniformScale) {
  Random random;
  for (int i = 0; i < 500; ++i) {
    Transform a = random.AnyTransform();
    a.scale.y = a.scale.z = a.scale.x;
    const Transform b = random.AnyTransform();
    const Float3 p = random.Point();
    ASSERT_LT(Gap(TransformPoint(a * b, p), TransformPoint(a, TransformPoint(b, p))), 1e-5);
    ASSERT_LT(Gap(TransformPoint(Inverse(a), TransformPoint(a, p)), p), 1e-5);
  }
}

TEST(Transform, InterpolatesEachPart) {
  const Transform half =
      Lerp(Transform{}, Transform{{2, 4, 6}, FromAxisAngle(kX, 1), {3, 3, 5}}, 0.5f);
  EXPECT_EQ(half.translation, (Float3{1, 2, 3}));
  EXPECT_LT(Gap(half.rotation, FromAxisAngle(kX, 0.5f)), 1e-6);
  EXPECT_EQ(half.scale, (Float3{2, 2, 3}));
}

TEST(Matrix, ComposesAndInvertsWithShear) {
  Random random;
  for (int i = 0; i < 500; ++i) {
    const Transform a = random.AnyTransform(), b = random.AnyTransform();
    const Matrix m = ToMatrix(a) * ToMatrix(b);
    const Float3 p = random.Point();
    ASSERT_LT(Gap(TransformPoint(m, p), TransformPoint(a, TransformPoint(b, p))), 1e-5);
    Matrix inverse = m;
    ASSERT_TRUE(Invert(inverse, &inverse));
    ASSERT_LT(Gap(inverse * m, Matrix{}), 2e-5);
  }
}

TEST(Matrix, InvertsAndDecomposesAtExtremeScales) {
  for (const float scale : {1e-30f, 1e30f}) {
    const Matrix m = ToMatrix({{}, FromAxisAngle(kY, 1), {scale, scale, scale}});
    Matrix inverse;
    ASSERT_TRUE(Invert(m, &inverse));
    EXPECT_LT(Gap(inverse * m, Matrix{}), 1e-6);
    EXPECT_FLOAT_EQ(Decompose(m).scale.z, scale);
    EXPECT_LT(Gap(Decompose(m).rotation, FromAxisAngle(kY, 1)), 1e-6);
  }
}

TEST(Matrix, HasNoInverseIfFlatOrNotFinite) {
  Matrix inverse;
  EXPECT_FALSE(Invert(FromColumns(kX, {}, kZ, {}), &inverse));
  EXPECT_FALSE(Invert(FromColumns({1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {}), &inverse));
  EXPECT_FALSE(Invert(FromColumns(kX, kY, kZ, {NAN, 0, 0}), &inverse));
  EXPECT_FALSE(Invert(FromColumns(kX * 1e-30f, kY, kZ, kX * 1e30f), &inverse));
  EXPECT_EQ(inverse, Matrix{});
}

TEST(Matrix, DecomposesIntoTheTransformThatMadeIt) {
  EXPECT_EQ(Decompose(Matrix{}), Transform{});
  Random random;
  for (int i = 0; i < 1000; ++i) {
    Transform t = random.AnyTransform();
    if (i % 4 == 0) t.rotation = FromAxisAngle(random.Direction(), kHalfTurn);
    const Transform parts = Decompose(ToMatrix(t));
    ASSERT_EQ(parts.translation, t.translation);
    ASSERT_LT(Gap(parts.rotation, t.rotation), 1e-6);
    ASSERT_LT(Gap(parts.scale, t.scale), 3e-6);
  }
}

TEST(Matrix, DecomposesAMirrorOntoItsOwnAxis) {
  for (const Float3 scale : {Float3{-2, 3, 4}, Float3{2, -3, 4}, Float3{2, 3, -4}}) {
    const Matrix m = ToMatrix({.scale = scale});
    EXPECT_EQ(Determinant(m), -24);
    EXPECT_EQ(Decompose(m), Transform{.scale = scale});
  }
}

TEST(Matrix, DecomposesEveryMixOfNegativeAndZeroScales) {
  Random random;
  for (int i = 0; i < 27 * 40; ++i) {
    Transform t = random.AnyTransform();
    if (i % 5 == 0) t.rotation = {0.5f, 0.5f, 0.5f, 0.5f};  // Each axis lands on another.
    const auto sign = [](int n) { return static_cast<float>(n % 3 - 1); };
    t.scale = t.scale * Float3{sign(i), sign(i / 3), sign(i / 9)};
    const Transform parts = Decompose(ToMatrix(t));
    ASSERT_NEAR(Dot(parts.rotation, parts.rotation), 1, 1e-6) << i;
    ASSERT_LT(Gap(ToMatrix(parts), ToMatrix(t)), 5e-6) << i;
  }
}

TEST(Matrix, KeepsItsLongestAxisWhenShearIsLost) {
  const Matrix m = FromColumns(kX, {3, 4, 0}, kZ, {});
  EXPECT_LT(Gap(TransformVector(Decompose(m), kY), {3, 4, 0}), 1e-5);
}

TEST(Box, StartsEmptyAndGrowsToHoldWhatIsMerged) {
  EXPECT_TRUE(IsEmpty(Box{}));
  EXPECT_FALSE(Contains(Box{}, {}));
  const Box box = Merge(Merge(Box{}, Float3{1, 5, -1}), Float3{3, 2, 0});
  EXPECT_EQ(box, (Box{{1, 2, -1}, {3, 5, 0}}));
  EXPECT_EQ(Merge(box, Box{}), box);
  EXPECT_TRUE(Contains(box, {3, 2, -0.5f}));
  EXPECT_FALSE(Contains(box, {3, 2, 0.5f}));
  EXPECT_FALSE(Contains(box, {NAN, 2, 0}));
}

TEST(Box, OverlapsOneThatItTouches) {
  const Box box = {{0, 0, 0}, {1, 1, 1}};
  EXPECT_TRUE(Overlaps(box, {{1, 1, 1}, {2, 2, 2}}));
  EXPECT_FALSE(Overlaps(box, {{0, 1.5f, 0}, {1, 2, 1}}));
  EXPECT_FALSE(Overlaps(box, Box{}));
}

TEST(Box, TransformsToTheBoxAroundItsCorners) {
  Random random;
  for (int i = 0; i < 200; ++i) {
    const Matrix m = ToMatrix(random.AnyTransform());
    Box expected;
    for (int c = 0; c < 8; ++c) {
      const Float3 corner = {c & 1 ? -1.0f : 2.0f, c & 2 ? 0.0f : 1.0f, c & 4 ? 3.0f : 5.0f};
      expected = Merge(expected, TransformPoint(m, corner));
    }
    ASSERT_EQ(TransformBox(m, {{-1, 0, 3}, {2, 1, 5}}), expected);
    ASSERT_TRUE(IsEmpty(TransformBox(m, Box{})));
  }
}

}  // namespace
}  // namespace sinew
