// Making actors, their detail, and what reloading and unloading do to them.

#include <string>
#include <utility>
#include <vector>

#include "sinew/tests/animation/actors/world.h"
#include "sinew/tests/base/memory/fail_each_call.h"

namespace sinew::testing {
namespace {

class Life : public World {
 protected:
  void SetUp() override { PackWith(40, ""); }

  void PackWith(double arm, const std::string& more_states) {
    Clip("walk", 1, [&](double t) { return Stance{.z = t, .arm = arm, .leg = 30 * t}; });
    Pack(R"(
      "walk/clip": {"loop": true, "root_motion": {"joint": "hips"},
                    "events": [{"name": "swing", "time": 0.25, "duration": 0.5}]},
      "legs": {"type": "mask", "skeleton": "still/skeleton", "joints": {"leg": 1}},
      "machine": {"type": "state_machine", "states": {"idle": "still/clip", "walk": "walk/clip")" +
         more_states +
         R"(}, "transitions": [{"to": "walk", "trigger": "go", "when": ["speed > 1"], "fade": 0}]},
      "hero": {"type": "slot", "base": "machine"})");
  }

  // Half a second into its walk.
  void StartWalking(Actor& actor) {
    ASSERT_OK(actor.SetParameter(Id("speed"), 2));
    ASSERT_OK(actor.Trigger(Id("go")));
    ASSERT_EQ(Spell(Step(actor, kSecond / 2), {"swing"}), "+swing");
  }
};

TEST_F(Life, AnActorIsOneAllocationAndAFrameIsNone) {
  const Blueprint& blueprint = Bind("hero", {.sweeps = true});
  const uint64_t calls = allocator_.calls();
  const size_t blocks = allocator_.live_blocks();
  Actor actor;
  ASSERT_OK(actor.Create(blueprint, allocator_));
  StartWalking(actor);
  ASSERT_OK(actor.Play(Id("hero"), Id("machine")));
  scratch_.resize(blueprint.scratch_size());
  scratch_.shrink_to_fit();  // So that a sanitizer sees any overrun.
  Step(actor, kFrame, 100);
  Matrix hand;
  ASSERT_OK(actor.SampleJoint(kHand, 1, scratch_, &hand));
  EXPECT_EQ(allocator_.calls(), calls + 1);
  EXPECT_EQ(actor.Update(1, Span(scratch_).subspan(1)).code(), StatusCode::kInvalidArgument);

  Actor moved = std::move(actor);
  EXPECT_OK(moved.Advance(1));
  moved.Destroy();
  EXPECT_EQ(allocator_.live_blocks(), blocks);
  EXPECT_EQ(moved.Advance(1).code(), StatusCode::kFailedPrecondition);
}

TEST_F(Life, AnyAllocationMayFail) {
  const AssetId details[] = {Id("legs")};
  const int failures = FailEachCall([&](TrackingAllocator& allocator) {
    Blueprint blueprint(allocator, loader_);
    Status status = blueprint.Bind(
        {.body = Id("still/skeleton"), .controller = Id("hero"), .details = details});
    Actor actor;
    if (status.ok()) status = actor.Create(blueprint, allocator);
    EXPECT_EQ(status.code(),
              allocator.failures() != 0 ? StatusCode::kOutOfMemory : StatusCode::kOk);
  });
  EXPECT_GT(failures, 5);
}

TEST_F(Life, ABlueprintRefusesWhatItCannotBind) {
  Blueprint blueprint(allocator_, loader_);
  EXPECT_EQ(Actor().Create(blueprint, allocator_).code(), StatusCode::kFailedPrecondition);
  EXPECT_EQ(blueprint.Bind({.body = Id("hero")}).code(), StatusCode::kNotFound);
  EXPECT_EQ(blueprint.Bind({.body = Id("still/skeleton"), .controller = Id("legs")}).code(),
            StatusCode::kNotFound);
  EXPECT_EQ(blueprint.Bind({.body = Id("still/skeleton"), .event_capacity = 5000}).code(),
            StatusCode::kInvalidArgument);
}

TEST_F(Life, UpdatePoseMakesOnlyThePosesThatAreDue) {
  Actor together = Make("walk/clip"), apart = Make("walk/clip");
  ASSERT_OK(together.SetDetail(0, 3));
  ASSERT_OK(apart.SetDetail(0, 3));
  Step(together);  // The first pose is always due.
  Step(apart);
  int poses = 0;
  for (int frame = 0; frame < 9; ++frame) {
    const Matrix before = apart.model()[kLeg];
    Step(together);
    ASSERT_OK(apart.Advance(kFrame));
    ASSERT_OK(apart.UpdatePose(scratch_));
    EXPECT_EQ(apart.model()[kLeg], together.model()[kLeg]);
    poses += apart.model()[kLeg] != before;
  }
  EXPECT_EQ(poses, 3);
  EXPECT_EQ(apart.UpdatePose({}).code(), StatusCode::kInvalidArgument);
}

TEST_F(Life, TheStagesApartGiveWhatUpdateDoesAndLetTheGameEditThePose) {
  Actor together = Make("walk/clip"), apart = Make("walk/clip");
  Step(together, kSecond / 2);
  Pose pose;
  ASSERT_OK(apart.Advance(kSecond / 2));
  ASSERT_OK(apart.Move(apart.root_motion()));
  ASSERT_OK(apart.Evaluate(scratch_, &pose));
  ASSERT_OK(apart.ToModel(pose));
  EXPECT_EQ(apart.location().z, together.location().z);
  for (int joint = 0; joint <= kLeg; ++joint)
    EXPECT_EQ(apart.model()[joint], together.model()[joint]);

  ASSERT_OK(pose.SetTransform(loader_.Find<Skeleton>(Id("still/skeleton"))->channel(kArm), {}));
  ASSERT_OK(apart.ToModel(pose));
  EXPECT_NEAR(AngleOf(apart, kArm), 0, 0.05);
}

TEST_F(Life, LessDetailLeavesMotionAndEventsExact) {
  const AssetId details[] = {Id("legs")};
  Actor full = Make("walk/clip"), rough = Make("walk/clip", {.details = details}, 1);
  ASSERT_OK(rough.SetDetail(1, 4));
  int poses = 0;
  for (int frame = 0; frame < 121; ++frame) {
    const std::vector<Event> expected = Step(full);
    const Matrix before = rough.model()[kLeg];
    ASSERT_EQ(Spell(Step(rough), {"swing"}), Spell(expected, {"swing"}));
    ASSERT_EQ(rough.location().z, full.location().z);
    Matrix leg, hand;
    ASSERT_OK(rough.GetJoint(kLeg, &leg));
    ASSERT_OK(rough.GetJoint(kHand, &hand));
    ASSERT_EQ(leg, rough.is_pose_due() ? full.model()[kLeg] : before);
    ASSERT_LT(Distance(Translation(hand), {0.5, 1.5, 0}), 1e-3);
    poses += rough.is_pose_due();
  }
  EXPECT_EQ(poses, 1 + 30);
  EXPECT_EQ(rough.SetDetail(2).code(), StatusCode::kInvalidArgument);
  EXPECT_EQ(rough.SetDetail(0, 0).code(), StatusCode::kInvalidArgument);
}

TEST_F(Life, AReloadKeepsTheStateIfTheLayoutMatches) {
  Blueprint& blueprint = Bind("hero");
  Actor actor;
  ASSERT_OK(actor.Create(blueprint, allocator_));
  StartWalking(actor);
  PackWith(70, "");
  EXPECT_EQ(actor.status().code(), StatusCode::kFailedPrecondition);
  ASSERT_OK(blueprint.Refresh());
  ASSERT_OK(actor.Refresh());
  EXPECT_EQ(Spell(Step(actor, kSecond * 3 / 10), {"swing"}), "-swing");
  EXPECT_NEAR(AngleOf(actor, kArm), 70, 0.05);
  EXPECT_NEAR(AngleOf(actor, kLeg), 24, 0.3);
}

TEST_F(Life, AReloadWithAnotherLayoutKeepsPlaceAndParameters) {
  Blueprint& blueprint = Bind("hero");
  Actor actor;
  ASSERT_OK(actor.Create(blueprint, allocator_));
  StartWalking(actor);
  ASSERT_OK(actor.Play(Id("hero"), Id("still/clip")));
  PackWith(40, R"(, "more": "still/clip")");
  ASSERT_OK(blueprint.Refresh());
  EXPECT_EQ(actor.status().code(), StatusCode::kFailedPrecondition);
  ASSERT_OK(actor.Refresh());
  EXPECT_EQ(Spell(Step(actor), {"swing"}), "!swing stopped");
  EXPECT_EQ(StateOf(actor, "machine"), Id("idle"));
  EXPECT_NEAR(actor.location().z, 0.5, 1e-4);
  EXPECT_EQ(actor.GetParameter(Id("speed")).x, 2);
}

TEST_F(Life, AnActorWhoseAssetsAreUnloadedSaysSoAndDoesNoHarm) {
  Blueprint& blueprint = Bind("hero");
  Actor actor;
  ASSERT_OK(actor.Create(blueprint, allocator_));
  StartWalking(actor);
  ASSERT_OK(loader_.Unload(Id("base")));

  EXPECT_EQ(actor.Update(kFrame, scratch_).code(), StatusCode::kNotFound);
  EXPECT_EQ(Spell({actor.events().begin(), actor.events().end()}, {"swing"}), "!swing");
  Pose pose;
  Float4 value;
  for (const Status status :
       {actor.status(), actor.Refresh(), blueprint.Refresh(), actor.Evaluate(scratch_, &pose),
        actor.Play(Id("hero"), Id("walk/clip")), actor.SetTime(Id("machine"), 0),
        actor.GetUserChannel(1, &value), actor.ShowMesh(1, true)}) {
    EXPECT_EQ(status.code(), StatusCode::kNotFound);
  }
  EXPECT_TRUE(actor.model().empty() && IsEmpty(actor.Bounds()) && blueprint.skeleton() == nullptr);

  Load("base");
  ASSERT_OK(blueprint.Refresh());
  Step(actor, kSecond / 10);
  EXPECT_EQ(StateOf(actor, "machine"), Id("walk"));
  EXPECT_NEAR(actor.location().z, 0.6, 1e-4);
}

}  // namespace
}  // namespace sinew::testing
