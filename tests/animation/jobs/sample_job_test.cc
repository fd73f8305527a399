#include "sinew/animation/jobs/sample_job.h"

#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <vector>

#include "sinew/animation/internal/pose_layout.h"
#include "sinew/packer/link/loaded_asset.h"
#include "sinew/tests/oracle/sample.h"
#include "sinew/tests/support/clip_draft.h"
#include "sinew/tests/support/random_poses.h"
#include "sinew/tests/support/simd_targets.h"

namespace sinew {
namespace {

using oracle::PlainPose;
using testing::ClipDraft;
using testing::ForEachSimdTarget;
using testing::OwnedPose;
using testing::PoseRandom;
using testing::RandomDraft;
using testing::SameBits;
using Clip = packer::LoadedAsset<Animation>;

constexpr Ticks kFrame = 1000;

PlainPose Sample(const Clip& clip, Ticks time, const PlainPose& rest) {
  OwnedPose before(clip->pose_shape(), rest), output(clip->pose_shape());
  EXPECT_TRUE((SampleJob{clip.get(), time, before.view(), output.view()}.Run().ok()));
  return output.plain();
}

// One value channel, in steps of 1, with these integers in its rows.
ClipDraft OneValue(const std::vector<int32_t>& integers, uint8_t scale_code = 0) {
  ClipDraft draft = {.shape = {.value_count = 1}};
  const auto last = static_cast<uint32_t>(integers.size() - 1);
  draft.mark_times = {0, last * kFrame};
  draft.mark_frames = {0, last};
  draft.components.assign(8, {std::bit_cast<uint32_t>(1.f)});
  for (const int32_t integer : integers)
    draft.AddRow(scale_code, {{15, {0, 0, 0, 0, 0, 0, 0, integer}}});
  return draft;
}

float ValueAt(const ClipDraft& draft, double frame) {
  return Sample(Clip(draft.Bytes()), static_cast<Ticks>(frame * kFrame), {{}, {0}}).values[0];
}

TEST(SampleJob, AddsEachRowToTheLineBetweenItsCoarserNeighbours) {
  std::vector<int32_t> integers(17);
  integers[0] = 160;
  integers[16] = 320;
  integers[8] = 16;
  integers[4] = -8;
  integers[5] = 2;
  const ClipDraft draft = OneValue(integers);
  ForEachSimdTarget([&] {
    EXPECT_EQ(ValueAt(draft, 0), 160);
    EXPECT_EQ(ValueAt(draft, 8), 240 + 16);
    EXPECT_EQ(ValueAt(draft, 4), 200 + 8 - 8);
    EXPECT_EQ(ValueAt(draft, 5), 210 + 10 - 6 + 2);
    EXPECT_EQ(ValueAt(draft, 5.5), 215 + 11 - 5 + 1);
    EXPECT_EQ(ValueAt(draft, 12), 280 + 8);
    EXPECT_EQ(ValueAt(draft, 16), 320);
  });
}

TEST(SampleJob, EndsEverySlopeAtTheLastFrame) {
  const ClipDraft draft = OneValue({0, 0, 0, 0, 40, 0, 60});
  EXPECT_FLOAT_EQ(ValueAt(draft, 2), 20 + 20);
  EXPECT_FLOAT_EQ(ValueAt(draft, 5), 50 + 20);
  EXPECT_EQ(ValueAt(draft, 6), 60);
}

TEST(SampleJob, HalvesARowForEverySixteenScaleCodes) {
  EXPECT_EQ(ValueAt(OneValue({64, 0}, 48), 0), 8);
}

TEST(SampleJob, ClampsAnyTimeToTheClip) {
  const Clip clip(OneValue({3, 0, 5}).Bytes());
  EXPECT_EQ(clip->duration(), 2 * kFrame);
  EXPECT_EQ(Sample(clip, std::numeric_limits<Ticks>::min(), {{}, {0}}).values[0], 3);
  EXPECT_EQ(Sample(clip, std::numeric_limits<Ticks>::max(), {{}, {0}}).values[0], 5);
}

TEST(SampleJob, ReadsTheEndsOfEveryWidthInEveryLane) {
  for (uint8_t code = 1; code < 16; ++code) {
    const int64_t half = int64_t{1} << (internal::kWidths[code] - 1);
    const auto low = static_cast<int32_t>(-half), high = static_cast<int32_t>(half - 1);
    const ClipDraft::Group groups[] = {{code, {low, high, -1, 0, high, low, 1, low}},
                                       {code, {high, low, high, low, -1, high, low, high}}};
    ClipDraft draft = {.shape = {.value_count = 8}, .mark_times = {0, 1}, .mark_frames = {0, 1}};
    for (uint32_t i = 0; i < 8; ++i) draft.components.push_back({std::bit_cast<uint32_t>(1.f) | i});
    for (const ClipDraft::Group& group : groups) draft.AddRow(0, {group});
    ForEachSimdTarget([&] {
      for (const Ticks time : {0, 1}) {
        EXPECT_EQ(Sample(Clip(draft.Bytes()), time, {{}, std::vector<float>(8)}).values,
                  std::vector<float>(groups[time].integers.begin(), groups[time].integers.end()));
      }
    });
  }
}

TEST(SampleJob, TurnsAKeyedRotationFromItsCentreAndLeavesTheRest) {
  // A quarter turn about Z, then in that frame a quarter turn about X: a third about the diagonal.
  const double quarter = std::tan(std::acos(0.0) / 4);
  const ClipDraft draft = {
      .shape = {.transform_count = 2},
      .constants = {{static_cast<uint32_t>(internal::TransformOffset(1)),
                     static_cast<float>(0.5 * quarter)}},
      .keyed_rotations = {2},
      .centres = {0, 0, 0, 0, 0, static_cast<int16_t>(std::lround(32767 * quarter))}};
  const PlainPose rest = PoseRandom(1).AnyPose(draft.shape);
  ForEachSimdTarget([&] {
    PlainPose pose = Sample(Clip(draft.Bytes()), 0, rest);
    EXPECT_LT(Length(ToFloat4(pose.transforms[1].rotation) - Float4{0.5f, 0.5f, 0.5f, 0.5f}),
              3e-5f);
    pose.transforms[1].rotation = rest.transforms[1].rotation;
    EXPECT_TRUE(SameBits(pose, rest));
  });
}

TEST(SampleJob, GivesTheBitsOfTheOracleInEitherByteOrder) {
  PoseRandom random(2);
  for (int round = 0; round < 60; ++round) {
    const ClipDraft draft = RandomDraft(random);
    const ByteOrder order = round % 2 == 0 ? ByteOrder::kLittle : ByteOrder::kBig;
    const Clip clip(draft.Bytes(order), order), native(draft.Bytes());
    ASSERT_TRUE(clip.status().ok()) << clip.status().message();
    const PlainPose rest = random.AnyPose(draft.shape);
    std::vector<Ticks> times = draft.mark_times;
    for (int i = 0; i <= 40; ++i) times.push_back(clip->duration() * random.Below(1000) / 999);
    for (const Ticks time : times) {
      PlainPose expected;
      oracle::Sample(*native, time, rest, expected);
      ForEachSimdTarget([&] {
        EXPECT_TRUE(SameBits(Sample(clip, time, rest), expected)) << round << " at " << time;
      });
    }
  }
}

TEST(SampleJob, MayPlayOverItsOwnOutput) {
  PoseRandom random(3);
  for (int round = 0; round < 10; ++round) {
    const Clip clip(RandomDraft(random).Bytes());
    const PlainPose rest = random.AnyPose(clip->pose_shape());
    const Ticks time = clip->duration() / 3;
    ForEachSimdTarget([&] {
      OwnedPose pose(clip->pose_shape(), rest);
      ASSERT_TRUE((SampleJob{clip.get(), time, pose.view(), pose.view()}.Run().ok()));
      EXPECT_TRUE(SameBits(pose.plain(), Sample(clip, time, rest)));
    });
  }
}

TEST(SampleJob, RefusesWhatIsMissingOrForeignAndLeavesTheOutputAlone) {
  const Clip clip(OneValue({3, 5}).Bytes());
  const Animation unloaded;
  OwnedPose pose(clip->pose_shape(), {{}, {9}});
  OwnedPose foreign({.channels_hash = 1, .value_count = 1}, {{}, {9}});
  const auto code = [](const SampleJob& job) { return job.Run().code(); };
  EXPECT_EQ(code({nullptr, 0, pose.view(), pose.view()}), StatusCode::kInvalidArgument);
  EXPECT_EQ(code({&unloaded, 0, pose.view(), pose.view()}), StatusCode::kInvalidArgument);
  EXPECT_EQ(code({clip.get(), 0, {}, pose.view()}), StatusCode::kInvalidArgument);
  EXPECT_EQ(code({clip.get(), 0, pose.view(), {}}), StatusCode::kInvalidArgument);
  EXPECT_EQ(code({clip.get(), 0, foreign.view(), pose.view()}), StatusCode::kMismatch);
  EXPECT_EQ(code({clip.get(), 0, pose.view(), foreign.view()}), StatusCode::kMismatch);
  EXPECT_EQ(pose.plain().values[0], 9);
  EXPECT_EQ(foreign.plain().values[0], 9);
}

}  // namespace
}  // namespace sinew
