#include <string>
#include <vector>

#include "sinew/tests/animation/actors/world.h"

namespace sinew::testing {
namespace {

// The hero is in `base`, and all that it borrows is in `level`.
class Borrowing : public World {
 protected:
  void SetUp() override {
    Hold("idle", {.arm = 10, .leg = 10});
    Clip("level/wave", 1, [](double t) { return Stance{.z = t, .arm = 50, .leg = 50}; });
    Hold("level/limp", {.arm = -10, .leg = -10});
    Write("project/level/odd.bvh",
          "HIERARCHY ROOT odd { OFFSET 0 0 0 CHANNELS 1 Xrotation End Site { OFFSET 0 1 0 } }\n"
          "MOTION\nFrames: 2\nFrame Time: 1\n0\n9\n");
    Write("project/level/sinew.json", R"({"partition": "level", "assets": {
        "wave/clip": {"root_motion": {"joint": "hips"}, "events": [{"name": "bye", "time": 1},
                                                       {"name": "up", "time": 0.1, "duration": 0.8}]},
        "twice": {"type": "sequence", "children": [{"controller": "wave/clip"}, {"controller": "wave/clip"}]}}})");
    Pack(R"(
      "upper": {"type": "mask", "skeleton": "still/skeleton", "joints": {"spine": 1}},
      "body": {"type": "slot", "base": "idle/clip", "fade_in": 0.2, "fade_out": 0.2},
      "arms": {"type": "slot", "base": "body", "mask": "upper", "root_motion": false, "room": 1},
      "hurt": {"type": "clip_set", "clips": [{"replace": "idle/clip", "with": "level/limp/clip"}]})",
         R"("import": {"scale": 1}, "partitions": {"base": {}, "level": {"parent": "base"}})");
    hero_ = Make("arms");
  }
  void TearDown() override { hero_.Destroy(); }

  std::string Play(double seconds) {
    return Spell(Step(hero_, SecondsToTicks(seconds)), {"bye", "up"});
  }

  Actor hero_;
};

TEST_F(Borrowing, ASlotFadesInAndOutAndReportsItsEnd) {
  ASSERT_OK(hero_.Play(Id("body"), Id("level/wave/clip")));
  EXPECT_EQ(hero_.Playing(Id("body")), Id("level/wave/clip"));
  const double arms[] = {30, 50, 50, 50, 50, 50, 50, 50, 30};
  for (const double arm : arms) {
    Play(0.1);
    EXPECT_NEAR(AngleOf(hero_, kArm), arm, 0.05);
  }
  const std::vector<Event> events = Step(hero_, kSecond);
  ASSERT_EQ(Spell(events, {"bye", "up"}), "-up bye finished");
  EXPECT_EQ(events[2].name, Id("body"));
  EXPECT_EQ(events[2].clip, Id("level/wave/clip"));
  EXPECT_EQ(events[2].time, kSecond / 10);
  EXPECT_NEAR(AngleOf(hero_, kArm), 10, 0.05);
  EXPECT_NEAR(hero_.location().z, 0.8, 1e-3);
  EXPECT_EQ(hero_.Playing(Id("body")), 0);
}

TEST_F(Borrowing, AMaskedSlotLeavesTheRestAlone) {
  ASSERT_OK(hero_.Play(Id("arms"), Id("level/wave/clip"), {.speed = 2, .holds = true}));
  EXPECT_EQ(Play(3), "+up -up bye");
  EXPECT_NEAR(AngleOf(hero_, kArm), 50, 0.05);
  EXPECT_NEAR(AngleOf(hero_, kLeg), 10, 0.3);
  EXPECT_EQ(hero_.location().z, 0);
  ASSERT_OK(hero_.Stop(Id("arms")));
  EXPECT_EQ(Play(1), "stopped");
}

TEST_F(Borrowing, ASlotPlaysAWholeControllerAndReportsWhatItReplaces) {
  ASSERT_OK(hero_.Play(Id("body"), Id("level/wave/clip")));
  EXPECT_EQ(Play(0.5), "+up");
  ASSERT_OK(hero_.Play(Id("body"), Id("level/twice")));
  EXPECT_EQ(Play(3), "stopped !up +up -up bye +up -up bye finished");
}

TEST_F(Borrowing, ASlotPlaysOnAfterARefusal) {
  ASSERT_OK(hero_.Play(Id("arms"), Id("level/wave/clip")));
  EXPECT_EQ(hero_.Play(Id("arms"), Id("nothing")).code(), StatusCode::kNotFound);
  EXPECT_EQ(hero_.Play(Id("arms"), Id("level/odd/clip")).code(), StatusCode::kMismatch);
  EXPECT_EQ(hero_.Play(Id("arms"), Id("level/twice")).code(), StatusCode::kUnsupported);
  EXPECT_EQ(hero_.Play(Id("arms"), Id("idle/clip"), {.speed = 0}).code(),
            StatusCode::kInvalidArgument);
  EXPECT_EQ(hero_.Play(Id("idle/clip"), Id("idle/clip")).code(), StatusCode::kMismatch);
  EXPECT_EQ(Play(2), "+up -up bye finished");
}

TEST_F(Borrowing, ASlotLetsGoOfWhatIsUnloaded) {
  ASSERT_OK(hero_.Play(Id("body"), Id("level/wave/clip")));
  EXPECT_EQ(Play(0.5), "+up");
  ASSERT_OK(loader_.Unload(Id("level")));
  EXPECT_EQ(Play(0.001), "stopped !up");
  EXPECT_NEAR(AngleOf(hero_, kArm), 50, 0.5);
  EXPECT_EQ(Play(0.2), "");
  EXPECT_NEAR(AngleOf(hero_, kArm), 10, 0.05);
}

TEST_F(Borrowing, AClipSetChangesOneActorForAsLongAsItIsLoaded) {
  Actor other = Make("arms");
  Play(1);
  ASSERT_OK(hero_.SetClipSet(Id("hurt"), kSecond / 5));
  Play(0.1);
  EXPECT_NEAR(AngleOf(hero_, kArm), 0, 0.05);
  Play(0.1);
  Step(other);
  EXPECT_NEAR(AngleOf(hero_, kArm), -10, 0.05);
  EXPECT_NEAR(AngleOf(other, kArm), 10, 0.05);

  ASSERT_OK(loader_.Unload(Id("level")));
  Play(0.1);
  EXPECT_NEAR(AngleOf(hero_, kArm), 10, 0.05);
  Load("level");
  Play(0.1);
  EXPECT_NEAR(AngleOf(hero_, kArm), -10, 0.05);
  ASSERT_OK(hero_.SetClipSet(0));
  Play(0.1);
  EXPECT_NEAR(AngleOf(hero_, kArm), 10, 0.05);
  EXPECT_EQ(hero_.SetClipSet(Id("body")).code(), StatusCode::kNotFound);
}

}  // namespace
}  // namespace sinew::testing
