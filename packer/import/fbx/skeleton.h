// Chooses the nodes that become joints, and the properties that become channels.

#ifndef SINEW_PACKER_IMPORT_FBX_SKELETON_H_
#define SINEW_PACKER_IMPORT_FBX_SKELETON_H_

#include <cstddef>
#include <map>
#include <string_view>
#include <vector>

#include "sinew/packer/import/fbx/blend_shapes.h"
#include "sinew/packer/import/fbx/scene.h"
#include "sinew/packer/import/fbx/space.h"
#include "sinew/packer/import/fbx/take.h"
#include "sinew/packer/raw/raw_skeleton.h"

namespace sinew::packer::internal::fbx {

// Where a joint comes from.
struct JointSource {
  const Object* node = nullptr;
  const Object* geometry = nullptr;  // The mesh that it draws, if any.
  std::vector<BlendShape> shapes;
  size_t first_shape_channel = 0;  // Among the extra channels. The others follow it.
};

// One number of a user's property.
struct UserChannel {
  const Object* node = nullptr;
  std::string_view property;
  size_t component = 0;
  size_t channel = 0;  // Among the extra channels.
};

struct Skeleton {
  RawSkeleton raw;
  std::vector<JointSource> sources;        // One for each joint.
  std::map<size_t, size_t> joint_of_node;  // By the node's index among the objects.
  std::vector<UserChannel> user_channels;
};

Skeleton ReadSkeleton(const Scene& scene, const Space& space, const std::vector<Take>& takes);

}  // namespace sinew::packer::internal::fbx

#endif  // SINEW_PACKER_IMPORT_FBX_SKELETON_H_
