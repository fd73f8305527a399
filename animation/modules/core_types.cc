#include "sinew/animation/modules/core_types.h"

#include "sinew/animation/assets/animation.h"
#include "sinew/animation/assets/channels.h"
#include "sinew/animation/assets/skeleton.h"

namespace sinew {

RuntimeModule CoreTypes() {
  static constexpr const AssetType* kTypes[] = {
      &kAssetType<Channels>,
      &kAssetType<Skeleton>,
      &kAssetType<Animation>,
  };
  return kTypes;
}

}  // namespace sinew
