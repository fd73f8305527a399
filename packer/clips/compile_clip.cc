// The outline of making a clip. docs/clips.md says what each key does.

#include "sinew/packer/clips/compile_clip.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <set>
#include <string>
#include <utility>

#include "sinew/animation/internal/clip_sections.h"
#include "sinew/packer/clips/internal/additive.h"
#include "sinew/packer/clips/internal/clip_errors.h"
#include "sinew/packer/clips/internal/clip_extras.h"
#include "sinew/packer/clips/internal/clip_plan.h"
#include "sinew/packer/clips/internal/close_loop.h"
#include "sinew/packer/clips/internal/feet.h"
#include "sinew/packer/clips/internal/reference_pose.h"
#include "sinew/packer/clips/internal/root_path.h"
#include "sinew/packer/clips/internal/shaped_clip.h"
#include "sinew/packer/clips/internal/thresholds.h"
#include "sinew/packer/clips/internal/track_keys.h"
#include "sinew/packer/compress/internal/rig.h"
#include "sinew/packer/raw/channel_order.h"
#include "sinew/packer/raw/limits.h"
#include "sinew/packer/support/digest.h"

namespace sinew::packer {
namespace internal {
namespace {

// A clip that ends nearer than this to where it began, in metres or radians, has stayed there.
constexpr double kLeastTravel = 0.001;

RootPath MakeRootPath(const RootPlan& plan, const ShapedClip& shaped, const Rig& rig,
                      double tolerance, ClipErrors& errors) {
  const Ticks duration = DurationOf(shaped.clip());
  RootPath path = shaped.root();
  if (!plan.joint) {
    Double3 velocity = plan.velocity;
    if (!plan.feet.empty()) {
      const RootPath turn = SteadyPath({}, plan.turn_rate, duration, tolerance);
      velocity = MeasureVelocity(shaped.clip(), rig, plan.feet, turn, errors);
    }
    path = SteadyPath(velocity, plan.turn_rate, duration, tolerance);
  }
  const auto fits = [](const RootKey& key) {
    return RootDistance(key, {}) <= sinew::internal::kLargestNumber;
  };
  if (std::ranges::all_of(path, fits)) return ThinPath(path, tolerance);
  errors.Add(plan.place, "the root motion goes farther than 1e9 metres or radians",
             "Check its units.");
  return {};
}

ClipExtras MakeExtras(const ClipPlan& plan, const ShapedClip& shaped, const Rig& rig,
                      const Precision& precision, ClipErrors& errors) {
  ClipExtras extras = {.duration = plan.duration(),
                       .wrap = plan.wrap,
                       .is_additive = plan.additive.has_value(),
                       .sync_points = plan.sync_points,
                       .events = plan.events,
                       .user_channels = plan.user_channels};
  for (Ticks& time : extras.sync_points) time -= plan.begin;
  for (PlannedEvent& event : extras.events) event.time -= plan.begin;
  for (UserChannel& channel : extras.user_channels) {
    for (RawTrack& part : channel.parts) SliceTrack(part, plan.begin, plan.end);
    CloseLoop(channel.parts, plan.duration(), plan.closing, /*keep_in_step=*/true);
  }

  const bool loops = plan.wrap == Wrap::kLoop;
  if (plan.root)
    extras.root = MakeRootPath(*plan.root, shaped, rig, precision.distance / 2, errors);
  if (!plan.sync_feet.empty()) {
    extras.sync_points =
        FindFootfalls(shaped.clip(), rig, plan.sync_feet, extras.root, loops, errors);
  }
  for (const Threshold& threshold : plan.thresholds) {
    const std::vector<PlannedEvent> stretches =
        FindStretches(threshold, shaped.clip(), rig, extras.user_channels, loops, errors);
    extras.events.insert(extras.events.end(), stretches.begin(), stretches.end());
  }
  return extras;
}

void NotePoses(const CompressedAnimation& poses, const ChannelOrder& order, Notes& notes) {
  notes.figures["duration"] = poses.duration;
  notes.figures["error_mm"] = poses.error * 1000;
  notes.exports["channels"] = {Hex(order.shape.channels_hash)};
}

void NoteExtras(const ClipExtras& extras, Notes& notes) {
  std::map<std::string, std::set<std::string>> exports;
  std::set<std::string> payloads;
  for (const PlannedEvent& event : extras.events) {
    exports["events"].insert(event.name);
    if (event.duration > 0) exports["windows"].insert(event.name);
    if (!event.text.empty()) payloads.insert(event.text);
  }
  if (!payloads.empty()) notes.names["payloads"].assign(payloads.begin(), payloads.end());
  for (const UserChannel& channel : extras.user_channels) {
    notes.names["user_channels"].push_back(channel.name);
  }
  if (extras.is_additive) exports["traits"].insert("additive");
  if (extras.wrap != Wrap::kClamp) exports["traits"].insert("loops");
  for (const Ticks time : extras.sync_points) {
    notes.series["sync_points"].push_back(TicksToSeconds(time));
  }
  if (!extras.root.empty()) {
    const RootKey& end = extras.root.back();
    const double distance = Length({end.position.x, 0, end.position.z});
    notes.figures["speed"] = distance / TicksToSeconds(extras.duration);
    notes.figures["turn_degrees"] = end.yaw * (180 / std::numbers::pi);
    if (distance > kLeastTravel) exports["traits"].insert("moves");
    if (std::abs(end.yaw) > kLeastTravel) exports["traits"].insert("turns");
  }
  for (const auto& [kind, names] : exports) notes.exports[kind].assign(names.begin(), names.end());
}

// Closing a loop and retargeting make frames however few keys there are.
void CheckResampling(Ticks length, const RawAnimation& take, const RawSkeleton& skeleton,
                     const std::string& what, const char* fix, ClipErrors& errors) {
  constexpr Ticks kResampledFrame = kTicksPerSecond / 60;
  uint64_t keys = 0;
  for (const RawTrack& track : take.tracks) keys += track.times.size();
  const uint64_t width = skeleton.joints.size() + skeleton.extra_channels.size();
  // These samples are all held at once, so a clip with few keys gets less than the usual allowance.
  const uint64_t most = std::min((uint64_t{1} << 21) + 64 * keys, SampleAllowance(keys));
  if (static_cast<uint64_t>(length / kResampledFrame) * width <= most) return;
  errors.Add({},
             what + " over " + InSeconds(length) + " takes more than " + Grouped(most) +
                 " samples, which is the limit for a clip of its size",
             fix);
}

std::optional<std::vector<uint8_t>> CompileAsItIs(const ClipOrder& order,
                                                  const Precision& precision, ByteOrder byte_order,
                                                  Notes& notes, Diagnostics& diagnostics) {
  std::optional<CompressedAnimation> poses =
      Compress(order.take, order.skeleton, precision, byte_order, diagnostics);
  if (!poses) return std::nullopt;
  const std::optional<ChannelOrder> channels = OrderChannels(order.skeleton, diagnostics);
  if (!channels) return std::nullopt;
  NotePoses(*poses, *channels, notes);
  return std::move(poses->bytes);
}

std::optional<std::vector<uint8_t>> CompileWithSteps(
    const ClipOrder& order, const ClipOrder* reference, const ClipTransfer* transfer,
    const Precision& precision, ByteOrder byte_order, Notes& notes, Diagnostics& diagnostics) {
  const std::optional<Rig> rig = MakeRig(order.skeleton, precision, diagnostics);
  if (!rig || !Validate(order.take, order.skeleton, diagnostics)) return std::nullopt;
  ClipErrors errors(order.take.name, diagnostics);
  const ClipPlan plan = FoldSteps(order.steps, DurationOf(order.take), errors);
  if (transfer != nullptr && plan.additive) {
    errors.Add(plan.additive->place, "an additive clip cannot be baked for another skeleton",
               "Layer it on the source's skeleton, and give the actor a 'retargeter'.");
  }
  CheckResampling(std::min(plan.closing, plan.duration()), order.take, order.skeleton,
                  "closing the loop", "Close it over less time.", errors);
  if (transfer != nullptr) {
    CheckResampling(plan.duration(), order.take, transfer->skeleton, "retargeting",
                    "Check its frame rate, or slice it with 'from' and 'to'.", errors);
  }
  if (errors.any()) return std::nullopt;
  const ShapedClip shaped(order.take, *rig, plan, errors);
  if (errors.any()) return std::nullopt;
  ClipExtras extras = MakeExtras(plan, shaped, *rig, precision, errors);
  if (errors.any()) return std::nullopt;

  std::optional<CompressedAnimation> poses;
  std::optional<ChannelOrder> channels = rig->order;
  if (transfer != nullptr) {
    channels = OrderChannels(transfer->skeleton, diagnostics);
    poses = Compress(transfer->convert(shaped.clip()), transfer->skeleton, precision, byte_order,
                     diagnostics);
    for (RootKey& key : extras.root) key.position = key.position * transfer->scale;
  } else if (!plan.additive) {
    poses = Compress(shaped.clip(), order.skeleton, precision, byte_order, diagnostics);
  } else if (const auto base =
                 ReferencePose(*plan.additive, plan, shaped, *rig, reference, errors)) {
    poses = CompressAdditive(shaped.clip(), *rig, *base, plan.additive->place, byte_order, errors);
  }
  if (!poses || !channels) return std::nullopt;
  NotePoses(*poses, *channels, notes);
  NoteExtras(extras, notes);
  if (const Ticks whole = DurationOf(order.take); whole != plan.duration()) {
    notes.figures["take_duration"] = TicksToSeconds(whole);
  }
  return WithSections(poses->bytes, extras, byte_order);
}

}  // namespace
}  // namespace internal

std::optional<std::vector<uint8_t>> CompileClip(const ClipOrder& order, const ClipOrder* reference,
                                                const Precision& precision, ByteOrder byte_order,
                                                Notes& notes, Diagnostics& diagnostics) {
  if (std::ranges::all_of(order.steps, [](const ClipKeys& keys) { return keys.empty(); })) {
    return internal::CompileAsItIs(order, precision, byte_order, notes, diagnostics);
  }
  return internal::CompileWithSteps(order, reference, /*transfer=*/nullptr, precision, byte_order,
                                    notes, diagnostics);
}

std::optional<std::vector<uint8_t>> CompileTransferredClip(const ClipOrder& order,
                                                           const ClipTransfer& transfer,
                                                           const Precision& precision,
                                                           ByteOrder byte_order, Notes& notes,
                                                           Diagnostics& diagnostics) {
  return internal::CompileWithSteps(order, /*reference=*/nullptr, &transfer, precision, byte_order,
                                    notes, diagnostics);
}

}  // namespace sinew::packer
