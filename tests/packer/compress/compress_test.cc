#include "sinew/packer/compress/compress.h"

#include <gtest/gtest.h>

#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

#include "sinew/animation/jobs/sample_job.h"
#include "sinew/tests/packer/compress/promise.h"
#include "sinew/tests/support/random_clips.h"
#include "sinew/tests/support/random_skeletons.h"
#include "sinew/tests/support/simd_targets.h"

namespace sinew::packer {
namespace {

using testing::CapturedClip;
using testing::CheckPromise;
using testing::Excess;
using testing::LimbedSkeleton;
using testing::PoseRandom;

// Compresses a clip that must keep the promise, with no warning.
CompressedAnimation Pack(const RawSkeleton& skeleton, const RawAnimation& clip,
                         const Precision& precision = {}, int probes = 7) {
  Diagnostics diagnostics;
  const auto packed = Compress(clip, skeleton, precision, kNativeByteOrder, diagnostics);
  for (const Diagnostic& diagnostic : diagnostics.all()) ADD_FAILURE() << diagnostic.ToString();
  const Excess excess = CheckPromise(skeleton, clip, precision, packed.value().bytes, probes);
  EXPECT_LE(excess.ratio, 1) << excess.where;
  return packed.value();
}

Transform Play(const CompressedAnimation& packed, const RawSkeleton& raw, int joint, Ticks time) {
  const auto skeleton = testing::CompileAndLoad(raw);
  const LoadedAsset<Animation> clip(packed.bytes);
  testing::OwnedPose pose(skeleton->pose_shape());
  EXPECT_TRUE((SampleJob{clip.get(), time, skeleton->rest_pose(), pose.view()}.Run().ok()));
  return pose.view().GetTransform(skeleton->channel(joint));
}

RawAnimation Captured(const RawSkeleton& skeleton, int frames) {
  PoseRandom random(1);
  return CapturedClip(skeleton, frames, random);
}

TEST(Compress, KeepsThePromiseForRandomSkeletonsAndClips) {
  for (uint64_t seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    PoseRandom random(seed);
    RawSkeleton skeleton = seed % 5 == 0 ? LimbedSkeleton(40, 40)
                                         : testing::RandomSkeleton(1 + random.Below(16), random);
    skeleton.joints[0].channel = ChannelType::kScaleRotationTranslation;
    if (seed % 4 == 1) skeleton.joints[0].rest.translation = random.Vector(-80, 80);
    if (seed % 7 == 2) skeleton.joints[0].rest.scale = {-0.01f, 0.01f, 0.01f};
    if (seed % 7 == 3) skeleton.joints[0].rest.scale = {3, 1, 0.2f};
    Pack(skeleton, testing::RandomClip(skeleton, random),
         {.distance = seed % 3 == 0 ? 1e-3 : 1e-4});
  }
}

TEST(Compress, IsHeldToAPromiseThatACoarserClipBreaks) {
  const RawSkeleton skeleton = LimbedSkeleton(11);
  const RawAnimation clip = Captured(skeleton, 50);
  EXPECT_GT(
      CheckPromise(skeleton, clip, {}, Pack(skeleton, clip, {.distance = 1.2e-4}).bytes).ratio, 1);
}

TEST(Compress, ReportsTheDurationAndTheErrorAtTheKeys) {
  const RawSkeleton skeleton = LimbedSkeleton(11);
  const RawAnimation clip = Captured(skeleton, 61);
  const CompressedAnimation packed = Pack(skeleton, clip);
  EXPECT_EQ(packed.duration, 1);
  EXPECT_NEAR(packed.error, 1e-4 * CheckPromise(skeleton, clip, {}, packed.bytes, 0).ratio, 1e-7);
}

TEST(Compress, KeepsThePromiseAtEveryLengthAroundAKnot) {
  const RawSkeleton skeleton = LimbedSkeleton(6);
  for (int frames = 1; frames <= 35; ++frames) Pack(skeleton, Captured(skeleton, frames));
}

TEST(Compress, KeepsThePromiseThroughALongClip) {
  const RawSkeleton skeleton = LimbedSkeleton(4);
  // Over 64 KB, so the rows take several pages.
  EXPECT_GT(Pack(skeleton, Captured(skeleton, 15'000), {}, 2).bytes.size(), 1U << 16);
}

TEST(Compress, LeavesAStepAStep) {
  const RawSkeleton skeleton = LimbedSkeleton(1);
  const RawTrack tracks[] = {
      {"0", Property::kTranslation, Interpolation::kStep, {0, 0.01}, {0, 0, 0, 5, 0, 0}},
      {"0",
       Property::kTranslation,
       Interpolation::kLinear,
       {0, 0.01, 0.01},
       {0, 0, 0, 0, 0, 0, 5, 0, 0}}};
  for (const RawTrack& track : tracks) {
    const CompressedAnimation packed = Pack(skeleton, {"step", {track}});
    EXPECT_NEAR(Play(packed, skeleton, 0, kTicksPerSecond / 100 - 1).translation.x, 0, 1e-4);
    EXPECT_NEAR(Play(packed, skeleton, 0, kTicksPerSecond / 100).translation.x, 5, 1e-4);
  }
}

TEST(Compress, DoesNotTakeTheCloseKeysOfACubicCurveForFrames) {
  RawTrack fall = {"0", Property::kTranslation, Interpolation::kCubic};
  for (const float t : {0.0f, 0.03f, 0.06f, 0.09f, 0.12f, 0.15f}) {
    fall.times.push_back(t);
    fall.values.insert(fall.values.end(), {20 * t, 0, 0, 10 * t * t, 0, 0, 20 * t, 0, 0});
  }
  const RawSkeleton skeleton = LimbedSkeleton(1);
  const CompressedAnimation packed = Pack(skeleton, {"fall", {fall}});
  for (const double t : {0.045, 0.1, 0.135}) {
    EXPECT_NEAR(Play(packed, skeleton, 0, SecondsToTicks(t)).translation.x, 10 * t * t, 1e-4);
  }
}

TEST(Compress, FollowsAWheelThroughManyTurns) {
  RawTrack wheel = {"0", Property::kRotation};
  for (int key = 0; key <= 30; ++key) {
    wheel.times.push_back(key / 3.0);
    wheel.values.insert(wheel.values.end(), {0, 0, std::sin(static_cast<float>(key)),
                                             std::cos(static_cast<float>(key))});
  }
  Pack(LimbedSkeleton(6), {"wheel", {wheel}}, {}, 40);
}

TEST(Compress, KeepsThePromiseThroughAScaleOfZero) {
  const RawSkeleton skeleton = LimbedSkeleton(6);
  RawAnimation clip = Captured(skeleton, 30);
  clip.tracks.push_back(
      {"1", Property::kScale, Interpolation::kLinear, {0, 0.2, 0.4}, {1, 1, 1, 0, 0, 0, -2, 2, 2}});
  Pack(skeleton, clip);
}

TEST(Compress, LeavesARestingTranslationToTheSkeletonThatPlaysButStoresARestingRotation) {
  const RawSkeleton source = LimbedSkeleton(2);
  const CompressedAnimation packed = Pack(
      source,
      {"rest",
       {{"1", Property::kTranslation, Interpolation::kLinear, {0, 1}, {0, 0.1f, 0, 0, 0.1f, 0}},
        {"1", Property::kScale, Interpolation::kLinear, {0}, {1, 1, 1}},
        {"1", Property::kRotation, Interpolation::kLinear, {0}, {0, 0, 0, 1}}}});
  RawSkeleton other = source;
  other.joints[1].rest = {{0, 0.7f, 0}, {1, 0, 0, 0}, {2, 2, 2}};
  const Transform played = Play(packed, other, 1, 0);
  EXPECT_EQ(played.translation, (Float3{0, 0.7f, 0}));
  EXPECT_EQ(played.scale, (Float3{2, 2, 2}));
  EXPECT_NEAR(played.rotation.w, 1, 1e-6);
}

TEST(Compress, TakesAPrecisionAndAReachForOneJoint) {
  const RawSkeleton skeleton = LimbedSkeleton(16);
  const RawAnimation clip = Captured(skeleton, 60);
  const auto bytes = [&](const Precision& precision) {
    return Pack(skeleton, clip, precision).bytes.size();
  };
  const size_t coarse = bytes({.distance = 1e-2}), fine = bytes({.distance = 1e-4});
  for (const size_t mixed : {bytes({.distance = 1e-2, .joint_distance = {{"5", 1e-4}}}),
                             bytes({.distance = 1e-2, .joint_reach = {{"5", 2}}})}) {
    EXPECT_LT(coarse, mixed);
    EXPECT_LT(mixed, fine);
  }
}

TEST(Compress, GivesTheSameBytesOnEverySimdTarget) {
  PoseRandom random(4);
  const RawSkeleton skeleton = LimbedSkeleton(21);
  for (const RawAnimation& clip : {Captured(skeleton, 70), testing::RandomClip(skeleton, random)}) {
    const std::vector<uint8_t> first = Pack(skeleton, clip).bytes;
    testing::ForEachSimdTarget([&] { EXPECT_EQ(Pack(skeleton, clip, {}, 0).bytes, first); });
  }
}

TEST(Compress, KeepsFullPrecisionAndWarnsWhereFloatsFallShort) {
  const RawSkeleton near = LimbedSkeleton(6);
  RawSkeleton far = near;
  far.joints[0].rest.translation.x = 50'000;  // Where floats are 4 mm apart.
  const RawAnimation turn = {"turn",
                             {{"1",
                               Property::kRotation,
                               Interpolation::kLinear,
                               {0, 1, 2},
                               {0, 0, 0, 1, 0, 0, 1, 1, 1, 0, 0, 1}}}};
  const auto check = [&](const RawSkeleton& skeleton, double asked, double reachable) {
    Diagnostics diagnostics;
    const auto packed =
        Compress(turn, skeleton, {.distance = asked}, kNativeByteOrder, diagnostics);
    ASSERT_EQ(diagnostics.all().size(), 1U);
    EXPECT_EQ(diagnostics.all()[0].severity, Severity::kWarning);
    EXPECT_EQ(diagnostics.all()[0].place, "clip 'turn'");
    EXPECT_GT(packed.value().error, asked);
    EXPECT_LT(packed.value().bytes.size(), 100'000U);
    EXPECT_LE(CheckPromise(skeleton, turn, {.distance = reachable}, packed.value().bytes, 50).ratio,
              1);
  };
  check(far, 1e-4, 0.02);
  check(near, 1e-30, 1e-6);
}

TEST(Compress, RefusesAPrecisionThatMeansNothing) {
  const RawSkeleton skeleton = LimbedSkeleton(2);
  const Precision precisions[] = {{.distance = 0},
                                  {.value = NAN},
                                  {.joint_distance = {{"1", -1}}},
                                  {.joint_reach = {{"tail", 1}}}};
  for (const Precision& precision : precisions) {
    Diagnostics diagnostics;
    EXPECT_FALSE(
        Compress(Captured(skeleton, 2), skeleton, precision, kNativeByteOrder, diagnostics));
    EXPECT_TRUE(diagnostics.has_errors());
  }
}

}  // namespace
}  // namespace sinew::packer
