#ifndef SINEW_ANIMATION_MESH_BINDING_H_
#define SINEW_ANIMATION_MESH_BINDING_H_

#include <stdint.h>

#include "sinew/animation/assets/channels.h"
#include "sinew/animation/assets/skeleton.h"
#include "sinew/animation/pose.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/hash/name.h"
#include "sinew/base/status.h"

// A mesh knows joints and morph weights only by name, whether it is Sinew's or the game's own, so
// any skeleton with those names can move it.
namespace sinew {

// Finds the skeleton's index for each name, for PaletteJob::joints. Do it once. If a name is not
// found, the others are still written, and its entry is 65,535, which the job refuses.
Status BindJoints(const Skeleton& skeleton, Span<const NameHash> names, Span<uint16_t> joints);

// Reads the value of each named channel, for MorphJob::weights. One that the pose lacks gives 0.
Status ReadMorphWeights(const Channels& channels, ConstPose pose, Span<const NameHash> names,
                        Span<float> weights);

}  // namespace sinew

#endif  // SINEW_ANIMATION_MESH_BINDING_H_
