#include <cmath>
#include <string>

#include "sinew/tests/packer/clips/clip_testing.h"

namespace sinew::testing {
namespace {

constexpr double kRounding = 2e-6;

// After going round a circle to the left.
Stand Arc(double radius, double angle) {
  return {radius * (1 - std::cos(angle)), 0, radius * std::sin(angle), angle};
}

// A walk on the spot, of 1 s. Each foot is down for 0.6 s, the left from 0.1 s and the right from
// 0.6 s, and the ground goes back at 1.5 m/s.
RawSource Treadmill() {
  RawSource source;
  source.skeleton.joints = {{"hips"}, {"LeftFoot", 0}, {"RightFoot", 0}};
  const auto foot = [](const char* name, double side, double lands) {
    return Baked(name, packer::Property::kTranslation, 1, [=](double t) {
      const double since = std::fmod(t + 1 - lands, 1), swing = (since - 0.6) / 0.4;
      if (since <= 0.6) return Vector{side, 0, 0.45 - 1.5 * since};
      return Vector{side, 0.2 * std::sin(kPi * swing), 0.9 * swing - 0.45};
    });
  };
  source.animations = {{"take", {foot("LeftFoot", 0.1, 0.1), foot("RightFoot", -0.1, 0.6)}}};
  return source;
}

constexpr char kCircling[] = R"(
    "x/take": {"loop": true, "root_motion": {"joint": "hips", "axes": "xz", "yaw": true}},
    "start": {"type": "animation", "clip": "x/take", "to": 0.7},
    "end": {"type": "animation", "clip": "x/take", "from": 0.7},
    "once": {"type": "animation", "clip": "end", "loop": false},
    "to_and_fro": {"type": "animation", "clip": "end", "ping_pong": true},
    "right": {"type": "animation", "clip": "x/take", "mirror": true})";

TEST(RootMotion, AWholeLoopMovesAndTurnsTheActorAsTheSourceDoesAndThePoseNoLongerHoldsThat) {
  const Packed packed(Dancer(), kCircling);
  const Animation& clip = packed.Clip("x/take");
  EXPECT_LE(Gap(MotionOf(clip), Arc(2, 1.6)), kRounding);
  EXPECT_LE(Gap(MotionOf(clip, 0, 30 * clip.duration()), Arc(2, 48)), 30 * kRounding);
  EXPECT_LE(Gap(MotionOf(clip, 0, -clip.duration()), Arc(2, -1.6)), kRounding);
  EXPECT_LE(Gap(MotionOf(packed.Clip("right")), Arc(-2, -1.6)), kRounding);
  packed.ExpectMovesAsItsTake("x/take", "take", "hips", 0, 1.0 / 30);
  packed.ExpectMovesAsItsTake("end", "take", "hips", 0.7, 1.0 / 30);
}

TEST(RootMotion, AnySplitOfAnIntervalAddsUpToTheSameForSlicesToo) {
  const Packed packed(Dancer(), kCircling);
  for (const char* path : {"x/take", "start", "end", "once", "to_and_fro"}) {
    SCOPED_TRACE(path);
    ExpectSplitsAddUp(packed.Clip(path));
  }
  EXPECT_LE(Gap(MotionOf(packed.Clip("start")).Then(MotionOf(packed.Clip("end"))), Arc(2, 1.6)),
            kRounding);
  const Ticks length = packed.Clip("end").duration();
  EXPECT_LE(Gap(MotionOf(packed.Clip("once"), 0, 5 * length), Arc(2, 0.8 * 1.3)), kRounding);
  EXPECT_LE(Gap(MotionOf(packed.Clip("to_and_fro"), 0, 2 * length), Stand()), kRounding);
}

TEST(RootMotion, TakesOnlyTheChosenAxes) {
  const Stand arc = Arc(2, 1.6);
  const struct {
    const char* keys;
    Stand motion;
    Vector left_at_the_end;
  } cases[] = {{"", {arc.x, 0, arc.z}, {0, 1.2, 0, 1}},
               {R"(, "axes": "z")", {0, 0, arc.z}, {1 + arc.x, 1.2, 0, 1}},
               {R"(, "axes": "xyz")", {arc.x, 0.2, arc.z}, {0, 1, 0, 1}}};
  for (const auto& [keys, motion, left] : cases) {
    const Packed packed(Dancer(),
                        std::string(R"("x/take": {"root_motion": {"joint": "hips")") + keys + "}}");
    EXPECT_LE(Gap(MotionOf(packed.Clip("x/take")), motion), kRounding) << keys;
    const Affine hips = packed.Sample("x/take", 2)[1];
    EXPECT_LE(exact::Norm(exact::Mix(hips[3], 1, left, -1)), kPrecision) << keys;
    EXPECT_NEAR(Twist(packed.Take().At(0)[1], hips), 1.6, kPrecision / 0.03);
  }
}

TEST(RootMotion, CountsTurnsBeyondAWholeOne) {
  RawSource source = Dancer();
  source.animations[0].tracks = {
      {"hips", packer::Property::kRotation, packer::Interpolation::kLinear, {0, 1, 2, 3, 4}}};
  for (int key = 0; key <= 4; ++key) {
    for (const double part : {0.0, 0.0, std::sin(key), std::cos(key)}) {
      source.animations[0].tracks[0].values.push_back(static_cast<float>(part));
    }
  }
  const Packed packed(source, R"("x": {"root_motion": {"joint": "hips", "yaw": true}})");
  EXPECT_LE(Gap(MotionOf(packed.Clip("x/take")), {.yaw = 8}), kRounding);
  packed.ExpectMovesAsItsTake("x/take", "take", "hips", 0, 0.07);
}

TEST(RootMotion, AClipMadeInPlaceFollowsItsVelocityAndTurnRate) {
  const Packed packed(Treadmill(), R"(
      "x/take": {"loop": true, "root_motion": {"velocity": [1, 0.5, 2]}},
      "left": {"type": "animation", "clip": "x/take",
               "root_motion": {"velocity": [0, 0, 3], "turn_rate": 90}},
      "right": {"type": "animation", "clip": "left", "mirror": true},
      "still": {"type": "animation", "clip": "left", "root_motion": {}})");
  for (const double seconds : {0.013, 0.5, 1.0, 2.77}) {
    const auto motion = [&](const char* path) {
      return MotionOf(packed.Clip(path), 0, SecondsToTicks(seconds));
    };
    EXPECT_LE(Gap(motion("x/take"), {seconds, seconds / 2, 2 * seconds}), kRounding);
    EXPECT_LE(Gap(motion("left"), Arc(6 / kPi, seconds * kPi / 2)), kPrecision);
    EXPECT_LE(Gap(motion("right"), Arc(-6 / kPi, -seconds * kPi / 2)), kPrecision);
  }
  ExpectSplitsAddUp(packed.Clip("left"));
  EXPECT_FALSE(packed.Clip("still").has_root_motion());
}

TEST(Feet, GiveTheVelocityAndASyncPointEachTimeThatOneIsSetDown) {
  const Packed packed(Treadmill(), R"(
      "x/take": {"loop": true, "root_motion": {"feet": ["LeftFoot", "RightFoot"]},
                 "sync_feet": ["LeftFoot", "RightFoot"]},
      "other": {"type": "animation", "clip": "x/take", "mirror": true},
      "once": {"type": "animation", "clip": "x/take", "loop": false, "from": 0.3,
               "sync_feet": ["RightFoot"]})");
  EXPECT_LE(Gap(MotionOf(packed.Clip("x/take")), {0, 0, 1.5}), 1e-4);
  const auto expect_points = [&](const char* path, const std::vector<double>& seconds) {
    const Span<const Ticks> points = packed.Clip(path).sync_points();
    ASSERT_EQ(points.size(), seconds.size()) << path;
    for (size_t i = 0; i < points.size(); ++i) {
      EXPECT_NEAR(TicksToSeconds(points[i]), seconds[i], 1.0 / 120) << path;
    }
  };
  expect_points("x/take", {0.1, 0.6});
  expect_points("other", {0.6, 1.1});
  expect_points("once", {0.3});
}

}  // namespace
}  // namespace sinew::testing
