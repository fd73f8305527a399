#include "sinew/animation/controllers/state_machine.h"

#include <cmath>
#include <cstdint>
#include <map>
#include <string>

#include "sinew/packer/link/asset_writer.h"
#include "sinew/tests/animation/actors/world.h"

namespace sinew::testing {
namespace {

class Machine : public World {
 protected:
  void SetUp() override {
    Hold("walk", {.arm = 20});
    Hold("slash", {.arm = 40});
    Hold("thrust", {.arm = 60});
    Pack(R"(
      "walk/clip": {"loop": true},
      "slash/clip": {"events": [{"name": "combo", "time": 0.5, "duration": 0.25}]},
      "hero": {"type": "state_machine",
          "states": {"idle": "still/clip", "walk": "walk/clip", "slash": "slash/clip", "thrust": "thrust/clip"},
          "transitions": [
              {"from": "idle", "to": "walk", "when": ["speed > 0.1", "!tired"], "fade": 0.5},
              {"from": "walk", "to": "idle", "when": ["speed <= 0.1"], "exit_time": 0.5, "fade": 0},
              {"from": "slash", "to": "thrust", "trigger": "attack", "window": "combo", "buffer": 0.2, "fade": 0},
              {"from": "idle", "to": "slash", "trigger": "attack", "fade": 0},
              {"from": "slash", "to": "idle", "exit_time": 1, "fade": 0},
              {"from": "thrust", "to": "idle", "after": 2, "fade": 0},
              {"to": "thrust", "trigger": "panic", "fade": 0}]},
      "list": {"type": "sequence", "children": [
          {"controller": "walk/clip", "duration": 2.5}, {"controller": "slash/clip"}, {"controller": "thrust/clip"}]},
      "dice": {"type": "random", "fade": 0, "children": [
          {"controller": "walk/clip"}, {"controller": "slash/clip"}, {"controller": "thrust/clip", "chance": 6}]})");
    hero_ = Make("hero");
  }
  void TearDown() override { hero_.Destroy(); }

  MachineState State() {
    MachineState state;
    EXPECT_OK(hero_.GetState(Id("hero"), &state));
    return state;
  }
  // Counts from 1 for the walk.
  static int ClipShown(Actor& actor) {
    return static_cast<int>(std::lround(AngleOf(actor, kArm) / 20));
  }

