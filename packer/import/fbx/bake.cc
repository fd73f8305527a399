#include "sinew/packer/import/fbx/bake.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <optional>
#include <string>
#include <vector>

#include "sinew/packer/support/text.h"

namespace sinew::packer::internal::fbx {
namespace {

// Keys are baked frames if this many gaps in a row are no longer than this.
constexpr size_t kLeastFrames = 3;
constexpr double kLongestFrame = 1 / 23.9;
// A corner or an upright tangent is followed no closer.
constexpr double kShortestPiece = 1e-4;
// Between two knots. So one wild key can't use up the work that all the others allow.
constexpr size_t kMaxPieces = 65'536;
// Two are irrational, so that no whole number of turns looks like standing still.
constexpr double kProbes[] = {0.5, 1 - std::numbers::phi / 2, 2 * std::numbers::sqrt2 - 2};

constexpr char kCheckKeys[] =
    "Check the keys' times and values, or bake the animation when exporting.";

// A time at which the signal may have a corner.
struct Knot {
  Tick time;
  Tick frame_end;  // Later than `time` if a baked frame starts here.
  bool may_jump;
};

struct Point {
  Tick time;
  Sample value;
};

// The signal between two knots. Its ends are the values from within, if it jumps there.
struct Piece {
  Point from, to;
  bool is_frame = false;
  Sample leaving = {{}, 0}, arriving = {{}, 0};  // Slopes, in units a second.
};

Sample Difference(Sample a, Sample b) { return a + b * -1; }
double Size(Sample sample) { return std::sqrt(Dot(sample, sample)); }

class Baker {
 public:
  Baker(const Signal& signal, const Take& take, Ledger& ledger)
      : signal_(signal), take_(take), ledger_(ledger) {}

  RawTrack Run() {
    track_ = {.channel = signal_.channel, .property = signal_.property};
    const Point first = {take_.start, At(take_.start, {})};
    std::vector<Piece> pieces = CutAtKnots(first);
    const bool is_linear = std::ranges::all_of(pieces, [&](const Piece& piece) {
      return piece.is_frame || IsTooShort(piece) || Follows(piece, &Baker::OnLine);
    });
    const auto is_still = [&](const Piece& piece) {
      return IsClose(piece.from.value, first.value) && IsClose(piece.to.value, first.value);
    };
    if (is_linear && std::ranges::all_of(pieces, is_still)) pieces.clear();

    track_.interpolation = is_linear ? Interpolation::kLinear : Interpolation::kCubic;
    AddKey(first);
    for (const Piece& piece : pieces) {
      pieces_in_gap_ = 1;
      is_linear ? AddPiece(piece) : AddCubics(piece);
    }
    return std::move(track_);
  }

 private:
  bool is_rotation() const { return signal_.property == Property::kRotation; }
  double Seconds(Tick ticks) const {
    return static_cast<double>(ticks) / static_cast<double>(take_.ticks_per_second);
  }
  double Seconds(const Piece& piece) const { return Seconds(piece.to.time - piece.from.time); }
  bool IsTooShort(const Piece& piece) const { return Seconds(piece) < kShortestPiece; }

  bool IsClose(Sample a, Sample b) const {
    constexpr double kFloatRounding = 2e-7;
    return Size(Difference(a, b)) <= signal_.tolerance + kFloatRounding * Size(b);
  }

  [[noreturn]] void Fail(const std::string& fault, Tick time, const char* fix = "") const {
    take_.stack->record.Fail("in the take " + Quoted(take_.stack->name) + ", " +
                                 Quoted(signal_.channel) + " " + fault + " at " +
                                 Digits(Seconds(time - take_.start)) + " s",
                             fix);
  }

  // A rotation gets the sign that is nearer to `near`.
  Sample At(Tick time, Sample near) {
    ledger_.Work(take_.stack->record, signal_.work * Ledger::kStepsOfPose,
                 "following the curves up to here", kCheckKeys);
    const Sample value = signal_.at(time);
    if (!IsOrdinary(Size(value))) Fail("is too large for a 32-bit float", time);
    return is_rotation() && Dot(value, near) < 0 ? value * -1 : value;
  }

  void AddKnots(const Curve& curve, std::vector<Knot>& knots) const {
    const std::vector<Tick> times = curve.KeyTimes(take_.start, take_.stop, ledger_);
    const size_t old_size = knots.size();
    ledger_.CheckRoom(take_.stack->record, times.size(), sizeof(Knot) + sizeof(Piece));
    // Each turn takes one run of keys that are close together.
    for (size_t first = 0, last = 0; first < times.size(); first = ++last) {
      while (last + 1 < times.size() && Seconds(times[last + 1] - times[last]) <= kLongestFrame) {
        ++last;
      }
      const bool is_baked = last - first >= kLeastFrames;
      for (size_t i = first; i <= last; ++i) {
        knots.push_back({times[i], times[is_baked && i < last ? i + 1 : i], curve.may_jump()});
      }
    }
    std::inplace_merge(knots.begin(), knots.begin() + static_cast<ptrdiff_t>(old_size), knots.end(),
                       [](const Knot& a, const Knot& b) { return a.time < b.time; });
  }

  // One for each time, from the start of the take to its end.
  std::vector<Knot> FindKnots() const {
    std::vector<Knot> knots = {{take_.start, take_.start, false}, {take_.stop, take_.stop, false}};
    for (const Curve* const curve : signal_.curves) {
      ledger_.Spend(take_.stack->record, knots.size(), 1);
      AddKnots(*curve, knots);
      size_t last = 0;
      for (const Knot& knot : knots) {
        if (knot.time != knots[last].time) knots[++last] = knot;
        knots[last].frame_end = std::max(knots[last].frame_end, knot.frame_end);
        knots[last].may_jump |= knot.may_jump;
      }
      knots.resize(last + 1);
    }
    return knots;
  }

