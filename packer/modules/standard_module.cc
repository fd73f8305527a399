#include <algorithm>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "sinew/animation/actors/internal/scene.h"
#include "sinew/animation/assets/animation.h"
#include "sinew/animation/assets/character.h"
#include "sinew/animation/assets/mesh.h"
#include "sinew/animation/assets/retargeter.h"
#include "sinew/animation/assets/texture.h"
#include "sinew/animation/controllers/blend.h"
#include "sinew/animation/controllers/clip_set.h"
#include "sinew/animation/controllers/layers.h"
#include "sinew/animation/controllers/locomotion.h"
#include "sinew/animation/controllers/playback.h"
#include "sinew/animation/controllers/playlist.h"
#include "sinew/animation/controllers/slot.h"
#include "sinew/animation/controllers/state_machine.h"
#include "sinew/animation/transformations/aim.h"
#include "sinew/animation/transformations/attitude.h"
#include "sinew/animation/transformations/foot_planting.h"
#include "sinew/animation/transformations/full_body_ik.h"
#include "sinew/animation/transformations/head_tracking.h"
#include "sinew/animation/transformations/ragdoll.h"
#include "sinew/animation/transformations/springs.h"
#include "sinew/animation/transformations/two_bone_ik.h"
#include "sinew/packer/controllers/compilers.h"
#include "sinew/packer/modules/built_in_modules.h"
#include "sinew/packer/modules/channels_compiler.h"
#include "sinew/packer/modules/character_compiler.h"
#include "sinew/packer/modules/character_definition.h"
#include "sinew/packer/modules/joint_tree.h"
#include "sinew/packer/modules/mesh_compiler.h"
#include "sinew/packer/retarget/compilers.h"
#include "sinew/packer/transformations/attitude.h"
#include "sinew/packer/transformations/foot_planting.h"
#include "sinew/packer/transformations/full_body_ik.h"
#include "sinew/packer/transformations/head_tracking.h"
#include "sinew/packer/transformations/limbs.h"
#include "sinew/packer/transformations/physics.h"

