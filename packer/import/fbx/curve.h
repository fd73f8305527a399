#ifndef SINEW_PACKER_IMPORT_FBX_CURVE_H_
#define SINEW_PACKER_IMPORT_FBX_CURVE_H_

#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

#include "sinew/packer/import/fbx/scene.h"
#include "sinew/packer/import/fbx/tangents.h"

namespace sinew::packer::internal::fbx {

// No time is farther from 0, so sums and differences of times can't overflow.
inline constexpr Tick kMaxTick = Tick{1} << 60;

// One number as a function of time.
class Curve {
 public:
  Curve(const Object& object, const Document& document, double clamp_tolerance);

  bool empty() const { return keys_.empty(); }
  // The rest need a key.
  double At(Tick time) const;
  bool is_flat() const { return is_flat_; }
  bool may_jump() const { return may_jump_; }
  Tick first_time() const { return keys_.front().time; }
  Tick last_time() const { return keys_.back().time; }
  bool goes_on() const { return after_.mode != Extrapolation::kHold && !is_flat_; }

  // The times from `start` to `stop` of the keys and their repetitions, in order. Between them the
  // curve is smooth.
  std::vector<Tick> KeyTimes(Tick start, Tick stop, Ledger& ledger) const;
  // Quickly, a number that their count is not below.
  uint64_t LeastKeyCount(Tick start, Tick stop) const;

 private:
  struct Extrapolation {
    // By their letters in the file.
    enum Mode : char { kHold = 'C', kSlope = 'K', kRepeat = 'R', kMirror = 'M', kAccumulate = 'A' };

    bool repeats() const { return mode != kHold && mode != kSlope; }

    Mode mode = kHold;
    int64_t cycles = INT64_MAX;
  };

  Extrapolation ReadExtrapolation(const Record& record, Ledger& ledger) const;
  double Within(Tick time) const;
  double EndSlope(bool at_start) const;
  double Seconds(Tick ticks) const { return static_cast<double>(ticks) / ticks_per_second_; }

  // Cycle 0 is the keys themselves, and those before it are negative.
  int64_t CycleAt(Tick time) const;
  bool IsMirrored(int64_t cycle) const;

  const Record& record_;
  double ticks_per_second_;
  std::vector<Key> keys_;
  Extrapolation before_, after_;
  bool is_flat_ = true;
  bool may_jump_ = false;
};

// Reads each of a scene's curves once, when it is first asked for.
class Curves {
 public:
  explicit Curves(const Scene& scene);

  // Null if it has no keys.
  const Curve* Get(const Object& object);

 private:
  const Document& document_;
  double clamp_tolerance_;
  std::map<size_t, Curve> curves_;
};

}  // namespace sinew::packer::internal::fbx

#endif  // SINEW_PACKER_IMPORT_FBX_CURVE_H_
