#include <vector>

#include "sinew/packer/support/double_math.h"
#include "sinew/packer/tidy/internal/steps.h"

namespace sinew::packer::internal {

// Lengths change, and no joint's scale does, so the result is as if it had been made at that size.
void Resize(RawSource& source, const Setting& factor) {
  if (factor.value().is_null()) return;
  const double times = factor.value().number;
  const auto resized = [times](Float3 v) { return Narrow(Widen(v) * times); };
  const auto resize_all = [&](std::vector<Float3>& points) {
    for (Float3& point : points) point = resized(point);
  };

  for (RawJoint& joint : source.skeleton.joints) {
    joint.rest.translation = resized(joint.rest.translation);
  }
  for (RawChannel& channel : source.skeleton.extra_channels) {
    channel.rest.translation = resized(channel.rest.translation);
  }
  for (RawAnimation& clip : source.animations) {
    for (RawTrack& track : clip.tracks) {
      if (track.property != Property::kTranslation) continue;
      for (float& number : track.values) number = static_cast<float>(number * times);
    }
  }
  for (RawMesh& mesh : source.meshes) {
    for (RawMeshJoint& joint : mesh.joints) {
      joint.inverse_bind.columns[3] = ToFloat4(resized(Translation(joint.inverse_bind)), 1);
    }
    for (RawMeshPart& part : mesh.parts) {
      resize_all(part.positions);
      for (RawMorphTarget& target : part.morph_targets) resize_all(target.positions);
    }
  }
}

}  // namespace sinew::packer::internal
