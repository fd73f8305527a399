// What the other tests show on made-up clips, on a game character and on motion capture.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <random>
#include <string>
#include <vector>

#include "sinew/tests/animation/actors/roughness.h"
#include "sinew/tests/animation/actors/world.h"

namespace sinew::testing {
namespace {

struct Subject {
  const char* name;
  std::vector<std::string> files;
  const char* body;
  // It defines "walk" and "run", loops with sync points and root motion, and names a third clip.
  const char* assets;
  const char* other;
};

const Subject kSubjects[] = {
    {"Knight",
     {"kaykit/Knight.glb"},
     "Knight/character",
     R"("walk": {"type": "animation", "clip": "Knight/Walking_A", "loop": true, "sync_feet": ["toes.l", "toes.r"],
                 "root_motion": {"feet": ["toes.l", "toes.r"]}, "events": [{"name": "lap", "time": 0}]},
        "run": {"type": "animation", "clip": "Knight/Running_A", "loop": true, "sync_feet": ["toes.l", "toes.r"],
                "root_motion": {"feet": ["toes.l", "toes.r"]}, "events": [{"name": "lap", "time": 0}]})",
     "Knight/Cheer"},
    {"Capture",
     {"cmu/07_01.bvh", "cmu/09_01.bvh", "cmu/05_02.bvh"},
     "07_01/skeleton",
     R"("walk": {"type": "animation", "clip": "07_01/clip", "from": 0.6, "to": 1.69, "loop": true, "close_loop": 0.3,
                 "sync_points": [0], "root_motion": {"joint": "Hips"}, "events": [{"name": "lap", "time": 0}]},
        "run": {"type": "animation", "clip": "09_01/clip", "from": 0.2, "to": 0.93, "loop": true, "close_loop": 0.3,
                "sync_points": [0], "root_motion": {"joint": "Hips"}, "events": [{"name": "lap", "time": 0}]},
        "dance": {"type": "animation", "clip": "05_02/clip", "from": 2, "to": 5,
                  "root_motion": {"joint": "Hips", "yaw": true}})",
     "dance"}};

class RealClips : public World, public ::testing::WithParamInterface<Subject> {
 protected:
  void SetUp() override {
    for (const std::string& file : GetParam().files) {
      if (!Borrow(file, file.substr(file.find('/') + 1))) GTEST_SKIP() << "no " << file;
    }
    const std::string states =
        R"("states": {"move": "move", "other": ")" + std::string(GetParam().other) + "\"}";
    Pack(GetParam().assets + std::string(R"(,
      "move": {"type": "blend_array", "parameter": "mix", "children": [
          {"controller": "walk", "at": 0}, {"controller": "run", "at": 1}]},
      "back": {"type": "playback", "controller": "walk", "speed": -1},
      "fades": {"type": "state_machine", )") +
             states + R"(, "transitions": [
          {"to": "move", "trigger": "a"}, {"to": "other", "trigger": "b"}]},
      "coasts": {"type": "state_machine", )" +
             states + R"(, "transitions": [
          {"to": "move", "trigger": "a", "inertialize": true}, {"to": "other", "trigger": "b", "inertialize": true}]},
      "cuts": {"type": "state_machine", )" +
             states + R"(, "transitions": [
          {"to": "move", "trigger": "a", "fade": 0}, {"to": "other", "trigger": "b", "fade": 0}]})",
         R"("import": {"scale": 0.056444})");
  }

  Actor Hero(const std::string& controller) {
    return Make(controller, {.body = Id(GetParam().body), .event_capacity = 256});
  }
  Ticks LapOf(const std::string& clip) { return loader_.Find<Animation>(Id(clip))->duration(); }

  // Triggers by chance, on one step in `gap`.
  Roughness Interrupt(const std::string& controller, unsigned gap, Ticks step) {
    std::mt19937 random(gap);
    Actor actor = Hero(controller);
    Roughness roughness(step);
    for (Ticks time = 0; time < kSecond; time += step) {
      if (time > 2 * step && random() % gap == 0) {
        EXPECT_OK(actor.Trigger(Id(random() % 2 == 0 ? "a" : "b")));
      }
      Step(actor, step);
      roughness.Note(actor);
    }
    return roughness;
  }
};

