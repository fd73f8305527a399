#include "sinew/packer/compress/internal/error_measure.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace sinew::packer::internal {
namespace {

constexpr double kCollapsedAxis = 1e-9;  // An axis that never outgrows this has no marker.
constexpr double kInfinity = std::numeric_limits<double>::infinity();

}  // namespace

ErrorMeasure::ErrorMeasure(const Rig& rig, const SourceClip& source)
    : rig_(rig), source_(source), markers_(rig.joint_count()) {
  std::vector<Double3> longest(rig.joint_count());
  Posture posture;
  for (const Ticks time : source.scale_keys()) {
    PoseSource(time, posture);
    for (size_t joint = 0; joint < longest.size(); ++joint) {
      for (size_t axis = 0; axis < 3; ++axis) {
        longest[joint][axis] =
            std::max(longest[joint][axis], Length(posture.model[joint].axes[axis]));
      }
    }
  }
  for (size_t joint = 0; joint < longest.size(); ++joint) {
    for (size_t axis = 0; axis < 3; ++axis) {
      const double length = longest[joint][axis];
      markers_[joint][axis] = length > kCollapsedAxis ? rig.joints[joint].reach / length : 0;
    }
  }
}

void ErrorMeasure::PoseSource(Ticks time, Posture& posture) const {
  source_.Evaluate(time, posture.local);
  ToModel(posture);
}

void ErrorMeasure::ToModel(Posture& posture) const {
  static constexpr DoubleMatrix kIdentity;
  posture.model.resize(rig_.joint_count());
  for (size_t joint = 0; joint < rig_.joint_count(); ++joint) {
    const int parent = rig_.joints[joint].parent;
    posture.model[joint] = (parent < 0 ? kIdentity : posture.model[static_cast<size_t>(parent)]) *
                           posture.local.joints[joint];
  }
}

void ErrorMeasure::Compare(const Posture& a, const Posture& b,
                           std::vector<double>& distances) const {
  const size_t joint_count = rig_.joint_count();
  distances.resize(joint_count + rig_.value_count());
  for (size_t joint = 0; joint < joint_count; ++joint) {
    const Double3 shift = a.model[joint].origin - b.model[joint].origin;
    // Of an axis's two markers, the one whose swing adds to the shift is farther off.
    const auto added = [&](size_t axis, double marker) {
      const Double3 swing = (a.model[joint].axes[axis] - b.model[joint].axes[axis]) * marker;
      return Dot(swing, swing) + 2 * std::abs(Dot(shift, swing));
    };
    const Double3& markers = markers_[joint];
    const double x = added(0, markers.x), y = added(1, markers.y), z = added(2, markers.z);
    const double distance = std::sqrt(Dot(shift, shift) + std::max(x, std::max(y, z)));
    distances[joint] = std::isnan(x + y + z) ? kInfinity : distance / rig_.joints[joint].tolerance;
  }
  for (size_t value = 0; value < rig_.value_count(); ++value) {
    distances[joint_count + value] =
        std::abs(a.local.values[value] - b.local.values[value]) / rig_.value_tolerance;
  }
}

}  // namespace sinew::packer::internal
