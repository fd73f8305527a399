// The keys that change a clip's poses, and masks.

#include <cmath>
#include <cstddef>
#include <string>
#include <utility>

#include "sinew/animation/assets/mask.h"
#include "sinew/tests/packer/clips/clip_testing.h"

namespace sinew::testing {
namespace {

constexpr double kFrame = 1.0 / 30;
constexpr double kValuePrecision = 1e-3;

TEST(Slice, ShowsThatPartOfTheTakeAndCountsFromTheClipThatItCuts) {
  const Packed packed(Dancer(), R"("x/take": {"from": 0.2},
      "cut": {"type": "animation", "clip": "x/take", "from": 0.3, "to": 1.6},
      "again": {"type": "animation", "clip": "cut", "from": 0.1, "to": 0.8},
      "pose": {"type": "animation", "clip": "cut", "from": 1, "to": 1})");
  const exact::Source take = packed.Take();
  const struct {
    const char* path;
    double from, length;
  } slices[] = {{"x/take", 0.2, 1.8}, {"cut", 0.5, 1.3}, {"again", 0.6, 0.7}, {"pose", 1.5, 0}};
  for (const auto& [path, from, length] : slices) {
    EXPECT_EQ(packed.Clip(path).duration(), SecondsToTicks(length)) << path;
    for (int i = 0; i * kFrame <= length + 1e-9; ++i) {
      const Model played = packed.Sample(path, i * kFrame);
      const Model truth = take.At(SecondsToTicks(from + i * kFrame));
      EXPECT_LE(packed.Gap(played, truth), kPrecision) << path << " " << i;
      EXPECT_NEAR(played[take.IndexOf("blink.l")][3][0], (from + i * kFrame) / 2, kValuePrecision);
    }
  }
}

TEST(Slice, MayStartAndEndBetweenKeys) {
  const Packed packed(Dancer(), R"("x/take": {"from": 0.21, "to": 1.234})");
  for (const double seconds : {0.21, 1.0, 1.234}) {
    EXPECT_LE(packed.Gap(packed.Sample("x/take", seconds - 0.21),
                         packed.Take().At(SecondsToTicks(seconds))),
              kPrecision);
  }
}

TEST(CloseLoop, EndsOnTheFirstPoseAndLeavesTheRestAlone) {
  const Packed packed(Dancer(), R"("x/take": {"loop": true, "close_loop": 0.5})");
  const exact::Source take = packed.Take();
  EXPECT_LE(packed.Gap(packed.Sample("x/take", 2), take.At(0)), kPrecision);
  for (int i = 0; i <= 60; ++i) {
    const double seconds = i * kFrame, t = std::max(0.0, (seconds - 1.5) / 0.5);
    const Model played = packed.Sample("x/take", seconds);
    EXPECT_NEAR(played[take.IndexOf("blink.l")][3][0], seconds / 2 - t * t * (3 - 2 * t),
                kValuePrecision);
    if (t == 0) {
      EXPECT_LE(packed.Gap(played, take.At(SecondsToTicks(seconds))), kPrecision);
    }
  }
}

TEST(Mirror, ReflectsEachJointOntoItsPartnerWhateverTheirAxes) {
  const Packed packed(Dancer(), R"("left": {"type": "animation", "clip": "x/take", "mirror": true},
                                   "back": {"type": "animation", "clip": "left", "mirror": true})");
  const exact::Source take = packed.Take();
  const std::pair<const char*, const char*> pairs[] = {{"hips", "hips"},     {"head", "head"},
                                                       {"arm.l", "arm.r"},   {"hand.l", "hand.r"},
                                                       {"hand.r", "hand.l"}, {"prop", "prop"}};
  for (int i = 0; i <= 60; ++i) {
    const Model played = packed.Sample("left", i * kFrame);
    const Model truth = take.At(SecondsToTicks(i * kFrame));
    for (const auto& [own, partner] : pairs) {
      Vector wanted = truth[take.IndexOf(partner)][3];
      wanted[0] = -wanted[0];
      EXPECT_LE(exact::Norm(exact::Mix(played[take.IndexOf(own)][3], 1, wanted, -1)), kPrecision)
          << own << " " << i;
    }
    EXPECT_NEAR(played[take.IndexOf("blink.r")][3][0], i * kFrame / 2, kValuePrecision);
    EXPECT_EQ(played[take.IndexOf("blink.l")][3][0], 0);
    EXPECT_LE(packed.Gap(packed.Sample("back", i * kFrame), truth), kPrecision);
  }
}

TEST(Mirror, PairsWhatNamesDoNotTell) {
  RawSource source = Dancer();
  source.skeleton.extra_channels[1].name = "wink";
  const Packed packed(source, R"("x/take": {"mirror": true, "mirror_pairs": {"wink": "blink.l"}})");
  EXPECT_NEAR(packed.Sample("x/take", 1)[packed.Take().IndexOf("wink")][3][0], 0.5,
              kValuePrecision);
}

TEST(Additive, OnItsOwnReferencePoseGivesBackTheSourceWithinThePrecision) {
  // The reference poses are packed so finely that only the additive's error counts.
  const Packed packed(Dancer(), R"(
      "fine*": {"import": {"precision": 0.005, "value_precision": 0.00001}},
      "fine": {"type": "animation", "clip": "x/take"},
      "fine_left": {"type": "animation", "clip": "x/take", "mirror": true},
      "late": {"type": "animation", "clip": "x/take", "from": 1, "mirror": true},
      "first": {"type": "animation", "clip": "x/take", "additive": {}},
      "middle": {"type": "animation", "clip": "x/take", "additive": {"time": 1}},
      "rest": {"type": "animation", "clip": "x/take", "additive": {"rest": true}},
      "other": {"type": "animation", "clip": "x/take", "additive": {"clip": "late", "time": 0.5}},
      "chained": {"type": "animation", "clip": "other", "loop": true})");
  const exact::Source take = packed.Take();
  const struct {
    const char *path, *base;
    double time;
  } cases[] = {{"first", "fine", 0},
               {"middle", "fine", 1},
               {"rest", "", 0},
               {"other", "fine_left", 1.5},
               {"chained", "fine_left", 1.5}};
  for (const auto& [path, base, time] : cases) {
    EXPECT_TRUE(packed.Clip(path).is_additive());
    for (int i = 0; i <= 60; ++i) {
      const Model sum = packed.Add(path, i * kFrame, base, time);
      const Model truth = take.At(SecondsToTicks(i * kFrame));
      EXPECT_LE(packed.Gap(sum, truth), kPrecision) << path << " " << i;
      EXPECT_LE(Gap(sum[take.IndexOf("prop")], truth[take.IndexOf("prop")]), kPrecision);
      EXPECT_NEAR(sum[take.IndexOf("blink.l")][3][0], i * kFrame / 2, kValuePrecision);
    }
  }
  EXPECT_FALSE(packed.Clip("late").is_additive());
}

TEST(Mask, PassesAWeightDownUntilADeeperEntrySaysOtherwise) {
  const Packed packed(Dancer(), R"("upper": {"type": "mask", "skeleton": "x/skeleton",
      "joints": {"head": 0.5, "spine": 1, "arm.*": 0.25, "arm.r": 0, "prop": 0.75},
      "values": {"*.l": 0.125}})");
  const Mask& mask = packed.Get<Mask>("upper");
  EXPECT_EQ(mask.channels_hash(), packed.Clip("x/take").channels_hash());
  const std::pair<const char*, float> weights[] = {
      {"root", 0},      {"hips", 0},         {"spine", 1},  {"head", 0.5f},
      {"arm.l", 0.25f}, {"hand.l", 0.25f},   {"arm.r", 0},  {"hand.r", 0},
      {"prop", 0.75f},  {"blink.l", 0.125f}, {"blink.r", 0}};
  ASSERT_EQ(mask.weights().size(), std::size(weights));
  for (const auto& [name, weight] : weights) {
    EXPECT_EQ(mask.weights()[packed.skeleton().channels().Find(HashName(name))], weight) << name;
  }
}

TEST(BadKeys, AreRefusedWithTheirFileLineAndCause) {
  const std::pair<const char*, const char*> keys[] = {
      {R"("lop": true)", "unknown key 'lop'\n  Did you mean 'loop'?"},
      {R"("loop": 1)", "'loop' must be true or false"},
      {R"("from": -1)", "'from' must be a number from 0"},
      {R"("from": 3)", "clip 'take': 'from' is at 3 s, but the clip is 2 s long"},
      {R"("to": 1e300)", "clip 'take': 'to' is at 1e+300 s"},
      {R"("from": 1, "to": 0.5)", "clip 'take': 'to' is before 'from'"},
      {R"("loop": true, "ping_pong": true)", "clip 'take': 'loop' and 'ping_pong' are both true"},
      {R"("close_loop": 0)", "'close_loop' must be a number above 0"},
      {R"("mirror": true, "mirror_pairs": {"head": "hed"})",
       "clip 'take': there is no joint or channel 'hed'\n  Did you mean 'head'?"},
      {R"("mirror": true, "mirror_pairs": {"head": "blink.l"})", "clip 'take': only one of 'head'"},
      {R"("root_motion": {"joint": "hip"})", "clip 'take': there is no joint 'hip'"},
      {R"("root_motion": {"joint": "hips", "axes": "xw"})", "clip 'take': 'axes' is 'xw'"},
      {R"("root_motion": {"yaw": true})", "clip 'take': 'axes' and 'yaw' need a 'joint'"},
      {R"("root_motion": {"joint": "hips", "turn_rate": 1})",
       "clip 'take': 'joint' and 'turn_rate'"},
      {R"("root_motion": {"velocity": 1, "feet": ["head"]})", "clip 'take': 'velocity' and 'feet'"},
      {R"("root_motion": {"velocity": [1e300, 0, 0]})",
       "clip 'take': the root motion goes farther"},
      {R"("root_motion": {"feet": []})", "clip 'take': 'feet' is empty"},
      {R"("root_motion": {"feet": ["toe"]})", "clip 'take': there is no joint 'toe'"},
      {R"("sync_points": [1, 0.5])", "clip 'take': the sync point at 0.5 s is out of order"},
      {R"("sync_points": [5])", "clip 'take': a sync point is at 5 s"},
      {R"("sync_points": [1], "sync_feet": ["head"])",
       "clip 'take': 'sync_points' and 'sync_feet'"},
      {R"("sync_feet": ["root"])", "clip 'take': 'root' is never lifted and set down"},
      {R"("events": [{"name": "a"}])", "this needs 'time'"},
      {R"("events": [{"name": "", "time": 0}])", "clip 'take': an event's name is empty"},
      {R"("events": [{"name": "a", "time": 9}])", "clip 'take': the event 'a' is at 9 s"},
      {R"("loop": true, "events": [{"name": "a", "time": 0, "duration": 3}])",
       "clip 'take': the event 'a' lasts longer than the loop"},
      {R"("user_channels": {"u": {"keys": []}})", "clip 'take': the user channel 'u' has no keys"},
      {R"("user_channels": {"u": {"keys": [{"time": 1, "value": 0}, {"time": 0, "value": 0}]}})",
       "clip 'take': a key of the user channel 'u' is earlier"},
      {R"("user_channels": {"u": {"quaternion": true, "keys": [{"time": 1, "value": 1}]}})",
       "clip 'take': a key of the user channel 'u' has 1 number"},
      {R"("thresholds": [{"name": "a", "channel": "u", "value": 0}])",
       "clip 'take': there is no user, float or weight channel 'u'"},
      {R"("thresholds": [{"name": "a", "channel": "blink.l", "value": 0, "component": 1}])",
       "clip 'take': 'blink.l' has 1 number, so it has no component 1"},
      {R"("additive": {"time": 4})", "clip 'take': the reference pose is at 4 s"},
      {R"("additive": {"rest": true, "time": 1})", "clip 'take': 'rest' and 'time' are both given"},
      {R"("additive": {"clip": "x/take"})", "unknown key 'clip'"},
  };
  const RawSource source = Dancer();
  for (const auto& [key, message] : keys) {
    EXPECT_TRUE(Refuses(source, std::string("\"x/take\": {\n") + key + "}",
                        std::string("sinew.json:2: ") + message));
  }
}

TEST(BadDefinitions, AreRefusedWithTheirFileLineAndCause) {
  const std::pair<const char*, const char*> entries[] = {
      {R"("x/skeleton": {"loop": true})", "'x/skeleton' matches no clip, so it can't have 'loop'"},
      {R"("a": {"type": "animation"})", "'a' needs 'clip'"},
      {R"("a": {"type": "animation", "clip": "x/tak"})",
       "'a' refers to 'x/tak', which does not exist"},
      {R"("a": {"type": "animation", "clip": "x/skeleton"})",
       "'a' refers to 'x/skeleton', whose type is 'skeleton', not 'animation'"},
      {R"("a": {"type": "animation", "clip": "x/take", "to": 7})",
       "'a': clip 'take': 'to' is at 7 s"},
      {R"("a": {"type": "animation", "clip": "a"})",
       "clips are made from one another in a cycle: 'a' from 'a'"},
      {R"("a": {"type": "animation", "clip": "x/take", "additive": {"clip": "b"}},
          "b": {"type": "animation", "clip": "a"})",
       "clips are made from one another in a cycle: 'a' from 'b', which leads back to it"},
      {R"("a": {"type": "animation", "clip": "x/take", "additive": {"clip": "x/take", "time": 3}})",
       "'a': clip 'take': the reference pose is at 3 s"},
      {R"("m": {"type": "mask", "skeleton": "x/skeleton", "joints": {"spin": 1}})",
       "'m': 'spin' matches no joint\n  Did you mean 'spine'?"},
      {R"("m": {"type": "mask", "skeleton": "x/skeleton", "values": {"hand.*": 1}})",
       "'m': 'hand.*' matches no float or weight channel"},
      {R"("m": {"type": "mask", "skeleton": "x/skeleton", "joints": {"head": 2}})",
       "'head' must be a number from 0 up to 1"},
      {R"("m": {"type": "mask", "skeleton": "x/skeleton"})",
       "'m': it has no 'joints' and no 'values'"},
      {R"("d": {"type": "data", "file": "notes.txt"})", "'d' needs the file 'notes.txt'"},
      {R"("g": {"type": "group", "members": ["g"]})", "references form a cycle: 'g' -> 'g'"},
  };
  const RawSource source = Dancer();
  for (const auto& [entry, message] : entries) {
    EXPECT_TRUE(
        Refuses(source, std::string("\n") + entry, std::string("sinew.json:2: ") + message));
  }
}

}  // namespace
}  // namespace sinew::testing
