#include "sinew/animation/assets/skeleton.h"

#include "sinew/animation/mesh_binding.h"
#include "sinew/platform/c/internal/objects.h"
#include "sinew/platform/c/sinew.h"

namespace sinew::c {
namespace {

bool Has(const sinew_skeleton* skeleton, int32_t joint) {
  return joint >= 0 && joint < sinew_skeleton_joint_count(skeleton);
}

}  // namespace

extern "C" {

const sinew_skeleton* sinew_skeleton_find(const sinew_loader* loader, sinew_name id) {
  return Find<Skeleton>(loader, id);
}

sinew_handle sinew_skeleton_handle(const sinew_loader* loader, sinew_name id) {
  return HandleOf<Skeleton>(loader, id);
}

const sinew_skeleton* sinew_skeleton_resolve(const sinew_loader* loader, sinew_handle handle) {
  return Resolve<Skeleton>(loader, handle);
}

const sinew_channels* sinew_skeleton_channels(const sinew_skeleton* skeleton) {
  return skeleton == nullptr ? nullptr : ToC(&ToCpp(skeleton)->channels());
}

const sinew_pose* sinew_skeleton_rest_pose(const sinew_skeleton* skeleton) {
  return skeleton == nullptr ? nullptr : ToC(&ToCpp(skeleton)->rest_pose());
}

int32_t sinew_skeleton_joint_count(const sinew_skeleton* skeleton) {
  return skeleton == nullptr ? 0 : ToCpp(skeleton)->joint_count();
}

int32_t sinew_skeleton_find_joint(const sinew_skeleton* skeleton, sinew_name name) {
  return skeleton == nullptr ? -1 : ToCpp(skeleton)->FindJoint(name);
}

sinew_name sinew_skeleton_joint_name(const sinew_skeleton* skeleton, int32_t joint) {
  return Has(skeleton, joint) ? ToCpp(skeleton)->joint_name(joint) : 0;
}

int32_t sinew_skeleton_joint_parent(const sinew_skeleton* skeleton, int32_t joint) {
  return Has(skeleton, joint) ? ToCpp(skeleton)->parent(joint) : -1;
}

int32_t sinew_skeleton_joint_channel(const sinew_skeleton* skeleton, int32_t joint) {
  return Has(skeleton, joint) ? ToCpp(skeleton)->channel(joint) : -1;
}

sinew_status sinew_skeleton_get_rest_transform(const sinew_skeleton* skeleton, int32_t joint,
                                               sinew_transform* transform, sinew_error* error) {
  Call call(error);
  call.Require(skeleton, transform);
  call.Check(Has(skeleton, joint), "the skeleton has no such joint");
  return call.Finish([&] {
    *transform = __builtin_bit_cast(sinew_transform, ToCpp(skeleton)->rest_transform(joint));
  });
}

sinew_status sinew_skeleton_bind_joints(const sinew_skeleton* skeleton, const sinew_name* names,
                                        size_t count, uint16_t* joints, sinew_error* error) {
  Call call(error);
  call.Require(skeleton);
  const auto input = call.Array(names, count);
  const auto output = call.Array(joints, count);
  return call.Finish([&] { return BindJoints(*ToCpp(skeleton), input, output); });
}

}  // extern "C"
}  // namespace sinew::c
