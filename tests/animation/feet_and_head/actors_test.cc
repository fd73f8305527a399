#include <algorithm>
#include <cmath>
#include <cstdio>
#include <functional>
#include <string>
#include <vector>

#include "sinew/tests/animation/feet_and_head/puppet.h"
#include "sinew/tests/support/test_data.h"
#include "sinew/tests/support/worst.h"

namespace sinew::testing {
namespace {

// The figure and KayKit's characters name these joints alike.
const std::string kPlant = R"("plant": {"type": "foot_planting", "pelvis": "hips", "legs": [
    {"joints": ["upperleg.l", "lowerleg.l", "foot.l", "toes.l"]},
    {"joints": ["upperleg.r", "lowerleg.r", "foot.r", "toes.r"]}]})";

// A plane that is `height` high at the origin.
struct Hill {
  double rise_x = 0, rise_z = 0, height = 0;

  double At(double x, double z) const { return height + rise_x * x + rise_z * z; }
  Float3 normal() const {
    return Normalize(Float3{static_cast<float>(-rise_x), 1, static_cast<float>(-rise_z)});
  }
};

const double kRise = std::tan(20 * kPi / 180);

class Walkers : public World {
 protected:
  Actor Walker(const std::string& controller, const std::string& transformation) {
    const AssetId ids[] = {Id(transformation)};
    return Make(controller,
                {.body = body_, .transformations = {ids, transformation.empty() ? 0U : 1U}});
  }
  const Skeleton& skeleton() const { return *loader_.Find<Skeleton>(body_); }
  int Find(const std::string& joint) const { return skeleton().FindJoint(Id(joint)); }
  Float3 InWorld(Actor& actor, const std::string& joint) const {
    return TransformPoint(ToMatrix(actor.location()), PlaceOf(actor, Find(joint)));
  }

  // A game's frame. It keeps the actor on the hill, and goes `pace` times as far as the clips say.
  void Walk(Actor& actor, const Hill& hill, Ticks step = kFrame, float pace = 1) {
    ASSERT_OK(actor.Advance(step));
    Location to = Moved(actor.location(), {actor.root_motion().translation * pace});
    to.y = hill.At(to.x, to.z);
    ASSERT_OK(actor.SetLocation(to));
    Pose pose;
    ASSERT_OK(actor.Evaluate(scratch_, &pose));
    for (GroundQuery& query : actor.ground_queries()) {
      query.height = hill.At(query.x, query.z);
      query.normal = hill.normal();
      query.has_ground = 1;
    }
    ASSERT_OK(actor.Correct(pose, scratch_));
  }

  AssetId body_ = 0;
};

class Knight : public Walkers {
 protected:
  void SetUp() override {
    if (!Borrow("kaykit/Knight.glb", "Knight.glb")) GTEST_SKIP() << "no KayKit";
    body_ = Id("Knight/skeleton");
    Pack(kPlant + R"(,
      "Knight/Walking_A": {"loop": true, "sync_feet": ["toes.l", "toes.r"], "root_motion": {"feet": ["toes.l", "toes.r"]}},
      "Knight/Running_A": {"loop": true, "sync_feet": ["toes.l", "toes.r"], "root_motion": {"feet": ["toes.l", "toes.r"]}},
      "Knight/Idle": {"loop": true},
      "halt": {"type": "state_machine", "states": {"a": "Knight/Walking_A", "b": "Knight/Idle"},
               "transitions": [{"to": "b", "trigger": "stop", "fade": 0.25}]},
      "move": {"type": "blend_array", "parameter": "mix", "children": [
          {"controller": "Knight/Walking_A", "at": 0}, {"controller": "Knight/Running_A", "at": 1}]})");
  }

  // The worst of every step, in metres and degrees.
  struct Gait {
    int steps = 0;
    float slide = 0;        // Along the ground, between any two frames of one step.
    float sinking = 0;      // How far a planted joint is off the height that the clips give it.
    float knee_change = 0;  // In one frame.
    float hips_change = 0;

