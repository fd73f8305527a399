#include "sinew/packer/clips/internal/clip_plan.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <string_view>

#include "sinew/animation/internal/clip_sections.h"
#include "sinew/base/hash/name.h"
#include "sinew/packer/clips/internal/track_keys.h"
#include "sinew/packer/raw/baked_frames.h"
#include "sinew/packer/support/json_value.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::internal {
namespace {

using sinew::internal::kLargestNumber;
using sinew::internal::kMaxSyncPoints;

// Keeps what lies in a new slice. An event that ran over the old seam is two stretches by then.
void CutEvents(ClipPlan& plan, Ticks begin, Ticks end) {
  std::vector<PlannedEvent> kept;
  const auto keep = [&](PlannedEvent event, Ticks from, Ticks to) {
    const bool is_instant = event.duration == 0;
    event.time = std::max(from, begin);
    event.duration = std::min(to, end) - event.time;
    if (event.duration > 0 || (event.duration == 0 && is_instant)) kept.push_back(std::move(event));
  };
  for (const PlannedEvent& event : plan.events) {
    const Ticks to = event.time + event.duration;
    keep(event, event.time, to);
    if (to > plan.end) keep(event, plan.begin, to - plan.duration());
  }
  plan.events = std::move(kept);
}

void CutSyncPoints(std::vector<Ticks>& points, Ticks begin, Ticks end) {
  std::erase_if(points, [&](Ticks time) { return time < begin || time > end; });
  // A cycle's two ends are one point.
  if (std::ranges::count(points, begin) > 0) std::erase(points, end);
}

// Applies one step to the plan.
class StepReader {
 public:
  StepReader(const ClipKeys& keys, ClipPlan& plan, ClipErrors& errors)
      : keys_(keys), plan_(plan), errors_(errors) {}

  // What is inherited is cut and mirrored first, as the step's own keys describe the result.
  void Run() {
    ReadSlice();
    if (errors_.any()) return;
    ReadWrap();
    ReadMirror();
    if (const JsonValue* seconds = Open("close_loop")) {
      plan_.closing = std::max<Ticks>(SecondsToTicks(seconds->number), 1);
    }
    if (const JsonValue* root = Open("root_motion")) ReadRootMotion(*root);
    ReadSync();
    if (const JsonValue* events = Open("events")) ReadEvents(*events);
    if (const JsonValue* channels = Open("user_channels")) ReadUserChannels(*channels);
    if (const JsonValue* thresholds = Open("thresholds")) ReadThresholds(*thresholds);
    if (const JsonValue* additive = Open("additive")) ReadAdditive(*additive);
  }

 private:
  // The key's value if the step has it. Places are then in that key's file.
  const JsonValue* Open(const char* name) {
    const auto found = keys_.find(name);
    if (found == keys_.end()) return nullptr;
    file_ = found->second.file;
    return &found->second.value;
  }

  Place PlaceOf(const JsonValue& value) const { return {file_, value.line}; }
  Mention MentionOf(const JsonValue& value) const { return {value.string, PlaceOf(value)}; }

  std::vector<Mention> Mentions(const JsonValue& list) const {
    std::vector<Mention> mentions;
    mentions.reserve(list.children.size());
    for (const JsonValue& name : list.children) mentions.push_back(MentionOf(name));
    return mentions;
  }

  void Refuse(const JsonValue& value, const std::string& cause, std::string fix) {
    errors_.Add(PlaceOf(value), cause, std::move(fix));
  }

  // From a time in the current slice to one in the take.
  Ticks TakeTime(const JsonValue& seconds, const std::string& what, Ticks slack = kEndSlack) {
    const Ticks time = SecondsToTicks(seconds.number);
    if (time > plan_.duration() + slack) {
      Refuse(seconds,
             what + " is at " + Digits(seconds.number) + " s, but the clip is " +
                 InSeconds(plan_.duration()) + " long",
             "Give a time within the clip, in seconds from its start.");
    }
    return plan_.begin + std::min(time, plan_.duration());
  }

