#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "sinew/animation/assets/animation.h"
#include "sinew/animation/assets/channels.h"
#include "sinew/animation/assets/data.h"
#include "sinew/animation/assets/group.h"
#include "sinew/animation/assets/skeleton.h"
#include "sinew/packer/clips/compile_clip.h"
#include "sinew/packer/compress/compress.h"
#include "sinew/packer/modules/built_in_modules.h"
#include "sinew/packer/modules/channels_compiler.h"
#include "sinew/packer/modules/core_definitions.h"
#include "sinew/packer/modules/joint_reach.h"
#include "sinew/packer/modules/skeleton_compiler.h"
#include "sinew/packer/support/pattern.h"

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
    return CompileSkeleton(skeleton, context.byte_order, context.diagnostics);
  };
  return {{source.PathOf("skeleton"), {}, compile}};
}

Precision PrecisionFor(const Settings& settings, const RawSkeleton& skeleton) {
  Precision precision = {.distance = settings.precision_mm / 1000,
                         .value = settings.value_precision};
  for (const JointPrecision& rule : settings.joint_precision) {
    for (const RawJoint& joint : skeleton.joints) {
      if (!MatchesName(rule.pattern, joint.name)) continue;
      precision.joint_distance[joint.name] = rule.precision_mm / 1000;
    }
  }
  return precision;
}

std::vector<Recipe> AnimationRecipes(const ImportedSource& source) {
  const RawSkeleton& skeleton = source.raw.skeleton;
  std::shared_ptr<const JointReach> mesh_reach;  // Measured once, if a clip asks.
  std::vector<Recipe> recipes;
  for (const RawAnimation& clip : source.raw.animations) {
    const std::string path = source.PathOf(clip.name);
    const Settings settings = source.settings_for(path);
    if (settings.measure_at_mesh && !mesh_reach) {
      mesh_reach = std::make_shared<JointReach>(MeasureReach(skeleton, source.raw.meshes));
    }
    const auto compile = [&clip, &skeleton, settings, mesh_reach](const CompileContext& context) {
      Precision precision = PrecisionFor(settings, skeleton);
      if (settings.measure_at_mesh) precision.joint_reach = *mesh_reach;
      return CompileClip({skeleton, clip, settings.clip_steps}, /*reference=*/nullptr, precision,
                         context.byte_order, context.notes, context.diagnostics);
    };
    recipes.push_back({path, {}, compile});
  }
  return recipes;
}

}  // namespace

Module CoreModule() {
  static constexpr AssetCompiler kCompilers[] = {
      {&kAssetType<Channels>, ChannelsRecipes, ChannelsFields, CompileChannelsDefinition},
      {&kAssetType<Skeleton>, SkeletonRecipes},
      {&kAssetType<Animation>, AnimationRecipes},
      {&kAssetType<Group>, nullptr, GroupFields, CompileGroup},
      {&kAssetType<Data>, nullptr, DataFields, CompileData},
  };
  return kCompilers;
}

}  // namespace sinew::packer
