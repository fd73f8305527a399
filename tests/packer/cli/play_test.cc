// `sinew play`, on the arena of docs/scenes.md.

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <vector>

#include "sinew/tests/packer/controllers/knight_project.h"

namespace sinew::testing {
namespace {

constexpr size_t kHero = 0, kEnemy = 1;

// One actor, through a run.
struct Track {
  const JsonValue& At(size_t frame) const {
    return run["frames"].children.at(frame)["actors"].children.at(actor);
  }
  double Position(size_t frame, size_t axis) const {
    return At(frame)["position"].children.at(axis).number;
  }
  std::string State(size_t frame) const { return At(frame)["states"]["fighter"].string; }

  // The frames in whose "events" or "ended" the name stands.
  std::vector<size_t> FramesWith(const std::string& list, const std::string& name) const {
    std::vector<size_t> frames;
    for (size_t i = 0; i < run["frames"].children.size(); ++i) {
      if (std::ranges::count(StringsOf(At(i)[list]), name) > 0) frames.push_back(i);
    }
    return frames;
  }

  const JsonValue& run;
  size_t actor;
};

class Play : public KnightProject {
 protected:
  Play() { Pack(ManualEntries()); }

  Words Command(const std::string& script, int frames) const {
    Write("script.json", script);
    return {"play",     "out",        "--scene", "arena", "--frames", std::to_string(frames),
            "--inputs", "script.json"};
  }
  ::testing::AssertionResult RefusesScript(const std::string& script,
                                           const std::string& message) const {
    return Fails(1, Command(script, 1), message);
  }

  static std::string ManualScript() {
    const Words blocks = JsonBlocksOf("docs/command-line.md");
    return *std::ranges::find_if(blocks,
                                 [](const std::string& block) { return block.starts_with('['); });
  }
};

TEST_F(Play, ReportsTheStateAfterEachStep) {
  Pack(
      R"("s": {"type": "scene", "actors": [{"skeleton": "knight/skeleton", "controller": "clips/walk", "position": [1, 0, 0], "yaw": 90}]})");
  const JsonValue run = Json({"play", "out", "--scene", "/s", "--frames", "4", "--step", "0.5"});
  const Track walker = {run, 0};
  ASSERT_EQ(At(run, "frames").children.size(), 4u);
  EXPECT_EQ(walker.At(0)["name"].string, "0");
  EXPECT_NEAR(walker.Position(0, 0), 1.75, 1e-5);
  EXPECT_NEAR(walker.Position(3, 0), 4, 1e-5);
  EXPECT_NEAR(walker.At(3)["rotation"].children.at(1).number, std::sqrt(0.5), 1e-6);
  EXPECT_EQ(walker.FramesWith("events", "step"), (std::vector<size_t>{0, 2}));

  const JsonValue sample = Json({"sample", "out", "--animation", "clips/walk", "--time", "0.5"});
  const std::vector<JsonValue>& expected = sample["frames"].children.at(0)["model"].children;
  ASSERT_EQ(walker.At(0)["model"].children.size(), 3u);
  for (size_t joint = 0; joint < 3; ++joint) {
    for (size_t i = 0; i < 16; ++i) {
      EXPECT_EQ(walker.At(0)["model"].children[joint].children.at(i).number,
                expected.at(joint).children.at(i).number);
    }
  }
}

TEST_F(Play, KeysDriveTheHeroUntilTheyAreLetGo) {
  const JsonValue run = Json(Command(R"([{"frame": 120, "controls": {"key.Space": 1}},
    {"frame": 10, "controls": {"key.KeyW": 1}}, {"frame": 70, "controls": {"key.KeyW": 0}}])",
                                     200));
  const Track hero = {run, kHero};
  EXPECT_EQ(hero.Position(9, 2), 0);
  EXPECT_GT(hero.Position(10, 2), 0);
  EXPECT_NEAR((hero.Position(69, 2) - hero.Position(59, 2)) * 6, 4, 0.01);
  EXPECT_EQ(hero.Position(119, 2), hero.Position(100, 2));
  EXPECT_EQ(hero.State(119), "move");
  EXPECT_EQ(hero.State(120), "attack");
  EXPECT_EQ(hero.FramesWith("events", "hit"), std::vector<size_t>{138});
  EXPECT_EQ(hero.FramesWith("events", "combo"), std::vector<size_t>{150});
  EXPECT_EQ(hero.FramesWith("ended", "combo").size(), 1u);
}

TEST_F(Play, TheEnemyChasesAndHurtsTheHeroUntilItIsDisarmed) {
  const JsonValue run = Json(Command(ManualScript(), 800));
  const Track hero = {run, kHero}, enemy = {run, kEnemy};
  const std::vector<size_t> hits = enemy.FramesWith("events", "hit");
  ASSERT_GE(hits.size(), 2u);
  EXPECT_LT(hits.back(), 520u);
  for (const size_t hit : hits) {
    EXPECT_LT(std::hypot(hero.Position(hit, 0) - enemy.Position(hit, 0),
                         hero.Position(hit, 2) - enemy.Position(hit, 2)),
              1.5);
    EXPECT_EQ(hero.State(hit), "move");
    EXPECT_EQ(hero.State(hit + 1), "hurt");
  }
  EXPECT_FALSE(enemy.FramesWith("events", "groan").empty());  // Of its clip set.
  EXPECT_EQ(hero.State(60), "attack");
  EXPECT_EQ(hero.FramesWith("ended", "gestures").size(), 1u);
}