  void ReadSlice() {
    Ticks begin = plan_.begin, end = plan_.end;
    if (const JsonValue* from = Open("from")) begin = TakeTime(*from, "'from'");
    if (const JsonValue* to = Open("to")) {
      end = TakeTime(*to, "'to'", kLongestFrame);
      if (end < begin && !errors_.any()) {
        Refuse(*to, "'to' is before 'from'", "Both count from the start of the clip that is cut.");
      }
    }
    if (begin == plan_.begin && end == plan_.end) return;
    CutEvents(plan_, begin, end);
    CutSyncPoints(plan_.sync_points, begin, end);
    plan_.begin = begin;
    plan_.end = end;
  }

  void ReadWrap() {
    bool is_chosen = false;
    for (const auto& [name, wrap] :
         {std::pair("loop", Wrap::kLoop), std::pair("ping_pong", Wrap::kPingPong)}) {
      const JsonValue* flag = Open(name);
      if (flag == nullptr) continue;
      if (flag->boolean) {
        if (is_chosen) Refuse(*flag, "'loop' and 'ping_pong' are both true", "Keep one of them.");
        is_chosen = true;
        plan_.wrap = wrap;
      } else if (plan_.wrap == wrap) {
        plan_.wrap = Wrap::kClamp;
      }
    }
    if (plan_.wrap == Wrap::kLoop) return;
    // Nothing runs over the seam now.
    std::ranges::sort(plan_.sync_points);
    for (PlannedEvent& event : plan_.events) {
      event.duration = std::min(event.duration, plan_.end - event.time);
    }
  }

  void ReadMirror() {
    if (const JsonValue* pairs = Open("mirror_pairs")) {
      plan_.mirror_pairs.clear();
      for (const JsonValue& pair : pairs->children) {
        plan_.mirror_pairs.emplace_back(Mention{pair.key, PlaceOf(pair)}, MentionOf(pair));
      }
    }
    const JsonValue* mirror = Open("mirror");
    if (mirror == nullptr || !mirror->boolean) return;
    plan_.mirror = !plan_.mirror;
    plan_.mirror_place = PlaceOf(*mirror);
    if (plan_.root) {
      plan_.root->velocity.x = -plan_.root->velocity.x;
      plan_.root->turn_rate = -plan_.root->turn_rate;
    }
    if (plan_.additive) plan_.additive->mirrored = !plan_.additive->mirrored;
    // The feet have swapped, and the cycle should still start with the same one.
    std::vector<Ticks>& points = plan_.sync_points;
    if (plan_.wrap == Wrap::kLoop && !points.empty() && points.size() % 2 == 0) {
      std::rotate(points.begin(), points.begin() + 1, points.end());
    }
  }

  void RefuseTogether(const JsonValue& object, const char* first, const char* second,
                      const char* fix) {
    if (object[first].is_null() || object[second].is_null()) return;
    Refuse(object[second], Quoted(first) + " and " + Quoted(second) + " are both given", fix);
  }

  std::array<bool, 3> ReadAxes(const JsonValue& letters) {
    if (letters.string.find_first_not_of("xyz") != std::string::npos) {
      Refuse(letters, "'axes' is " + Quoted(letters.string),
             "Use only the letters x, y and z, as in \"xz\".");
    }
    const auto has = [&](char axis) { return letters.string.find(axis) != std::string::npos; };
    return {has('x'), has('y'), has('z')};
  }

