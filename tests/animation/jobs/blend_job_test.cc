#include "sinew/animation/jobs/blend_job.h"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>
#include <numbers>
#include <utility>
#include <vector>

#include "sinew/base/simd/float_mode.h"
#include "sinew/tests/oracle/poses.h"
#include "sinew/tests/support/random_poses.h"
#include "sinew/tests/support/simd_targets.h"

namespace sinew {
namespace {

using oracle::PlainPose;
using testing::ForEachSimdTarget;
using testing::OwnedPose;
using testing::PoseRandom;
using testing::SameBits;

constexpr float kNan = std::numeric_limits<float>::quiet_NaN();
constexpr float kInfinity = std::numeric_limits<float>::infinity();
constexpr double kDegree = std::numbers::pi / 180;

struct Layer {
  PlainPose pose;
  float weight = 1;
  std::vector<float> channel_weights;
};

// A blend's inputs as plain values.
struct Scene {
  // `in_place` is the layer whose pose takes the output, if any.
  PlainPose Run(int in_place = -1) const {
    const PoseShape shape = {7, static_cast<uint16_t>(rest.transforms.size()),
                             static_cast<uint16_t>(rest.values.size())};
    std::vector<OwnedPose> poses;
    poses.reserve(layers.size() + additive_layers.size());
    const auto view = [&](const std::vector<Layer>& from) {
      std::vector<BlendLayer> to;
      to.reserve(from.size());
      for (const Layer& layer : from) {
        to.push_back(
            {poses.emplace_back(shape, layer.pose).view(), layer.weight, layer.channel_weights});
      }
      return to;
    };
    const std::vector<BlendLayer> normal = view(layers), additive = view(additive_layers);
    OwnedPose rest_pose(shape, rest), separate(shape);
    OwnedPose& output = in_place < 0 ? separate : poses[in_place];
    const Status status =
        BlendJob{normal, additive, rest_pose.view(), threshold, output.view()}.Run();
    EXPECT_TRUE(status.ok()) << status.message();
    return output.plain();
  }

  PlainPose RunOracle() const {
    const auto view = [](const std::vector<Layer>& from) {
      std::vector<oracle::PlainLayer> to;
      to.reserve(from.size());
      for (const Layer& layer : from)
        to.push_back({&layer.pose, layer.weight, layer.channel_weights});
      return to;
    };
    PlainPose output = rest;
    oracle::Blend(view(layers), view(additive_layers), rest, threshold, output);
    return output;
  }

