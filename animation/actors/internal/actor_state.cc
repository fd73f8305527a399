#include "sinew/animation/actors/internal/actor_state.h"

#include "sinew/animation/internal/mixed_hash.h"
#include "sinew/animation/internal/ranges.h"

namespace sinew::internal {
namespace {

// With no padding, equal states have equal bytes.
static_assert(sizeof(ActorHeader) == 264 && sizeof(Attachment) == 64 && sizeof(Parameter) == 24 &&
              sizeof(Event) == 48 && sizeof(OpenEvent) == 64);

bool IsWithin(Ticks time, Ticks limit) { return time >= 0 && time <= limit; }

// The game gets these as they are.
bool IsInRange(const Event& event) {
  return event.kind <= EventKind::kStopped && sinew::IsFinite(event.number) &&
         sinew::IsFinite(event.weight);
}

bool IsInRange(const Parameter& parameter) {
  const auto [x, y, z] = parameter.value;
  return Abs(x) <= kLargestNumber && Abs(y) <= kLargestNumber && Abs(z) <= kLargestNumber &&
         IsWithin(parameter.trigger_age, kLongestTime);
}

}  // namespace

bool IsSound(const Location& location) {
  return sinew::IsFinite(location.x) && sinew::IsFinite(location.y) &&
         sinew::IsFinite(location.z) && Abs(Dot(location.rotation, location.rotation) - 1) < 0.01f;
}

bool ActorLayout::Finish(uint64_t names) {
  uint64_t end = sizeof(ActorHeader) + (parameter_count + uint64_t{1}) * sizeof(Parameter);
  const auto take = [&end](uint64_t count, size_t each, size_t alignment = 8) {
    const uint64_t start = RoundUp(end, alignment);
    end = start + count * each;
    return static_cast<uint32_t>(start);
  };
  graph = take(graph_size, 1);
  cut_shares = take(cut_share_count(), sizeof(float));
  open_events = take(open_capacity(), sizeof(OpenEvent));
  events = take(event_capacity, sizeof(Event));
  hidden = take(mesh_count, 1);
  attachments = take(attachment_capacity, sizeof(Attachment));
  scales = take(joint_count, sizeof(Float3));
  corrections = take(corrections_size + uint64_t{query_count} * sizeof(GroundQuery), 1);
  history = take(keeps_poses ? PoseHistory::kPoses * played_shape.storage_size() : 0,
                 sizeof(PoseStorage), alignof(PoseStorage));
  size = take(0, 0);

  hash = Mixed(Mixed(Mixed(graph_hash, corrections_hash), names), shape.channels_hash);
  hash = Mixed(hash, played_shape.channels_hash);
  const uint32_t counts[] = {event_capacity, attachment_capacity, joint_count, level_count, size};
  for (const uint32_t count : counts) hash = Mixed(hash, count);
  return end <= uint64_t{1} << 28;
}

bool ActorState::IsSound() const {
  const ActorHeader& h = header();
  bool is_sound = IsWithin(h.clock, kFarthestTime) && internal::IsSound(h.location) &&
                  IsFinite(h.motion) && h.events.reported <= events().size() &&
                  h.events.open <= open_events().size() && h.level <= layout_.level_count &&
                  h.interval >= 1 && h.interval <= ActorHeader::kLongestInterval &&
                  IsWithin(h.warp.time_left, kLongestTime) && internal::IsSound(h.warp.target) &&
                  IsFinite(h.warp.remaining) && h.attachment_count <= layout_.attachment_capacity &&
                  (!layout_.keeps_poses || shown().IsSound(h.clock));
  if (!is_sound) return false;
  if (has_corrections()) {
    is_sound =
        IsWithin(last_correction().clock, h.clock) && internal::IsSound(last_correction().location);
  }
  for (const Event& event : events().first(h.events.reported)) is_sound &= IsInRange(event);
  for (const OpenEvent& open : open_events().first(h.events.open)) {
    is_sound &= IsInRange(open.event) && open.stage <= OpenEvent::Stage::kOver;
  }
  for (const Parameter& parameter : parameters()) is_sound &= IsInRange(parameter);
  for (const Attachment& attachment : attachments()) is_sound &= sinew::IsFinite(attachment.offset);
  for (const Float3 scale : scales()) is_sound &= sinew::IsFinite(scale);
  return is_sound;
}

}  // namespace sinew::internal
