#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "sinew/tests/packer/controllers/knight_project.h"

namespace sinew::testing {
namespace {

// The scene "s", whose second actor, "bob", has these keys, on line 2. Under "meter" an actor goes
// along +Z at the speed of the parameter "p", from 0 to 4.
std::string WithBob(const std::string& keys, const std::string& controller = "meter") {
  return R"("s": {"type": "scene", "actors": [{"name": "ann", "skeleton": "knight/skeleton", "position": [3, 0, 0], "controller": "clips/walk", "root_motion": false},
    {"name": "bob", "skeleton": "knight/skeleton", "controller": ")" +
         controller + "\", " + keys + R"(}]},
    "meter": {"type": "blend_array", "parameter": "p", "children": [{"controller": "clips/run", "at": 4}, {"controller": "clips/idle", "at": 0}]},
    "dial": {"type": "blend_array", "parameter": "p", "period": 360, "children": [
      {"controller": "clips/run", "at": 0}, {"controller": "clips/limp", "at": 120}, {"controller": "clips/walk", "at": -120}]},
    "legs": {"type": "locomotion", "idle": "clips/idle", "moves": ["clips/run"], "acceleration": 1e6, "turn_speed": 1e6},
    "jumpy": {"type": "state_machine", "states": {"a": "clips/idle"}, "transitions": [{"to": "a", "trigger": "jump"}]},
    "open": {"type": "slot", "base": "meter"},
    "wounded": {"type": "clip_set", "clips": [{"replace": "clips/run", "with": "clips/limp"}]})";
}

std::string Bound(const std::string& bindings, const std::string& controller = "meter") {
  return WithBob(R"("bindings": [)" + bindings + "]", controller);
}

class Scenes : public KnightProject {
 protected:
  struct Velocity {
    double x, z;
  };

