#ifndef SINEW_TESTS_SUPPORT_RANDOM_CLIPS_H_
#define SINEW_TESTS_SUPPORT_RANDOM_CLIPS_H_

// Source clips that are the same on every machine.

#include "sinew/packer/raw/raw_animation.h"
#include "sinew/packer/raw/raw_skeleton.h"
#include "sinew/tests/support/random_poses.h"

namespace sinew::testing {

// Limbs of `limb_length` joints, 10 cm apart, on one root. Joints are named "0", "1" and so on.
packer::RawSkeleton LimbedSkeleton(int joint_count, int limb_length = 5);

// Like motion capture at 60 Hz: every joint sways, with a little noise, and the root travels.
packer::RawAnimation CapturedClip(const packer::RawSkeleton& skeleton, int frame_count,
                                  PoseRandom& random);

// Any mix of baked and sparse tracks, steps, jumps, cubic curves, spins, holds and noise.
packer::RawAnimation RandomClip(const packer::RawSkeleton& skeleton, PoseRandom& random);

}  // namespace sinew::testing

#endif  // SINEW_TESTS_SUPPORT_RANDOM_CLIPS_H_
