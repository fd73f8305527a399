#ifndef SINEW_PLATFORM_CONFORMANCE_INTERNAL_CHECKS_H_
#define SINEW_PLATFORM_CONFORMANCE_INTERNAL_CHECKS_H_

#include "sinew/animation/assets/animation.h"
#include "sinew/animation/assets/character.h"
#include "sinew/animation/assets/skeleton.h"
#include "sinew/animation/pose.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/math/matrix.h"
#include "sinew/base/memory/allocator.h"
#include "sinew/base/status.h"
#include "sinew/base/ticks.h"
#include "sinew/partitions/loader.h"
#include "sinew/platform/conformance/conformance.h"
#include "sinew/platform/conformance/internal/dice.h"
#include "sinew/platform/conformance/internal/recorder.h"

namespace sinew::conformance {

// One clip at one time. Each check finds here what the earlier ones made.
struct Frame {
  Allocator& allocator;
  Clock clock;

  const Skeleton& skeleton;
  const Character* character;  // May be null.
  const Animation& clip;
  const Animation& other_clip;  // With the same channels. It may be the same.

  int number = 0;  // From 0, to choose among a job's options.
  Ticks time = 0;

  Pose sampled, other_sampled;  // From CheckSample.
  Pose blended;                 // From CheckBlend.
  Span<Matrix> model;           // From CheckLocalToModel.
  Pose spare;                   // For any check to write.
};

// Each runs one job in all of its ways, and records the results. The CPU is in whatever mode the
// game left it, so a check takes its inputs from the dice and does no arithmetic of its own.
using Check = Status(const Frame& frame, Dice& dice, Recorder& recorder);
Check CheckMaths, CheckTrigonometry, CheckDecompose;
Check CheckSample, CheckBlend, CheckLocalToModel;
Check CheckPalette, CheckMorph, CheckSkinning;
Check CheckSprings, CheckRagdoll;
Check CheckFootPlanting, CheckHeadTracking;
Check CheckBlendWeights, CheckInertialize;
Check CheckFullBodyIk, CheckAttitude;
Check CheckTwoBoneIk, CheckAim;
Check CheckPlay, CheckSync, CheckUserChannel, CheckRootMotion, CheckWarp;

inline constexpr struct {
  const char* name;
  Check* run;
} kChecks[] = {
    {"trigonometry", CheckTrigonometry},
    {"maths", CheckMaths},
    {"decompose", CheckDecompose},
    {"sample", CheckSample},
    {"blend", CheckBlend},
    {"local_to_model", CheckLocalToModel},
    {"palette", CheckPalette},
    {"morph", CheckMorph},
    {"skinning", CheckSkinning},
    {"blend_weights", CheckBlendWeights},
    {"inertialize", CheckInertialize},
    {"springs", CheckSprings},
    {"ragdoll", CheckRagdoll},
    {"root_motion", CheckRootMotion},
    {"warp", CheckWarp},
    {"play", CheckPlay},
    {"sync", CheckSync},
    {"user_channel", CheckUserChannel},
    {"foot_planting", CheckFootPlanting},
    {"head_tracking", CheckHeadTracking},
    {"full_body_ik", CheckFullBodyIk},
    {"attitude", CheckAttitude},
    {"two_bone_ik", CheckTwoBoneIk},
    {"aim", CheckAim},
};

// Gives the first failure of visit(id, asset), and visits no more after it.
template <typename Asset, typename Visit>
Status TryEach(const Loader& loader, Visit visit) {
  Status status;
  loader.ForEach<Asset>([&](AssetId id, const Asset& asset) {
    if (status.ok()) status = visit(id, asset);
  });
  return status;
}

// These keep state from frame to frame, so each finds its own assets and plays its own frames.
using LongCheck = Status(Allocator& allocator, const Loader& loader, Recorder& recorder);
LongCheck CheckActors, CheckScenes, CheckRetargeters;

inline constexpr struct {
  const char* name;
  LongCheck* run;
} kLongChecks[] = {
    {"retarget", CheckRetargeters},
    {"actors", CheckActors},
    {"scenes", CheckScenes},
};

}  // namespace sinew::conformance

#endif  // SINEW_PLATFORM_CONFORMANCE_INTERNAL_CHECKS_H_
