// The clip keys as a user would give them, on files that others have made.

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "sinew/packer/import/import.h"
#include "sinew/tests/packer/clips/clip_testing.h"
#include "sinew/tests/support/scratch_folder.h"
#include "sinew/tests/support/test_data.h"
#include "sinew/tests/support/worst.h"

namespace sinew::testing {
namespace {

constexpr char kKnight[] = "kaykit/Knight.glb";
constexpr char kMannequin[] = "quaternius/AnimationLibrary_Godot_Standard.gltf";
constexpr double kMocapFrame = 0.0083333;

class RealClips : public ::testing::Test {
 protected:
  void SetUp() override {
    if (!TestDataPath(kKnight)) GTEST_SKIP() << "no test data";
  }

  static RawSource Open(const std::string& name, const std::vector<std::string>& takes = {"clip"}) {
    const std::string path = TestDataPath(name).value_or(""), bytes = ReadWholeFile(path);
    const auto read = [&](const std::string& side) {
      return std::optional(ReadWholeFile(path.substr(0, path.rfind('/') + 1) + side));
    };
    packer::Diagnostics diagnostics;
    RawSource source =
        packer::Import({path, bytes, read}, {.scale = 0.056444}, diagnostics).value_or(RawSource());
    source.meshes.clear();
    std::erase_if(source.animations,
                  [&](const auto& take) { return std::ranges::count(takes, take.name) == 0; });
    return source;
  }
};

// Puts the names in place of each `?` in turn.
std::string Filled(std::string text, const std::vector<std::string>& names) {
  for (const std::string& name : names) text.replace(text.find('?'), 1, name);
  return text;
}

// The key times of the take's longest track.
std::vector<double> KeysOf(const Packed& packed, const std::string& name) {
  std::vector<double> times;
  for (const packer::RawAnimation& take : packed.raw().animations) {
    for (const packer::RawTrack& track : take.tracks) {
      if (take.name == name && track.times.size() > times.size()) times = track.times;
    }
  }
  EXPECT_GT(times.size(), 4u);
  return times;
}

TEST_F(RealClips, MotionCaptureMovesTheActorAsTheSourceDoesInAnySplit) {
  // A walk, a run, and a dance with turns. Frame 0 is a T-pose.
  for (const char* file : {"cmu/07_01.bvh", "cmu/09_01.bvh", "cmu/05_11.bvh"}) {
    SCOPED_TRACE(file);
    const Packed packed(Open(file), R"(
        "x": {"from": 0.0083333, "loop": true, "root_motion": {"joint": "Hips", "yaw": true}},
        "start": {"type": "animation", "clip": "x/clip", "to": 0.499998},
        "end": {"type": "animation", "clip": "x/clip", "from": 0.499998})");
    packed.ExpectMovesAsItsTake("x/clip", "clip", "Hips", kMocapFrame, kMocapFrame);
    packed.ExpectMovesAsItsTake("end", "clip", "Hips", 61 * kMocapFrame, kMocapFrame);
    for (const char* path : {"x/clip", "start", "end"}) ExpectSplitsAddUp(packed.Clip(path));
    EXPECT_LE(Gap(MotionOf(packed.Clip("start")).Then(MotionOf(packed.Clip("end"))),
                  MotionOf(packed.Clip("x/clip"))),
              1e-5);
  }
}

TEST_F(RealClips, ADodgeAndARollMoveTheActorAsTheSourceDoes) {
  for (const auto& [file, take] :
       {std::pair(kKnight, "Dodge_Left"), std::pair(kMannequin, "Roll_RM")}) {
    const Packed packed(Open(file, {take}),
                        R"("x": {"root_motion": {"joint": "root", "yaw": true}})");
    const std::string path = std::string("x/") + take;
    packed.ExpectMovesAsItsTake(path, take, "root", 0, KeysOf(packed, take)[1]);
    ExpectSplitsAddUp(packed.Clip(path));
    EXPECT_GT(Gap(MotionOf(packed.Clip(path)), Stand()), 0.4);
  }
}

TEST_F(RealClips, AnAdditiveOnItsReferencePoseGivesBackTheSource) {
  const std::tuple<const char*, std::string, std::string> cases[] = {
      {kKnight, "Hit_A", "Idle"},
      {kMannequin, "Pistol_Reload", "Pistol_Aim_Neutral"},
      {"cmu/09_01.bvh", "clip", "clip"}};
  for (const auto& [file, take, base] : cases) {
    const Packed packed(Open(file, {take, base}), Filled(R"(
        "fine": {"type": "animation", "clip": "x/?", "to": 0},
        "fine*": {"import": {"precision": 0.005}},
        "delta": {"type": "animation", "clip": "x/?", "additive": {"clip": "x/?"}})",
                                                         {base, take, base}));
    const exact::Source source = packed.Take(take);
    for (const double seconds : KeysOf(packed, take)) {
      ASSERT_LE(
          packed.Gap(packed.Add("delta", seconds, "fine", 0), source.At(SecondsToTicks(seconds))),
          kPrecision)
          << take << " " << seconds;
    }
  }
}

TEST_F(RealClips, AMirroredLimbGoesWhereTheOtherWentInTheMirror) {
  const struct {
    const char *file, *take, *left, *right;
    double lopsided;  // The captured body's own sides differ.
  } cases[] = {{kKnight, "1H_Melee_Attack_Chop", "handslot.l", "handslot.r", 0},
               {kKnight, "Running_Strafe_Left", "toes.l", "toes.r", 0},
               {kMannequin, "Punch_Cross", "DEF-f_index.03.L", "DEF-f_index.03.R", 0},
               {"cmu/07_01.bvh", "clip", "LeftFoot", "RightFoot", 0.06}};
  for (const auto& [file, take, left, right, lopsided] : cases) {
    const Packed packed(Open(file, {take}), R"("x": {"mirror": true})");
    const exact::Source source = packed.Take(take);
    double worst = 0;
    for (const double seconds : KeysOf(packed, take)) {
      const Model played = packed.Sample(std::string("x/") + take, seconds);
      const Model truth = source.At(SecondsToTicks(seconds));
      for (const auto& [own, other] : {std::pair(left, right), std::pair(right, left)}) {
        Vector wanted = truth[source.IndexOf(other)][3];
        wanted[0] = -wanted[0];
        worst =
            Worst(worst, exact::Norm(exact::Mix(played[source.IndexOf(own)][3], 1, wanted, -1)));
      }
    }
    EXPECT_LE(worst, lopsided + 2 * kPrecision) << take;
  }
}

TEST_F(RealClips, AGaitHasTwoEvenStepsAndTheSpeedOfItsPlantedFoot) {
  const struct {
    const char *file, *take, *left, *right;
    double planted;  // A time in the middle of the left foot's stance.
  } cases[] = {{kKnight, "Walking_A", "foot.l", "foot.r", 0.28},
               {kKnight, "Walking_A", "toes.l", "toes.r", 0.33},
               {kKnight, "Walking_B", "toes.l", "toes.r", 0.33},
               {kKnight, "Running_A", "toes.l", "toes.r", 0.16},
               {kKnight, "Running_Strafe_Left", "toes.l", "toes.r", 0.16},
               {kMannequin, "Walk_Loop", "DEF-foot.L", "DEF-foot.R", 0.3},
               {kMannequin, "Jog_Fwd_Loop", "DEF-toe.L", "DEF-toe.R", 0.1},
               {kMannequin, "Sprint_Loop", "DEF-foot.L", "DEF-foot.R", 0.08}};
  for (const auto& [file, take, left, right, planted] : cases) {
    SCOPED_TRACE(std::string(take) + " " + left);
    const Packed packed(Open(file, {take}), Filled(R"(
        "x": {"loop": true, "sync_feet": ["?", "?"], "root_motion": {"feet": ["?", "?"]}})",
                                                   {left, right, left, right}));
    const Animation& clip = packed.Clip(std::string("x/") + take);
    const Span<const Ticks> points = clip.sync_points();
    ASSERT_EQ(points.size(), 2u);
    EXPECT_NEAR(TicksToSeconds(points[1] - points[0]) / TicksToSeconds(clip.duration()), 0.5, 0.07);
    EXPECT_LT(TicksToSeconds(points[0]), planted);

    const exact::Source source = packed.Take(take);
    const Ticks from = SecondsToTicks(planted - 0.02), step = SecondsToTicks(0.04);
    const size_t foot = source.IndexOf(left);
    const Vector stride =
        exact::Mix(source.At(from + step)[foot][3], 1, source.At(from)[foot][3], -1);
    const Stand motion = MotionOf(clip, from, step);
    EXPECT_LE(std::hypot(motion.x + stride[0], motion.z + stride[2]), 0.15 * Gap(motion, Stand()));
  }
}

