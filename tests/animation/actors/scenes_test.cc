#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "sinew/animation/actors/internal/scene.h"
#include "sinew/animation/actors/stage.h"
#include "sinew/packer/link/asset_writer.h"
#include "sinew/tests/animation/actors/world.h"
#include "sinew/tests/base/memory/fail_each_call.h"

namespace sinew::testing {
namespace {

class Scenes : public World {
 protected:
  // `actors` are the members of the scene's list.
  void PackScene(const std::string& actors) {
    Clip("walk", 1, [](double t) { return Stance{.z = 2 * t}; });
    Hold("bite", {.arm = 45}, 0.5);
    Pack(R"(
      "walk/clip": {"loop": true, "root_motion": {"joint": "hips"}},
      "bite/clip": {"events": [{"name": "bite", "time": 0.2, "duration": 0.1}]},
      "bites": {"type": "playback", "controller": "bite/clip", "wrap": "loop"},
      "legs": {"type": "locomotion", "idle": "still/clip", "moves": ["walk/clip"]},
      "brain": {"type": "state_machine", "states": {"move": "legs", "bite": "bite/clip"}, "transitions": [
          {"from": "move", "to": "bite", "trigger": "attack"}, {"from": "bite", "to": "move", "exit_time": 1}]},
      "level": {"type": "scene", "actors": [)" +
         actors + "]}");
  }
  void Start(const std::string& actors) {
    PackScene(actors);
    ASSERT_OK(stage_.Open(Id("level")));
  }
  void Play(int frames, const std::vector<Input>& inputs = {}) {
    for (int i = 0; i < frames; ++i) ASSERT_OK(stage_.Update(inputs, kFrame, scratch_));
  }
  Float3 Parameter(const std::string& name, size_t actor = 0) {
    return stage_.actors()[actor]->GetParameter(Id(name));
  }

  Stage stage_{allocator_, loader_};
};

TEST_F(Scenes, AddUpTheInputsOfAParameter) {
  Start(
      R"({"skeleton": "still/skeleton", "controller": "brain", "position": [5, 0, 0], "bindings": [
      {"parameter": "velocity", "input": "key.KeyW", "scale": [0, 0, 2]},
      {"parameter": "soft", "input": "mouse.left", "smoothing": 0.5},
      {"parameter": "velocity", "input": "gamepad.left_x", "scale": [-2, 0, 0]}]})");
  Play(30, {{Id("key.KeyW"), 1}, {Id("gamepad.left_x"), NAN}, {Id("mouse.left"), 1}});
  EXPECT_NEAR(Parameter("soft").x, 1 - std::exp(-1), 1e-3);
  EXPECT_NEAR(stage_.actors()[0]->location().z, 1, 1e-3);
  EXPECT_EQ(stage_.actors()[0]->location().x, 5);
  Play(1, {{Id("key.KeyW"), 1}, {Id("gamepad.left_x"), 0.5}});
  EXPECT_EQ(Parameter("velocity"), (Float3{-1, 0, 2}));
}

TEST_F(Scenes, TriggerOnceForEachPress) {
  Start(R"({"skeleton": "still/skeleton", "controller": "brain",
           "bindings": [{"trigger": "attack", "input": "key.Space"}]})");
  int bites = 0;
  for (int frame = 0; frame < 600; ++frame) {
    Play(1, {{Id("key.Space"), frame % 200 < 190 ? 1.f : 0.f}});
    bites += static_cast<int>(
        std::ranges::count(stage_.actors()[0]->events(), EventKind::kBegin, &Event::kind));
  }
  EXPECT_EQ(bites, 3);
}

TEST_F(Scenes, GiveAnActorRoomForMoreEvents) {
  Start(R"({"skeleton": "still/skeleton", "controller": "bites", "event_capacity": 240})");
  ASSERT_OK(stage_.Update({}, 60 * kSecond, scratch_));
  EXPECT_EQ(stage_.actors()[0]->events().size(), 240);
}

TEST_F(Scenes, HaveTimersAndSeededChance) {
  Start(R"({"skeleton": "still/skeleton", "bindings": [
      {"parameter": "tick", "every": 0.5}, {"parameter": "luck", "every": 0.05, "chance": 0.25},
      {"parameter": "mood", "every": 0.1, "random": {"min": 2, "max": 4}}]})");
  const auto sums = [&](uint64_t seed) {
    EXPECT_OK(stage_.Open(Id("level"), seed));
    Float3 sum;
    for (int frame = 0; frame < 6000; ++frame) {
      Play(1);
      EXPECT_NEAR(Parameter("mood").x, 3, 1);
      sum += {Parameter("tick").x, Parameter("luck").x, Parameter("mood").x};
    }
    return sum;
  };
  const Float3 sum = sums(1);
  EXPECT_EQ(sum.x, 200);
  EXPECT_NEAR(sum.y, 500, 70);
  EXPECT_NEAR(sum.z / 6000, 3, 0.07);
  EXPECT_EQ(sums(1), sum);
  EXPECT_FALSE(sums(2) == sum);
}

TEST_F(Scenes, TellAnActorOfAnother) {
  Start(R"({"skeleton": "still/skeleton", "position": [1, 0, 1], "yaw": 90, "bindings": [
             {"parameter": "range", "distance_to": "other"}, {"parameter": "angle", "bearing_to": "other"},
             {"parameter": "way", "direction_to": "other"}]},
          {"name": "other", "skeleton": "still/skeleton", "controller": "walk/clip", "root_motion": false,
           "position": [4, 12, -3]})");
  Play(10);
  EXPECT_NEAR(Parameter("range").x, 13, 1e-5);
  EXPECT_NEAR(Parameter("angle").x, std::atan2(4, 3) * 180 / kPi, 1e-3);
  EXPECT_LT(Distance(Parameter("way"), {0.6f, 0, -0.8f}), 1e-6);
}

