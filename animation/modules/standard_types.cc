#include "sinew/animation/modules/standard_types.h"

#include "sinew/animation/assets/character.h"
#include "sinew/animation/assets/mesh.h"
#include "sinew/animation/assets/texture.h"

namespace sinew {

RuntimeModule StandardTypes() {
  static constexpr const AssetType* kTypes[] = {
      &kAssetType<Texture>,
      &kAssetType<Mesh>,
      &kAssetType<Character>,
  };
  return kTypes;
}

}  // namespace sinew