    void Include(const Gait& other) {
      slide = Worst(slide, other.slide);
      sinking = Worst(sinking, other.sinking);
      knee_change = Worst(knee_change, other.knee_change);
      hips_change = Worst(hips_change, other.hips_change);
    }
  };

  // The clips alone say when a foot is planted: its toes, while they are within 1 cm of their
  // height at rest, and before that its ankle, within 1 mm, while the toes are still 4 cm up.
  Gait Measure(const std::string& transformation, const Hill& hill, int rate,
               const std::function<double(double)>& mix_at, int seconds = 6) {
    constexpr float kAnkleAtRest = 0.145f, kToesAtRest = 0.026f;
    Actor actor = Walker("move", transformation), animated = Walker("move", "");
    Gait gait;
    std::vector<Float3> prints[2][2];
    float knees[2] = {}, hips = 0;
    for (int frame = 0; frame < seconds * rate; ++frame) {
      for (Actor* each : {&actor, &animated}) {
        EXPECT_OK(each->SetParameter(Id("mix"), static_cast<float>(mix_at(1.0 * frame / rate))));
        Walk(*each, hill, kSecond / rate);
      }
      const bool counts = frame > rate / 2;  // The first answers have come, and been eased into.
      for (const int leg : {0, 1}) {
        const std::string side = leg == 0 ? ".l" : ".r", joints[] = {"foot" + side, "toes" + side};
        const float heights[] = {PlaceOf(animated, Find(joints[0])).y,
                                 PlaceOf(animated, Find(joints[1])).y};
        const bool are_planted[] = {
            heights[0] < kAnkleAtRest + 0.001f && heights[1] > kToesAtRest + 0.04f,
            heights[1] < kToesAtRest + 0.01f};
        for (const int tip : {0, 1}) {
          std::vector<Float3>& step = prints[leg][tip];
          if (!counts || !are_planted[tip]) {
            step.clear();
            continue;
          }
          const Float3 place = InWorld(actor, joints[tip]);
          const float clearance = Dot(place, hill.normal());
          gait.steps += tip == 1 && step.empty();
          step.push_back(place - hill.normal() * clearance);
          for (const Float3 print : step)
            gait.slide = Worst(gait.slide, Distance(print, step.back()));
          gait.sinking = Worst(gait.sinking, Abs(clearance - heights[tip]));
        }
        const Float3 knee = PlaceOf(actor, Find("lowerleg" + side));
        const float bend = DegreesBetween(knee - PlaceOf(actor, Find("upperleg" + side)),
                                          PlaceOf(actor, Find(joints[0])) - knee);
        if (counts) gait.knee_change = Worst(gait.knee_change, Abs(bend - knees[leg]));
        knees[leg] = bend;
      }
      if (counts)
        gait.hips_change = Worst(gait.hips_change, Abs(PlaceOf(actor, Find("hips")).y - hips));
      hips = PlaceOf(actor, Find("hips")).y;
    }
    return gait;
  }
};

