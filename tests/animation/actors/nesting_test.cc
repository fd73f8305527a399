// Controllers within controllers, whose parents cut their steps, mask them and leave them.

#include <cmath>
#include <string>

#include "sinew/tests/animation/actors/roughness.h"
#include "sinew/tests/animation/actors/world.h"
#include "sinew/tests/support/contains.h"

namespace sinew::testing {
namespace {

class Nesting : public World {
 protected:
  void PackWith(const std::string& assets) { Pack(WithClips(assets)); }

  // Writes the clips, and adds their entries.
  std::string WithClips(const std::string& assets) const {
    Clip("walk", 1,
         [](double t) { return Stance{.z = t, .arm = 60 * t, .leg = 40 * std::sin(2 * kPi * t)}; });
    Clip("lunge", 0.5, [](double t) { return Stance{.z = 4 * t, .arm = -50}; });
    Hold("wave", {.arm = 80});
    return R"("walk/clip": {"loop": true, "root_motion": {"joint": "hips"}},
            "lunge/clip": {"root_motion": {"joint": "hips"}},
            "wave/clip": {"events": [{"name": "gap", "time": 0.42, "duration": 0.05}]},
            "upper": {"type": "mask", "skeleton": "still/skeleton", "joints": {"spine": 1}},)" +
           assets;
  }
};

constexpr char kArms[] = R"(
  "arms": {"type": "state_machine", "states": {"a": "wave/clip", "b": "lunge/clip"}, "transitions": [
      {"from": "a", "to": "b", "trigger": "swap", "inertialize": true},
      {"from": "b", "to": "a", "trigger": "swap", "inertialize": true}]},)";

