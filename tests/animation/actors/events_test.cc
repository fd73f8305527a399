#include <algorithm>
#include <cstdint>
#include <map>
#include <random>
#include <string>
#include <vector>

#include "sinew/tests/animation/actors/world.h"

namespace sinew::testing {
namespace {

class Events : public World {
 protected:
  void SetUp() override {
    Hold("lap", {});
    Hold("once", {});
    Hold("long", {}, 2);
    Hold("swing", {});
    Pack(R"(
      "lap/clip": {"loop": true, "sync_points": [0.25], "events": [
          {"name": "zero", "time": 0}, {"name": "mid", "time": 0.5, "payload": "left"},
          {"name": "last", "time": 1, "payload": 2.5}]},
      "once/clip": {"events": [{"name": "zero", "time": 0}, {"name": "last", "time": 1}]},
      "long/clip": {"loop": true, "sync_points": [1], "events": [{"name": "far", "time": 0.2}]},
      "swing/clip": {"loop": true, "events": [{"name": "hit", "time": 0.25, "duration": 0.5}]},
      "dial": {"type": "playback", "controller": "lap/clip", "speed": "speed"},
      "back": {"type": "playback", "controller": "once/clip", "speed": -1},
      "bounce": {"type": "playback", "controller": "lap/clip", "wrap": "ping_pong"},
      "swing_dial": {"type": "playback", "controller": "swing/clip", "speed": "speed"},
      "mix": {"type": "blend_array", "parameter": "speed", "children": [
          {"controller": "lap/clip", "at": 0}, {"controller": "long/clip", "at": 1}]},
      "swing_mix": {"type": "blend_array", "parameter": "mix", "children": [
          {"controller": "swing_dial", "at": 0}, {"controller": "swing/clip", "at": 1},
          {"controller": "still/clip", "at": 2}]},
      "machine": {"type": "state_machine", "states": {"swing": "swing_mix", "still": "still/clip"},
          "transitions": [{"to": "still", "trigger": "stop", "fade": 0.1},
                          {"to": "swing", "trigger": "go", "fade": 0.1},
                          {"to": "swing", "trigger": "cut", "inertialize": true}]},
      "slot": {"type": "slot", "base": "machine"})");
  }