TEST_F(Knight, SlidesUnderACentimetreAStepThroughABlendOfWalkAndRun) {
  const struct {
    const char* name;
    Hill hill;
  } grounds[] = {{"flat", {}}, {"up", {0, kRise}}, {"down", {0, -kRise}}, {"across", {kRise, 0}}};
  const std::function<double(double)> mixes[] = {
      [](double) { return 0; },   [](double) { return 0.25; },
      [](double) { return 0.5; }, [](double) { return 0.75; },
      [](double) { return 1; },   [](double t) { return 1 - std::abs(t - 3) / 3; }};
  for (const auto& [name, hill] : grounds) {
    for (const int rate : {30, 60, 144}) {
      SCOPED_TRACE(::testing::Message() << name << ", " << rate << " Hz");
      Gait planted, unplanted;
      for (const auto& mix : mixes) {
        const Gait gait = Measure("plant", hill, rate, mix);
        EXPECT_GE(gait.steps, 10);
        planted.Include(gait);
        unplanted.Include(Measure("", hill, rate, mix));
      }
      EXPECT_LT(planted.slide, 0.01);
      EXPECT_GT(unplanted.slide, 0.05);
      EXPECT_LT(planted.sinking, 0.001);
      EXPECT_LT(planted.knee_change, 1.5 * unplanted.knee_change);
      EXPECT_LT(planted.hips_change, 1.5 * unplanted.hips_change);
      std::printf("%-6s %3d Hz: slide %.3f mm, and %3.0f unplanted; knee %.0f degrees, and %.0f\n",
                  name, rate, 1000 * planted.slide, 1000 * unplanted.slide, planted.knee_change,
                  unplanted.knee_change);
    }
  }
}

// A jump would be as large however short the frames are.
TEST_F(Knight, NeverPopsAKneeOrTheHips) {
  for (const double rise : {0.0, kRise, -kRise}) {
    const auto mix = [](double t) { return t / 4; };
    const Gait planted = Measure("plant", {0, rise}, 1000, mix, 4),
               unplanted = Measure("", {0, rise}, 1000, mix, 4);
    EXPECT_LT(planted.knee_change, 1.5 * unplanted.knee_change);
    EXPECT_LT(planted.hips_change, 2 * unplanted.hips_change);
  }
}

TEST_F(Knight, StepsIntoTheIdleStanceWhereverInItsStrideItStops) {
  float farthest = 0, left = 0, slide = 0;
  for (int stop = 60; stop < 124; stop += 4) {
    Actor actor = Walker("halt", "plant"), animated = Walker("halt", "");
    Float3 last[2];
    for (int frame = 0; frame < stop + 90; ++frame) {
      for (Actor* each : {&actor, &animated}) {
        if (frame == stop) {
          ASSERT_OK(each->Trigger(Id("stop")));
        }
        Walk(*each, {});
      }
      int lifted = 0;
      for (const int leg : {0, 1}) {
        const char* toes = leg == 0 ? "toes.l" : "toes.r";
        const Float3 place = InWorld(actor, toes), off = place - InWorld(animated, toes);
        lifted += off.y > 0.001f;
        if (frame > stop + 30 && off.y < 0.002f)
          slide = Worst(slide, std::hypot(place.x - last[leg].x, place.z - last[leg].z));
        if (frame == stop + 20) farthest = Worst(farthest, Length(off));
        if (frame == stop + 89) left = Worst(left, Length(off));
        last[leg] = place;
      }
      if (frame > stop + 30) {
        ASSERT_LT(lifted, 2) << "it hops";
      }
    }
  }
  EXPECT_GT(farthest, 0.1);
  EXPECT_LE(left, 0.02);
  EXPECT_LT(slide, 0.001);
  std::printf("a stop leaves a foot %.0f mm off, and steps %.0f; slide %.3f mm\n", 1000 * farthest,
              1000 * left, 1000 * slide);
}

TEST_F(Knight, LetsItsFeetGoWhenItLiesDown) {
  for (const char* clip : {"Knight/Death_A", "Knight/Lie_Down", "Knight/Sit_Floor_Down"}) {
    Actor actor = Walker(clip, "plant"), animated = Walker(clip, "");
    for (int frame = 0; frame < 240; ++frame) {
      Walk(actor, {});
      Walk(animated, {});
    }
    for (const char* foot : {"foot.l", "foot.r"})
      EXPECT_LT(Distance(InWorld(actor, foot), InWorld(animated, foot)), 0.001) << clip;
  }
}