namespace sinew::packer {
namespace {

using TexturePaths = std::map<const RawTexture*, std::string>;

// A source's textures are numbered in the order of their first use.
TexturePaths NameTextures(const ImportedSource& source) {
  TexturePaths paths;
  for (const RawMesh& mesh : source.raw.meshes) {
    for (const RawMeshPart& part : mesh.parts) {
      if (!part.material.texture) continue;
      paths.emplace(part.material.texture.get(),
                    source.PathOf("textures/" + std::to_string(paths.size())));
    }
  }
  return paths;
}

std::string MeshPath(const ImportedSource& source, const RawMesh& mesh) {
  return source.PathOf("meshes/" + mesh.name);
}

std::vector<Recipe> TextureRecipes(const ImportedSource& source) {
  std::vector<Recipe> recipes;
  for (const auto& named : NameTextures(source)) {
    const auto compile = [texture = named.first](const CompileContext& context) {
      return CompileTexture(*texture, context.byte_order);
    };
    recipes.push_back({named.second, {}, compile});
  }
  std::ranges::sort(recipes, {}, &Recipe::path);  // They were in the order of their addresses.
  return recipes;
}

std::vector<Recipe> MeshRecipes(const ImportedSource& source) {
  const auto textures = std::make_shared<const TexturePaths>(NameTextures(source));
  std::vector<Recipe> recipes;
  for (const RawMesh& mesh : source.raw.meshes) {
    std::vector<std::string> references;
    for (const RawMeshPart& part : mesh.parts) {
      if (part.material.texture) references.push_back(textures->at(part.material.texture.get()));
    }
    std::ranges::sort(references);
    references.erase(std::unique(references.begin(), references.end()), references.end());

    const auto compile = [&mesh, &source, textures](const CompileContext& context) {
      const auto id = [&](const RawTexture& texture) {
        return source.IdOf(textures->at(&texture));
      };
      const MeshHanger hanger(mesh, source.raw.skeleton);
      hanger.Export(context.notes.exports);
      return CompileMesh(hanger.mesh(), id, context.byte_order, context.diagnostics);
    };
    recipes.push_back({MeshPath(source, mesh), std::move(references), compile});
  }
  return recipes;
}

std::vector<Recipe> CharacterRecipes(const ImportedSource& source) {
  if (source.raw.meshes.empty()) return {};
  std::vector<std::string> references = {source.PathOf("skeleton")};
  CharacterDefinition character = {.skeleton = source.IdOf(references.back())};
  for (const RawMesh& mesh : source.raw.meshes) {
    references.push_back(MeshPath(source, mesh));
    character.meshes.push_back(source.IdOf(references.back()));
  }
  const auto compile = [character, &source](const CompileContext& context) {
    ExportChannels(source.raw.skeleton, context.notes);
    ExportJointTree(source.raw.skeleton, context.notes.exports);
    return CompileCharacter(character, context.byte_order, context.diagnostics);
  };
  return {{source.PathOf("character"), std::move(references), compile}};
}

template <typename T>
constexpr AssetCompiler Defined(decltype(AssetCompiler::fields) fields,
                                decltype(AssetCompiler::compile) compile) {
  return {.type = &kAssetType<T>, .fields = fields, .compile = compile};
}

}  // namespace

Module StandardModule() {
  namespace runtime = sinew::internal;
  static constexpr AssetCompiler kCompilers[] = {
      {&kAssetType<Texture>, TextureRecipes},
      {&kAssetType<Mesh>, MeshRecipes},
      {&kAssetType<Character>, CharacterRecipes, CharacterFields, CompileCharacterDefinition},
      Defined<runtime::Playback>(controllers::PlaybackFields, controllers::CompilePlayback),
      Defined<runtime::Blender>(controllers::BlendFields, controllers::CompileBlend),
      Defined<runtime::BlendArray>(controllers::BlendArrayFields, controllers::CompileBlendArray),
      Defined<runtime::BlendSpace>(controllers::BlendSpaceFields, controllers::CompileBlendSpace),
      Defined<runtime::Layers>(controllers::LayersFields, controllers::CompileLayers),
      Defined<runtime::StateMachine>(controllers::StateMachineFields,
                                     controllers::CompileStateMachine),
      Defined<runtime::Playlist>(controllers::SequenceFields, controllers::CompileSequence),
      Defined<runtime::RandomPlaylist>(controllers::RandomFields, controllers::CompileRandom),
      Defined<runtime::Locomotion>(controllers::LocomotionFields, controllers::CompileLocomotion),
      Defined<runtime::Slot>(controllers::SlotFields, controllers::CompileSlot),
      Defined<runtime::ClipSet>(controllers::ClipSetFields, controllers::CompileClipSet),
      Defined<runtime::TwoBoneIk>(transformations::TwoBoneIkFields,
                                  transformations::CompileTwoBoneIk),
      Defined<runtime::Aim>(transformations::AimFields, transformations::CompileAim),
      Defined<runtime::Springs>(transformations::SpringsFields, transformations::CompileSprings),
      Defined<runtime::Ragdoll>(transformations::RagdollFields, transformations::CompileRagdoll),
      Defined<runtime::HeadTracking>(transformations::HeadTrackingFields,
                                     transformations::CompileHeadTracking),
      Defined<runtime::FootPlanting>(transformations::FootPlantingFields,
                                     transformations::CompileFootPlanting),
      Defined<runtime::FullBodyIk>(transformations::FullBodyIkFields,
                                   transformations::CompileFullBodyIk),
      Defined<runtime::Attitude>(transformations::AttitudeFields, transformations::CompileAttitude),
      Defined<Retargeter>(retarget::RetargeterFields, retarget::CompileRetargeter),
      Defined<Animation>(retarget::RetargetFields, retarget::CompileRetarget),
      Defined<runtime::Scene>(controllers::SceneFields, controllers::CompileScene),
  };
  return kCompilers;
}

}  // namespace sinew::packer
