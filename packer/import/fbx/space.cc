#include "sinew/packer/import/fbx/space.h"

#include <cstddef>
#include <cstdint>
#include <string>

#include "sinew/packer/import/internal/import_error.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::internal::fbx {

Space::Space(const Properties& settings) : metres_(settings.Real("UnitScaleFactor", 1) / 100) {
  if (metres_ <= 0) {
    Refuse("GlobalSettings", "the unit is " + Digits(metres_ * 100) + " cm, but must be positive");
  }

  const std::string names[] = {"CoordAxis", "UpAxis", "FrontAxis"};  // Our X, Y and Z.
  DoubleMatrix axes = {{{}, {}, {}}, {}};
  for (size_t ours = 0; ours < 3; ++ours) {
    const int64_t theirs = settings.Integer(names[ours], static_cast<int64_t>(ours));
    if (theirs < 0 || theirs > 2) continue;
    axes.axes[theirs][ours] = settings.Integer(names[ours] + "Sign", 1) < 0 ? -1 : 1;
  }
  const double handedness = Determinant(axes);
  if (handedness == 0) {
    Refuse("GlobalSettings", "CoordAxis, UpAxis and FrontAxis are not three different axes");
  }
  mirror_.z = handedness;
  axes.axes[2] = axes.axes[2] * handedness;
  turn_ = NearestRotation(axes);
}

DoubleTransform Space::Convert(DoubleTransform local, bool is_root) const {
  local.translation = Times(local.translation, mirror_) * metres_;
  local.rotation.xyz = Times(local.rotation.xyz, mirror_) * mirror_.z;
  if (!is_root) return local;
  return {Rotate(turn_, local.translation), turn_ * local.rotation, local.scale};
}

DoubleMatrix Space::Convert(const DoubleMatrix& matrix) const {
  return {{Times(matrix.axes[0], mirror_), Times(matrix.axes[1], mirror_),
           Times(matrix.axes[2], mirror_) * mirror_.z},
          Times(matrix.origin, mirror_) * metres_};
}

}  // namespace sinew::packer::internal::fbx
