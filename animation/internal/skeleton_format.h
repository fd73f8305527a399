#ifndef SINEW_ANIMATION_INTERNAL_SKELETON_FORMAT_H_
#define SINEW_ANIMATION_INTERNAL_SKELETON_FORMAT_H_

// The bytes of a `skeleton` asset: those of its channels, then
//
//   u16 joint_count, resting_count
//   the arrays of SkeletonTables, in their order
//   the rest pose of the channels

#include <stdint.h>

#include "sinew/animation/internal/pose_layout.h"
#include "sinew/base/hash/name.h"

namespace sinew {

class Skeleton;

namespace internal {

inline constexpr uint16_t kNoIndex = 0xFFFF;

struct JointRecord {
  uint16_t parent;   // An earlier joint, or kNoIndex.
  uint16_t channel;  // A transform channel, or kNoIndex if the joint always rests.
  // The joint and its descendants are the steps from `step` up to `end_step`.
  uint16_t step;
  uint16_t end_step;

  // Whether `other` is this joint or a descendant.
  bool Holds(const JointRecord& other) const { return step <= other.step && other.step < end_step; }
};

// One visit of a depth-first walk.
struct WalkStep {
  uint32_t joint;
  uint32_t parent;
  uint32_t lane;  // The joint's channel, or first_resting_lane plus its lane in resting_pose.
};

// A pose is stored as an array of these, which aligns it.
struct alignas(16) PoseQuad {
  float lanes[4];
};

struct SkeletonTables {
  static const SkeletonTables& Of(const Skeleton& skeleton);

  // Where a joint's local transform lies: in `pose`, unless the joint always rests.
  const float* Lane(const WalkStep& step, const float* pose) const {
    if (step.lane < first_resting_lane) return pose + TransformOffset(step.lane);
    return resting_pose + TransformOffset(step.lane - first_resting_lane);
  }

  uint16_t joint_count = 0;
  uint16_t resting_count = 0;       // Of the joints without a channel.
  uint32_t first_resting_lane = 0;  // The transform channels, rounded up to whole blocks.

  const NameHash* names = nullptr;           // For each joint.
  const JointRecord* joints = nullptr;       // For each joint.
  const uint16_t* joints_by_name = nullptr;  // All joints, sorted by name hash.
  const WalkStep* steps = nullptr;           // All joints, depth-first.
  const float* resting_pose = nullptr;       // resting_count transforms, in blocks as in a pose.
};

}  // namespace internal
}  // namespace sinew

#endif  // SINEW_ANIMATION_INTERNAL_SKELETON_FORMAT_H_
