#include <gtest/gtest.h>

#include <limits>
#include <string>

#include "sinew/packer/raw/channel_binding.h"
#include "sinew/packer/raw/raw_animation.h"
#include "sinew/packer/raw/raw_skeleton.h"

namespace sinew::packer {
namespace {

constexpr float kNan = std::numeric_limits<float>::quiet_NaN();

RawSkeleton Skeleton() {
  return {{{"hip", -1, {}}, {"knee", 0, {}, ChannelType::kRotation}, {"boot", 1, {}, std::nullopt}},
          {{"blink", ChannelType::kWeight, 0, {}}}};
}

RawAnimation Clip() {
  return {"kick",
          {{"knee", Property::kRotation, Interpolation::kLinear, {0, 1}, {0, 0, 0, 1, 0, 0, 0, -2}},
           {"blink", Property::kValue, Interpolation::kCubic, {1, 1}, {0, 1, 0, 0, 0, 0}}}};
}

std::string Text(bool valid, const Diagnostics& diagnostics) {
  EXPECT_EQ(valid, !diagnostics.has_errors());
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics.all()) {
    text += (text.empty() ? "" : "\n") + diagnostic.place + ": " + diagnostic.cause;
  }
  return text;
}

std::string SkeletonFaults(void (*change)(RawSkeleton&)) {
  RawSkeleton skeleton = Skeleton();
  change(skeleton);
  Diagnostics diagnostics;
  return Text(Validate(skeleton, diagnostics), diagnostics);
}

std::string TrackFaults(void (*change)(RawTrack&)) {
  RawAnimation clip = Clip();
  change(clip.tracks[0]);
  Diagnostics diagnostics;
  return Text(Validate(clip, Skeleton(), diagnostics), diagnostics);
}

TEST(RawSkeleton, AcceptsASoundOrEmptyOne) {
  EXPECT_EQ(SkeletonFaults([](RawSkeleton&) {}), "");
  EXPECT_EQ(SkeletonFaults([](RawSkeleton& s) { s = {}; }), "");
}

TEST(RawSkeleton, RefusesBadNames) {
  EXPECT_EQ(SkeletonFaults([](RawSkeleton& s) { s.joints[0].name = ""; }),
            "joint '': its name is empty");
  EXPECT_EQ(SkeletonFaults([](RawSkeleton& s) { s.joints[0].name = "\xFF"; }),
            "joint '\\xff': its name is not UTF-8 text");
  EXPECT_EQ(SkeletonFaults([](RawSkeleton& s) { s.extra_channels[0].name = "boot"; }),
            "channel 'boot': another joint or channel has the same name");
  EXPECT_TRUE(SkeletonFaults([](RawSkeleton& s) {
                s.joints[0].name.assign(1025, 'a');
              }).ends_with("longer than the limit of 1024 bytes"));
}

TEST(RawSkeleton, ReportsEveryFault) {
  EXPECT_EQ(SkeletonFaults([](RawSkeleton& s) {
              s.joints[0].parent = 0;
              s.joints[0].rest.scale.y = kNan;
              s.joints[1].channel = ChannelType::kFloat;
              s.joints[2].rest.rotation.w = 2;
              s.extra_channels[0].rest_value = kNan;
            }),
            "joint 'hip': its parent is 0, which is not an earlier joint\n"
            "joint 'hip': its rest transform is not finite\n"
            "joint 'knee': its channel is not of a type that can move a joint\n"
            "joint 'boot': its rest rotation has length 2, not 1\n"
            "channel 'blink': its rest value is not finite");
}

TEST(RawSkeleton, RefusesARestPoseThatOverflowsInModelSpace) {
  EXPECT_EQ(SkeletonFaults([](RawSkeleton& s) {
              s.joints[0].rest.scale.x = s.joints[1].rest.scale.y = 1e30f;
            }),
            "");
  // A quarter turn lines the two scales up.
  EXPECT_EQ(SkeletonFaults([](RawSkeleton& s) {
              s.joints[0].rest.scale.x = s.joints[1].rest.scale.y = 1e30f;
              s.joints[1].rest.rotation = {0, 0, 0.70710678f, 0.70710678f};
            }),
            "joint 'knee': its rest transform in model space is too large for a float");
  EXPECT_EQ(SkeletonFaults([](RawSkeleton& s) {
              s.joints[0].rest.translation.x = s.joints[2].rest.translation.x = 3e38f;
            }),
            "joint 'boot': its rest transform in model space is too large for a float");
}

TEST(RawSkeleton, CountsTheChannelsOfJointsTowardTheLimit) {
  EXPECT_EQ(SkeletonFaults([](RawSkeleton& s) { s.extra_channels.resize(65'534); }),
            "skeleton: there are 65536 channels, more than the limit of 65535");
}

TEST(RawAnimation, AcceptsJumpsAndRotationsOfAnyLength) {
  EXPECT_EQ(TrackFaults([](RawTrack&) {}), "");
}

TEST(RawAnimation, RefusesBadKeys) {
  const std::string place = "clip 'kick', rotation of 'knee': ";
  EXPECT_EQ(TrackFaults([](RawTrack& t) { t.times = {}; }), place + "there are no keys");
  EXPECT_EQ(TrackFaults([](RawTrack& t) { t.times[0] = 1.5; }),
            place + "key 1 is at 1 s, earlier than the key before it at 1.5 s");
  EXPECT_EQ(TrackFaults([](RawTrack& t) { t.times[1] = kNan; }),
            place + "key 1 is at nan s, but times run from 0 to 1e+06 s");
  EXPECT_EQ(TrackFaults([](RawTrack& t) { t.interpolation = Interpolation::kCubic; }),
            place + "there are 8 numbers, but 2 keys need 24");
  EXPECT_EQ(TrackFaults([](RawTrack& t) { t.values[5] = kNan; }), place + "key 1 is not finite");
  EXPECT_EQ(TrackFaults([](RawTrack& t) { t.values[3] = 0; }),
            place + "key 0 is all zeros, which is no rotation");
}

TEST(RawAnimation, RefusesATrackWithNoPlaceInTheSkeleton) {
  EXPECT_EQ(TrackFaults([](RawTrack& t) { t.channel = "boot"; }),
            "clip 'kick', rotation of 'boot': the skeleton has no such channel");
  EXPECT_EQ(TrackFaults([](RawTrack& t) { t.channel = "blink"; }),
            "clip 'kick', rotation of 'blink': the channel's type has no such part");
  EXPECT_EQ(TrackFaults([](RawTrack& t) { t = Clip().tracks[1]; }),
            "clip 'kick', value of 'blink': another track keys it too");
}

TEST(BindToChannels, KeepsAClipsLengthWhetherADroppedKeyOrAHoldEndsIt) {
  RawSource source = {Skeleton(), {Clip(), Clip()}};
  source.animations[0].tracks[1].times = {1, 2};
  source.animations[1].least_duration = 3;
  Diagnostics diagnostics;
  ASSERT_TRUE(BindToChannels(source, {{"knee", ChannelType::kRotation}}, "rig", diagnostics));
  EXPECT_EQ(source.animations[0].tracks.size(), 1u);
  EXPECT_EQ(source.animations[0].least_duration, 2);
  EXPECT_EQ(source.animations[1].least_duration, 3);
}

}  // namespace
}  // namespace sinew::packer