  std::string Play(Actor& actor, Ticks step, int count = 1) {
    return Spell(Step(actor, step, count), {"zero", "mid", "last", "far", "hit"});
  }
};

int Count(const std::vector<Event>& events, const std::string& name) {
  return static_cast<int>(std::ranges::count(events, HashName(name), &Event::name));
}

TEST_F(Events, FireFromAStepsStartButNotAtItsEnd) {
  Actor actor = Make("lap/clip");
  EXPECT_EQ(Play(actor, 0), "");
  EXPECT_EQ(Play(actor, kSecond / 2), "zero");
  EXPECT_EQ(Play(actor, kSecond / 2), "mid");
  EXPECT_EQ(Play(actor, 1), "last zero");
  EXPECT_EQ(Play(actor, 1), "");
}

TEST_F(Events, FireOnceAtAClampedEnd) {
  Actor forward = Make("once/clip"), backward = Make("back");
  EXPECT_EQ(Play(forward, kSecond), "zero last");
  EXPECT_EQ(Play(backward, kSecond), "last zero");
  EXPECT_EQ(Play(forward, kSecond, 2) + Play(backward, kSecond, 2), "");
}

TEST_F(Events, FireOnceWhereAPingPongTurns) {
  Actor actor = Make("bounce");
  EXPECT_EQ(Play(actor, kSecond / 4, 13), "zero mid last mid zero mid last");
}

TEST_F(Events, TellTheirClipTimeWeightAndPayload) {
  Actor actor = Make("dial");
  ASSERT_OK(actor.SetParameter(Id("speed"), 2));
  const std::vector<Event> events = Step(actor, kSecond * 6 / 10);
  ASSERT_EQ(Spell(events, {"zero", "mid", "last"}), "zero mid last zero");
  EXPECT_EQ(events[1].clip, Id("lap/clip"));
  EXPECT_EQ(events[1].time, kSecond / 4);
  EXPECT_EQ(events[1].weight, 1);
  EXPECT_EQ(events[1].text, HashName("left"));
  EXPECT_STREQ(loader_.Find<Animation>(events[1].clip)->event(events[1].index).text, "left");
  EXPECT_EQ(events[2].time, kSecond / 2);
  EXPECT_EQ(events[2].number, 2.5f);
}

TEST_F(Events, FireForEachLapOfOneLongStep) {
  for (const float speed : {1.f, -1.f}) {
    Actor actor = Make("dial", {.event_capacity = 200});
    ASSERT_OK(actor.SetParameter(Id("speed"), speed));
    const std::vector<Event> events = Step(actor, 60 * kSecond);
    EXPECT_EQ(Count(events, "zero"), 60);
    EXPECT_EQ(Count(events, "mid"), 60);
    EXPECT_EQ(Count(events, "last"), speed > 0 ? 59 : 60);
    EXPECT_TRUE(std::ranges::is_sorted(events, {}, &Event::time));
    EXPECT_EQ(actor.lost_events(), 0);
  }
}

TEST_F(Events, FireOnceForEachCrossingOfARandomWalk) {
  std::mt19937 random(1);
  Actor actor = Make("dial");
  // In eighths of a second, so that steps often start and end right on the event at 4.
  int at = 0;
  for (int i = 0; i < 2000; ++i) {
    const int way = random() % 2 == 0 ? 1 : -1, length = static_cast<int>(random() % 20);
    int expected = 0;
    for (int k = 0; k < length; ++k, at += way) expected += (at % 8 + 8) % 8 == 4 ? 1 : 0;
    ASSERT_OK(actor.SetParameter(Id("speed"), static_cast<float>(way)));
    ASSERT_EQ(Count(Step(actor, length * kSecond / 8), "mid"), expected) << "step " << i;
  }
}

TEST_F(Events, FireOnceALapUnderAChangingBlend) {
  std::mt19937 random(2);
  Actor actor = Make("mix");
  std::string heard;
  for (int i = 0; i < 3000; ++i) {
    const float mix = 0.05f + static_cast<float>(random() % 90) / 100;
    ASSERT_OK(actor.SetParameter(Id("speed"), mix));
    for (const Event& event : Step(actor, static_cast<Ticks>(random() % (kSecond / 10)))) {
      EXPECT_NEAR(event.weight, event.clip == Id("long/clip") ? mix : 1 - mix, 1e-6);
      heard += Spell({event}, {"zero", "mid", "last", "far"}) + " ";
    }
  }
  // From the sync points, "mid" lies a quarter of a lap on, "far" 0.6, and the seam 0.75.
  const std::string lap = "mid far last zero ";
  heard = heard.substr(heard.find(lap));
  ASSERT_GT(heard.size(), 75 * lap.size());
  for (size_t i = 0; i < heard.size(); ++i) ASSERT_EQ(heard[i], lap[i % lap.size()]) << heard;
}

TEST_F(Events, WithADurationBeginAndEndEitherWay) {
  Actor actor = Make("swing_dial");
  ASSERT_OK(actor.SetParameter(Id("speed"), 1));
  EXPECT_EQ(Play(actor, kSecond), "+hit -hit");
  ASSERT_OK(actor.SetParameter(Id("speed"), -1));
  EXPECT_EQ(Play(actor, kSecond / 2), "+hit");
  ASSERT_OK(actor.SetParameter(Id("speed"), 0));
  EXPECT_EQ(Play(actor, kSecond), "");
  ASSERT_OK(actor.SetParameter(Id("speed"), 1));
  EXPECT_EQ(Play(actor, kSecond / 2), "-hit");
}

TEST_F(Events, WithADurationEndWhenTheirStateIsLeft) {
  Actor actor = Make("machine");
  ASSERT_OK(actor.SetParameter(Id("mix"), 1));
  EXPECT_EQ(Play(actor, kSecond * 3 / 10), "+hit");
  ASSERT_OK(actor.Trigger(Id("stop")));
  const std::vector<Event> events = Step(actor, kSecond / 5);
  ASSERT_EQ(Spell(events, {"hit"}), "!hit");
  EXPECT_EQ(events[0].time, kSecond / 10);
}

TEST_F(Events, WithADurationAlwaysEndWhateverTheGameDoes) {
  for (const uint32_t capacity : {1U, 16U}) {
    std::mt19937 random(capacity);
    Actor actor = Make("slot", {.event_capacity = capacity});
    int open = 0, begun = 0;
    const auto step = [&](Ticks time) {
      for (const Event& event : Step(actor, time)) {
        begun += event.kind == EventKind::kBegin;
        open += event.kind == EventKind::kBegin;
        open -= event.kind == EventKind::kEnd || event.kind == EventKind::kInterrupted;
        ASSERT_GE(open, 0);
      }
    };
    for (int i = 0; i < 5000; ++i) {
      const char* triggers[] = {"stop", "go", "cut"};
      switch (random() % 24) {
        case 0:
          ASSERT_OK(actor.Trigger(Id(triggers[random() % 3])));
          break;
        case 1:
          ASSERT_OK(actor.SetParameter(Id("mix"), static_cast<float>(random() % 5) / 2));
          break;
        case 2:
          ASSERT_OK(actor.SetParameter(Id("speed"), static_cast<float>(random() % 5) - 2));
          break;
        case 3:
          ASSERT_OK(actor.SetTime(Id("machine"), random() % kSecond));
          break;
        case 4:
          ASSERT_OK(actor.ForceState(Id("machine"), Id("swing"), random() % 2 * kFrame));
          break;
        case 5:
          ASSERT_OK(actor.Play(Id("slot"), Id("swing/clip")));
          break;
        case 6:
          ASSERT_OK(actor.Stop(Id("slot")));
          break;
        default:
          step(static_cast<Ticks>(random() % (kSecond / 3)));
      }
    }
    ASSERT_OK(actor.Stop(Id("slot"), 0));
    ASSERT_OK(actor.ForceState(Id("machine"), Id("still")));
    for (int i = 0; i < 10; ++i) step(kFrame);
    EXPECT_GT(begun, 300);
    EXPECT_EQ(open, 0);
  }
}

TEST_F(Events, ThatHaveNoRoomAreCounted) {
  Actor actor = Make("lap/clip", {.event_capacity = 4});
  EXPECT_EQ(Play(actor, 3 * kSecond), "zero mid last zero");
  EXPECT_EQ(actor.lost_events(), 4);
  EXPECT_EQ(Play(actor, kFrame), "last zero");
  EXPECT_EQ(actor.lost_events(), 0);
}

TEST_F(Events, InTheLongestStepAreCutShortAndSaySo) {
  Actor actor = Make("mix");
  EXPECT_EQ(Step(actor, Ticks{1} << 50).size(), 16);
  EXPECT_GT(actor.lost_events(), 0);
  EXPECT_EQ(actor.Advance((Ticks{1} << 50) + 1).code(), StatusCode::kInvalidArgument);
  EXPECT_EQ(actor.Advance(-1).code(), StatusCode::kInvalidArgument);
}

}  // namespace
}  // namespace sinew::testing