  Actor hero_;
};

TEST_F(Machine, NeedsEveryConditionAndThenFades) {
  ASSERT_OK(hero_.SetParameter(Id("speed"), 1));
  ASSERT_OK(hero_.SetParameter(Id("tired"), 1));
  Step(hero_);
  EXPECT_EQ(State().name, Id("idle"));
  ASSERT_OK(hero_.SetParameter(Id("tired"), 0));
  Step(hero_, kSecond / 4);
  EXPECT_EQ(State().name, Id("walk"));
  EXPECT_EQ(State().time, kSecond / 4);
  EXPECT_EQ(State().weight, 0.5f);
  EXPECT_NEAR(AngleOf(hero_, kArm), 10, 0.05);
  EXPECT_EQ(hero_.SetParameter(Id("sped"), 1).code(), StatusCode::kNotFound);
}

TEST_F(Machine, WaitsForTheExitTimeOfTheNextLapAndPassesOnTheRestOfTheStep) {
  ASSERT_OK(hero_.SetParameter(Id("speed"), 1));
  Step(hero_, kSecond * 3 / 4);
  ASSERT_OK(hero_.SetParameter(Id("speed"), 0));
  Step(hero_, kSecond / 2);
  EXPECT_EQ(State().name, Id("walk"));
  Step(hero_, kSecond);
  EXPECT_EQ(State().name, Id("idle"));
  EXPECT_EQ(State().time, kSecond * 3 / 4);
}

TEST_F(Machine, TakesATriggerOnlyInItsWindowOrJustBefore) {
  for (const auto& [frame, state] :
       std::map<int, std::string>{{10, "idle"}, {24, "thrust"}, {40, "thrust"}, {50, "idle"}}) {
    hero_ = Make("hero");
    ASSERT_OK(hero_.Trigger(Id("attack")));
    Step(hero_, kFrame, frame);
    ASSERT_EQ(State().name, Id("slash"));
    ASSERT_OK(hero_.Trigger(Id("attack")));
    Step(hero_, kFrame, 70);
    EXPECT_EQ(State().name, Id(state)) << frame;
  }
}

TEST_F(Machine, LeavesAnyStateAndEntersItsOwnAgain) {
  ASSERT_OK(hero_.Trigger(Id("panic")));
  Step(hero_, kSecond);
  EXPECT_EQ(State().name, Id("thrust"));
  ASSERT_OK(hero_.Trigger(Id("panic")));
  Step(hero_, kSecond * 3 / 2);
  EXPECT_EQ(State().name, Id("thrust"));
  Step(hero_, kSecond);
  EXPECT_EQ(State().name, Id("idle"));
  EXPECT_EQ(State().time, kSecond / 2);
}

TEST_F(Machine, TakesTheStateAndTimeThatTheGameForces) {
  ASSERT_OK(hero_.ForceState(Id("hero"), Id("slash")));
  ASSERT_OK(hero_.SetTime(Id("hero"), kSecond * 8 / 10));
  EXPECT_TRUE(Step(hero_, kSecond / 10).empty());
  EXPECT_NEAR(AngleOf(hero_, kArm), 40, 0.05);
  Progress progress;
  ASSERT_OK(hero_.GetProgress(Id("slash/clip"), &progress));
  EXPECT_EQ(progress.time, kSecond * 9 / 10);
  EXPECT_EQ(hero_.ForceState(Id("hero"), Id("fly")).code(), StatusCode::kNotFound);
  EXPECT_EQ(hero_.ForceState(Id("walk/clip"), Id("idle")).code(), StatusCode::kMismatch);
  EXPECT_EQ(hero_.SetTime(Id("list"), 0).code(), StatusCode::kNotFound);
}

TEST_F(Machine, ASequencePlaysEachInTurnAndHoldsTheLast) {
  Actor actor = Make("list");
  std::string shown;
  Step(actor, kSecond / 4);
  for (int i = 0; i < 11; ++i, Step(actor, kSecond / 2)) shown += std::to_string(ClipShown(actor));
  EXPECT_EQ(shown, "11111223333");
}

TEST_F(Machine, ARandomChoiceFollowsItsSeedAndItsChances) {
  const auto draws = [&](uint64_t seed, int count) {
    Actor actor = Make("dice", {}, seed);
    std::string shown;
    Step(actor, kSecond / 2);
    for (int i = 0; i < count; ++i, Step(actor, kSecond)) shown += std::to_string(ClipShown(actor));
    return shown;
  };
  EXPECT_EQ(draws(1, 40), draws(1, 40));
  EXPECT_NE(draws(1, 40), draws(2, 40));

  const std::string many = draws(3, 4000);
  std::map<std::string, double> pairs;
  for (size_t i = 1; i < many.size(); ++i) ++pairs[many.substr(i - 1, 2)];
  EXPECT_EQ(pairs["11"] + pairs["22"] + pairs["33"], 0);
  EXPECT_NEAR(pairs["13"] / (pairs["12"] + pairs["13"]), 6.0 / 7, 0.04);
  EXPECT_NEAR(pairs["31"] / (pairs["31"] + pairs["32"]), 0.5, 0.04);
}

TEST(MachineLoader, RefusesMoreTransitionsOrConditionsThanThePackerAllows) {
  using internal::StateMachine;
  const auto loads = [](uint32_t transitions, uint32_t conditions) {
    packer::AssetWriter writer(kNativeByteOrder);
    writer << uint32_t{1} << uint32_t{0} << uint32_t{1};
    writer.Array(std::vector{Id("clip")});
    writer.Array(std::vector<AssetId>());
    writer.Array(std::vector{Id("parameter")});
    writer << uint32_t{0} << transitions << conditions;
    writer.Array(std::vector{Id("state")});
    writer.Array(std::vector(transitions, StateMachine::Transition{.condition_count = conditions}));
    writer.Array(std::vector<internal::Condition>(conditions));
    std::vector<uint8_t> bytes = writer.Finish();
    const size_t size = bytes.size();
    bytes.resize(size + 64);
    const Animation clip;
    const auto resolve = [](const void* only, AssetId, NameHash, const void** asset) {
      *asset = only;
      return Status();
    };
    AssetReader reader({bytes.data(), size}, kNativeByteOrder, 1, {resolve, &clip});
    return StateMachine().Load(reader).ok();
  };
  EXPECT_TRUE(loads(65'536, 64));
  EXPECT_FALSE(loads(65'537, 64));
  EXPECT_FALSE(loads(1, 65));
}

}  // namespace
}  // namespace sinew::testing
