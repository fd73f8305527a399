#include "sinew/animation/modules/standard_types.h"

#include "sinew/animation/actors/internal/scene.h"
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

namespace sinew {

RuntimeModule StandardTypes() {
  static constexpr const AssetType* kTypes[] = {
      &kAssetType<Texture>,
      &kAssetType<Mesh>,
      &kAssetType<Character>,
      &kAssetType<internal::Playback>,
      &kAssetType<internal::Blender>,
      &kAssetType<internal::BlendArray>,
      &kAssetType<internal::BlendSpace>,
      &kAssetType<internal::Layers>,
      &kAssetType<internal::StateMachine>,
      &kAssetType<internal::Playlist>,
      &kAssetType<internal::RandomPlaylist>,
      &kAssetType<internal::Locomotion>,
      &kAssetType<internal::Slot>,
      &kAssetType<internal::ClipSet>,
#ifndef SINEW_WITHOUT_TRANSFORMATIONS  // They are a third of the code that a browser downloads.
      &kAssetType<internal::TwoBoneIk>,
      &kAssetType<internal::Aim>,
      &kAssetType<internal::Springs>,
      &kAssetType<internal::Ragdoll>,
      &kAssetType<internal::HeadTracking>,
      &kAssetType<internal::FootPlanting>,
      &kAssetType<internal::FullBodyIk>,
      &kAssetType<internal::Attitude>,
#endif
      &kAssetType<Retargeter>,
      &kAssetType<internal::Scene>,
  };
  return kTypes;
}

}  // namespace sinew
