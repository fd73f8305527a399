#include <string>
#include <vector>

#include "sinew/animation/assets/animation.h"
#include "sinew/animation/assets/channels.h"
#include "sinew/animation/assets/data.h"
#include "sinew/animation/assets/group.h"
#include "sinew/animation/assets/mask.h"
#include "sinew/animation/assets/skeleton.h"
#include "sinew/packer/modules/animation_compiler.h"
#include "sinew/packer/modules/built_in_modules.h"
#include "sinew/packer/modules/channels_compiler.h"
#include "sinew/packer/modules/core_definitions.h"
#include "sinew/packer/modules/joint_tree.h"
#include "sinew/packer/modules/mask_compiler.h"
#include "sinew/packer/modules/skeleton_compiler.h"

namespace sinew::packer {
namespace {

bool IsEmpty(const RawSkeleton& skeleton) {
  return skeleton.joints.empty() && skeleton.extra_channels.empty();
}

std::vector<Recipe> ChannelsRecipes(const ImportedSource& source) {
  const RawSkeleton& skeleton = source.raw.skeleton;
  if (IsEmpty(skeleton)) return {};
  const auto compile = [&skeleton](const CompileContext& context) {
    return CompileChannels(skeleton, context.byte_order, context.diagnostics);
  };
  return {{source.PathOf("channels"), {}, compile}};
}

std::vector<Recipe> SkeletonRecipes(const ImportedSource& source) {
  const RawSkeleton& skeleton = source.raw.skeleton;
  if (IsEmpty(skeleton)) return {};
  const auto compile = [&skeleton](const CompileContext& context) {
    std::vector<std::string>& joints = context.notes.names["joints"];
    std::vector<std::string>& values = context.notes.names["values"];
    for (const RawJoint& joint : skeleton.joints) joints.push_back(joint.name);
    for (const RawChannel& channel : skeleton.extra_channels) {
      if (IsValue(channel.type)) values.push_back(channel.name);
    }
    ExportChannels(skeleton, context.notes);
    ExportJointTree(skeleton, context.notes.exports);
    return CompileSkeleton(skeleton, context.byte_order, context.diagnostics);
  };
  return {{source.PathOf("skeleton"), {}, compile}};
}

}  // namespace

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