TEST_F(Nesting, ACutUnderAMaskOrWithNoWeightLeavesOtherJointsAlone) {
  PackWith(kArms + std::string(R"(
      "masked": {"type": "layers", "base": "walk/clip", "layers": [{"controller": "arms", "mask": "upper"}]},
      "unseen": {"type": "layers", "base": "walk/clip", "layers": [{"controller": "arms", "weight": 0}]},
      "slot": {"type": "slot", "base": "walk/clip", "mask": "upper", "root_motion": false})"));
  for (const std::string controller : {"masked", "unseen", "slot"}) {
    Actor actor = Make(controller), plain = Make("walk/clip");
    for (int frame = 0; frame < 90; ++frame) {
      if (frame % 7 == 3) {
        ASSERT_OK(controller == "slot" ? actor.Play(Id("slot"), Id("wave/clip"))
                                       : actor.Trigger(Id("swap")));
      }
      Step(actor);
      Step(plain);
      ASSERT_NEAR(AngleOf(actor, kLeg), AngleOf(plain, kLeg), 1e-3) << controller << " " << frame;
    }
  }
}

TEST_F(Nesting, ACutUnderAMaskKeepsToItsJointsOnARetargetedBody) {
  // The same figure with more joints, so that its channels have other numbers.
  std::string text = ReadWholeFile(Path("project/still.bvh"));
  text.resize(text.find("MOTION"));
  std::string tails;
  for (int i = 0; i < 20; ++i)
    tails.append("JOINT tail")
        .append(std::to_string(i))
        .append(" { OFFSET 0 0 -0.1 CHANNELS 1 Xrotation End Site { OFFSET 0 0 -0.1 } }\n");
  text.insert(text.rfind('}'), tails);
  text += "MOTION\nFrames: 1\nFrame Time: 1\n0 1";
  for (int i = 2; i < 18 + 20; ++i) text += " 0";
  Write("project/tailed.bvh", text + "\n");
  PackWith(kArms + std::string(R"(
      "masked": {"type": "layers", "base": "walk/clip", "layers": [{"controller": "arms", "mask": "upper"}]},
      "map": {"type": "retargeter", "from": "still/skeleton", "to": "tailed/skeleton"})"));
  Actor actor = Make("masked", {.body = Id("tailed/skeleton"), .retargeter = Id("map")}),
        plain = Make("masked");
  for (int frame = 0; frame < 60; ++frame) {
    for (Actor* each : {&actor, &plain}) {
      if (frame % 7 == 3) {
        ASSERT_OK(each->Trigger(Id("swap")));
      }
      Step(*each);
    }
    ASSERT_NEAR(AngleOf(actor, kLeg), AngleOf(plain, kLeg), 0.01) << frame;
    ASSERT_NEAR(AngleOf(actor, kArm), AngleOf(plain, kArm), 0.01) << frame;
  }
}

TEST_F(Nesting, MaskedCutsThatOverlapAWholeOneMakeNoJumpAndLetItEnd) {
  PackWith(kArms + std::string(R"(
      "body": {"type": "state_machine", "states": {"stand": "still/clip", "walk": "walk/clip"},
               "transitions": [{"to": "walk", "trigger": "go", "fade": 0.3, "inertialize": true}]},
      "both": {"type": "layers", "base": "body", "layers": [{"controller": "arms", "mask": "upper"}]})"));
  constexpr Ticks kStep = kSecond / 2000;
  Actor actor = Make("both");
  Roughness roughness(kStep);
  double leg = 0;
  for (int i = -20; i < 1500; ++i) {
    if (i == 0) {
      ASSERT_OK(actor.Trigger(Id("go")));
    }
    if (i % 170 == 100) {
      ASSERT_OK(actor.Trigger(Id("swap")));
    }
    Step(actor, kStep);
    roughness.Note(actor);
    ASSERT_NEAR(AngleOf(actor, kLeg), leg, 0.5) << i;
    leg = AngleOf(actor, kLeg);
  }
  EXPECT_NEAR(leg, -40, 0.3);
  EXPECT_LT(roughness.velocity_change, 0.25);
}

TEST_F(Nesting, TwoMachinesEachTakeATriggerOnceWhereverTheStepIsCut) {
  PackWith(kArms + std::string(R"(
      "twin": {"type": "state_machine", "states": {"a": "wave/clip", "b": "lunge/clip"}, "transitions": [
          {"from": "a", "to": "b", "trigger": "swap"}, {"from": "b", "to": "a", "trigger": "swap"}]},
      "both": {"type": "layers", "base": "arms", "layers": [{"controller": "twin"}]},
      "outer": {"type": "state_machine", "states": {"off": "still/clip", "on": "both"},
                "transitions": [{"from": "off", "to": "on", "fade": 0.125}]})"));
  for (int frame = 1; frame < 10; ++frame) {
    Actor actor = Make("outer");
    Step(actor, kFrame, frame);
    ASSERT_OK(actor.Trigger(Id("swap")));
    Step(actor, kFrame, 2);
    EXPECT_TRUE(StateOf(actor, "arms") == Id("b") && StateOf(actor, "twin") == Id("b")) << frame;
  }
}

TEST_F(Nesting, ABlendEndsWithAChildThatIsNotInStep) {
  PackWith(R"(
      "attack": {"type": "blend_array", "parameter": "speed", "children": [
          {"controller": "wave/clip", "at": 0}, {"controller": "lunge/clip", "at": 1}]},
      "outer": {"type": "state_machine", "states": {"attack": "attack", "rest": "still/clip"},
                "transitions": [{"from": "attack", "to": "rest", "exit_time": 1}]})");
  Actor actor = Make("outer");
  Step(actor, kFrame, 59);
  EXPECT_EQ(StateOf(actor, "outer"), Id("attack"));
  Step(actor, kFrame, 2);
  EXPECT_EQ(StateOf(actor, "outer"), Id("rest"));
}

TEST_F(Nesting, AnInnerMachinesEndAndAShortWindowAreFoundInALongStep) {
  PackWith(R"(
      "inner": {"type": "state_machine", "states": {"p": "wave/clip", "q": "still/clip"},
                "transitions": [{"from": "p", "to": "q", "exit_time": 1, "fade": 0}]},
      "outer": {"type": "state_machine", "states": {"in": "inner", "out": "walk/clip"},
                "transitions": [{"from": "in", "to": "out", "exit_time": 1, "fade": 0}]},
      "list": {"type": "sequence", "children": [{"controller": "inner"}, {"controller": "walk/clip"}]},
      "slot": {"type": "slot", "base": "walk/clip", "fade_in": 0, "fade_out": 0},
      "combo": {"type": "state_machine", "states": {"wave": "wave/clip", "walk": "walk/clip"},
                "transitions": [{"from": "wave", "to": "walk", "window": "gap", "fade": 0}]},
      "unseen": {"type": "layers", "base": "still/clip", "layers": [{"controller": "combo", "weight": 0}]})");
  for (const std::string controller : {"outer", "list", "slot"}) {
    Actor actor = Make(controller);
    if (controller == "slot") {
      ASSERT_OK(actor.Play(Id("slot"), Id("inner")));
    }
    Step(actor, 5 * kSecond);
    EXPECT_NEAR(actor.location().z, 3, 1e-3) << controller;
  }
  Actor actor = Make("unseen");
  Step(actor, 5 * kSecond);
  EXPECT_EQ(StateOf(actor, "combo"), Id("walk"));
}

TEST_F(Nesting, ASlotThatIsLeftReportsThatItStopped) {
  PackWith(R"(
      "slot": {"type": "slot", "base": "walk/clip"},
      "outer": {"type": "state_machine", "states": {"in": "slot", "out": "still/clip"},
                "transitions": [{"to": "out", "trigger": "leave", "fade": 0.1}]})");
  Actor actor = Make("outer");
  ASSERT_OK(actor.Play(Id("slot"), Id("wave/clip")));
  ASSERT_OK(actor.Trigger(Id("leave")));
  EXPECT_EQ(Spell(Step(actor, kFrame, 6), {}), "");
  EXPECT_EQ(Spell(Step(actor, kFrame, 60), {}), "stopped");
  EXPECT_EQ(actor.Playing(Id("slot")), 0);
}

TEST_F(Nesting, AStateHoldsForAsLongAsTheConditionThatLeadsToItFromAny) {
  PackWith(
      R"("life": {"type": "state_machine", "states": {"well": "walk/clip", "dead": "still/clip", "hurt": "wave/clip"},
      "transitions": [{"to": "dead", "when": ["dead"]}, {"to": "hurt", "when": ["hurt"]}]})");
  Actor actor = Make("life");
  ASSERT_OK(actor.SetParameter(Id("dead"), 1));
  ASSERT_OK(actor.SetParameter(Id("hurt"), 1));
  for (int frame = 0; frame < 4; ++frame) {
    Step(actor);
    EXPECT_EQ(StateOf(actor, "life"), Id("dead"));
  }
  ASSERT_OK(actor.SetParameter(Id("dead"), 0));
  Step(actor);
  EXPECT_EQ(StateOf(actor, "life"), Id("hurt"));
}

TEST_F(Nesting, LocomotionTurnsOnceHoweverItsStepIsCut) {
  PackWith(R"("legs": {"type": "locomotion", "idle": "still/clip", "moves": ["walk/clip"]},
              "slot": {"type": "slot", "base": "legs", "mask": "upper", "root_motion": false})");
  Actor actor = Make("slot");
  ASSERT_OK(actor.SetParameter(Id("velocity"), {1, 0, 0}));
  ASSERT_OK(actor.Play(Id("slot"), Id("lunge/clip")));
  Step(actor, kSecond);
  EXPECT_NEAR(YawOf(actor.location()), 90, 0.01);
}

TEST_F(Nesting, LocomotionBacksAwayWithAClipPlayedBackward) {
  PackWith(R"("back": {"type": "playback", "controller": "walk/clip", "speed": -1},
              "legs": {"type": "locomotion", "facing": "facing", "idle": "still/clip", "moves": ["walk/clip", "back"]})");
  for (const Float3 wanted : {Float3{0, 0, -0.25f}, {0, 0, -1.8f}, {0.3f, 0, -0.7f}}) {
    Actor actor = Make("legs");
    ASSERT_OK(actor.SetParameter(Id("facing"), {0, 0, 1}));
    ASSERT_OK(actor.SetParameter(Id("velocity"), wanted));
    Step(actor, kFrame, 600);
    EXPECT_NEAR(actor.location().x / 10, wanted.x, 0.01);
    EXPECT_NEAR(actor.location().z / 10, wanted.z, 0.01);
  }
}

// With twice the work at each level, this would not end.
TEST_F(Nesting, SequencesPlayAtTheGreatestDepth) {
  std::string assets, inner = "lunge/clip";
  for (int depth = 2; depth <= 32; ++depth) {
    const std::string name = "level" + std::to_string(depth);
    assets.append(depth == 2 ? "\"" : ", \"").append(name);
    assets.append(R"(": {"type": "sequence", "loop": false, "children": [{"controller": ")");
    assets.append(inner).append("\"}]}");
    inner = name;
  }
  PackWith(assets);
  Actor actor = Make(inner);
  for (int frame = 1; frame <= 30; ++frame) {
    Step(actor);
    Progress progress;
    ASSERT_OK(actor.GetProgress(Id(inner), &progress));
    EXPECT_EQ(progress.time, frame * kFrame);
    EXPECT_EQ(progress.duration, kSecond / 2);
  }
}

TEST_F(Nesting, AStepsWorkGoesByItsOwnLengthHoweverFastItsChildrenPlay) {
  PackWith(R"(
      "ring": {"type": "sequence", "loop": true, "fade": 0,
               "children": [{"controller": "lunge/clip"}, {"controller": "lunge/clip"}]},
      "fast": {"type": "playback", "controller": "ring", "speed": "speed"})");
  // Each pass goes 2 m in half a second. The piece that spends the last of the limit is not cut.
  const auto passes_in = [&](Ticks step, float speed) {
    Actor actor = Make("fast");
    EXPECT_OK(actor.SetParameter(Id("speed"), speed));
    Step(actor, step);
    return std::round(actor.location().z / 2);
  };
  EXPECT_EQ(passes_in(kSecond / 100, 400'000), 8'000);
  EXPECT_EQ(passes_in(kSecond / 100, 1e7), 8'192 + 100);
  EXPECT_EQ(passes_in(kSecond, 1e5), 8'192 + 10'000);
}

TEST_F(Nesting, WhatCannotBeFittedOrRewoundIsRefused) {
  const std::string dial =
      R"("dial": {"type": "playback", "controller": "walk/clip", "speed": "rate"},
      "legs": {"type": "locomotion", "idle": "still/clip", "moves": ["dial"]})";
  EXPECT_TRUE(Contains(ErrorOf(WithClips(dial)), "the move 'dial' has no root motion"));
  const std::string list =
      R"("list": {"type": "sequence", "children": [{"controller": "wave/clip"}, {"controller": "lunge/clip"}]},
                              "played": {"type": "playback", "controller": "list", "speed": )";
  EXPECT_TRUE(Contains(ErrorOf(WithClips(list + "-1}")), "which cannot play backward"));
  EXPECT_EQ(ErrorOf(WithClips(list + "2}")), "");
}

}  // namespace
}  // namespace sinew::testing
