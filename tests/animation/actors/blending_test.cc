#include <cmath>
#include <string>

#include "sinew/tests/animation/actors/world.h"

namespace sinew::testing {
namespace {

using Blending = World;

TEST_F(Blending, TakesTheShortWayWhateverTheSigns) {
  // A whole turn more is the same rotation, with the other sign.
  Hold("a", {.arm = 135});
  Hold("b", {.arm = -135});
  Hold("c", {.arm = 225});
  Hold("d", {.arm = -225});
  const auto blend = [](const std::string& one, const std::string& other) {
    return '"' + one + other + R"(": {"type": "blend_array", "parameter": "mix", "children": [
        {"controller": ")" +
           one + R"(/clip", "at": 0}, {"controller": ")" + other + R"(/clip", "at": 1}]})";
  };
  Pack(blend("a", "b") + "," + blend("a", "c") + "," + blend("d", "b") + "," + blend("d", "c"));
  for (const char* controller : {"ab", "ac", "db", "dc"}) {
    Actor actor = Make(controller);
    for (int i = 0; i <= 8; ++i) {
      ASSERT_OK(actor.SetParameter(Id("mix"), static_cast<float>(i) / 8));
      Step(actor);
      // A normalized blend strays from an even turn by less than a degree here.
      EXPECT_NEAR(std::remainder(AngleOf(actor, kArm) - (135 + 90.0 * i / 8), 360), 0,
                  i % 4 == 0 ? 0.05 : 1);
    }
  }
}

TEST_F(Blending, KeepsClipsInStepAtTheirSyncPoints) {
  // In each, the leg swings up from one sync point and down from the other.
  const auto swing = [](double t, double up, double down, double lap) {
    const double since = std::fmod(t - up + lap, lap);
    return 10 * (since < down - up ? since / (down - up) : (lap - since) / (lap - down + up));
  };
  Clip("walk", 2, [&](double t) { return Stance{.arm = swing(t, 0.25, 1, 2)}; });
  Clip("run", 1, [&](double t) { return Stance{.leg = swing(t, 0.125, 0.875, 1)}; });
  Pack(R"("walk/clip": {"loop": true, "sync_points": [0.25, 1]},
          "run/clip": {"loop": true, "sync_points": [0.125, 0.875]},
          "move": {"type": "blend", "children": [
              {"controller": "walk/clip", "weight": 1}, {"controller": "run/clip", "weight": 1}]})");
  Actor actor = Make("move");
  double highest = 0;
  for (int frame = 0; frame < 200; ++frame) {
    Step(actor);
    ASSERT_NEAR(AngleOf(actor, kArm), AngleOf(actor, kLeg), 0.2) << frame;
    highest = std::fmax(highest, AngleOf(actor, kArm));
  }
  EXPECT_NEAR(highest, 5, 0.2);
  Progress progress;
  ASSERT_OK(actor.GetProgress(Id("move"), &progress));
  EXPECT_NEAR(TicksToSeconds(progress.duration), 1.5, 1e-6);
  EXPECT_NEAR(TicksToSeconds(progress.time), 200 / 60.0, 1e-6);
}

TEST_F(Blending, ASpaceWrapsRoundItsDirections) {
  Hold("north", {.arm = 0});
  Hold("east", {.arm = 10});
  Hold("south", {.arm = 20});
  Hold("west", {.arm = -10});
  Pack(
      R"("compass": {"type": "blend_space", "parameters": ["angle", "speed"], "geometry": "wrapped",
      "children": [{"controller": "north/clip", "at": [0, 1]}, {"controller": "east/clip", "at": [90, 1]},
                   {"controller": "south/clip", "at": [180, 1]}, {"controller": "west/clip", "at": [270, 1]}]})");
  Actor actor = Make("compass");
  ASSERT_OK(actor.SetParameter(Id("speed"), 1));
  const float cases[][2] = {{90, 10}, {45, 5}, {315, -5}, {-45, -5}, {-180, 20}, {765, 5}};
  for (const auto& [angle, arm] : cases) {
    ASSERT_OK(actor.SetParameter(Id("angle"), angle));
    Step(actor);
    EXPECT_NEAR(AngleOf(actor, kArm), arm, 0.1) << angle;
  }
}

TEST_F(Blending, LayersOverrideOrAddWithinTheirMasks) {
  Hold("base", {.arm = 10, .leg = 10});
  Hold("aim", {.arm = 30, .leg = 30});
  Clip("nod", 1, [](double t) { return Stance{.arm = 50 + 8 * t, .leg = 50 + 4 * t}; });
  Pack(R"("upper": {"type": "mask", "skeleton": "still/skeleton", "joints": {"spine": 1}},
          "nod/clip": {"additive": {"time": 0}},
          "body": {"type": "layers", "base": "base/clip", "layers": [
              {"controller": "aim/clip", "mask": "upper", "weight": "aim"},
              {"controller": "nod/clip", "weight": "nod"}]})");
  Actor actor = Make("body");
  const float cases[][4] = {
      {0, 0, 10, 10}, {1, 0, 30, 10}, {0.5, 0, 20, 10}, {1, 1, 38, 14}, {9, 0.5, 34, 12}};
  for (const auto& [aim, nod, arm, leg] : cases) {
    ASSERT_OK(actor.SetParameter(Id("aim"), aim));
    ASSERT_OK(actor.SetParameter(Id("nod"), nod));
    Step(actor, kSecond);
    EXPECT_NEAR(AngleOf(actor, kArm), arm, 0.3);
    EXPECT_NEAR(AngleOf(actor, kLeg), leg, 0.3);
  }
}

TEST_F(Blending, UserChannelsAreBlendedAsThePoseIs) {
  Hold("a", {});
  Pack(R"("a/clip": {"user_channels": {
              "glow": {"keys": [{"time": 0, "value": [0, 8]}, {"time": 1, "value": [4, 8]}]},
              "spin": {"quaternion": true, "keys": [{"time": 0, "value": [0, 0.6, 0, 0.8]}]}}},
          "mix": {"type": "blend", "children": [
              {"controller": "a/clip", "weight": 1}, {"controller": "still/clip", "weight": 1}]})");
  Actor actor = Make("mix");
  Step(actor, kSecond / 2);
  Float4 value;
  ASSERT_OK(actor.GetUserChannel(Id("glow"), &value));
  EXPECT_LT(Distance(value, {1, 4, 0, 0}), 1e-5);
  ASSERT_OK(actor.GetUserChannel(Id("spin"), &value));
  EXPECT_NEAR(std::atan2(value.y, value.w), std::atan2(0.6, 0.8) / 2, 1e-5);
  ASSERT_OK(actor.GetUserChannel(Id("none"), &value));
  EXPECT_EQ(value, Float4());
}

}  // namespace
}  // namespace sinew::testing