  void ReadRootMotion(const JsonValue& object) {
    plan_.root.reset();
    if (object.children.empty()) return;
    RootPlan& root = plan_.root.emplace();
    root.place = PlaceOf(object);
    for (const char* in_place : {"velocity", "feet", "turn_rate"}) {
      RefuseTogether(object, "joint", in_place,
                     "Name a joint if the clip travels. The other is for a clip made in place.");
    }
    RefuseTogether(object, "velocity", "feet", "Give the velocity, or have it measured.");

    if (!object["joint"].is_null()) {
      root.joint = MentionOf(object["joint"]);
    } else if (!object["axes"].is_null() || !object["yaw"].is_null()) {
      Refuse(object, "'axes' and 'yaw' need a 'joint'", "Name the joint that carries the motion.");
    }
    if (!object["axes"].is_null()) root.axes = ReadAxes(object["axes"]);
    root.yaw = object["yaw"].boolean;

    const std::vector<JsonValue>& velocity = object["velocity"].children;
    if (!velocity.empty()) {
      root.velocity = {velocity[0].number, velocity[1].number, velocity[2].number};
    }
    root.feet = Mentions(object["feet"]);
    if (!object["feet"].is_null() && root.feet.empty()) {
      Refuse(object["feet"], "'feet' is empty", "Name the joints that touch the ground.");
    }
    root.turn_rate = object["turn_rate"].number * (std::numbers::pi / 180);
  }

  void ReadSync() {
    if (const JsonValue* feet = Open("sync_feet")) {
      if (keys_.contains("sync_points")) {
        Refuse(*feet, "'sync_points' and 'sync_feet' are both given",
               "Give the times, or have them found.");
      }
      plan_.sync_points.clear();
      plan_.sync_feet = Mentions(*feet);
    } else if (const JsonValue* points = Open("sync_points")) {
      plan_.sync_feet.clear();
      plan_.sync_points.clear();
      for (const JsonValue& time : points->children) {
        plan_.sync_points.push_back(TakeTime(time, "a sync point"));
      }
      if (!plan_.sync_points.empty() && !errors_.any()) CheckSyncPoints(*points);
    }
  }

  void CheckSyncPoints(const JsonValue& list) {
    const std::vector<Ticks>& points = plan_.sync_points;
    if (points.size() > kMaxSyncPoints) {
      return Refuse(list, "there are more than " + Counted(kMaxSyncPoints, "sync point"),
                    "Use fewer, or slice the clip.");
    }
    if (plan_.duration() == 0) {
      return Refuse(list, "a clip of no length can have no sync points", "Remove them.");
    }
    Ticks span = 0;
    for (size_t i = 1; i < points.size(); ++i) {
      Ticks gap = points[i] - points[i - 1];
      if (gap < 0 && plan_.wrap == Wrap::kLoop) gap += plan_.duration();
      span += gap;
      if (gap <= 0 || span >= plan_.duration()) {
        return Refuse(list.children[i],
                      "the sync point at " + InSeconds(points[i] - plan_.begin) +
                          " is out of order, or repeats a point of the cycle",
                      "List rising times. Only a loop's may wrap round, once, and a clip's start "
                      "and end are one point.");
      }
    }
  }

  std::string ReadEventName(const JsonValue& name) {
    if (name.string.empty()) Refuse(name, "an event's name is empty", "Give it one.");
    return name.string;
  }

  PlannedEvent ReadEvent(const JsonValue& object) {
    PlannedEvent event = {.name = ReadEventName(object["name"]),
                          .duration = SecondsToTicks(object["duration"].number),
                          .text = object["payload"].string,
                          .number = object["payload"].number};
    const std::string subject = "the event " + Quoted(event.name);
    event.time = TakeTime(object["time"], subject);
    const bool loops = plan_.wrap == Wrap::kLoop;
    if (loops && event.duration > plan_.duration() + kEndSlack) {
      Refuse(object["duration"],
             subject + " lasts longer than the loop, which is " + InSeconds(plan_.duration()),
             "Shorten it to one lap at most.");
    }
    event.duration = std::min(event.duration, loops ? plan_.duration() : plan_.end - event.time);
    if (event.text.find('\0') != std::string::npos) {
      Refuse(object["payload"], subject + " has a zero character in its payload", "Remove it.");
    }
    return event;
  }

  void ReadEvents(const JsonValue& list) {
    plan_.events.clear();
    for (const JsonValue& object : list.children) plan_.events.push_back(ReadEvent(object));
  }

