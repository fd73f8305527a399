#include "sinew/packer/clips/animation_compiler.h"

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "sinew/animation/assets/animation.h"
#include "sinew/packer/assets/joint_reach.h"
#include "sinew/packer/clips/clip_fields.h"
#include "sinew/packer/clips/compile_clip.h"
#include "sinew/packer/compress/compress.h"
#include "sinew/packer/support/pattern.h"

namespace sinew::packer {
namespace {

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

ClipOrder OrderOf(const Definition::Source& source) {
  return {source.raw->skeleton, *source.take, source.settings.clip_steps};
}

// The path of the clip that has the reference pose, or empty.
std::string ReferenceClip(const std::vector<ClipKeys>& steps) {
  std::string path;
  for (const ClipKeys& keys : steps) {
    if (keys.contains("additive")) path = keys.at("additive").value["clip"].string;
  }
  return path;
}

}  // namespace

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

std::vector<Field> AnimationFields() {
  std::vector<Field> fields = {{.name = "clip",
                                .kind = FieldKind::kSource,
                                .help = "The clip to start from, with its keys and its precision.",
                                .required = true,
                                .asset_type = Animation::kTypeName}};
  for (Field& field : ClipFields(/*in_definition=*/true)) fields.push_back(std::move(field));
  return fields;
}

AssetBytes CompileAnimationDefinition(const Definition& definition, const CompileContext& context) {
  const Definition::Source& source = definition.sources.at(definition.path);
  const RawSkeleton& skeleton = source.raw->skeleton;
  Precision precision = PrecisionFor(source.settings, skeleton);
  if (source.settings.measure_at_mesh) {
    precision.joint_reach = MeasureReach(skeleton, source.raw->meshes);
  }
  std::optional<ClipOrder> reference;
  if (const std::string path = ReferenceClip(source.settings.clip_steps); !path.empty()) {
    reference.emplace(OrderOf(definition.sources.at(path)));
  }
  return CompileClip(OrderOf(source), reference ? &*reference : nullptr, precision,
                     context.byte_order, context.notes, context.diagnostics);
}

}  // namespace sinew::packer