TEST_F(RealClips, CapturedFeetAlternateAndAreStillAfterTheirSyncPoints) {
  for (const char* file : {"cmu/07_01.bvh", "cmu/07_04.bvh", "cmu/02_03.bvh"}) {
    SCOPED_TRACE(file);
    const Packed packed(Open(file), R"("x": {"from": 0.0083333, "root_motion": {"joint": "Hips"},
                                             "sync_feet": ["LeftFoot", "RightFoot"]})");
    const Animation& clip = packed.Clip("x/clip");
    const exact::Source source = packed.Take("clip");
    const Ticks step = SecondsToTicks(0.05);
    ASSERT_GE(clip.sync_points().size(), 3u);
    int steps = 0;
    for (const Ticks point : clip.sync_points()) {
      const size_t foot = source.IndexOf(steps++ % 2 == 0 ? "LeftFoot" : "RightFoot");
      const auto slide = [&](Ticks from) {
        const Vector shift =
            exact::Mix(source.At(from + step)[foot][3], 1, source.At(from)[foot][3], -1);
        return std::hypot(shift[0], shift[2]);
      };
      const double body = Gap(MotionOf(clip, point - step, step), Stand());
      EXPECT_GT(slide(point - 4 * step), body);
      // The heel strikes first. The ankle rolls on over it, for longer in a slow walk.
      EXPECT_LT(std::min(slide(point + 2 * step), slide(point + 4 * step)), body / 4);
    }
  }
}

TEST_F(RealClips, AClosedSliceOfACaptureEndsAsItStarts) {
  const Packed packed(Open("cmu/07_01.bvh"), R"("x": {"from": 0.47, "to": 1.56, "loop": true,
      "close_loop": 0.2, "root_motion": {"joint": "Hips", "yaw": true}})");
  EXPECT_LE(packed.Gap(packed.Sample("x/clip", 0), packed.Sample("x/clip", 1.09)), 2 * kPrecision);
}

}  // namespace
}  // namespace sinew::testing
