// The runtime half of a module: an asset type that Sinew knows nothing of.

#ifndef SINEW_EXAMPLES_MODULE_HIT_SPHERES_H_
#define SINEW_EXAMPLES_MODULE_HIT_SPHERES_H_

#include <stdint.h>

#include "sinew/animation/assets/skeleton.h"
#include "sinew/partitions/asset_reader.h"

// Spheres that follow the joints of a skeleton, for a game's hit tests.
struct HitSpheres {
  static constexpr char kTypeName[] = "hit_spheres";
  static constexpr uint32_t kVersion = 1;

  sinew::Status Load(sinew::AssetReader& reader) {
    uint32_t count = 0;
    skeleton = reader.Reference<sinew::Skeleton>();
    reader >> count;
    joints = reader.Array<sinew::NameHash>(count);
    radii = reader.Array<float>(count);
    SINEW_RETURN_IF_ERROR(reader.status());
    for (const sinew::NameHash joint : joints) {
      if (skeleton->FindJoint(joint) == sinew::kNoJoint) {
        return {sinew::StatusCode::kMismatch, "a sphere is on a joint that the skeleton lacks"};
      }
    }
    return {};
  }

  const sinew::Skeleton* skeleton = nullptr;
  sinew::Span<const sinew::NameHash> joints;
  sinew::Span<const float> radii;  // In metres.
};

#endif  // SINEW_EXAMPLES_MODULE_HIT_SPHERES_H_
