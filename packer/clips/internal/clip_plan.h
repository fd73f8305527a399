#ifndef SINEW_PACKER_CLIPS_INTERNAL_CLIP_PLAN_H_
#define SINEW_PACKER_CLIPS_INTERNAL_CLIP_PLAN_H_

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "sinew/animation/wrap.h"
#include "sinew/base/ticks.h"
#include "sinew/packer/clips/internal/clip_errors.h"
#include "sinew/packer/modules/clip_keys.h"
#include "sinew/packer/raw/raw_animation.h"
#include "sinew/packer/support/diagnostics.h"
#include "sinew/packer/support/double_math.h"

namespace sinew::packer::internal {

// A time this far past a clip's end means the end, as durations are often rounded.
inline constexpr Ticks kEndSlack = kTicksPerSecond / 1000;

// The name of a joint or channel, and where the user wrote it.
struct Mention {
  std::string name;
  Place place;
};

using MirrorPairs = std::vector<std::pair<Mention, Mention>>;

struct RootPlan {
  Place place;

  std::optional<Mention> joint;
  std::array<bool, 3> axes = {true, false, true};
  bool yaw = false;

  // Without a joint:
  Double3 velocity;
  std::vector<Mention> feet;
  double turn_rate = 0;  // In radians a second.
};

struct PlannedEvent {
  std::string name;
  Ticks time = 0, duration = 0;
  std::string text;
  double number = 0;
};

struct UserChannel {
  std::string name;
  // One rotation, or one value for each number. They have the same times.
  std::vector<RawTrack> parts;

  bool is_quaternion() const { return parts[0].property == Property::kRotation; }
};

struct Threshold {
  std::string event;
  Mention channel;
  double value = 0;
  size_t component = 0;
};

struct AdditivePlan {
  enum class Base { kOwnPose, kRest, kOtherClip };

  Place place;
  Base base = Base::kOwnPose;
  Ticks time = 0;         // For kOtherClip, in that clip's time.
  bool mirrored = false;  // A later step mirrors the clip, and so its reference too.
};

// What all of a clip's steps come to. Times are the take's.
struct ClipPlan {
  Ticks duration() const { return end - begin; }

  Ticks begin = 0, end = 0;
  Wrap wrap = Wrap::kClamp;
  Ticks closing = 0;

  bool mirror = false;
  Place mirror_place;
  MirrorPairs mirror_pairs;

  std::optional<RootPlan> root;

  std::vector<Ticks> sync_points;  // Within the slice, in the order of the cycle.
  std::vector<Mention> sync_feet;
  std::vector<PlannedEvent> events;  // They start within the slice.
  std::vector<UserChannel> user_channels;
  std::vector<Threshold> thresholds;

  std::optional<AdditivePlan> additive;
};

// Names are not looked up yet. The plan is of no use if there are errors.
ClipPlan FoldSteps(const std::vector<ClipKeys>& steps, Ticks take_duration, ClipErrors& errors);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_CLIPS_INTERNAL_CLIP_PLAN_H_
