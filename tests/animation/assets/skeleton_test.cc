#include "sinew/animation/assets/skeleton.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "sinew/animation/assets/channels.h"
#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/packer/assets/channels_compiler.h"
#include "sinew/packer/assets/skeleton_compiler.h"
#include "sinew/packer/raw/channel_order.h"
#include "sinew/tests/support/random_skeletons.h"

namespace sinew {
namespace {

using packer::LoadedAsset;
using packer::RawSkeleton;
using testing::CompileAndLoad;
using testing::PoseRandom;
using testing::RandomSkeleton;

packer::ChannelOrder Order(const RawSkeleton& skeleton) {
  packer::Diagnostics diagnostics;
  return packer::OrderChannels(skeleton, diagnostics).value();
}

uint64_t HashOf(const RawSkeleton& skeleton) { return Order(skeleton).shape.channels_hash; }

std::vector<uint8_t> SkeletonBytes(const RawSkeleton& skeleton) {
  packer::Diagnostics diagnostics;
  return packer::CompileSkeleton(skeleton, kNativeByteOrder, diagnostics).value();
}

void ExpectRest(const Transform& actual, const Transform& expected) {
  EXPECT_EQ(actual.translation, expected.translation);
  EXPECT_EQ(actual.scale, expected.scale);
  EXPECT_LT(Length(ToFloat4(actual.rotation) - ToFloat4(expected.rotation)), 2e-7f);
}

TEST(ChannelOrder, PutsTransformsBeforeValuesAndSortsEachByHash) {
  // The FNV-1a of these ascends in the order d, a, c, b.
  const packer::ChannelOrder order =
      Order({.joints = {{"b"}, {"still", 0, {}, std::nullopt}, {"a", 1}},
             .extra_channels = {{"c", ChannelType::kFloat}, {"d", ChannelType::kWeight}}});
  std::string names;
  for (const packer::OrderedChannel& channel : order.channels) names += channel.name;
  EXPECT_EQ(names, "abdc");
  EXPECT_EQ(order.shape.transform_count, 2);
  EXPECT_EQ(order.shape.value_count, 2);
  EXPECT_EQ(order.channel_of_joint, (std::vector{1, -1, 0}));
  EXPECT_EQ(order.Find("b"), 1);
  EXPECT_EQ(order.Find("d"), 2);
  EXPECT_EQ(order.Find("still"), -1);
}

TEST(ChannelOrder, TheHashIgnoresOrderHierarchyRestAndJointsWithoutAChannel) {
  EXPECT_EQ(HashOf({.joints = {{"hip"}, {"knee", 0}}}),
            HashOf({.joints = {{"mesh", -1, {}, std::nullopt},
                               {"knee", 0, {.translation = {1, 2, 3}}},
                               {"hip", -1}}}));
}

TEST(ChannelOrder, TheHashFollowsNamesAndTypes) {
  std::vector<uint64_t> hashes = {HashOf({}), HashOf({.joints = {{"Hip"}}}),
                                  HashOf({.joints = {{"hip"}, {"knee"}}})};
  for (int type = 0; type < 7; ++type) {
    hashes.push_back(HashOf({.extra_channels = {{"hip", static_cast<ChannelType>(type)}}}));
  }
  std::ranges::sort(hashes);
  EXPECT_EQ(std::ranges::adjacent_find(hashes), hashes.end());
}

TEST(ChannelOrder, RefusesTwoNamesWithOneHash) {
  const std::string a = "8yn0iYCKYHlIj4-BwPqk", b = "GReLUrM4wMqfg9yzV3KQ";
  ASSERT_EQ(HashName(a), HashName(b));
  packer::Diagnostics diagnostics;
  EXPECT_FALSE(packer::OrderChannels(
      {.joints = {{a, -1, {}, std::nullopt}}, .extra_channels = {{b}}}, diagnostics));
  ASSERT_EQ(diagnostics.all().size(), 1u);
  EXPECT_NE(diagnostics.all()[0].cause.find(a), std::string::npos);
  EXPECT_NE(diagnostics.all()[0].cause.find(b), std::string::npos);
}

TEST(Channels, AreThoseOfTheSkeletonFromTheSameSource) {
  PoseRandom random(1);
  const RawSkeleton raw = RandomSkeleton(20, random);
  packer::Diagnostics diagnostics;
  const LoadedAsset<Channels> channels(
      packer::CompileChannels(raw, ByteOrder::kBig, diagnostics).value(), ByteOrder::kBig);
  ASSERT_TRUE(channels.status().ok());
  EXPECT_EQ(channels->pose_shape(), CompileAndLoad(raw)->pose_shape());
  EXPECT_EQ(channels->pose_shape(), Order(raw).shape);
  EXPECT_EQ(channels->Find(HashName("missing")), kNoChannel);
}

TEST(Channels, RefuseAWrongOrderARepeatedNameAndAMisplacedType) {
  constexpr auto kTurn = ChannelType::kRotation, kFloat = ChannelType::kFloat;
  const auto load = [](std::vector<packer::OrderedChannel> channels) {
    packer::AssetWriter writer(kNativeByteOrder);
    packer::WriteChannels({.shape = {0, 2, 1}, .channels = std::move(channels)}, writer);
    return LoadedAsset<Channels>(writer.Finish()).status().code();
  };
  EXPECT_EQ(load({{"", 2, kTurn}, {"", 3, kTurn}, {"", 1, kFloat}}), StatusCode::kOk);
  EXPECT_EQ(load({{"", 3, kTurn}, {"", 2, kTurn}, {"", 1, kFloat}}), StatusCode::kCorrupt);
  EXPECT_EQ(load({{"", 2, kTurn}, {"", 2, kTurn}, {"", 1, kFloat}}), StatusCode::kCorrupt);
  EXPECT_EQ(load({{"", 2, kTurn}, {"", 3, kTurn}, {"", 2, kFloat}}), StatusCode::kCorrupt);
  EXPECT_EQ(load({{"", 2, kTurn}, {"", 3, kFloat}, {"", 1, kFloat}}), StatusCode::kCorrupt);
  EXPECT_EQ(load({{"", 2, kTurn}, {"", 3, kTurn}, {"", 1, kTurn}}), StatusCode::kCorrupt);
  EXPECT_EQ(load({{"", 2, ChannelType{7}}, {"", 3, kTurn}, {"", 1, kFloat}}), StatusCode::kCorrupt);
}

TEST(Skeleton, KeepsItsSourcesJointsChannelsAndRestPoseInEitherByteOrder) {
  PoseRandom random(2);
  for (const int count : {0, 1, 16, 17, 100}) {
    for (const ByteOrder order : {ByteOrder::kLittle, ByteOrder::kBig}) {
      const RawSkeleton raw = RandomSkeleton(count, random);
      const LoadedAsset<Skeleton> skeleton = CompileAndLoad(raw, order);
      ASSERT_TRUE(skeleton.status().ok()) << skeleton.status().message();
      ASSERT_TRUE(skeleton->rest_pose().valid());
      ASSERT_EQ(skeleton->joint_count(), count);
      const Channels& channels = skeleton->channels();

      for (int index = 0; index < count; ++index) {
        const packer::RawJoint& joint = raw.joints[index];
        EXPECT_EQ(skeleton->FindJoint(HashName(joint.name)), index);
        EXPECT_EQ(skeleton->joint_name(index), HashName(joint.name));
        EXPECT_EQ(skeleton->parent(index), joint.parent);
        EXPECT_EQ(skeleton->channel(index), channels.Find(HashName(joint.name)));
        EXPECT_EQ(skeleton->channel(index) != kNoChannel, joint.channel.has_value());
        ExpectRest(skeleton->rest_transform(index), joint.rest);
      }
      for (const packer::RawChannel& extra : raw.extra_channels) {
        const int channel = channels.Find(HashName(extra.name));
        ASSERT_NE(channel, kNoChannel);
        EXPECT_EQ(channels.type(channel), extra.type);
        EXPECT_EQ(skeleton->FindJoint(HashName(extra.name)), kNoJoint);
        if (IsValue(extra.type)) {
          EXPECT_EQ(skeleton->rest_pose().GetValue(channel), extra.rest_value);
        } else {
          ExpectRest(skeleton->rest_pose().GetTransform(channel), extra.rest);
        }
      }
    }
  }
}

TEST(Skeleton, ARestRotationIsBroughtToUnitLength) {
  const auto skeleton = CompileAndLoad({.joints = {{"hip", -1, {.rotation = {0, 0, 0, 1.0005f}}}}});
  EXPECT_EQ(skeleton->rest_transform(0).rotation, Quaternion());
}

TEST(Skeleton, HoldsTheMostJointsAndChannelsAtOnce) {
  RawSkeleton raw;
  for (int i = 0; i < 65'535; ++i) {
    const Transform rest = {.translation = {static_cast<float>(i), 0, 0}};
    raw.joints.push_back({std::to_string(i), -1, rest, std::nullopt});
    raw.extra_channels.push_back({std::to_string(~i), ChannelType::kRotation});
  }
  const LoadedAsset<Skeleton> skeleton = CompileAndLoad(raw);
  ASSERT_TRUE(skeleton.status().ok()) << skeleton.status().message();
  EXPECT_EQ(skeleton->channels().count(), 65'535);
  EXPECT_EQ(skeleton->FindJoint(HashName("65534")), 65'534);
  EXPECT_EQ(skeleton->rest_transform(65'534).translation.x, 65'534);
}

TEST(Skeleton, AnInvalidSourceIsNotCompiled) {
  packer::Diagnostics diagnostics;
  EXPECT_FALSE(packer::CompileSkeleton({.joints = {{"hip", 0}}}, kNativeByteOrder, diagnostics));
  EXPECT_TRUE(diagnostics.has_errors());
}

TEST(Skeleton, RefusesEveryTruncation) {
  PoseRandom random(3);
  const std::vector<uint8_t> bytes = SkeletonBytes(RandomSkeleton(9, random));
  for (size_t size = 0; size < bytes.size(); ++size) {
    EXPECT_EQ(LoadedAsset<Skeleton>(Span(bytes).first(size)).status().code(), StatusCode::kCorrupt);
  }
}

TEST(Skeleton, RefusesARestPoseThatIsNotFinite) {
  std::vector<uint8_t> bytes = SkeletonBytes({.joints = {{"hip"}}});
  std::fill(bytes.end() - 4, bytes.end(), 0xFF);
  EXPECT_EQ(LoadedAsset<Skeleton>(bytes).status().code(), StatusCode::kCorrupt);
}

// A changed rest pose can't be told from a true one, but no change may break the hierarchy.
TEST(Skeleton, WithAnyBitFlippedIsRefusedOrStillSound) {
  PoseRandom random(4);
  const RawSkeleton raw = RandomSkeleton(12, random);
  std::vector<uint8_t> bytes = SkeletonBytes(raw);
  const Matrix unset = ToMatrix(random.AnyTransform());
  int refused = 0;
  for (size_t bit = 0; bit < bytes.size() * 8; ++bit) {
    bytes[bit / 8] ^= 1 << bit % 8;
    const LoadedAsset<Skeleton> skeleton(bytes);
    bytes[bit / 8] ^= 1 << bit % 8;
    if (!skeleton.status().ok()) {
      ++refused;
      continue;
    }
    ASSERT_EQ(skeleton->joint_count(), 12);
    std::vector<Matrix> models(12, unset);
    ASSERT_TRUE((
        LocalToModelJob{.skeleton = skeleton.get(), .pose = skeleton->rest_pose(), .output = models}
            .Run()
            .ok()));
    for (int joint = 0; joint < 12; ++joint) {
      ASSERT_NE(models[joint], unset) << bit;
      ASSERT_EQ(skeleton->parent(joint), raw.joints[joint].parent) << bit;
      ASSERT_EQ(skeleton->FindJoint(skeleton->joint_name(joint)), joint) << bit;
    }
  }
  EXPECT_GT(refused, 0);
}

}  // namespace
}  // namespace sinew