constexpr char kChase[] = R"(
    {"name": "hero", "skeleton": "still/skeleton", "position": [-6, 0, -8], "parameters": {"health": 3},
     "bindings": [{"parameter": "hurt", "event": "bite", "of": "wolf"}]},
    {"name": "wolf", "skeleton": "still/skeleton", "controller": "brain", "bindings": [
        {"parameter": "range", "distance_to": "hero"},
        {"parameter": "velocity", "direction_to": "hero", "scale": 2, "when": ["range > 1.5"]},
        {"trigger": "attack", "every": 1, "when": ["range < 2"]}]})";

TEST_F(Scenes, MakeAnEnemyWithNoCode) {
  Start(kChase);
  int hurt_frames = 0;
  for (int frame = 0; frame < 600; ++frame) {
    Play(1);
    hurt_frames += static_cast<int>(Parameter("hurt").x);
    if (frame < 240) {
      ASSERT_EQ(hurt_frames, 0);
    }
  }
  EXPECT_NEAR(Parameter("range", 1).x, 1.2, 0.3);
  EXPECT_NEAR(hurt_frames, 5 * 6, 6);
}

TEST_F(Scenes, GoOnThroughAReload) {
  Start(kChase);
  ASSERT_OK(stage_.FindActor(Id("hero"))->SetParameter(Id("health"), 1));
  Play(120);
  const Location wolf = stage_.FindActor(Id("wolf"))->location();
  PackScene(std::string(R"({"name": "new", "skeleton": "still/skeleton"},)") + kChase);
  EXPECT_EQ(stage_.Drive({}, kFrame).code(), StatusCode::kFailedPrecondition);
  ASSERT_OK(stage_.Refresh());
  ASSERT_EQ(stage_.actors().size(), 3);
  EXPECT_EQ(stage_.actors()[2]->location().z, wolf.z);
  EXPECT_EQ(Parameter("health", 1).x, 1);
  Play(1);
  EXPECT_NEAR(Length(stage_.actors()[2]->root_motion().translation), 2 / 60.0, 1e-3);

  ASSERT_OK(loader_.Unload(Id("base")));
  EXPECT_EQ(stage_.Update({}, kFrame, scratch_).code(), StatusCode::kNotFound);
  EXPECT_EQ(stage_.Refresh().code(), StatusCode::kNotFound);
}

TEST_F(Scenes, ShareABlueprintAmongLikeActorsWhereverTheyStand) {
  constexpr size_t kActors = 60;
  const char* const controllers[] = {"brain", "legs", "bites", "walk/clip", "still/clip"};
  const auto kind_of = [](size_t actor) { return actor * actor / 7 % 5; };
  std::string actors;
  for (size_t i = 0; i < kActors; ++i) {
    actors.append(i == 0 ? "" : ",").append(R"({"skeleton": "still/skeleton", "controller": ")");
    actors.append(controllers[kind_of(i)]).append(R"(", "parameters": {"own)");
    actors.append(std::to_string(i)).append("\": 1}}");
  }
  Start(actors);
  for (size_t a = 0; a < kActors; ++a) {
    EXPECT_EQ(Parameter("own" + std::to_string(a), a).x, 1);
    for (size_t b = 0; b < a; ++b) {
      EXPECT_EQ(stage_.blueprint(a) == stage_.blueprint(b), kind_of(a) == kind_of(b));
    }
  }
}

TEST(SceneLoader, RefusesABindingWithMoreConditionsThanThePackerAllows) {
  using internal::Scene;
  const auto loads = [](uint32_t conditions) {
    packer::AssetWriter writer(kNativeByteOrder);
    writer << uint32_t{0} << uint32_t{1} << uint32_t{1} << conditions << uint32_t{0};
    writer.Array(std::vector<AssetId>());
    writer.Array(std::vector<NameHash>());
    writer.Array(std::vector{Scene::Role{.rotation = {0, 0, 0, 1}, .cue_count = 1}});
    writer.Array(std::vector{Scene::Cue{.condition_count = conditions}});
    writer.Array(std::vector<internal::Condition>(conditions));
    writer.Array(std::vector<AssetId>());
    std::vector<uint8_t> bytes = writer.Finish();
    const size_t size = bytes.size();
    bytes.resize(size + 64);
    AssetReader reader({bytes.data(), size});
    return Scene().Load(reader).ok();
  };
  EXPECT_TRUE(loads(64));
  EXPECT_FALSE(loads(65));
}

TEST_F(Scenes, LeakNothingWhenMemoryRunsOut) {
  PackScene(kChase);
  const int failures = FailEachCall([&](TrackingAllocator& allocator) {
    Stage stage(allocator, loader_);
    const Status status = stage.Open(Id("level"));
    EXPECT_EQ(status.code(),
              allocator.failures() != 0 ? StatusCode::kOutOfMemory : StatusCode::kOk);
    EXPECT_EQ(stage.actors().size(), status.ok() ? 2 : 0);
  });
  EXPECT_GT(failures, 10);
}

}  // namespace
}  // namespace sinew::testing
