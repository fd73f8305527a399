#include "sinew/packer/raw/rest_pose.h"

#include <cmath>

namespace sinew::packer {

Transform PackedRest(const Transform& rest) {
  const double x = rest.rotation.x, y = rest.rotation.y, z = rest.rotation.z, w = rest.rotation.w;
  const double length = std::sqrt(x * x + y * y + z * z + w * w);
  const auto unit = [length](double part) { return static_cast<float>(part / length); };
  return {rest.translation, {unit(x), unit(y), unit(z), unit(w)}, rest.scale};
}

std::vector<Matrix> RestMatrices(const RawSkeleton& skeleton) {
  std::vector<Matrix> model;
  model.reserve(skeleton.joints.size());
  for (const RawJoint& joint : skeleton.joints) {
    const Matrix local = ToMatrix(PackedRest(joint.rest));
    model.push_back(joint.parent < 0 ? local : model[joint.parent] * local);
  }
  return model;
}

}  // namespace sinew::packer
