// The keys that put things on a clip's time line: wraps, events, sync points and user channels.

#include <algorithm>
#include <cmath>
#include <random>
#include <string>
#include <tuple>
#include <vector>

#include "sinew/animation/jobs/play_job.h"
#include "sinew/animation/jobs/user_channel_job.h"
#include "sinew/tests/packer/clips/clip_testing.h"

namespace sinew::testing {
namespace {

constexpr Ticks kTenth = kTicksPerSecond / 10;

// Plays a clip, and writes down what fires.
class Listener {
 public:
  explicit Listener(const Animation& clip, int tenths = 0)
      : clip_(clip), playhead_{tenths * kTenth} {}

  // As "a@3 +b@4 -b@6 ", for events with one-letter names, in tenths of a second within the step.
  std::string Play(int tenths) {
    std::string text;
    for (const Event& event : Step(tenths * kTenth)) {
      text += event.kind == EventKind::kBegin ? "+" : event.kind == EventKind::kEnd ? "-" : "";
      for (char name = 'a'; name <= 'z'; ++name) {
        if (HashName(std::string(1, name)) == event.name) text += name;
      }
      // A threshold's crossing is only as exact as its floats.
      const Ticks rounded = (event.time + kTenth / 2) / kTenth;
      EXPECT_LE(std::abs(event.time - rounded * kTenth), kTicksPerSecond / 1'000'000);
      text += "@" + std::to_string(rounded) + " ";
    }
    return text;
  }

  std::vector<Event> Step(Ticks step, size_t room = 1000) {
    std::vector<Event> events(room);
    EXPECT_TRUE((PlayJob{&clip_, step, Wrap::kAsPacked, &playhead_, events, &result}).Run().ok());
    events.resize(result.event_count);
    return events;
  }

  PlayResult result;