  // Bob's, in each step but the first.
  std::vector<Velocity> Velocities(const std::string& entries, int frames) const {
    EXPECT_EQ(Pack(entries), "");
    const JsonValue run =
        Json({"play", "out", "--scene", "s", "--step", "0.01", "--frames", std::to_string(frames)});
    const auto at = [&](int frame, int axis) {
      return run["frames"]
          .children.at(frame)["actors"]
          .children.at(1)["position"]
          .children.at(axis)
          .number;
    };
    std::vector<Velocity> velocities;
    for (int i = 1; i < frames; ++i)
      velocities.push_back({(at(i, 0) - at(i - 1, 0)) * 100, (at(i, 2) - at(i - 1, 2)) * 100});
    return velocities;
  }
  Velocity VelocityOf(const std::string& entries) const { return Velocities(entries, 3).back(); }
};

TEST_F(Scenes, StartValuesAndSourcesReachTheParameter) {
  EXPECT_NEAR(VelocityOf(WithBob(R"("parameters": {"p": 3})")).z, 3, 1e-3);
  EXPECT_NEAR(VelocityOf(WithBob(R"("parameters": {"p": true})")).z, 1, 1e-3);
  EXPECT_NEAR(VelocityOf(Bound(R"({"parameter": "p", "value": 0.5, "scale": 3, "offset": 1})")).z,
              2.5, 1e-3);
  EXPECT_NEAR(VelocityOf(Bound(R"({"parameter": "p", "distance_to": "ann", "scale": 0.5})")).z, 1.5,
              1e-2);
  EXPECT_NEAR(VelocityOf(Bound(R"({"parameter": "p", "bearing_to": "ann", "scale": 0.01})")).z, 0.9,
              1e-2);
}

TEST_F(Scenes, BindingsOfOneParameterAddUpWhereverTheyStand) {
  EXPECT_NEAR(VelocityOf(Bound(R"({"parameter": "p", "value": 1}, {"parameter": "q", "value": true},
    {"parameter": "p", "value": 2, "when": ["q"]}, {"parameter": "p", "value": 1, "when": ["!q"]})"))
                  .z,
              3, 1e-3);
}

TEST_F(Scenes, ASingleScaleIsForAllOfAVectorAndAVectorScaleMakesOne) {
  for (const std::string source :
       {R"("value": [0, 0, 1], "scale": 2)", R"("value": 4, "scale": [0, 0, 0.5])"}) {
    const Velocity velocity =
        VelocityOf(Bound(R"({"parameter": "velocity", )" + source + "}", "legs"));
    EXPECT_NEAR(velocity.x, 0, 1e-2) << source;
    EXPECT_NEAR(velocity.z, 2, 1e-2) << source;
  }
  const Velocity velocity = VelocityOf(Bound(R"({"parameter": "velocity", "value": 2})", "legs"));
  EXPECT_NEAR(velocity.x, 2, 1e-2);
  EXPECT_NEAR(velocity.z, 0, 1e-2);
}

TEST_F(Scenes, RandomValuesSpanTheirRange) {
  const auto velocities = Velocities(
      Bound(R"({"parameter": "p", "every": 0.01, "random": {"min": 2, "max": 3}})"), 200);
  const auto [least, most] = std::ranges::minmax(velocities, {}, &Velocity::z);
  EXPECT_NEAR(least.z, 2.025, 0.026);
  EXPECT_NEAR(most.z, 2.975, 0.026);
}

TEST_F(Scenes, YawAndRotationTurnTheActor) {
  EXPECT_NEAR(VelocityOf(WithBob(R"("parameters": {"p": 4}, "yaw": 90)")).x, 4, 1e-3);
  EXPECT_NEAR(VelocityOf(WithBob(R"("parameters": {"p": 4}, "rotation": [0, -2, 0, 2])")).x, -4,
              1e-3);
}

TEST_F(Scenes, ABlendArrayWithAPeriodWrapsRound) {
  const auto speed_at = [&](const std::string& angle) {
    return VelocityOf(WithBob(R"("parameters": {"p": )" + angle + "}", "dial")).z;
  };
  EXPECT_NEAR(speed_at("720"), 4, 1e-3);
  EXPECT_NEAR(speed_at("30"), 0.75 * 4 + 0.25 * 1, 1e-3);
  EXPECT_NEAR(speed_at("210"), 0.25 * 1 + 0.75 * 1.5, 1e-3);
}

TEST_F(Scenes, AnActorHasOneBodyWithItsControllersChannels) {
  const auto scene = [](const std::string& keys) {
    return R"("s": {"type": "scene", "actors": [{)" + keys + "}]}";
  };
  WriteSword("p/sword");
  EXPECT_TRUE(
      Refuses(WithBob(R"("seed": 1)", "arm/clip"),
              "p/sinew.json:2: error: 's': 'arm/clip' has other channels than 'knight/skeleton'"));
  EXPECT_TRUE(Refuses(scene(R"("character": "sword/character", "controller": "arm/clip")"),
                      "has other channels than 'sword/character'"));
  EXPECT_EQ(Pack(scene(R"("character": "sword/character", "controller": "sword/far")")), "");
  EXPECT_TRUE(Refuses(scene(""), "the actor '0' needs either 'character' or 'skeleton'"));
  EXPECT_TRUE(Refuses(scene(R"("character": "sword/character", "skeleton": "sword/skeleton")"),
                      "needs either"));
}

TEST_F(Scenes, RefuseAnActorThatIsNotClear) {
  EXPECT_TRUE(Refuses(WithBob(R"("seed": 1}, {"name": "ann", "skeleton": "arm/skeleton")"),
                      "two actors are named 'ann'"));
  EXPECT_TRUE(Refuses(WithBob(R"("position": [1, 2])"), "'position' needs three numbers"));
  EXPECT_TRUE(Refuses(WithBob(R"("rotation": [0, 0, 0, 0])"), "'rotation' is not a quaternion"));
  EXPECT_TRUE(Refuses(WithBob(R"("rotation": [0, 0, 0, 1], "yaw": 1)"), "say the same thing"));
  for (const std::string value : {"\"1\"", "[1, 2]", "2e9", "null"}) {
    EXPECT_TRUE(Refuses(WithBob(R"("parameters": {"p": )" + value + "}"),
                        "'p' must be a number, true or false"))
        << value;
  }
}

TEST_F(Scenes, ABindingHasOneTargetAndOneSource) {
  EXPECT_TRUE(Refuses(Bound(R"({"value": 1})"), "needs either 'parameter' or 'trigger'"));
  EXPECT_TRUE(Refuses(Bound(R"({"parameter": "p", "trigger": "p", "value": 1})"), "needs either"));
  EXPECT_TRUE(Refuses(Bound(R"({"parameter": "p"})"), "needs one source, and this has 0"));
  EXPECT_TRUE(Refuses(Bound(R"({"parameter": "p", "value": 1, "every": 1})"), "and this has 2"));
  EXPECT_TRUE(Refuses(Bound(R"({"parameter": "p", "random": {}})"),
                      "'random' has no effect without 'every'"));
  EXPECT_TRUE(
      Refuses(Bound(R"({"parameter": "p", "value": 1e9, "scale": 2})"), "come to more than 1e9"));
  EXPECT_TRUE(
      Refuses(Bound(R"({"parameter": "p", "value": 1, "when": ["p", "!p"]})"), "can't all hold"));
}

TEST_F(Scenes, AnUnknownControlGetsTheNearest) {
  const auto input = [](const std::string& name) {
    return Bound(R"({"parameter": "p", "input": ")" + name + "\"}");
  };
  EXPECT_TRUE(Refuses(
      input("key.w"),
      "p/sinew.json:2: error: 's': there is no control 'key.w'\n  Did you mean 'key.KeyW'?"));
  EXPECT_TRUE(Refuses(input("space"), "Did you mean 'key.Space'?"));
  EXPECT_TRUE(Refuses(input("gamepad.leftx"), "Did you mean 'gamepad.left_x'?"));
  EXPECT_TRUE(Refuses(input("steering wheel"), "Controls are named like"));
}

TEST_F(Scenes, ABindingNamesAnotherActorOfTheScene) {
  EXPECT_TRUE(Refuses(Bound(R"({"parameter": "p", "distance_to": "anne"})"),
                      "there is no actor 'anne'\n  Did you mean 'ann'?"));
  EXPECT_TRUE(Refuses(Bound(R"({"parameter": "p", "event": "step", "of": "zachary"})"),
                      "The actors are 'ann', 'bob'."));
  EXPECT_TRUE(
      Refuses(Bound(R"({"parameter": "p", "bearing_to": "bob"})"), "names the actor 'bob' itself"));
}

TEST_F(Scenes, AnEventMustBeOneThatTheActorCanFire) {
  const std::string groan = R"({"parameter": "p", "event": "groan"})";
  EXPECT_EQ(Pack(Bound(R"({"parameter": "p", "event": "step", "of": "ann"})")), "");
  EXPECT_TRUE(Refuses(Bound(R"({"parameter": "p", "event": "stop", "of": "ann"})"),
                      "the actor 'ann' never fires the event 'stop'\n  Did you mean 'step'?"));
  EXPECT_TRUE(Refuses(Bound(groan), "the actor 'bob' never fires the event 'groan'"));
  EXPECT_EQ(Pack(Bound(groan, "open")), "");
  EXPECT_EQ(Pack(WithBob(R"("clip_set": "wounded", "bindings": [)" + groan + "]")), "");
}

TEST_F(Scenes, WarnOfNamesThatNothingReadsOrSets) {
  EXPECT_TRUE(Contains(Pack(WithBob(R"("parameters": {"pp": 1})")),
                       "the actor 'bob' sets 'pp', which neither its controller nor a 'when' "
                       "reads\n  Did you mean 'p'?"));
  EXPECT_TRUE(
      Contains(Pack(Bound(R"({"parameter": "jump", "value": 1})", "jumpy")), "That is a trigger"));
  EXPECT_TRUE(
      Contains(Pack(Bound(R"({"trigger": "p", "value": 1})")), "fires 'p', which no transition"));
  EXPECT_TRUE(Contains(Pack(Bound(R"({"parameter": "p", "value": 1, "when": ["q"]})")),
                       "reads 'q', which nothing sets"));
}

}  // namespace
}  // namespace sinew::testing
