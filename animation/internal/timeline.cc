#include "sinew/animation/internal/timeline.h"

#include "sinew/base/containers/span.h"

namespace sinew::internal {
namespace {

[[gnu::noinline]] size_t SearchKey(const ClipSections& clip, Ticks time) {
  size_t key = 0;
  for (size_t spans = clip.root_count - 1; spans > 1; spans -= spans / 2) {
    if (clip.root_times[key + spans / 2] <= time) key += spans / 2;
  }
  return key;
}

// The last key at or before the time, but never the very last. Most keys are evenly spaced.
SINEW_ALWAYS_INLINE inline size_t FindKey(const ClipSections& clip, Ticks time) {
  const auto guess = static_cast<size_t>(Min<int64_t>(
      static_cast<int64_t>(static_cast<float>(time) * clip.root_key_rate), clip.root_count - 2));
  const Ticks* times = clip.root_times + guess;
  return times[0] <= time && time < times[1] ? guess : SearchKey(clip, time);
}

constexpr Motion MotionOf(Float4 key) { return {key.x, key.y, key.z, key.w}; }

// From a key to the next, for each tick.
SINEW_ALWAYS_INLINE inline Motion SlopeAt(const ClipSections& clip, size_t key) {
  return (MotionOf(clip.root_keys[key + 1]) - MotionOf(clip.root_keys[key])) *
         Ratio(1, clip.root_times[key + 1] - clip.root_times[key]);
}

Motion MotionAt(const ClipSections& clip, Ticks time) {
  const size_t key = FindKey(clip, time);
  return MotionOf(clip.root_keys[key]) +
         SlopeAt(clip, key) * static_cast<double>(time - clip.root_times[key]);
}

// Both times are within the clip.
SINEW_ALWAYS_INLINE inline Motion ChangeBetween(const ClipSections& clip, Ticks from, Ticks to) {
  const size_t key = FindKey(clip, from);
  if (to < clip.root_times[key] || to > clip.root_times[key + 1])
    return MotionAt(clip, to) - MotionAt(clip, from);
  return SlopeAt(clip, key) * static_cast<double>(to - from);
}

Motion Repeated(Motion motion, int64_t times) {
  Motion all;
  for (; times > 0; times /= 2, motion = motion * motion) {
    if (times % 2 != 0) all = all * motion;
  }
  return all;
}

size_t CountBefore(Span<const EventEdge> edges, Ticks time) {
  size_t low = 0;
  for (size_t high = edges.size(); low < high;) {
    const size_t middle = low + (high - low) / 2;
    if (edges[middle].time < time) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

}  // namespace

Ticks Timeline::SampleTime(Ticks time) const {
  if (!loops()) return Confined(time);
  const Ticks within = time - FloorDivide(time, period()) * period();
  return within > duration_ ? period() - within : within;
}

Motion Timeline::MotionBetween(Ticks from, Ticks to) const {
  if (sections_.root_count == 0) return {};
  const auto at = [this](Ticks time) { return MotionAt(sections_, time); };
  if (wrap_ != Wrap::kLoop) return After(at(SampleTime(from)), at(SampleTime(to)));
  const int64_t first = FloorDivide(from, duration_), last = FloorDivide(to, duration_);
  const Motion start = at(from - first * duration_), end = at(to - last * duration_);
  if (first == last) return After(start, end);
  const Motion laps = Repeated(at(duration_), Magnitude(last - first));
  return first < last ? After(start, laps * end) : After(laps * start, end);
}

Travel Timeline::TravelBetween(Ticks origin, Ticks from, Ticks to) const {
  if (sections_.root_count == 0) return {};
  if (!sections_.root_turns) origin = from;  // Then every frame is the same.
  const Ticks lap = LapStart(origin);
  if (Min(origin, Min(from, to)) < lap || Max(origin, Max(from, to)) > lap + duration_) {
    const Motion start = MotionBetween(origin, from);
    return {MotionBetween(origin, to) - start, start.yaw};
  }
  const Motion change = ChangeBetween(sections_, from - lap, to - lap);
  if (!sections_.root_turns) return {change};
  const double yaw = MotionAt(sections_, origin - lap).yaw;
  return {Turn(-yaw)(change), MotionAt(sections_, from - lap).yaw - yaw};
}

Motion Timeline::Velocity() const {
  if (sections_.root_count == 0 || wrap_ == Wrap::kPingPong) return {};
  return MotionOf(sections_.root_keys[sections_.root_count - 1]) *
         Ratio(kTicksPerSecond, duration_);
}

void Timeline::Play(Playhead& playhead, Ticks step, Crossings* crossings, int& budget) const {
  if (step == 0) return;
  const Ticks from = Confined(playhead.time), to = Confined(from + step);
  const bool is_forward = step > 0;
  const bool stops = !loops() && to == (is_forward ? duration_ : 0);
  const int64_t arrival = playhead.arrival;
  playhead = {to, stops ? kStopped : kPlayed};
  if (crossings == nullptr || sections_.edge_count == 0) return;

  if (!loops()) {
    if (arrival == kStopped && from == to) return;
    const Ticks beyond = !stops ? to : is_forward ? to + 1 : to - 1;
    return CrossLap(0, from, beyond, is_forward, arrival == kStopped, *crossings, budget);
  }
  // A playhead that has come up to a seam has yet to cross the end of the lap before it.
  const int64_t first = FloorDivide(is_forward && arrival != kPlaced ? from - 1 : from, duration_);
  const int64_t laps = Magnitude(FloorDivide(to, duration_) - first);
  for (int64_t i = 0; i <= laps && --budget > 0; ++i) {
    CrossLap(is_forward ? first + i : first - i, from, to, is_forward,
             i > 0 && wrap_ == Wrap::kPingPong, *crossings, budget);
  }
}

// `skips_first` says that the instants where this lap is entered have fired already, as the move
// turns round there.
void Timeline::CrossLap(int64_t lap, Ticks from, Ticks to, bool is_forward, bool skips_first,
                        Crossings& crossings, int& budget) const {
  from -= lap * duration_;
  to -= lap * duration_;
  if (wrap_ == Wrap::kPingPong && lap % 2 != 0) {
    from = duration_ - from;
    to = duration_ - to;
    is_forward = !is_forward;
  }
  const Ticks entry = Min(Max<Ticks>(from, 0), duration_);
  const Span<const EventEdge> edges(sections_.edges, sections_.edge_count);
  const size_t low = CountBefore(edges, is_forward ? from : to + 1);
  const size_t count = CountBefore(edges, is_forward ? to : from + 1) - low;
  for (size_t i = 0; i < count && --budget > 0; ++i) {
    const EventEdge& edge = edges[is_forward ? low + i : low + count - 1 - i];
    EventKind kind = EventKind::kInstant;
    if (edge.side != EventEdge::Side::kInstant) {
      kind = (edge.side == EventEdge::Side::kStart) == is_forward ? EventKind::kBegin
                                                                  : EventKind::kEnd;
    } else if (skips_first && edge.time == entry) {
      continue;
    }
    crossings.Cross(static_cast<uint32_t>(edge.event), kind, Magnitude(edge.time - from));
  }
}

bool Timeline::IsQuiet(Ticks from, Ticks to) const {
  const Ticks lap = LapStart(from);
  if (from <= lap || to <= from || to >= lap + duration_) return false;
  const Span<const EventEdge> edges(sections_.edges, sections_.edge_count);
  const size_t next = CountBefore(edges, from - lap);
  return next == edges.size() || edges[next].time >= to - lap;
}

bool Timeline::IsInside(const EventRecord& event, Ticks time) const {
  const Ticks at = SampleTime(time), end = event.time + event.duration;
  return (at > event.time && at < end) || at + duration_ < end;
}

Event Timeline::EventAt(uint32_t index, EventKind kind) const {
  const EventRecord& record = sections_.events[index];
  return {.name = record.name,
          .text = record.text_hash,
          .number = static_cast<float>(record.number),
          .index = index,
          .kind = kind};
}

inline Timeline::Segment Timeline::SegmentOfFirstLap(int index, int count) const {
  const Ticks* points = sections_.sync_points;
  Ticks start, end;
  if (segment_count() == 0) {
    start = period() * index / count;
    end = period() * (index + 1) / count;
  } else if (loops()) {
    start = points[index];
    end = index + 1 < count ? points[index + 1] : points[0] + duration_;
  } else {
    start = index == 0 ? 0 : Min(points[index - 1], duration_);
    end = index + 1 < count ? Min(points[index], duration_) : duration_;
  }
  return {start, end - start};
}

Timeline::Segment Timeline::SegmentAt(int64_t index, int count) const {
  const int own = segment_count();
  if (own != 0) count = own;
  const int64_t lap = FloorDivide(index, count);
  const Segment first = SegmentOfFirstLap(static_cast<int>(index - lap * count), count);
  // Unsigned, because after centuries of play it may wrap round.
  const auto laps =
      static_cast<Ticks>(static_cast<uint64_t>(lap) * static_cast<uint64_t>(period()));
  return {Limited(laps) + first.start, first.length};
}

Phase Timeline::PhaseAtStart(int count) const {
  if (!loops()) return {};
  int64_t index = 0;
  Segment segment = SegmentAt(index, count);
  while (segment.start > 0) segment = SegmentAt(--index, count);
  return {index, segment.start == 0 ? 0 : Ratio(-segment.start, segment.length)};
}

}  // namespace sinew::internal
