#include "sinew/packer/clips/internal/clip_extras.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <string>
#include <tuple>

#include "sinew/animation/internal/clip_sections.h"
#include "sinew/base/hash/name.h"
#include "sinew/packer/clips/internal/track_keys.h"
#include "sinew/packer/link/asset_writer.h"

namespace sinew::packer::internal {
namespace {

using sinew::internal::EventEdge;
using sinew::internal::EventRecord;
using sinew::internal::SectionTag;
using sinew::internal::UserChannelRecord;

template <typename... Lists>
void Begin(AssetWriter& writer, SectionTag tag, const Lists&... counted) {
  writer << static_cast<uint32_t>(tag);
  ((writer << static_cast<uint32_t>(counted.size())), ...);
}

// Closing a loop can carry a number that was within the limit past it.
Float4 Stored(const KeyValue& value) {
  const auto at = [&](size_t i) {
    constexpr double kLimit = sinew::internal::kLargestNumber;
    return static_cast<float>(std::clamp(NumberOf(value, i), -kLimit, kLimit));
  };
  return {at(0), at(1), at(2), at(3)};
}

void WriteSyncPoints(AssetWriter& writer, std::vector<Ticks> points, Ticks duration) {
  for (size_t i = 1; i < points.size(); ++i) {
    if (points[i] < points[0]) points[i] += duration;
  }
  Begin(writer, SectionTag::kSyncPoints, points);
  writer.Array(points);
}

void WriteRootMotion(AssetWriter& writer, const RootPath& path) {
  std::vector<Ticks> times(path.size());
  std::vector<Float4> keys(path.size());
  for (size_t i = 0; i < path.size(); ++i) {
    times[i] = path[i].time;
    keys[i] = Stored({path[i].position, path[i].yaw});
  }
  Begin(writer, SectionTag::kRootMotion, times);
  writer.Array(times);
  writer.Array(keys);
}

void WriteEvents(AssetWriter& writer, std::vector<PlannedEvent> events, Ticks duration) {
  std::ranges::stable_sort(events, {}, &PlannedEvent::time);
  std::vector<EventRecord> records;
  std::vector<EventEdge> edges;
  std::string text(1, '\0');
  std::map<std::string, size_t> text_starts = {{"", 0}};
  for (const PlannedEvent& event : events) {
    const auto [start, is_new] = text_starts.emplace(event.text, text.size());
    if (is_new) text.append(event.text).push_back('\0');
    const Ticks end = event.time + event.duration;
    if (event.duration == 0) {
      edges.push_back({event.time, EventEdge::Side::kInstant, records.size()});
    } else {
      edges.push_back({event.time, EventEdge::Side::kStart, records.size()});
      edges.push_back(
          {end > duration ? end - duration : end, EventEdge::Side::kEnd, records.size()});
    }
    records.push_back({HashName(event.name), event.text.empty() ? 0 : HashName(event.text),
                       start->second, event.number, event.time, event.duration});
  }
  std::ranges::sort(edges, {},
                    [](const EventEdge& e) { return std::tuple(e.time, e.side, e.event); });
  Begin(writer, SectionTag::kEvents, records, edges, text);
  writer.Array(records);
  writer.Array(edges);
  writer.Array(text);
}

void AppendKeys(const UserChannel& channel, std::vector<Ticks>& times,
                std::vector<Float4>& values) {
  const std::vector<RawTrack>& parts = channel.parts;
  const TrackCurve curve(parts[0]);
  for (size_t key = 0; key < curve.times().size(); ++key) {
    const auto at = [&](size_t i) -> double { return i < parts.size() ? parts[i].values[key] : 0; };
    times.push_back(curve.times()[key]);
    values.push_back(Stored(channel.is_quaternion() ? curve.Within({.key = key})
                                                    : KeyValue{{at(0), at(1), at(2)}, at(3)}));
  }
}

void WriteUserChannels(AssetWriter& writer, const std::vector<UserChannel>& channels) {
  std::map<NameHash, const UserChannel*> by_name;
  for (const UserChannel& channel : channels) by_name[HashName(channel.name)] = &channel;
  std::vector<UserChannelRecord> records;
  std::vector<Ticks> times;
  std::vector<Float4> values;
  for (const auto& [name, channel] : by_name) {
    const RawTrack& first = channel->parts[0];
    const bool steps = first.interpolation == Interpolation::kStep;
    records.push_back({name, times.size(), first.times.size(),
                       (steps ? UserChannelRecord::kSteps : 0) |
                           (channel->is_quaternion() ? UserChannelRecord::kQuaternion : 0)});
    AppendKeys(*channel, times, values);
  }
  Begin(writer, SectionTag::kUserChannels, records, times);
  writer.Array(records);
  writer.Array(times);
  writer.Array(values);
}

}  // namespace

std::vector<uint8_t> WithSections(const std::vector<uint8_t>& poses, const ClipExtras& extras,
                                  ByteOrder byte_order) {
  AssetWriter writer(byte_order);
  writer.Array(poses);
  if (extras.wrap != Wrap::kClamp || extras.is_additive) {
    Begin(writer, SectionTag::kPlayback);
    writer << static_cast<uint8_t>(extras.wrap) << extras.is_additive;
  }
  if (!extras.sync_points.empty()) WriteSyncPoints(writer, extras.sync_points, extras.duration);
  if (!extras.root.empty()) WriteRootMotion(writer, extras.root);
  if (!extras.events.empty()) WriteEvents(writer, extras.events, extras.duration);
  if (!extras.user_channels.empty()) WriteUserChannels(writer, extras.user_channels);
  return writer.Finish();
}

}  // namespace sinew::packer::internal
