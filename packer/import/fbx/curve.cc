#include "sinew/packer/import/fbx/curve.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <string_view>

#include "sinew/packer/import/internal/import_error.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::internal::fbx {
namespace {

std::vector<Key> ReadKeys(const Record& curve, const Document& document, double clamp_tolerance) {
  const std::vector<int64_t> times = document.Integers(curve["KeyTime"]);
  const std::vector<double> values = document.Reals(curve["KeyValueFloat"]);
  if (times.size() != values.size()) {
    curve.Fail(
        "a curve has " + Counted(times.size(), "time") + " but " + Counted(values.size(), "value"),
        kCopyAgain);
  }
  const std::vector<int64_t> flags = document.Integers(curve["KeyAttrFlags"]);
  const std::vector<uint32_t> data = document.FloatBits(curve["KeyAttrDataFloat"]);
  const std::vector<int64_t> runs = document.Integers(curve["KeyAttrRefCount"]);
  const auto refuse_attributes = [&] {
    curve.Fail("a curve's attributes don't match its " + Counted(times.size(), "key"), kCopyAgain);
  };
  if (runs.size() != flags.size() || data.size() != 4 * flags.size()) refuse_attributes();

  document.ledger().Spend(curve, times.size(), sizeof(Key));
  document.ledger().NoteKeys(times.size());
  std::vector<KeyAttributes> attributes(flags.size());
  std::vector<StoredKey> keys;
  keys.reserve(times.size());
  for (size_t run = 0; run < runs.size(); ++run) {
    attributes[run].flags = static_cast<uint32_t>(flags[run]);
    std::copy_n(&data[4 * run], 4, attributes[run].data.begin());
    for (int64_t left = runs[run]; left > 0 && keys.size() < times.size(); --left) {
      // Values are floats, though the text form doesn't write them exactly.
      keys.push_back(
          {times[keys.size()], static_cast<float>(values[keys.size()]), &attributes[run]});
    }
  }
  if (keys.size() != times.size()) refuse_attributes();

  for (size_t i = 0; i < times.size(); ++i) {
    const bool in_range = times[i] >= -kMaxTick && times[i] <= kMaxTick;
    if (in_range && (i == 0 || times[i] >= times[i - 1])) continue;
    curve.Fail("key " + std::to_string(i) + " of a curve is " +
               (in_range ? "earlier than the key before it" : "at an impossible time"));
  }
  return ResolveTangents(keys, document.ticks_per_second(), clamp_tolerance);
}

double Bezier(double p0, double p1, double p2, double p3, double u) {
  const double v = 1 - u;
  return p0 + u * (3 * v * (v * (p1 - p0) + u * (p2 - p0)) + u * u * (p3 - p0));
}

// Where on its curve a key is once a fraction of its time has passed.
double BezierParameter(const Key& key, double fraction) {
  constexpr double kEven = Tangent().weight;
  if (fraction == 0 || (key.leaving.weight == kEven && key.arriving.weight == kEven)) {
    return fraction;
  }
  // Weights of at most 1 keep time from turning back, so halving finds the one answer.
  double low = 0, high = 1;
  for (int step = 0; step < 48; ++step) {
    const double middle = (low + high) / 2;
    const double reached = Bezier(0, key.leaving.weight, 1 - key.arriving.weight, 1, middle);
    (reached < fraction ? low : high) = middle;
  }
  return (low + high) / 2;
}

}  // namespace

Curve::Curve(const Object& object, const Document& document, double clamp_tolerance)
    : record_(object.record),
      ticks_per_second_(static_cast<double>(document.ticks_per_second())),
      keys_(ReadKeys(object.record, document, clamp_tolerance)) {
  if (keys_.empty()) return;
  before_ = ReadExtrapolation(record_["Pre-Extrapolation"], document.ledger());
  after_ = ReadExtrapolation(record_["Post-Extrapolation"], document.ledger());
  may_jump_ = before_.repeats() || after_.repeats();
  for (size_t i = 0; i + 1 < keys_.size(); ++i) {
    const Key& key = keys_[i];
    const bool rises = keys_[i + 1].value != key.value;
    if (rises) is_flat_ = false;
    if (rises && (key.shape == Key::Shape::kHold || keys_[i + 1].time == key.time)) {
      may_jump_ = true;
    }
    if (key.shape != Key::Shape::kCubic) continue;
    if (key.leaving.slope != 0 || key.arriving.slope != 0) is_flat_ = false;
    if (!std::isfinite(key.leaving.slope + key.arriving.slope)) {
      record_.Fail("a curve has a tangent that is not finite at " + Digits(Seconds(key.time)) +
                   " s");
    }
  }
}

