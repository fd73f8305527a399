#include "sinew/animation/assets/animation.h"
#include "sinew/animation/assets/channels.h"
#include "sinew/animation/assets/data.h"
#include "sinew/animation/assets/group.h"
#include "sinew/animation/assets/mask.h"
#include "sinew/animation/assets/skeleton.h"
#include "sinew/packer/assets/core_definitions.h"
#include "sinew/packer/assets/mask_compiler.h"
#include "sinew/packer/assets/source_recipes.h"
#include "sinew/packer/built_in_modules.h"
#include "sinew/packer/clips/animation_compiler.h"

namespace sinew::packer {

Module CoreModule() {
  static constexpr AssetCompiler kCompilers[] = {
      {&kAssetType<Channels>, ChannelsRecipes, ChannelsFields, CompileChannelsDefinition},
      {&kAssetType<Skeleton>, SkeletonRecipes},
      {&kAssetType<Animation>, AnimationRecipes, AnimationFields, CompileAnimationDefinition},
      {&kAssetType<Mask>, nullptr, MaskFields, CompileMask},
      {&kAssetType<Group>, nullptr, GroupFields, CompileGroup},
      {&kAssetType<Data>, nullptr, DataFields, CompileData},
  };
  return kCompilers;
}

}  // namespace sinew::packer
