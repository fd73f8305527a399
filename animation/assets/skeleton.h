#ifndef SINEW_ANIMATION_ASSETS_SKELETON_H_
#define SINEW_ANIMATION_ASSETS_SKELETON_H_

#include <stdint.h>

#include "sinew/animation/assets/channels.h"
#include "sinew/animation/internal/skeleton_format.h"
#include "sinew/animation/pose.h"
#include "sinew/base/hash/name.h"
#include "sinew/base/math/transform.h"
#include "sinew/base/status.h"

namespace sinew {

class AssetReader;

inline constexpr int kNoJoint = -1;

// A hierarchy of joints, its channels and its rest pose. Joints keep their source's order, in which
// a parent comes before its children. Matrices are in joint order; poses are in channel order.
class Skeleton {
 public:
  static constexpr char kTypeName[] = "skeleton";
  static constexpr uint32_t kVersion = 1;

  Status Load(AssetReader& reader);

  const Channels& channels() const { return channels_; }
  uint64_t channels_hash() const { return channels_.hash(); }
  const PoseShape& pose_shape() const { return channels_.pose_shape(); }
  const ConstPose& rest_pose() const { return rest_pose_; }

  int joint_count() const { return tables_.joint_count; }

  // The joint's index, or kNoJoint. A binary search.
  int FindJoint(NameHash name) const;

  // In these, `joint` is from 0 up to joint_count().
  NameHash joint_name(int joint) const { return tables_.names[joint]; }
  // kNoJoint for a root.
  int parent(int joint) const { return ToIndex(tables_.joints[joint].parent); }
  // The channel that moves the joint, or kNoChannel if it always rests.
  int channel(int joint) const { return ToIndex(tables_.joints[joint].channel); }
  // In the parent's space.
  Transform rest_transform(int joint) const;

 private:
  friend struct internal::SkeletonTables;

  static int ToIndex(uint16_t stored) { return stored == internal::kNoIndex ? -1 : stored; }

  Channels channels_;
  ConstPose rest_pose_;
  internal::SkeletonTables tables_;
};

inline const internal::SkeletonTables& internal::SkeletonTables::Of(const Skeleton& skeleton) {
  return skeleton.tables_;
}

}  // namespace sinew

#endif  // SINEW_ANIMATION_ASSETS_SKELETON_H_
