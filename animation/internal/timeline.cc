#include "sinew/animation/internal/timeline.h"

#include "sinew/base/containers/span.h"

namespace sinew::internal {
namespace {

// The last key at or before the time, but never the very last. Most keys are evenly spaced.
size_t FindKey(const Ticks* times, size_t count, Ticks time) {
  auto key = Min(static_cast<size_t>(static_cast<int64_t>(Ratio(time, times[count - 1]) *
                                                          static_cast<uint32_t>(count - 1))),
                 count - 2);
  if (times[key] > time) {
    if (times[--key] <= time) return key;
  } else if (key + 2 == count || times[key + 1] > time) {
    return key;
  }
  key = 0;
  for (size_t spans = count - 1; spans > 1; spans -= spans / 2) {
    if (times[key + spans / 2] <= time) key += spans / 2;
  }
  return key;
}

constexpr Motion ToMotion(Float4 key) { return {key.x, key.y, key.z, key.w}; }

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

Motion Timeline::MotionAt(Ticks clip_time) const {
  const Ticks* times = sections_.root_times;
  const size_t key = FindKey(times, sections_.root_count, clip_time);
  const Motion from = ToMotion(sections_.root_keys[key]);
  return from + (ToMotion(sections_.root_keys[key + 1]) - from) *
                    Ratio(clip_time - times[key], times[key + 1] - times[key]);
}

Motion Timeline::MotionBetween(Ticks from, Ticks to) const {
  if (sections_.root_count == 0) return {};
  if (wrap_ != Wrap::kLoop) return After(MotionAt(SampleTime(from)), MotionAt(SampleTime(to)));
  const int64_t first = FloorDivide(from, duration_), last = FloorDivide(to, duration_);
  const Motion start = MotionAt(from - first * duration_), end = MotionAt(to - last * duration_);
  if (first == last) return After(start, end);
  const Motion laps = Repeated(MotionAt(duration_), Magnitude(last - first));
  return first < last ? After(start, laps * end) : After(laps * start, end);
}

void Timeline::MotionsFrom(Ticks origin, Ticks first, Ticks second, Motion (&motions)[2]) const {
  if (sections_.root_count == 0) return;
  const Ticks lap = wrap_ == Wrap::kLoop ? FloorDivide(origin, duration_) * duration_ : 0;
  if (Min(origin, Min(first, second)) < lap || Max(origin, Max(first, second)) > lap + duration_) {
    motions[0] = MotionBetween(origin, first);
    motions[1] = MotionBetween(origin, second);
    return;
  }
  const Motion start = MotionAt(origin - lap);
  const Turn back(-start.yaw);
  motions[0] = back(MotionAt(first - lap) - start);
  motions[1] = back(MotionAt(second - lap) - start);
}

Motion Timeline::Velocity() const {
  if (sections_.root_count == 0 || wrap_ == Wrap::kPingPong) return {};
  return ToMotion(sections_.root_keys[sections_.root_count - 1]) *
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

int Timeline::segment_count() const {
  if (sections_.sync_count == 0 || wrap_ == Wrap::kPingPong) return 0;
  return static_cast<int>(sections_.sync_count) + (loops() ? 0 : 1);
}

Timeline::Segment Timeline::SegmentAt(int64_t index, int count) const {
  const int own = segment_count();
  if (own != 0) count = own;
  const int64_t lap = FloorDivide(index, count);
  const auto within = static_cast<int>(index - lap * count);
  const auto point = [&](int i) -> Ticks {
    if (own == 0) return period() * i / count;
    if (loops()) return i < count ? sections_.sync_points[i] : sections_.sync_points[0] + duration_;
    return i == 0 ? 0 : i < count ? Min(sections_.sync_points[i - 1], duration_) : duration_;
  };
  // Unsigned, because after centuries of play it may wrap round.
  const auto laps =
      static_cast<Ticks>(static_cast<uint64_t>(lap) * static_cast<uint64_t>(period()));
  return {Limited(laps) + point(within), point(within + 1) - point(within)};
}

Phase Timeline::PhaseAtStart(int count) const {
  if (!loops()) return {};
  int64_t index = 0;
  Segment segment = SegmentAt(index, count);
  while (segment.start > 0) segment = SegmentAt(--index, count);
  return {index, segment.start == 0 ? 0 : Ratio(-segment.start, segment.length)};
}

}  // namespace sinew::internal
