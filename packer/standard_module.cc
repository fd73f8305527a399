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
#include "sinew/packer/assets/character_definition.h"
#include "sinew/packer/assets/source_recipes.h"
#include "sinew/packer/built_in_modules.h"
#include "sinew/packer/controllers/compilers.h"
#include "sinew/packer/retarget/compilers.h"
#include "sinew/packer/transformations/attitude.h"
#include "sinew/packer/transformations/foot_planting.h"
#include "sinew/packer/transformations/full_body_ik.h"
#include "sinew/packer/transformations/head_tracking.h"
#include "sinew/packer/transformations/limbs.h"
#include "sinew/packer/transformations/physics.h"

namespace sinew::packer {
namespace {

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
