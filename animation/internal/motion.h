// RootMotion in doubles, so that many small steps add up to what one large step gives.

#ifndef SINEW_ANIMATION_INTERNAL_MOTION_H_
#define SINEW_ANIMATION_INTERNAL_MOTION_H_

#include "sinew/animation/root_motion.h"
#include "sinew/base/internal/utility.h"
#include "sinew/base/math/scalar.h"
#include "sinew/base/math/trigonometry.h"

namespace sinew::internal {

struct Motion {
  double x = 0, y = 0, z = 0, yaw = 0;
};

struct SineCosine {
  double sine, cosine;
};

// Most turns are small, and there a short series is exact to 1e-11.
static inline SineCosine SineAndCosine(double angle) {
  if (Abs(angle) > 0.25) return {Sin(angle), Cos(angle)};
  const double s = angle * angle;
  return {angle * (1 + s * (-1.0 / 6 + s * (1.0 / 120 + s * (-1.0 / 5040)))),
          1 + s * (-1.0 / 2 + s * (1.0 / 24 + s * (-1.0 / 720 + s * (1.0 / 40320))))};
}

// Turns the translation of a motion about +Y.
class Turn {
 public:
  SINEW_ALWAYS_INLINE explicit Turn(double angle)
      : by_(angle == 0 ? SineCosine{0, 1} : SineAndCosine(angle)) {}

  SINEW_ALWAYS_INLINE Motion operator()(const Motion& m) const {
    return {m.x * by_.cosine + m.z * by_.sine, m.y, m.z * by_.cosine - m.x * by_.sine, m.yaw};
  }

 private:
  SineCosine by_;
};

// These three go number by number, for averaging.
static constexpr Motion operator+(const Motion& a, const Motion& b) {
  return {a.x + b.x, a.y + b.y, a.z + b.z, a.yaw + b.yaw};
}
static constexpr Motion operator-(const Motion& a, const Motion& b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z, a.yaw - b.yaw};
}
static constexpr Motion operator*(const Motion& m, double s) {
  return {m.x * s, m.y * s, m.z * s, m.yaw * s};
}

// `a`, and then `b`.
static inline Motion operator*(const Motion& a, const Motion& b) { return a + Turn(a.yaw)(b); }

// What is left of `whole` after `start`.
static inline Motion After(const Motion& start, const Motion& whole) {
  return Turn(-start.yaw)(whole - start);
}

// A piece of a longer motion, in the frame of that motion's start. Pieces of several clips can be
// averaged as they stand.
struct Travel {
  Motion change;
  double start_yaw = 0;  // How far the longer motion had turned before the piece.
};

static inline Motion ToMotion(const Travel& travel) {
  return Turn(-travel.start_yaw)(travel.change);
}

static inline double Distance(const Motion& m) { return Sqrt(m.x * m.x + m.y * m.y + m.z * m.z); }

// The nearest whole number, for up to 2^51 either way.
static inline double Rounded(double x) { return (x + 0x1.8p52) - 0x1.8p52; }

// What is left, within half a period of 0, after taking whole periods away.
static inline double Wrapped(double x, double period) { return x - Rounded(x / period) * period; }

static constexpr Motion Widen(const RootMotion& m) {
  return {m.translation.x, m.translation.y, m.translation.z, m.yaw};
}
static constexpr RootMotion Narrow(const Motion& m) {
  return {{static_cast<float>(m.x), static_cast<float>(m.y), static_cast<float>(m.z)},
          static_cast<float>(m.yaw)};
}

static inline bool IsFinite(const RootMotion& m) {
  return sinew::IsFinite(m.translation) && sinew::IsFinite(m.yaw);
}

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_INTERNAL_MOTION_H_
