#ifndef SINEW_TESTS_SUPPORT_RANDOM_SKELETONS_H_
#define SINEW_TESTS_SUPPORT_RANDOM_SKELETONS_H_

#include <string>

#include "sinew/animation/assets/skeleton.h"
#include "sinew/packer/assets/skeleton_compiler.h"
#include "sinew/packer/link/loaded_asset.h"
#include "sinew/packer/raw/raw_skeleton.h"
#include "sinew/tests/support/random_poses.h"

namespace sinew::testing {

// Has chains, forks and several roots in no tidy order, joints that rest, and channels of every
// type that move no joint.
inline packer::RawSkeleton RandomSkeleton(int joint_count, PoseRandom& random) {
  packer::RawSkeleton skeleton;
  for (int joint = 0; joint < joint_count; ++joint) {
    skeleton.joints.push_back({.name = std::to_string(joint) + " joint",
                               .parent = random.Below(2) ? joint - 1 : random.Below(joint + 1) - 1,
                               .rest = random.AnyTransform()});
    if (random.Below(5) == 0) skeleton.joints.back().channel.reset();
  }
  for (int channel = random.Below(10); channel > 0; --channel) {
    skeleton.extra_channels.push_back({.name = std::to_string(channel) + " channel",
                                       .type = static_cast<ChannelType>(channel % 7),
                                       .rest_value = random.Between(0, 1),
                                       .rest = random.AnyTransform()});
  }
  return skeleton;
}

inline packer::LoadedAsset<Skeleton> CompileAndLoad(const packer::RawSkeleton& skeleton,
                                                    ByteOrder order = kNativeByteOrder) {
  packer::Diagnostics diagnostics;
  return packer::LoadedAsset<Skeleton>(
      packer::CompileSkeleton(skeleton, order, diagnostics).value(), order);
}

}  // namespace sinew::testing

#endif  // SINEW_TESTS_SUPPORT_RANDOM_SKELETONS_H_