  std::vector<Piece> CutAtKnots(Point from) {
    std::vector<Piece> pieces;
    if (signal_.curves.empty()) return pieces;
    const std::vector<Knot> knots = FindKnots();
    ledger_.CheckRoom(take_.stack->record, knots.size(), sizeof(Knot) + sizeof(Piece));
    pieces.reserve(knots.size());
    Tick frame_end = take_.start;
    for (size_t i = 1; i < knots.size(); ++i) {
      if (knots[i - 1].may_jump) from.value = At(from.time + 1, from.value);
      const Point to = {knots[i].time, At(knots[i].time - knots[i].may_jump, from.value)};
      frame_end = std::max(frame_end, knots[i - 1].frame_end);
      pieces.push_back({from, to, to.time <= frame_end});
      from = to;
    }
    if (knots.back().may_jump) {
      const Point last = {take_.stop, At(take_.stop, from.value)};
      pieces.push_back({last, last});
    }
    return pieces;
  }

  Sample OnLine(const Piece& piece, double u) const {
    if (is_rotation()) return Slerp(piece.from.value, piece.to.value, u);
    return piece.from.value * (1 - u) + piece.to.value * u;
  }

  Sample OnCubic(const Piece& piece, double u) const {
    const double v = 1 - u;
    const Sample bend = Difference(piece.leaving * v, piece.arriving * u) * Seconds(piece);
    const Sample value = piece.from.value * (v * v * (1 + 2 * u)) +
                         piece.to.value * (u * u * (1 + 2 * v)) + bend * (u * v);
    return is_rotation() ? Normalize(value) : value;
  }

  bool Follows(const Piece& piece, Sample (Baker::*shape)(const Piece&, double) const) {
    const auto ticks = static_cast<double>(piece.to.time - piece.from.time);
    return std::ranges::all_of(kProbes, [&](double probe) {
      const auto offset = static_cast<Tick>(probe * ticks);
      const Sample expected = (this->*shape)(piece, static_cast<double>(offset) / ticks);
      return IsClose(expected, At(piece.from.time + offset, expected));
    });
  }

  // The slope of a parabola through three samples, just on the side that `step` leads to.
  Sample SlopeAt(const Point& point, Tick step) {
    const Tick time = point.time + (step > 0 ? 1 : -1);
    const Sample base = At(time, point.value);
    const Sample near = Difference(At(time + step, base), base);
    const Sample far = Difference(At(time + 2 * step, base), base);
    return Difference(near * 4, far) * (0.5 / Seconds(step));
  }

  void AddCubics(Piece piece) {
    const Tick ticks = piece.to.time - piece.from.time;
    if (is_rotation() && Dot(piece.from.value, piece.to.value) < 0) {
      piece.to.value = piece.to.value * -1;
    }
    if (piece.is_frame || IsTooShort(piece)) {
      const double rate = ticks > 0 ? 1 / Seconds(piece) : 0;
      piece.leaving = piece.arriving = Difference(piece.to.value, piece.from.value) * rate;
      AddPiece(piece);
      return;
    }
    const Tick step = ticks / 16384 + 1;
    piece.leaving = SlopeAt(piece.from, step);
    piece.arriving = SlopeAt(piece.to, -step);
    if (Follows(piece, &Baker::OnCubic)) {
      AddPiece(piece);
      return;
    }
    if (++pieces_in_gap_ > kMaxPieces) {
      Fail("needs more pieces between two keys than the limit of " + Grouped(kMaxPieces),
           piece.from.time, kCheckKeys);
    }
    // Halving gives the tracks of a take the same times, which they then share when packed.
    const Tick half = piece.from.time + ticks / 2;
    const Point middle = {half, At(half, piece.from.value)};
    AddCubics({piece.from, middle});
    AddCubics({middle, piece.to});
  }

  void AddPiece(Piece piece) {
    if (is_rotation() && Dot(last_value_, piece.from.value) < 0) {
      for (Sample* part : {&piece.from.value, &piece.to.value, &piece.leaving, &piece.arriving}) {
        *part = *part * -1;
      }
    }
    if (!IsClose(last_value_, piece.from.value)) AddKey(piece.from);  // A jump.
    if (piece.to.time == piece.from.time) return;
    if (track_.interpolation == Interpolation::kCubic) {
      track_.values.resize(track_.values.size() - static_cast<size_t>(Width(signal_.property)));
      AddNumbers(piece.leaving);
    }
    AddKey(piece.to, piece.arriving);
  }

  void AddKey(const Point& point, Sample arriving = {{}, 0}) {
    ledger_.Spend(take_.stack->record, 1, sizeof(Point));
    const bool is_cubic = track_.interpolation == Interpolation::kCubic;
    track_.times.push_back(Seconds(point.time - take_.start));
    if (is_cubic) AddNumbers(arriving);
    AddNumbers(point.value);
    if (is_cubic) AddNumbers({{}, 0});  // The next piece fills this in.
    last_value_ = point.value;
  }

  void AddNumbers(Sample sample) {
    const auto [x, y, z] = Narrow(sample.xyz);
    const float numbers[] = {x, y, z, static_cast<float>(sample.w)};
    track_.values.insert(track_.values.end(), numbers, numbers + Width(signal_.property));
  }

  const Signal& signal_;
  const Take& take_;
  Ledger& ledger_;
  RawTrack track_;
  Sample last_value_;
  size_t pieces_in_gap_ = 0;
};

}  // namespace

RawTrack Bake(const Signal& signal, const Take& take, Ledger& ledger) {
  return Baker(signal, take, ledger).Run();
}

}  // namespace sinew::packer::internal::fbx