class Figure : public Walkers {
 protected:
  void SetUp() override {
    Write("project/figure.glb", ReadWholeFile("examples/figure/project/figure.glb"));
    body_ = Id("figure/skeleton");
    Pack(kPlant + R"(,
      "figure/idle": {"loop": true},
      "figure/walk": {"loop": true, "root_motion": {"joint": "hips", "axes": "z"}},
      "look": {"type": "head_tracking", "joints": ["chest", "neck", "head"], "target": "at", "space": "world"},
      "glance": {"type": "head_tracking", "joints": ["neck", "head"], "shares": [1, 3], "target": [9, 1.6, 0],
                 "max_yaw": 40, "max_pitch": 0, "limits_from": "pose", "smoothing": 0, "weight": 0.5})");
  }

  // It walks too fast for its clip, so that its locks have work to do.
  void Hurry(Actor& actor, const Hill& hill, int frames = 1) {
    for (int i = 0; i < frames; ++i) Walk(actor, hill, kFrame, 1.15f);
  }

  static float Difference(Actor& a, Actor& b) {
    float most = 0;
    for (int joint = 0; joint < static_cast<int>(a.model().size()); ++joint) {
      most = Worst(most, Distance(PlaceOf(a, joint), PlaceOf(b, joint)));
    }
    return most;
  }

  // Disturbs one of two walkers before each frame, from the middle of a step on. Their poses must
  // stay alike. `disturb` moves the hill too.
  void ExpectNoTrace(const Hill& hill,
                     const std::function<void(int frame, Actor&, Hill&)>& disturb) {
    Actor calm = Walker("figure/walk", "plant"), disturbed = Walker("figure/walk", "plant"),
          unplanted = Walker("figure/walk", "");
    for (Actor* actor : {&calm, &disturbed, &unplanted}) Hurry(*actor, hill, 85);
    ASSERT_GT(PlaceOf(unplanted, Find("toes.l")).z - PlaceOf(calm, Find("toes.l")).z, 0.05);
    Hill moved = hill;
    for (int frame = 0; frame < 180; ++frame) {
      disturb(frame, disturbed, moved);
      Hurry(calm, hill);
      Hurry(disturbed, moved);
      ASSERT_LT(Difference(calm, disturbed), 2e-4) << frame;
    }
  }

  static Location Shift(Location location, Hill& hill, double x, double y, double z) {
    hill.height += y - hill.rise_x * x - hill.rise_z * z;
    return {location.x + x, location.y + y, location.z + z, location.rotation};
  }
};

TEST_F(Figure, LocksSurviveATeleport) {
  ExpectNoTrace({0, kRise}, [](int frame, Actor& actor, Hill& hill) {
    if (frame != 0) return;
    hill = {kRise, 0, 7 - 300 * kRise};
    ASSERT_OK(actor.Teleport({300, 7, -40, FromAxisAngle({0, 1, 0}, 90 * kDegree)}));
  });
}

TEST_F(Figure, LocksSurviveAnOriginShift) {
  ExpectNoTrace({0, kRise}, [](int frame, Actor& actor, Hill& hill) {
    if (frame % 50 == 0) {
      ASSERT_OK(actor.Carry(Shift(actor.location(), hill, -4096, 512, 1024)));
    }
  });
}

TEST_F(Figure, LocksSurviveAPlatformThatMovesAndTurns) {
  ExpectNoTrace({}, [](int frame, Actor& actor, Hill& hill) {
    Location location = Shift(actor.location(), hill, 0.2, 0.05 * std::sin(frame / 9.0), -0.1);
    location.rotation = Normalize(FromAxisAngle({0, 1, 0}, kDegree) * location.rotation);
    ASSERT_OK(actor.Carry(location));
  });
}

TEST_F(Figure, LocksHoldAsWellTenKilometresOut) {
  Actor near = Walker("figure/walk", "plant"), far = Walker("figure/walk", "plant");
  const Hill hill = {0.1, kRise};
  ASSERT_OK(far.Teleport({10'000, hill.At(10'000, -10'000), -10'000}));
  for (int frame = 0; frame < 300; ++frame) {
    Hurry(near, hill);
    Hurry(far, hill);
    ASSERT_LT(Difference(near, far), 2e-4) << frame;
  }
}