Curve::Extrapolation Curve::ReadExtrapolation(const Record& record, Ledger& ledger) const {
  const Record& type = record["Type"];
  if (!type || first_time() == last_time()) return {};
  const char letter = type.Text().empty() ? static_cast<char>(type.Integer()) : type.Text()[0];
  if (std::string_view("CKRMA").find(letter) == std::string_view::npos) {
    ledger.Warn(record, "curves with an unknown kind of extrapolation hold their end values");
    return {};
  }
  Extrapolation extrapolation = {static_cast<Extrapolation::Mode>(letter)};
  const int64_t cycles = record["Repetition"] ? record["Repetition"].Integer() : -1;
  if (cycles >= 0) extrapolation.cycles = cycles;
  return extrapolation;
}

double Curve::Within(Tick time) const {
  const auto next = std::upper_bound(keys_.begin(), keys_.end(), time,
                                     [](Tick t, const Key& key) { return t < key.time; });
  if (next == keys_.begin()) return next->value;
  const Key& key = next[-1];
  if (next == keys_.end() || key.shape == Key::Shape::kHold) return key.value;
  const double seconds = Seconds(next->time - key.time);
  const double fraction = Seconds(time - key.time) / seconds;
  if (key.shape == Key::Shape::kLine) return key.value + (next->value - key.value) * fraction;
  return Bezier(key.value, key.value + key.leaving.slope * key.leaving.weight * seconds,
                next->value - key.arriving.slope * key.arriving.weight * seconds, next->value,
                BezierParameter(key, fraction));
}

double Curve::EndSlope(bool at_start) const {
  const size_t first = at_start ? 0 : keys_.size() - 2;
  const Key& key = keys_[first];
  const Key& next = keys_[first + 1];
  if (key.shape == Key::Shape::kHold || next.time == key.time) return 0;
  if (key.shape == Key::Shape::kCubic) return (at_start ? key.leaving : key.arriving).slope;
  return (next.value - key.value) / Seconds(next.time - key.time);
}

int64_t Curve::CycleAt(Tick time) const {
  const Tick period = last_time() - first_time();
  if (time < first_time() && before_.repeats()) {
    return -std::min((first_time() - time - 1) / period + 1, before_.cycles);
  }
  if (time > last_time() && after_.repeats()) {
    return std::min((time - last_time() - 1) / period + 1, after_.cycles);
  }
  return 0;
}

bool Curve::IsMirrored(int64_t cycle) const {
  return cycle % 2 != 0 && (cycle < 0 ? before_ : after_).mode == Extrapolation::kMirror;
}

double Curve::At(Tick time) const {
  if (is_flat_) return keys_.front().value;
  const bool is_early = time < first_time();
  if (!is_early && time <= last_time()) return Within(time);

  const Extrapolation::Mode mode = (is_early ? before_ : after_).mode;
  if (mode == Extrapolation::kSlope) {
    const Key& end = is_early ? keys_.front() : keys_.back();
    return end.value + EndSlope(is_early) * Seconds(time - end.time);
  }
  const int64_t cycle = CycleAt(time);
  const Tick within = time - cycle * (last_time() - first_time());
  const double value = Within(IsMirrored(cycle) ? first_time() + last_time() - within : within);
  if (mode != Extrapolation::kAccumulate) return value;
  return value + static_cast<double>(cycle) * (keys_.back().value - keys_.front().value);
}

std::vector<Tick> Curve::KeyTimes(Tick start, Tick stop, Ledger& ledger) const {
  const int64_t first_cycle = CycleAt(start), last_cycle = CycleAt(stop);
  ledger.Spend(record_, static_cast<uint64_t>(last_cycle - first_cycle) + 1,
               keys_.size() * sizeof(Tick));
  std::vector<Tick> times;
  for (int64_t cycle = first_cycle; cycle <= last_cycle; ++cycle) {
    const bool mirrored = IsMirrored(cycle);
    for (size_t i = 0; i < keys_.size(); ++i) {
      const Tick within =
          mirrored ? first_time() + last_time() - keys_[keys_.size() - 1 - i].time : keys_[i].time;
      const Tick time = within + cycle * (last_time() - first_time());
      if (time < start || time > stop || (!times.empty() && times.back() == time)) continue;
      times.push_back(time);
    }
  }
  return times;
}

uint64_t Curve::LeastKeyCount(Tick start, Tick stop) const {
  if (const int64_t whole_cycles = CycleAt(stop) - CycleAt(start) - 1; whole_cycles > 0) {
    return std::min<uint64_t>(static_cast<uint64_t>(whole_cycles), UINT32_MAX) * (keys_.size() - 1);
  }
  return static_cast<uint64_t>(std::ranges::upper_bound(keys_, stop, {}, &Key::time) -
                               std::ranges::lower_bound(keys_, start, {}, &Key::time));
}

Curves::Curves(const Scene& scene)
    : document_(scene.document()), clamp_tolerance_(scene.IsFrom("Maya") ? 0.05 : 0) {}

const Curve* Curves::Get(const Object& object) {
  const Curve& curve =
      curves_.try_emplace(object.index, object, document_, clamp_tolerance_).first->second;
  return curve.empty() ? nullptr : &curve;
}

}  // namespace sinew::packer::internal::fbx
