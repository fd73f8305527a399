// A source's poses in doubles, with none of the packer's or the runtime's code.

#ifndef SINEW_TESTS_SUPPORT_EXACT_SOURCE_H_
#define SINEW_TESTS_SUPPORT_EXACT_SOURCE_H_

#include <array>
#include <cmath>
#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "sinew/base/math/transform.h"
#include "sinew/base/math/vector.h"
#include "sinew/base/ticks.h"
#include "sinew/packer/raw/raw_animation.h"
#include "sinew/packer/raw/raw_skeleton.h"

namespace sinew::testing::exact {

using Vector = std::array<double, 4>;
using Affine = std::array<Vector, 4>;  // By columns.
using Local = std::array<Vector, 4>;   // By Property.

inline Vector Mix(const Vector& a, double s, const Vector& b, double t) {
  return {a[0] * s + b[0] * t, a[1] * s + b[1] * t, a[2] * s + b[2] * t, a[3] * s + b[3] * t};
}
inline double Dot(const Vector& a, const Vector& b) {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3];
}
inline double Norm(const Vector& v) { return std::sqrt(Dot(v, v)); }
inline Vector Unit(const Vector& v) { return Mix(v, 1 / Norm(v), v, 0); }
inline Vector Widen(Float4 v) { return {v.x, v.y, v.z, v.w}; }

Local LocalOf(const Transform& t, float value = 0);
Affine Times(const Affine& a, Affine b);
// A value is a point on the X axis, with no axes of its own.
Affine Place(const Local& local, ChannelType type);

class Source {
 public:
  // Both must outlive it.
  Source(const packer::RawSkeleton& skeleton, const packer::RawAnimation& animation);

  // In model space: the joints, and then the other channels.
  std::vector<Affine> At(Ticks time) const;
  size_t IndexOf(const std::string& name) const { return index_.at(name); }

 private:
  const packer::RawSkeleton& raw_;
  const packer::RawAnimation& animation_;
  std::map<std::string, size_t> index_;
  std::vector<Local> rest_;
};

}  // namespace sinew::testing::exact

#endif  // SINEW_TESTS_SUPPORT_EXACT_SOURCE_H_