TEST_F(Figure, LocksSurviveAStepOfAMinuteAndOneOfNoTime) {
  const Hill hill = {0, kRise};
  Actor calm = Walker("figure/walk", "plant"), stalled = Walker("figure/walk", "plant");
  Hurry(calm, hill, 85);
  Hurry(stalled, hill, 85);
  Walk(stalled, hill, 0);
  EXPECT_LT(Difference(calm, stalled), 2e-4);

  Walk(stalled, hill, 60 * kSecond);  // A whole number of laps.
  const Float3 toes = InWorld(stalled, "toes.l");
  EXPECT_NEAR(Dot(toes, hill.normal()), 0.02, 1e-3);
  EXPECT_LT(Difference(calm, stalled), 0.1);
  Hurry(stalled, hill, 8);
  EXPECT_LT(Distance(InWorld(stalled, "toes.l"), toes), 1e-3);
  Hurry(stalled, hill, 112);
  Hurry(calm, hill, 120);
  EXPECT_LT(Difference(calm, stalled), 1e-3);
}

TEST_F(Figure, LocksOnItsOwnFloorWhileTheGameDoesNotAnswer) {
  Actor actor = Walker("figure/idle", "plant");
  Step(actor);
  const Float3 toes = InWorld(actor, "toes.l");
  for (int frame = 0; frame < 20; ++frame) {
    ASSERT_OK(actor.Move({{0.005f, 0, 0}, 0.01f}));
    Step(actor);
  }
  Step(actor, 60 * kSecond);
  EXPECT_LT(Distance(InWorld(actor, "toes.l"), toes), 2e-4);
}

TEST_F(Figure, ReplaysFromASnapshotToTheSameBits) {
  Actor first = Walker("figure/walk", "plant"), second = Walker("figure/walk", "plant");
  Hurry(first, {0, kRise}, 85);
  std::vector<uint64_t> memory(first.snapshot_size() / 8);
  const Span<uint8_t> snapshot(reinterpret_cast<uint8_t*>(memory.data()), first.snapshot_size());
  ASSERT_OK(first.Save(snapshot));
  ASSERT_OK(second.Restore(snapshot));
  for (Actor* actor : {&first, &second}) Hurry(*actor, {0, kRise}, 5);
  EXPECT_TRUE(std::ranges::equal(first.model(), second.model()));
}

class SteppingFigure : public Figure {
 protected:
  // It has been pushed 10 cm off its feet, and is so many frames into the wait to step after them.
  Actor Pushed(int frames) {
    Actor actor = Walker("", "plant");
    for (int frame = 0; frame <= 20; ++frame) {
      EXPECT_OK(actor.Move({{0.005f, 0, 0}}));
      Walk(actor, {});
    }
    for (int frame = 0; frame < frames; ++frame) Walk(actor, {});
    return actor;
  }
};

TEST_F(SteppingFigure, GoesOnThroughSnapshotsTeleportsAndStepsOfNoTime) {
  Actor calm = Pushed(0), disturbed = Pushed(0);
  std::vector<uint8_t> snapshot(disturbed.snapshot_size());
  float highest = 0;
  for (int frame = 0; frame < 60; ++frame) {
    ASSERT_OK(disturbed.Save(snapshot));
    disturbed = Walker("", "plant");
    ASSERT_OK(disturbed.Restore(snapshot));
    ASSERT_OK(disturbed.Teleport(
        {170.0 * frame, 0, -9, FromAxisAngle({0, 1, 0}, static_cast<float>(frame))}));
    Walk(disturbed, {}, 0);
    ASSERT_LT(Difference(calm, disturbed), 2e-4) << frame;
    Walk(calm, {});
    Walk(disturbed, {});
    highest = Worst(highest, PlaceOf(disturbed, Find("toes.l")).y);
  }
  EXPECT_GT(highest, 0.05);
}

