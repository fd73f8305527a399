#ifndef SINEW_PACKER_COMPRESS_INTERNAL_RIG_H_
#define SINEW_PACKER_COMPRESS_INTERNAL_RIG_H_

#include <cstddef>
#include <optional>
#include <vector>

#include "sinew/packer/compress/precision.h"
#include "sinew/packer/raw/channel_order.h"
#include "sinew/packer/raw/raw_skeleton.h"
#include "sinew/packer/support/diagnostics.h"
#include "sinew/packer/support/double_math.h"

namespace sinew::packer::internal {

struct LocalPose {
  std::vector<DoubleTransform> joints;
  std::vector<double> values;
};

struct RigJoint {
  int parent = -1;
  int depth = 1;  // Counts itself and its ancestors.
  int channel = -1;
  double tolerance = 0;  // In metres.
  double reach = 0;      // How far from the joint the error is measured, in metres.
};

// What a clip moves, and how exactly. A transform channel that has no joint gets a root joint of
// its own here, so that one measure of error serves all.
struct Rig {
  size_t joint_count() const { return joints.size(); }
  size_t value_count() const { return order.shape.value_count; }

  RawSkeleton skeleton;
  ChannelOrder order;
  std::vector<RigJoint> joints;
  double value_tolerance = 0;
  LocalPose rest;
};

// Validates the skeleton and the precision.
std::optional<Rig> MakeRig(const RawSkeleton& skeleton, const Precision& precision,
                           Diagnostics& diagnostics);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_COMPRESS_INTERNAL_RIG_H_
