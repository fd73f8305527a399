#ifndef SINEW_ANIMATION_INTERNAL_SKELETON_FORMAT_H_
#define SINEW_ANIMATION_INTERNAL_SKELETON_FORMAT_H_

// The bytes of a `skeleton` asset: those of its channels, then
//
//   u16 joint_count, resting_count
//
// then the arrays of SkeletonTables in their order, with the rest pose before `resting_pose`.

#include <stdint.h>

#include "sinew/base/hash/name.h"

namespace sinew {

class Skeleton;

namespace internal {

inline constexpr uint16_t kNoIndex = 0xFFFF;

struct JointRecord {
  uint16_t parent;   // An earlier joint, or kNoIndex.
  uint16_t channel;  // A transform channel, or kNoIndex if the joint always rests,
  uint16_t resting;  // and then this is its lane in `resting_pose`. Otherwise kNoIndex.
  // The joint and its descendants are the steps from `step` up to `end_step`.
  uint16_t step;
  uint16_t end_step;

  // Whether `other` is this joint or a descendant.
  bool Holds(const JointRecord& other) const { return step <= other.step && other.step < end_step; }
};

// One visit of a depth-first walk.
struct WalkStep {
  uint16_t joint;
  uint16_t parent;
};

// Four lanes of a pose's row. It gives the poses in an asset their alignment.
struct alignas(16) PoseQuad {
  float lanes[4];
};

struct SkeletonTables {
  static const SkeletonTables& Of(const Skeleton& skeleton);

  uint16_t joint_count = 0;
  uint16_t resting_count = 0;

  const NameHash* names = nullptr;           // For each joint.
  const uint16_t* joints_by_name = nullptr;  // All joints, sorted by name hash.
  const JointRecord* joints = nullptr;
  const WalkStep* steps = nullptr;             // One for each joint.
  const uint16_t* joint_of_channel = nullptr;  // For each transform channel, padded to 16,
  const uint16_t* joint_of_resting = nullptr;  // and each resting lane. kNoIndex if there is none.
  const float* resting_pose = nullptr;         // Blocks of transforms, as in a pose.
};

}  // namespace internal
}  // namespace sinew

#endif  // SINEW_ANIMATION_INTERNAL_SKELETON_FORMAT_H_