  // Whether the key's numbers can be stored.
  bool CheckUserValue(const JsonValue& value, const std::string& subject, size_t width,
                      bool is_quaternion) {
    double largest = 0;
    for (const JsonValue& part : value.children) largest = std::max(largest, std::abs(part.number));
    if (value.children.size() != width) {
      Refuse(value, subject + " has " + Counted(value.children.size(), "number"),
             (is_quaternion ? "Each key of a quaternion needs " : "Each key needs as many: ") +
                 Counted(width, "number") + ".");
    } else if (largest > kLargestNumber) {
      Refuse(value, subject + " is too large", "Keep its numbers within 1e9 either way.");
    } else if (is_quaternion && largest < 1e-30) {
      Refuse(value, subject + " is all zeros, which is no rotation", "No turn is [0, 0, 0, 1].");
    } else {
      return true;
    }
    return false;
  }

  UserChannel ReadUserChannel(const JsonValue& object) {
    const std::vector<JsonValue>& keys = object["keys"].children;
    if (keys.empty()) {
      Refuse(object, "the user channel " + Quoted(object.key) + " has no keys", "Give it one.");
      return {};
    }
    const std::string subject = "a key of the user channel " + Quoted(object.key);
    const bool is_quaternion = object["quaternion"].boolean;
    const size_t width = is_quaternion ? 4 : keys[0]["value"].children.size();
    const RawTrack blank = {.property = is_quaternion ? Property::kRotation : Property::kValue,
                            .interpolation = object["interpolation"].string == "step"
                                                 ? Interpolation::kStep
                                                 : Interpolation::kLinear};
    UserChannel channel = {object.key, std::vector(is_quaternion ? 1 : width, blank)};
    Ticks latest = 0;
    for (const JsonValue& key : keys) {
      const Ticks time = TakeTime(key["time"], subject);
      if (time < latest) {
        Refuse(key["time"], subject + " is earlier than the one before", "Sort the keys by time.");
      }
      latest = time;
      if (!CheckUserValue(key["value"], subject, width, is_quaternion)) break;
      for (RawTrack& part : channel.parts) part.times.push_back(TicksToSeconds(time));
      for (size_t i = 0; i < width; ++i) {
        channel.parts[is_quaternion ? 0 : i].values.push_back(
            static_cast<float>(key["value"].children[i].number));
      }
    }
    return channel;
  }

  void ReadUserChannels(const JsonValue& map) {
    plan_.user_channels.clear();
    std::map<NameHash, std::string_view> names;
    for (const JsonValue& object : map.children) {
      if (const auto [other, is_new] = names.emplace(HashName(object.key), object.key); !is_new) {
        Refuse(object, Quoted(object.key) + " has the same hash as " + Quoted(other->second),
               "Rename one of them.");
      }
      plan_.user_channels.push_back(ReadUserChannel(object));
    }
  }

  void ReadThresholds(const JsonValue& list) {
    plan_.thresholds.clear();
    for (const JsonValue& object : list.children) {
      plan_.thresholds.push_back({ReadEventName(object["name"]), MentionOf(object["channel"]),
                                  object["value"].number,
                                  static_cast<size_t>(object["component"].number)});
    }
  }

  void ReadAdditive(const JsonValue& object) {
    AdditivePlan& additive = plan_.additive.emplace(AdditivePlan{.place = PlaceOf(object)});
    if (object["rest"].boolean) {
      additive.base = AdditivePlan::Base::kRest;
      for (const char* other : {"clip", "time"}) {
        RefuseTogether(object, "rest", other, "Choose one reference pose.");
      }
    } else if (!object["clip"].is_null()) {
      additive.base = AdditivePlan::Base::kOtherClip;
      additive.time = SecondsToTicks(object["time"].number);
    } else {
      additive.time = TakeTime(object["time"], "the reference pose");
    }
  }

  const ClipKeys& keys_;
  ClipPlan& plan_;
  ClipErrors& errors_;
  std::string file_;
};

}  // namespace

ClipPlan FoldSteps(const std::vector<ClipKeys>& steps, Ticks take_duration, ClipErrors& errors) {
  ClipPlan plan = {.end = take_duration};
  for (const ClipKeys& keys : steps) {
    if (!errors.any()) StepReader(keys, plan, errors).Run();
  }
  return plan;
}

}  // namespace sinew::packer::internal