TEST_P(RealClips, FireOnceALap) {
  for (const char* controller : {"walk", "back"}) {
    Actor whole = Hero(controller), split = Hero(controller);
    const auto laps = static_cast<size_t>((60 * kSecond - 1) / LapOf("walk") + 1);
    EXPECT_EQ(Step(whole, 60 * kSecond).size(), laps);
    EXPECT_EQ(Step(split, kFrame, 3600).size(), laps);
  }
  Actor blended = Hero("move");
  ASSERT_OK(blended.SetParameter(Id("mix"), 0.4f));
  const std::vector<Event> events = Step(blended, kFrame, 3600);
  Progress progress;
  ASSERT_OK(blended.GetProgress(Id("move"), &progress));
  for (const char* clip : {"walk", "run"}) {
    EXPECT_NEAR(std::ranges::count(events, Id(clip), &Event::clip),
                60 / TicksToSeconds(progress.duration), 1);
  }
}

TEST_P(RealClips, BlendToTheBlendedSpeedInAnySteps) {
  const auto speed = [&](const std::string& clip) {
    Actor actor = Hero(clip);
    Step(actor, LapOf(clip));
    return Length(actor.root_motion().translation) / TicksToSeconds(LapOf(clip));
  };
  const double walk = speed("walk"), run = speed("run");
  ASSERT_GT(walk, 0.4);
  ASSERT_GT(run, 1.5 * walk);
  for (const float mix : {0.25f, 0.5f, 0.75f}) {
    Actor whole = Hero("move"), split = Hero("move");
    ASSERT_OK(whole.SetParameter(Id("mix"), mix));
    ASSERT_OK(split.SetParameter(Id("mix"), mix));
    Step(whole, 60 * kSecond);
    Step(split, kFrame, 3600);
    const Location a = whole.location(), b = split.location();
    const double way = std::hypot(a.x, a.z);
    EXPECT_NEAR(way / 60 / (walk + (run - walk) * mix), 1, 0.005);
    EXPECT_LT(std::hypot(a.x - b.x, a.z - b.z), 1e-4 * way);
  }
}

TEST_P(RealClips, MakeNoJumpWhenInterrupted) {
  constexpr Ticks kStep = kSecond / 2000;
  // Keys are joined by straight lines, so the clips' own velocities change in small steps.
  const float own_kick = Interrupt("coasts", 1'000'000, kStep).velocity_change;
  for (const unsigned gap : {1U, 10U, 200U}) {
    const Roughness cut = Interrupt("cuts", gap, kStep), coast = Interrupt("coasts", gap, kStep);
    EXPECT_GT(cut.position, 0.3);
    EXPECT_LT(Interrupt("fades", gap, kStep).position, 0.01) << gap;
    EXPECT_LT(coast.position, 0.01) << gap;
    EXPECT_LE(coast.velocity_change, 1.1 * own_kick) << gap;
  }
}

TEST_P(RealClips, ReplayToTheSameBits) {
  Actor actor = Hero("coasts");
  const auto play = [&](int frames) {
    std::mt19937 random(1);
    std::vector<Matrix> seen;
    for (int frame = 0; frame < frames; ++frame) {
      EXPECT_OK(actor.SetParameter(Id("mix"), static_cast<float>(random() % 100) / 100));
      EXPECT_FALSE(actor.SetParameter(Id("mix"), NAN).ok());
      if (random() % 20 == 0) {
        EXPECT_OK(actor.Trigger(Id(random() % 2 == 0 ? "a" : "b")));
      }
      Step(actor);
      seen.insert(seen.end(), actor.model().begin(), actor.model().end());
      seen.push_back(ToMatrix(actor.location()));
    }
    return seen;
  };
  play(100);
  std::vector<uint64_t> memory(actor.snapshot_size() / 8);
  const Span<uint8_t> snapshot(reinterpret_cast<uint8_t*>(memory.data()), actor.snapshot_size());
  ASSERT_OK(actor.Save(snapshot));
  const std::vector<Matrix> first = play(600);
  ASSERT_OK(actor.Restore(snapshot));
  EXPECT_TRUE(play(600) == first);
}

INSTANTIATE_TEST_SUITE_P(Of, RealClips, ::testing::ValuesIn(kSubjects),
                         [](const auto& test) { return std::string(test.param.name); });

}  // namespace
}  // namespace sinew::testing
