#ifndef SINEW_BASE_MATH_VECTOR_H_
#define SINEW_BASE_MATH_VECTOR_H_

#include <float.h>

#include "sinew/base/math/scalar.h"

namespace sinew {

struct Float2 {
  float x = 0, y = 0;
};

struct Float3 {
  float x = 0, y = 0, z = 0;
};

struct Float4 {
  float x = 0, y = 0, z = 0, w = 0;
};

namespace internal {

template <typename Function>
static constexpr Float2 Zip(Float2 a, Float2 b, Function f) {
  return {f(a.x, b.x), f(a.y, b.y)};
}

template <typename Function>
static constexpr Float3 Zip(Float3 a, Float3 b, Function f) {
  return {f(a.x, b.x), f(a.y, b.y), f(a.z, b.z)};
}

template <typename Function>
static constexpr Float4 Zip(Float4 a, Float4 b, Function f) {
  return {f(a.x, b.x), f(a.y, b.y), f(a.z, b.z), f(a.w, b.w)};
}

template <typename V>
concept FloatVector = __is_same(V, Float2) || __is_same(V, Float3) || __is_same(V, Float4);

}  // namespace internal

static constexpr bool operator==(Float2 a, Float2 b) { return a.x == b.x && a.y == b.y; }
static constexpr bool operator==(Float3 a, Float3 b) {
  return a.x == b.x && a.y == b.y && a.z == b.z;
}
static constexpr bool operator==(Float4 a, Float4 b) {
  return a.x == b.x && a.y == b.y && a.z == b.z && a.w == b.w;
}

// Arithmetic on two vectors goes component by component.

template <internal::FloatVector V>
static constexpr V operator+(V a, V b) {
  return internal::Zip(a, b, [](float p, float q) { return p + q; });
}

template <internal::FloatVector V>
static constexpr V operator-(V a, V b) {
  return internal::Zip(a, b, [](float p, float q) { return p - q; });
}

template <internal::FloatVector V>
static constexpr V operator*(V a, V b) {
  return internal::Zip(a, b, [](float p, float q) { return p * q; });
}

template <internal::FloatVector V>
static constexpr V operator/(V a, V b) {
  return internal::Zip(a, b, [](float p, float q) { return p / q; });
}

template <internal::FloatVector V>
static constexpr V operator-(V v) {
  return internal::Zip(v, v, [](float p, float) { return -p; });
}

template <internal::FloatVector V>
static constexpr V operator*(V v, float s) {
  return internal::Zip(v, v, [s](float p, float) { return p * s; });
}

template <internal::FloatVector V>
static constexpr V operator*(float s, V v) {
  return v * s;
}

template <internal::FloatVector V>
static constexpr V operator/(V v, float s) {
  return internal::Zip(v, v, [s](float p, float) { return p / s; });
}

template <internal::FloatVector V>
static constexpr V& operator+=(V& a, V b) {
  return a = a + b;
}

template <internal::FloatVector V>
static constexpr V& operator-=(V& a, V b) {
  return a = a - b;
}

template <internal::FloatVector V>
static constexpr V& operator*=(V& v, float s) {
  return v = v * s;
}

template <internal::FloatVector V>
static constexpr V ComponentMin(V a, V b) {
  return internal::Zip(a, b, [](float p, float q) { return q < p ? q : p; });
}

template <internal::FloatVector V>
static constexpr V ComponentMax(V a, V b) {
  return internal::Zip(a, b, [](float p, float q) { return q > p ? q : p; });
}

template <internal::FloatVector V>
static constexpr V Lerp(V a, V b, float t) {
  return a + (b - a) * t;
}

static constexpr float Dot(Float2 a, Float2 b) { return a.x * b.x + a.y * b.y; }
static constexpr float Dot(Float3 a, Float3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static constexpr float Dot(Float4 a, Float4 b) {
  return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}

static constexpr Float3 Cross(Float3 a, Float3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

template <internal::FloatVector V>
static inline float Length(V v) {
  return Sqrt(Dot(v, v));
}

template <internal::FloatVector V>
static inline float Distance(V a, V b) {
  return Length(a - b);
}

// Gives `fallback` if the vector is NaN, or its length is outside about 1e-19 to 1e19.
template <internal::FloatVector V>
static inline V Normalize(V v, V fallback = {}) {
  const float square = Dot(v, v);
  return square >= FLT_MIN && square <= FLT_MAX ? v / Sqrt(square) : fallback;
}

// Some unit vector at right angles to `v`.
static inline Float3 Perpendicular(Float3 v) {
  const Float3 across = Abs(v.x) > Abs(v.z) ? Float3{-v.y, v.x, 0} : Float3{0, -v.z, v.y};
  return Normalize(across, {1, 0, 0});
}

static inline bool IsFinite(Float2 v) { return IsFinite(v.x) && IsFinite(v.y); }
static inline bool IsFinite(Float3 v) { return IsFinite(v.x) && IsFinite(v.y) && IsFinite(v.z); }
static inline bool IsFinite(Float4 v) {
  return IsFinite(v.x) && IsFinite(v.y) && IsFinite(v.z) && IsFinite(v.w);
}

static constexpr Float3 Xyz(Float4 v) { return {v.x, v.y, v.z}; }
static constexpr Float4 ToFloat4(Float3 v, float w) { return {v.x, v.y, v.z, w}; }

}  // namespace sinew

#endif  // SINEW_BASE_MATH_VECTOR_H_