  std::vector<Layer> layers;
  std::vector<Layer> additive_layers;
  PlainPose rest = {{Transform()}, {}};
  float threshold = 0.1f;
};

Scene RandomScene(PoseRandom& random) {
  constexpr uint16_t kCounts[] = {0, 1, 3, 4, 9, 16, 17, 31, 41, 64, 65, 130};
  const PoseShape shape = {7, kCounts[random.Below(12)], kCounts[random.Below(7)]};
  const bool masks = random.Below(2);
  const auto any_layer = [&] {
    constexpr float kLimits[] = {0, 0.05f, 1, 1, 3};
    Layer layer = {random.AnyPose(shape), random.Between(0, 1)};
    layer.weight *= kLimits[random.Below(5)];
    for (Transform& transform : layer.pose.transforms) {
      if (random.Below(8) == 0)
        transform = {.translation = {0, -0.0f, 0}, .rotation = -Quaternion()};
    }
    if (masks && random.Below(3) > 0) {
      for (int i = 0; i < shape.channel_count(); ++i) {
        layer.channel_weights.push_back(random.Between(-0.5f, 1.5f));
      }
    }
    return layer;
  };
  Scene scene = {.rest = random.AnyPose(shape), .threshold = random.Between(0.01f, 1)};
  for (int i = random.Below(random.Below(4) ? 5 : 16); i > 0; --i)
    scene.layers.push_back(any_layer());
  for (int i = random.Below(5) - 2; i > 0; --i) scene.additive_layers.push_back(any_layer());
  return scene;
}

Quaternion Turn(Float3 axis, double degrees) {
  const auto sine = static_cast<float>(std::sin(degrees * kDegree / 2));
  return ToQuaternion(ToFloat4(axis * sine, static_cast<float>(std::cos(degrees * kDegree / 2))));
}

PlainPose OneRotation(Quaternion rotation) { return {{{.rotation = rotation}}, {}}; }
PlainPose Values(std::vector<float> values) { return {{}, std::move(values)}; }

void ExpectSameRotation(Quaternion actual, Quaternion expected) {
  const Float4 q = ToFloat4(Dot(actual, expected) < 0 ? -actual : actual);
  EXPECT_LT(Length(q - ToFloat4(expected)), 1e-6f);
}

TEST(Blend, MatchesTheOracleBitForBit) {
  PoseRandom random(1);
  for (int round = 0; round < 300; ++round) {
    const Scene scene = RandomScene(random);
    const PlainPose expected = scene.RunOracle();
    ForEachSimdTarget([&] { EXPECT_TRUE(SameBits(scene.Run(), expected)) << round; });
  }
}

TEST(Blend, MayWriteOverAnyOfItsLayers) {
  PoseRandom random(2);
  for (int round = 0; round < 100; ++round) {
    const Scene scene = RandomScene(random);
    if (scene.layers.empty()) continue;
    const int layer = random.Below(static_cast<int>(scene.layers.size()));
    ForEachSimdTarget([&] { EXPECT_TRUE(SameBits(scene.Run(layer), scene.RunOracle())) << round; });
  }
}

// About one axis, a blend of rotations is the weighted circular mean of their half angles.
TEST(Blend, IsTheWeightedMeanWorkedOutInDoubles) {
  PoseRandom random(3);
  const PoseShape shape = {7, 19, 5};
  for (int layer_count = 1; layer_count <= 12; ++layer_count) {
    const Float3 axis = Normalize(random.Vector(0.1f, 1));
    Scene scene = {.rest = random.AnyPose(shape), .threshold = 0.001f};
    double total = 0, sine = 0, cosine = 0, translation = 0, scale = 0, value = 0;
    for (int i = 0; i < layer_count; ++i) {
      Layer layer = {random.AnyPose(shape), random.Between(0.1f, 2)};
      const double degrees = random.Between(100, 260), weight = layer.weight;
      Transform& transform = layer.pose.transforms[17];
      transform.rotation = random.Below(2) ? Turn(axis, degrees) : -Turn(axis, degrees);
      total += weight;
      sine += weight * std::sin(degrees * kDegree / 2);
      cosine += weight * std::cos(degrees * kDegree / 2);
      translation += weight * transform.translation.y;
      scale += weight * transform.scale.z;
      value += weight * layer.pose.values[4];
      scene.layers.push_back(layer);
    }
    const PlainPose result = scene.Run();
    ExpectSameRotation(result.transforms[17].rotation,
                       Turn(axis, 2 * std::atan2(sine, cosine) / kDegree));
    EXPECT_NEAR(result.transforms[17].translation.y, translation / total, 1e-6);
    EXPECT_NEAR(result.transforms[17].scale.z, scale / total, 1e-6);
    EXPECT_NEAR(result.values[4], value / total, 1e-6);
  }
}

TEST(Blend, TakesTheShortWayWhateverTheSigns) {
  const Quaternion left = Turn({0, 1, 0}, 135), right = Turn({0, 1, 0}, -135);
  for (const Quaternion a : {left, -left}) {
    for (const Quaternion b : {right, -right}) {
      const Scene scene = {.layers = {{OneRotation(a), 0.5f}, {OneRotation(b), 0.5f}}};
      ExpectSameRotation(scene.Run().transforms[0].rotation, {0, 1, 0, 0});
    }
  }
}

TEST(Blend, ALayerThatIsMaskedOutDoesNotChooseTheWay) {
  const Scene scene = {.layers = {{OneRotation({}), 1, {0}},
                                  {OneRotation(Turn({0, 1, 0}, 135))},
                                  {OneRotation(Turn({0, 1, 0}, -135))}}};
  ExpectSameRotation(scene.Run().transforms[0].rotation, {0, 1, 0, 0});
}

TEST(Blend, TheRestPoseMakesUpWhatIsMissingBelowTheThreshold) {
  Scene scene = {.rest = Values({8}), .threshold = 0.5f};
  EXPECT_EQ(scene.Run().values[0], 8);
  scene.layers = {{Values({16}), 0}};
  EXPECT_EQ(scene.Run().values[0], 8);
  scene.layers[0].weight = 0.125f;
  EXPECT_EQ(scene.Run().values[0], 10);
  scene.layers[0].weight = 0.5f;
  EXPECT_EQ(scene.Run().values[0], 16);
  scene.layers[0].weight = 49;
  EXPECT_EQ(scene.Run().values[0], 16);
}

TEST(Blend, ChannelWeightsScaleALayerAndAreClamped) {
  const Scene scene = {
      .layers = {{Values({4, 4, 4, 4, 4, 4, 4}), 1, {1, 0.25f, 0, -1, kNan, kInfinity, 0}},
                 {Values({8, 8, 8, 8, 8, 8, 8}), 1, {1, 0.75f, 1, 1, 1, 1, 0}}},
      .rest = Values({1, 1, 1, 1, 1, 1, 1})};
  ForEachSimdTarget(
      [&] { EXPECT_EQ(scene.Run().values, (std::vector<float>{6, 7, 8, 8, 8, 6, 1})); });
}

TEST(Blend, AnAdditiveLayerIsBaseTimesDelta) {
  const PlainPose base = {{{{1, 2, 3}, Turn({0, 0, 1}, 90), {2, 2, 2}}}, {1}};
  const PlainPose delta = {{{{4, 0, 0}, -Turn({1, 0, 0}, 90), {1, 3, 0}}}, {8}};
  Scene scene = {.layers = {{base}}, .additive_layers = {{delta}}, .rest = base};

  // The delta takes Y to Z, which the base leaves alone; the base takes X to Y.
  PlainPose result = scene.Run();
  ExpectSameRotation(result.transforms[0].rotation, {0.5f, 0.5f, 0.5f, 0.5f});
  EXPECT_EQ(result.transforms[0].translation, (Float3{5, 2, 3}));
  EXPECT_EQ(result.transforms[0].scale, (Float3{2, 6, 0}));
  EXPECT_EQ(result.values[0], 9);

  scene.additive_layers[0].weight = 0.5f;
  result = scene.Run();
  ExpectSameRotation(result.transforms[0].rotation, Turn({0, 0, 1}, 90) * Turn({1, 0, 0}, 45));
  EXPECT_EQ(result.transforms[0].translation, (Float3{3, 2, 3}));
  EXPECT_EQ(result.transforms[0].scale, (Float3{2, 4, 1}));
  EXPECT_EQ(result.values[0], 5);
}

TEST(Blend, IgnoresTheThreadsFloatModeAndRestoresIt) {
  const Scene scene = {.layers = {{Values({1e-38f, 1}), 1}, {Values({0, 2}), 2}},
                       .rest = Values({0, 0})};
  const PlainPose expected = scene.RunOracle();
  ASSERT_GT(expected.values[0], 0);

  const internal::FloatMode before = internal::GetFloatMode();
  internal::SetFloatMode(before | internal::kInexactFloatModes);
  const internal::FloatMode during = internal::GetFloatMode();
  const PlainPose result = scene.Run();
  const internal::FloatMode after = internal::GetFloatMode();
  internal::SetFloatMode(before);

  EXPECT_TRUE(SameBits(result, expected));
  EXPECT_EQ(after & internal::kInexactFloatModes, during & internal::kInexactFloatModes);
}

TEST(Blend, DoesNotLookAtALayerWithoutWeight) {
  const PoseShape shape = {7, 0, 1};
  OwnedPose rest(shape, Values({3})), output(shape);
  const BlendLayer layers[] = {{.weight = 0}, {.weight = 1e-42f}};
  ASSERT_TRUE((BlendJob{layers, layers, rest.view(), 0.1f, output.view()}.Run().ok()));
  EXPECT_EQ(output.plain().values[0], 3);
}

TEST(Blend, RefusesBadInputAndLeavesTheOutputAlone) {
  const PoseShape shape = {7, 2, 1};
  PoseRandom random(4);
  const PlainPose before = random.AnyPose(shape);
  OwnedPose input(shape, random.AnyPose(shape)), output(shape, before);
  OwnedPose other_hash({8, 2, 1}), other_count({7, 1, 1});
  const BlendJob good = {.rest = input.view(), .output = output.view()};

  const auto expect_layer_refused = [&](const BlendLayer& layer, StatusCode code) {
    BlendJob normal = good, additive = good;
    normal.layers = additive.additive_layers = {&layer, 1};
    EXPECT_EQ(normal.Run().code(), code);
    EXPECT_EQ(additive.Run().code(), code);
  };
  for (const float weight : {-1.0f, kNan, kInfinity, 2e6f}) {
    expect_layer_refused({input.view(), weight}, StatusCode::kInvalidArgument);
  }
  const float too_few[] = {1, 1};
  expect_layer_refused({input.view(), 1, too_few}, StatusCode::kInvalidArgument);
  expect_layer_refused({}, StatusCode::kInvalidArgument);
  expect_layer_refused({other_hash.view()}, StatusCode::kMismatch);
  expect_layer_refused({other_count.view()}, StatusCode::kMismatch);

  for (const float threshold : {0.0f, -1.0f, kNan, kInfinity}) {
    BlendJob job = good;
    job.threshold = threshold;
    EXPECT_EQ(job.Run().code(), StatusCode::kInvalidArgument);
  }
  const BlendLayer itself[] = {{output.view()}};
  EXPECT_EQ((BlendJob{{}, itself, input.view(), 0.1f, output.view()}.Run().code()),
            StatusCode::kInvalidArgument);
  EXPECT_EQ(BlendJob{.rest = input.view()}.Run().code(), StatusCode::kInvalidArgument);
  EXPECT_EQ(BlendJob{.output = output.view()}.Run().code(), StatusCode::kInvalidArgument);
  EXPECT_EQ((BlendJob{.rest = other_hash.view(), .output = output.view()}.Run().code()),
            StatusCode::kMismatch);

  EXPECT_TRUE(SameBits(output.plain(), before));
  EXPECT_TRUE(good.Run().ok());
}

}  // namespace
}  // namespace sinew
