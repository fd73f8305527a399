#include "sinew/animation/pose.h"

#include <gtest/gtest.h>

#include "sinew/tests/support/random_poses.h"

namespace sinew {
namespace {

using testing::OwnedPose;
using testing::PoseRandom;
using testing::SameBits;

TEST(Pose, GivesBackWhatEachChannelWasSetTo) {
  PoseRandom random(1);
  for (const uint16_t transforms : {0, 1, 15, 16, 17, 41}) {
    for (const uint16_t values : {0, 1, 16, 17}) {
      const PoseShape shape = {7, transforms, values};
      const oracle::PlainPose plain = random.AnyPose(shape);
      EXPECT_TRUE(SameBits(OwnedPose(shape, plain).plain(), plain));
    }
  }
}

TEST(Pose, LivesOnTheStack) {
  PoseStorage memory[PoseStorageSize(80, 50)];
  const Pose pose({7, 41, 3}, memory);
  ASSERT_TRUE(pose.valid());
  EXPECT_EQ(pose.channels_hash(), 7u);
  pose.SetIdentity();
  for (int channel = 0; channel < 41; ++channel) EXPECT_EQ(pose.GetTransform(channel), Transform());
  for (int channel = 41; channel < 44; ++channel) EXPECT_EQ(pose.GetValue(channel), 0);
}

TEST(Pose, IdentityHasZeroInEveryValue) {
  OwnedPose pose({7, 1, 200});
  pose.view().SetIdentity();
  EXPECT_EQ(pose.plain().values, std::vector<float>(200, 0));
}

TEST(Pose, IsNotValidOnTooLittleMemory) {
  PoseStorage memory[PoseStorageSize(16)];
  EXPECT_TRUE(Pose({7, 16, 0}, memory).valid());
  EXPECT_FALSE(Pose({7, 17, 0}, memory).valid());
  EXPECT_FALSE(Pose({7, 16, 1}, memory).valid());
  EXPECT_FALSE(Pose({7, 17, 0}, memory).SetTransform(0, {}).ok());
  EXPECT_FALSE(Pose().valid());
  EXPECT_TRUE(Pose({7, 0, 0}, {}).valid());
}

TEST(Pose, RefusesAChannelThatIsMissingOrOfTheOtherKind) {
  const PoseShape shape = {7, 2, 2};
  const oracle::PlainPose plain = PoseRandom(2).AnyPose(shape);
  OwnedPose pose(shape, plain);
  for (const int channel : {-1, 2, 4}) {
    EXPECT_EQ(pose.view().SetTransform(channel, {}).code(), StatusCode::kInvalidArgument);
    EXPECT_EQ(pose.view().GetTransform(channel), Transform());
  }
  for (const int channel : {-1, 1, 4}) {
    EXPECT_EQ(pose.view().SetValue(channel, 1).code(), StatusCode::kInvalidArgument);
    EXPECT_EQ(pose.view().GetValue(channel), 0);
  }
  EXPECT_TRUE(SameBits(pose.plain(), plain));
}

TEST(Pose, CopiesOnlyFromItsOwnShape) {
  const PoseShape shape = {7, 20, 3};
  OwnedPose from(shape, PoseRandom(3).AnyPose(shape)), to(shape), other({8, 20, 3});
  ASSERT_TRUE(to.view().CopyFrom(from.view()).ok());
  EXPECT_TRUE(SameBits(to.plain(), from.plain()));
  EXPECT_EQ(to.view().CopyFrom(other.view()).code(), StatusCode::kMismatch);
  EXPECT_EQ(to.view().CopyFrom({}).code(), StatusCode::kInvalidArgument);
}

}  // namespace
}  // namespace sinew