TEST_F(SteppingFigure, ComesToItsStanceAfterAStepOfAMinute) {
  Actor stance = Walker("", "");
  Walk(stance, {});
  for (int frames = 0; frames < 60; frames += 6) {
    Actor actor = Pushed(frames);
    Walk(actor, {}, 60 * kSecond);
    for (const char* toes : {"toes.l", "toes.r"})
      EXPECT_NEAR(PlaceOf(actor, Find(toes)).y, PlaceOf(stance, Find(toes)).y, 1e-3) << frames;
    for (int frame = 0; frame < 60; ++frame) Walk(actor, {});
    EXPECT_LT(Difference(actor, stance), 1e-3) << frames;
  }
}

TEST_F(Figure, APauseInAWalkLeavesNoTrace) {
  ExpectNoTrace({0, kRise}, [&](int, Actor& actor, Hill& hill) { Walk(actor, hill, 0); });
}

TEST_F(Figure, KeepsItsEyesOnAPlaceInTheWorldAsItWalksAndTurns) {
  const Float3 target = {300, 40, 400};
  Actor actor = Walker("figure/walk", "look");
  ASSERT_OK(actor.SetParameter(Id("at"), target));
  for (int frame = 0; frame < 120; ++frame) {
    ASSERT_OK(actor.Move({{}, 0.7f * kDegree}));
    Step(actor);
    const Matrix head = ToMatrix(actor.location()) * actor.model()[Find("head")];
    ASSERT_LT(DegreesBetween(Xyz(head.columns[2]), target - Translation(head)), 0.1) << frame;
  }
}

TEST_F(Figure, TracksWithTheSharesLimitsAndWeightOfItsDefinition) {
  Actor actor = Walker("", "glance");
  Step(actor);
  EXPECT_NEAR(DegreesBetween(Xyz(actor.model()[Find("neck")].columns[2]), {1, 0, 0}), 85, 0.01);
  EXPECT_NEAR(DegreesBetween(Xyz(actor.model()[Find("head")].columns[2]), {1, 0, 0}), 70, 0.01);
}

TEST_F(Figure, IsToldWhatIsWrongWithADefinition) {
  const std::string feet = R"("type": "foot_planting", "skeleton": "figure/skeleton", )";
  const std::string head =
      R"("type": "head_tracking", "skeleton": "figure/skeleton", "target": "at", )";
  const std::pair<std::string, std::string> cases[] = {
      {feet + R"("legs": [])", "from 1 to 16"},
      {feet + R"("legs": [{"joints": ["upperleg.l", "foot.l"]}])", "three or four names"},
      {feet + R"("legs": [{"joints": ["upperleg.l", "shin", "foot.l"]}])", "'shin'"},
      {feet + R"("pelvis": "head", "legs": [{"joints": ["upperleg.l", "lowerleg.l", "foot.l"]}])",
       "'head'"},
      {feet + R"("legs": [{"joints": ["upperleg.l", "lowerleg.l", "foot.l"]}, )" +
           R"({"joints": ["upperleg.l", "lowerleg.l", "foot.l"]}])",
       "'upperleg.l' is listed twice"},
      {head + R"("joints": [])", "'joints' is empty"},
      {head + R"("joints": ["head", "neck"])", "'neck'"},
      {head + R"("joints": ["neck", "head"], "shares": [1])", "a number for each joint"},
      {head + R"("joints": ["head"], "shares": [0])", "above 0"},
      {head + R"("joints": ["head"], "max_yaw": 180)", "max_yaw"}};
  for (const auto& [definition, cause] : cases) {
    const std::string error = ErrorOf("\n\"bad\": {" + definition + "}");
    EXPECT_NE(error.find("sinew.json:2"), std::string::npos) << error;
    EXPECT_NE(error.find(cause), std::string::npos) << error;
  }
}

}  // namespace
}  // namespace sinew::testing
