#include "sinew/packer/import/fbx/tangents.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <optional>

namespace sinew::packer::internal::fbx {
namespace {

// The flags of a key.
constexpr uint32_t kConstant = 0x2;
constexpr uint32_t kCubic = 0x8;
constexpr uint32_t kTakesNextValue = 0x100;  // With kConstant.
constexpr uint32_t kTcb = 0x200;
constexpr uint32_t kUser = 0x400;
constexpr uint32_t kClamped = 0x1000;
constexpr uint32_t kTimeIndependent = 0x2000;
constexpr uint32_t kNoOvershoot = 0x4000;
constexpr uint32_t kLeavingIsWeighted = 0x1000000;
constexpr uint32_t kArrivingIsWeighted = 0x2000000;

bool Has(const StoredKey& key, uint32_t flag) { return (key.attributes->flags & flag) != 0; }
bool IsCubic(const StoredKey& key) { return Has(key, kCubic) && !Has(key, kConstant); }
double Datum(const StoredKey& key, size_t i) {
  return std::bit_cast<float>(key.attributes->data[i]);
}

// The straight line between a key and one of its neighbours.
struct Chord {
  double slope() const { return rise / seconds; }

  double rise, seconds;
  double weight;  // Of the key's tangent on this side.
};

struct Chords {
  std::optional<Chord> before, after;
};

struct Slopes {
  double in, out;
};

// Kochanek and Bartels' tangents.
Slopes TcbSlopes(const StoredKey& key, const Chords& chords) {
  const double tension = Datum(key, 0), continuity = Datum(key, 1), bias = Datum(key, 2);
  const double share = (1 - tension) / (chords.before && chords.after ? 2 : 1);
  const double before = chords.before ? chords.before->slope() * share * (1 + bias) : 0;
  const double after = chords.after ? chords.after->slope() * share * (1 - bias) : 0;
  return {before * (1 - continuity) + after * (1 + continuity),
          before * (1 + continuity) + after * (1 - continuity)};
}

// What MotionBuilder adds to a slope once its bias is beyond 500%.
double ExtremeBias(double percent, double direction) {
  const double excess = std::max(std::abs(percent) - 500, 0.0);
  return std::copysign(excess * excess / 250, direction);
}

// The slope that a spline has between two neighbours. A bias leans it towards one of the chords.
double SplineSlope(const StoredKey& key, const Chord& before, const Chord& after, double bias) {
  const double seconds = before.seconds + after.seconds;
  const double across = (before.rise + after.rise) / seconds;
  if (Has(key, kTimeIndependent)) return across;
  const double crosswise = before.slope() * after.seconds + after.slope() * before.seconds;
  const double slope = (across + crosswise / seconds) / 2;
  const double lean = (bias > 0 ? after : before).slope() - slope;
  return slope + lean * std::abs(bias) / 100 +
         ExtremeBias(bias, std::abs(lean) > 1e-5 ? lean : bias);
}

double AutoSlope(const StoredKey& key, const Chords& chords, double bias, double clamp_tolerance) {
  const auto& [before, after] = chords;
  const auto is_level = [&](const std::optional<Chord>& chord) {
    return chord && std::abs(chord->rise) <= clamp_tolerance;
  };
  if (Has(key, kClamped) && (is_level(before) || is_level(after))) return 0;
  if (!before || !after) {
    const std::optional<Chord>& only = before ? before : after;
    if (!only || Has(key, kNoOvershoot)) return 0;
    return only->slope() + (Has(key, kTimeIndependent) ? 0 : ExtremeBias(bias, bias));
  }

  double slope = SplineSlope(key, *before, *after, bias);
  if (!Has(key, kNoOvershoot)) return slope;
  for (const Chord& chord : {*before, *after}) {
    // At this slope the control point is level with the neighbour.
    const double steepest = chord.weight > 0 ? chord.slope() / chord.weight : 0;
    slope = std::clamp(slope, std::min(steepest, 0.0), std::max(steepest, 0.0));
  }
  return slope;
}

// The key with the tangents that are written in the file.
Key AsWritten(const StoredKey& stored) {
  Key key = {.time = stored.time, .value = stored.value};
  if (!IsCubic(stored)) {
    key.shape = Has(stored, kConstant) ? Key::Shape::kHold : Key::Shape::kLine;
    return key;
  }
  key.shape = Key::Shape::kCubic;
  if (Has(stored, kTcb)) return key;
  key.leaving.slope = Datum(stored, 0);
  key.arriving.slope = Datum(stored, 1);
  const auto weight = [](uint32_t ten_thousandths) { return std::min(ten_thousandths / 1e4, 1.0); };
  const uint32_t weights = stored.attributes->data[2];
  if (Has(stored, kLeavingIsWeighted)) key.leaving.weight = weight(weights & 0xFFFF);
  if (Has(stored, kArrivingIsWeighted)) key.arriving.weight = weight(weights >> 16);
  return key;
}

}  // namespace

std::vector<Key> ResolveTangents(std::span<const StoredKey> stored, Tick ticks_per_second,
                                 double clamp_tolerance) {
  const auto chord = [&](size_t from, double weight) -> std::optional<Chord> {
    const Tick ticks = stored[from + 1].time - stored[from].time;
    if (ticks == 0) return std::nullopt;
    return Chord{stored[from + 1].value - stored[from].value,
                 static_cast<double>(ticks) / static_cast<double>(ticks_per_second), weight};
  };
  const Tick moment = ticks_per_second / 1'000'000;

  std::vector<Key> keys;
  keys.reserve(stored.size());
  for (size_t i = 0; i < stored.size(); ++i) {
    const StoredKey& source = stored[i];
    const bool is_last = i + 1 == stored.size();
    Key key = AsWritten(source);
    if (IsCubic(source) && (Has(source, kTcb) || !Has(source, kUser))) {
      const Chords chords = {i > 0 ? chord(i - 1, keys.back().arriving.weight) : std::nullopt,
                             is_last ? std::nullopt : chord(i, key.leaving.weight)};
      // In place of its slopes, an automatic tangent stores its bias on each side.
      const double bias_in = i > 0 ? -keys.back().arriving.slope : 0;
      const Slopes slopes =
          Has(source, kTcb) ? TcbSlopes(source, chords)
                            : Slopes{AutoSlope(source, chords, bias_in, clamp_tolerance),
                                     AutoSlope(source, chords, key.leaving.slope, clamp_tolerance)};
      if (i > 0) keys.back().arriving.slope = slopes.in;
      key.leaving.slope = slopes.out;
    }
    keys.push_back(key);

    // Such a key has its own value only at its own time, and the next one's just after.
    if (Has(source, kConstant) && Has(source, kTakesNextValue) && !is_last) {
      keys.push_back({.time = std::min(source.time + moment, stored[i + 1].time),
                      .value = stored[i + 1].value});
    }
  }
  return keys;
}

}  // namespace sinew::packer::internal::fbx
