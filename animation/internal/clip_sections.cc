#include "sinew/animation/internal/clip_sections.h"

#include <stddef.h>

#include "sinew/base/containers/span.h"
#include "sinew/base/math/scalar.h"
#include "sinew/base/simd/float_mode.h"
#include "sinew/partitions/asset_reader.h"

namespace sinew::internal {
namespace {

// Whether each is at least `gap` after the one before, and all are from 0 to `last`.
bool AreInOrder(Span<const Ticks> times, Ticks gap, Ticks last) {
  Ticks least = 0;
  for (const Ticks time : times) {
    if (time < least || time > last) return false;
    least = time + gap;
  }
  return !times.empty();
}

bool AreSmall(Span<const Float4> keys) {
  for (const float number : Span(reinterpret_cast<const float*>(keys.data()), 4 * keys.size())) {
    if (!(Abs(number) <= kLargestNumber)) return false;
  }
  return true;
}

bool ReadPlayback(AssetReader& reader, ClipSections& clip, bool* is_additive) {
  uint8_t wrap = 0;
  reader >> wrap >> *is_additive;
  clip.wrap = static_cast<Wrap>(wrap);
  return clip.wrap >= Wrap::kClamp && clip.wrap <= Wrap::kPingPong;
}

bool ReadSyncPoints(AssetReader& reader, Ticks duration, ClipSections& clip) {
  reader >> clip.sync_count;
  const Span<const Ticks> times = reader.Array<Ticks>(clip.sync_count);
  clip.sync_points = times.data();
  return AreInOrder(times, 1, 2 * duration) && times.size() <= kMaxSyncPoints &&
         times.front() <= duration && times.back() - times.front() < duration;
}

void MeasureRootMotion(ClipSections* clip, Ticks duration) {
  const auto ticks = static_cast<float>(duration);
  clip->root_speed =
      Length(Xyz(clip->root_keys[clip->root_count - 1])) * (float{kTicksPerSecond} / ticks);
  clip->root_key_rate = static_cast<float>(clip->root_count - 1) / ticks;
  for (const Float4& key : Span(clip->root_keys, clip->root_count)) clip->root_turns |= key.w != 0;
}

bool ReadRootMotion(AssetReader& reader, Ticks duration, ClipSections& clip) {
  reader >> clip.root_count;
  const Span<const Ticks> times = reader.Array<Ticks>(clip.root_count);
  const Span<const Float4> keys = reader.Array<Float4>(clip.root_count);
  clip.root_times = times.data();
  clip.root_keys = keys.data();
  const bool is_sound = keys.size() >= 2 && AreInOrder(times, 1, duration) && times.front() == 0 &&
                        times.back() == duration && AreSmall(keys);
  if (is_sound) WithIeeeFloats(MeasureRootMotion, &clip, duration);
  return is_sound;
}

bool ReadEvents(AssetReader& reader, Ticks duration, ClipSections& clip) {
  uint32_t text_bytes = 0;
  reader >> clip.event_count >> clip.edge_count >> text_bytes;
  const Span<const EventRecord> events = reader.Array<EventRecord>(clip.event_count);
  const Span<const EventEdge> edges = reader.Array<EventEdge>(clip.edge_count);
  const Span<const char> text = reader.Array<char>(text_bytes);
  clip.events = events.data();
  clip.edges = edges.data();
  clip.text = text.data();

  const auto is_within = [duration](Ticks time) { return time >= 0 && time <= duration; };
  for (const EventRecord& event : events) {
    if (event.text_start >= text.size() || !(Abs(event.number) <= kLargestNumber) ||
        !is_within(event.time) || !is_within(event.duration)) {
      return false;
    }
  }
  Ticks least = 0;
  for (const EventEdge& edge : edges) {
    if (edge.time < least || edge.time > duration || edge.side > EventEdge::Side::kStart ||
        edge.event >= events.size()) {
      return false;
    }
    least = edge.time;
  }
  return !text.empty() && text.back() == '\0' && events.size() <= INT32_MAX;
}

bool ReadUserChannels(AssetReader& reader, Ticks duration, ClipSections& clip) {
  uint32_t key_count = 0;
  reader >> clip.user_channel_count >> key_count;
  const auto channels = reader.Array<UserChannelRecord>(clip.user_channel_count);
  const Span<const Ticks> times = reader.Array<Ticks>(key_count);
  const Span<const Float4> values = reader.Array<Float4>(key_count);
  clip.user_channels = channels.data();
  clip.user_times = times.data();
  clip.user_values = values.data();

  size_t end = 0;
  for (const UserChannelRecord& channel : channels) {
    if (channel.first_key != end || channel.key_count > values.size() - end ||
        (&channel != channels.data() && (&channel - 1)->name >= channel.name) ||
        !AreInOrder(times.subspan(end, static_cast<size_t>(channel.key_count)), 0, duration)) {
      return false;
    }
    end += static_cast<size_t>(channel.key_count);
  }
  return end == values.size() && AreSmall(values) && channels.size() <= INT32_MAX;
}

}  // namespace

Status ClipSections::Load(AssetReader& reader, Ticks duration, bool* is_additive) {
  bool is_sound = duration <= kLongestTime;
  for (uint32_t tag = 0, last = 0; is_sound && reader.has_more(); last = tag) {
    reader >> tag;
    switch (static_cast<SectionTag>(tag > last ? tag : 0)) {
      case SectionTag::kPlayback:
        is_sound = ReadPlayback(reader, *this, is_additive);
        break;
      case SectionTag::kSyncPoints:
        is_sound = ReadSyncPoints(reader, duration, *this);
        break;
      case SectionTag::kRootMotion:
        is_sound = ReadRootMotion(reader, duration, *this);
        break;
      case SectionTag::kEvents:
        is_sound = ReadEvents(reader, duration, *this);
        break;
      case SectionTag::kUserChannels:
        is_sound = ReadUserChannels(reader, duration, *this);
        break;
      default:
        is_sound = false;
    }
  }
  SINEW_RETURN_IF_ERROR(reader.status());
  if (is_sound) return {};
  return {StatusCode::kCorrupt, "a clip is too long, or has a damaged section"};
}

}  // namespace sinew::internal