 private:
  const Animation& clip_;
  Playhead playhead_;
};

constexpr char kEvents[] = R"(
    "x/take": {"to": 1, "events": [{"name": "z", "time": 1}, {"name": "a", "time": 0},
                                   {"name": "m", "time": 0.4, "payload": "left"},
                                   {"name": "w", "time": 0.6, "duration": 0.2, "payload": 2.5}]},
    "loop": {"type": "animation", "clip": "x/take", "loop": true},
    "swing": {"type": "animation", "clip": "loop", "ping_pong": true})";

TEST(Wrap, ClampsLoopsOrTurnsRound) {
  const Packed packed(Dancer(), kEvents);
  const std::tuple<const char*, int, int, bool> cases[] = {
      {"x/take", 3, 3, false}, {"x/take", 13, 10, true}, {"x/take", -3, 0, true},
      {"loop", 13, 3, false},  {"loop", -3, 7, false},   {"swing", 13, 7, false},
      {"swing", 23, 3, false}, {"swing", -3, 3, false}};
  for (const auto& [path, step, shown, has_ended] : cases) {
    Listener listener(packed.Clip(path));
    listener.Play(step);
    EXPECT_EQ(listener.result.sample_time, shown * kTenth) << path << " " << step;
    EXPECT_EQ(listener.result.has_ended, has_ended) << path << " " << step;
  }
}

TEST(Events, FireFromAStepsStartUpToItsEndAndAtAClampedEndOnce) {
  const Packed packed(Dancer(), kEvents);
  Listener listener(packed.Clip("x/take"));
  EXPECT_EQ(listener.Play(0), "");
  EXPECT_EQ(listener.Play(4), "a@0 ");
  EXPECT_EQ(listener.Play(6), "m@0 +w@2 -w@4 z@6 ");
  EXPECT_EQ(listener.Play(5), "");
  EXPECT_EQ(listener.Play(-20), "+w@2 -w@4 m@6 a@10 ");
  EXPECT_EQ(listener.Play(-1), "");
}

TEST(Events, FireOnceAtASeamAndWhereAPingPongTurns) {
  const Packed packed(Dancer(), kEvents);
  Listener loop(packed.Clip("loop"));
  EXPECT_EQ(loop.Play(10), "a@0 m@4 +w@6 -w@8 ");
  EXPECT_EQ(loop.Play(1), "z@0 a@0 ");
  EXPECT_EQ(loop.Play(-4), "a@1 z@1 +w@3 ");
  EXPECT_EQ(Listener(packed.Clip("swing")).Play(25),
            "a@0 m@4 +w@6 -w@8 z@10 +w@12 -w@14 m@16 a@20 m@24 ");
}

TEST(Events, AreTheSameInOneLongStepAsInAnySplitOfIt) {
  const Packed packed(Dancer(), kEvents);
  std::mt19937 random(1);
  for (const char* path : {"x/take", "loop", "swing"}) {
    for (const Ticks way : {1, -1}) {
      for (const int start : {0, 3, 10}) {
        using Fired = std::vector<std::tuple<Ticks, uint32_t, EventKind>>;
        const auto play = [&](auto next_step) {
          Listener listener(packed.Clip(path), start);
          Fired fired;
          for (Ticks done = 0, step = 0; done < 600 * kTenth; done += step) {
            step = std::min(next_step(), 600 * kTenth - done);
            for (const Event& event : listener.Step(way * step)) {
              fired.emplace_back(done + event.time, event.index, event.kind);
            }
          }
          return fired;
        };
        const Fired whole = play([] { return 600 * kTenth; });
        EXPECT_TRUE(play([&] { return static_cast<Ticks>(random() % 13) * kTenth; }) == whole)
            << path << " from " << start << " towards " << way;
        if (path == std::string("loop") && start == 3) {
          EXPECT_EQ(whole.size(), 60u * 5);
        }
      }
    }
  }
}

TEST(Events, CarryTheirPayloadAndAreCountedWhenThereIsNoRoom) {
  const Packed packed(Dancer(), kEvents);
  Listener listener(packed.Clip("loop"), 3);
  const std::vector<Event> events = listener.Step(10 * kTenth, 2);
  ASSERT_EQ(events.size(), 2u);
  EXPECT_EQ(listener.result.lost_events, 3u);
  EXPECT_EQ(events[0].text, HashName("left"));
  EXPECT_STREQ(packed.Clip("loop").event(static_cast<int>(events[0].index)).text, "left");
  EXPECT_EQ(events[1].number, 2.5f);
}

TEST(Events, RunOverASeamAndAreCutBySlices) {
  const Packed packed(Dancer(), R"(
      "x/take": {"loop": true, "sync_points": [1.5, 0.5],
                 "events": [{"name": "w", "time": 1.8, "duration": 0.6}, {"name": "m", "time": 1}]},
      "cut": {"type": "animation", "clip": "x/take", "from": 0.2, "to": 1.9, "loop": false})");
  EXPECT_EQ(Listener(packed.Clip("x/take"), 15).Play(16), "+w@3 -w@9 m@15 ");
  EXPECT_EQ(Listener(packed.Clip("cut")).Play(30), "+w@0 -w@2 m@8 +w@16 -w@17 ");
  const auto points = [&](const char* path) {
    const Span<const Ticks> times = packed.Clip(path).sync_points();
    return std::vector(times.begin(), times.end());
  };
  EXPECT_EQ(points("x/take"), (std::vector{15 * kTenth, 25 * kTenth}));
  EXPECT_EQ(points("cut"), (std::vector{3 * kTenth, 13 * kTenth}));
}

TEST(UserChannels, AreLinearSteppedOrRotationsAndFollowASlice) {
  const Packed packed(Dancer(), R"("x/take": {"user_channels": {
        "line": {"keys": [{"time": 0.5, "value": [0, 10, 4]}, {"time": 1.5, "value": [1, 20, 4]},
                          {"time": 1.5, "value": [7, 7, 7]}]},
        "step": {"interpolation": "step", "keys": [{"time": 0, "value": 1}, {"time": 1, "value": 2}]},
        "turn": {"quaternion": true,
                 "keys": [{"time": 0, "value": [0, 0, 0, 2]}, {"time": 2, "value": [0, -1, 0, -1]}]}}},
      "cut": {"type": "animation", "clip": "x/take", "from": 0.75})");
  const auto expect = [&](const char* name, double seconds, const Vector& wanted) {
    for (const auto& [path, from] : {std::pair("x/take", 0.0), std::pair("cut", 0.75)}) {
      if (seconds < from) continue;
      Float4 value;
      ASSERT_TRUE((UserChannelJob{&packed.Clip(path), HashName(name),
                                  SecondsToTicks(seconds - from), &value})
                      .Run()
                      .ok());
      const double sign = name == std::string("turn") && value.w < 0 ? -1 : 1;
      EXPECT_LE(exact::Norm(exact::Mix(exact::Widen(value), sign, wanted, -1)), 1e-5)
          << path << " " << name << " " << seconds;
    }
  };
  expect("line", 0, {0, 10, 4});
  expect("line", 0.75, {0.25, 12.5, 4});
  expect("line", 1.4, {0.9, 19, 4});
  expect("line", 1.5, {7, 7, 7});
  expect("line", 9, {7, 7, 7});
  expect("step", 0.999, {1});
  expect("step", 1, {2});
  for (const double seconds : {0.0, 0.3, 1.0, 1.7, 2.0}) {
    expect("turn", seconds, {0, std::sin(seconds * kPi / 8), 0, std::cos(seconds * kPi / 8)});
  }
  Float4 value;
  EXPECT_EQ((UserChannelJob{&packed.Clip("cut"), HashName("none"), 0, &value}).Run().code(),
            StatusCode::kNotFound);
}

TEST(Thresholds, MakeAnEventForAsLongAsAChannelIsAboveAValue) {
  const Packed packed(Dancer(), R"("x/take": {
        "user_channels": {"u": {"keys": [{"time": 0, "value": [0, 4]}, {"time": 1, "value": [0, 0]},
                                         {"time": 2, "value": [0, 4]}]}},
        "thresholds": [{"name": "u", "channel": "u", "component": 1, "value": 2},
                       {"name": "b", "channel": "blink.l", "value": 0.6}]},
      "loop": {"type": "animation", "clip": "x/take", "loop": true})");
  EXPECT_EQ(Listener(packed.Clip("x/take")).Play(20), "+u@0 -u@5 +b@12 +u@15 -b@20 -u@20 ");
  EXPECT_EQ(Listener(packed.Clip("loop"), 10).Play(20), "+b@2 +u@5 -b@10 -u@15 ");
}

}  // namespace
}  // namespace sinew::testing