TEST_F(Play, AScriptSetsASlotsSpeedAndHoldsItUntilAStop) {
  const JsonValue run = Json(Command(R"([
    {"frame": 0, "play": {"slot": "gestures", "controller": "/clips/attack", "speed": 2, "holds": true}},
    {"frame": 90, "stop": {"slot": "gestures"}}])",
                                     120));
  const Track hero = {run, kHero};
  EXPECT_EQ(hero.FramesWith("events", "hit"), std::vector<size_t>{9});
  EXPECT_EQ(hero.FramesWith("ended", "gestures"), std::vector<size_t>{90 + 11});
}

TEST_F(Play, TheSummaryTellsTheStoryWithTheSameHash) {
  const std::string text = Sinew(Command(ManualScript(), 200)).out;
  for (const char* part : {"60  hero   fighter is in attack\n", "90  hero   combo begins\n",
                           "gestures has finished clips/wave\n", "After 200 frames"}) {
    EXPECT_TRUE(Contains(text, part));
  }
  const std::string hash = At(Json(Command(ManualScript(), 200)), "hash").string;
  EXPECT_TRUE(Contains(text, "Hash: " + hash + "\n"));
  EXPECT_NE(At(Json(Command("[]", 200)), "hash").string, hash);
}

TEST_F(Play, WarnsOfEventsThatHadNoRoom) {
  Pack(
      R"("s": {"type": "scene", "actors": [{"skeleton": "knight/skeleton", "controller": "clips/walk"}]})");
  const ProgramResult result =
      Sinew({"play", "out", "--scene", "s", "--frames", "1", "--step", "1000"});
  EXPECT_EQ(result.exit_code, 0);
  EXPECT_TRUE(Contains(result.err, "warning: there was no room for"));
}

TEST_F(Play, RefusesBadUsageAndWhatIsNoScene) {
  EXPECT_TRUE(Fails(2, {"play", "out", "--scene", "arena"}, "--frames"));
  EXPECT_TRUE(Fails(2, {"play", "out", "--frames", "1"}, "--scene"));
  EXPECT_TRUE(Fails(2, {"play", "out", "--scene", "arena", "--frames", "-1"}, "--frames"));
  EXPECT_TRUE(
      Fails(2, {"play", "out", "--scene", "arena", "--frames", "1", "--step", "nan"}, "--step"));
  EXPECT_TRUE(Fails(1, {"play", "out", "--scene", "legs", "--frames", "1"},
                    "there is no scene 'legs': that asset's type is 'locomotion'\n  It holds "
                    "'arena', 'meadow'."));
  EXPECT_TRUE(Fails(1,
                    {"play", "out", "--scene", "arena", "--frames", "1", "--inputs", "none.json"},
                    "none.json: error: cannot be read"));
}

TEST_F(Play, AFaultInTheScriptGetsItsLine) {
  const auto entry = [](const std::string& keys) { return "[\n{\"frame\": 0, " + keys + "}]"; };
  const std::string at = "script.json:2: error: ";
  EXPECT_TRUE(RefusesScript("[\n{", at));
  EXPECT_TRUE(RefusesScript("{}", "the inputs must be a list"));
  EXPECT_TRUE(RefusesScript("[\n{}]", at + "this needs 'frame'"));
  EXPECT_TRUE(RefusesScript(entry(R"("control": {})"), at + "unknown key 'control'"));
  EXPECT_TRUE(RefusesScript(entry(R"("controls": {"W": 1})"),
                            at + "there is no control 'W'\n  Did you mean 'key.KeyW'?"));
  EXPECT_TRUE(RefusesScript(entry(R"("actor": "heroo")"),
                            at + "the scene has no actor 'heroo'\n  Did you mean 'hero'?"));
  EXPECT_TRUE(RefusesScript(entry(R"("triggers": ["atack"])"),
                            "no parameter or trigger 'atack'\n  Did you mean 'attack'?"));
  EXPECT_TRUE(RefusesScript(entry(R"("parameters": {"disarmed": "yes"})"),
                            at + "'disarmed' must be a number"));
  EXPECT_TRUE(RefusesScript(entry(R"("stop": {"slot": "gesture"})"),
                            at + "there is no asset 'gesture'\n  Did you mean 'gestures'?"));
  EXPECT_TRUE(
      RefusesScript(entry(R"("play": {"slot": "gestures", "controller": "arm/clip"})"),
                    at + "cannot play 'arm/clip' in 'gestures': a clip or a mask does not have"));
}

}  // namespace
}  // namespace sinew::testing
