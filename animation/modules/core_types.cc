#include "sinew/animation/modules/core_types.h"

#include "sinew/animation/assets/animation.h"
#include "sinew/animation/assets/channels.h"
#include "sinew/animation/assets/data.h"
#include "sinew/animation/assets/group.h"
#include "sinew/animation/assets/mask.h"
#include "sinew/animation/assets/skeleton.h"

namespace sinew {

RuntimeModule CoreTypes() {
  static constexpr const AssetType* kTypes[] = {
      &kAssetType<Channels>, &kAssetType<Skeleton>, &kAssetType<Animation>,
      &kAssetType<Mask>,     &kAssetType<Group>,    &kAssetType<Data>,
  };
  return kTypes;
}

}  // namespace sinew
