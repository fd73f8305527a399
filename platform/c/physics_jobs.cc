#include <stddef.h>

#include "sinew/animation/jobs/ragdoll_job.h"
#include "sinew/animation/jobs/spring_job.h"
#include "sinew/platform/c/internal/body.h"
#include "sinew/platform/c/internal/converted_array.h"

namespace sinew::c {
namespace {

using Shape = SpringCollider::Shape;
static_assert(SINEW_COLLIDER_SPHERE == static_cast<int>(Shape::kSphere) &&
              SINEW_COLLIDER_CAPSULE == static_cast<int>(Shape::kCapsule) &&
              SINEW_COLLIDER_PLANE == static_cast<int>(Shape::kPlane));
static_assert(SINEW_MAX_SPRING_JOINTS == SpringJob::kMaxJoints &&
              SINEW_MAX_SPRING_COLLIDERS == SpringJob::kMaxColliders &&
              SINEW_MAX_RAGDOLL_BODIES == RagdollJob::kMaxBodies);

// The job refuses a shape that there is not.
SpringCollider ColliderOf(const sinew_spring_collider& in) {
  return {static_cast<Shape>(in.shape), in.joint, ValueOf(in.point), ValueOf(in.end),
          ValueOf(in.normal),           in.radius};
}

RagdollBody BodyOf(const sinew_ragdoll_body& in) {
  return {in.joint, ValueOf(in.offset), ValueOf(in.transform)};
}

}  // namespace

extern "C" {

size_t sinew_spring_state_count(size_t joint_count, size_t collider_count) {
  return SpringJob::StateSize(joint_count, collider_count);
}

sinew_status sinew_spring(const sinew_spring_job* job, sinew_error* error) {
  Call call(error);
  const auto in = call.Read(job);
  const ConvertedArray<SpringCollider, SINEW_MAX_SPRING_COLLIDERS> colliders(
      call, in.colliders, in.collider_count, ColliderOf);
  SpringJob spring = {.body = ReadBody(call, in.body),
                      .joints = ArrayOf<const int>(call, in.joints, in.joint_count),
                      .tip = ValueOf(in.tip),
                      .stiffness = in.stiffness,
                      .damping = in.damping,
                      .drag = in.drag,
                      .gravity = ValueOf(in.gravity),
                      .wind = ValueOf(in.wind),
                      .colliders = colliders.span(),
                      .radius = in.radius,
                      .step = in.step,
                      .moved = ValueOf(in.moved),
                      .inertia = in.inertia,
                      .weight = in.weight,
                      .state = call.Array(in.state, in.state_count)};
  if (!IsZero(in.max_angle)) spring.max_angle = in.max_angle;
  return call.Run(spring);
}

sinew_status sinew_ragdoll(const sinew_ragdoll_job* job, sinew_error* error) {
  Call call(error);
  const auto in = call.Read(job);
  const ConvertedArray<RagdollBody, SINEW_MAX_RAGDOLL_BODIES> bodies(call, in.bodies, in.body_count,
                                                                     BodyOf);
  return call.Run(RagdollJob{ReadBody(call, in.body), bodies.span(), in.weight});
}

sinew_status sinew_place_ragdoll_body(const sinew_matrix* joint, const sinew_transform* offset,
                                      sinew_transform* body, sinew_error* error) {
  Call call(error);
  const Span<const Matrix> matrix = call.Array(joint, 1);
  call.Require(offset, body);
  return call.Finish([&] {
    const Transform placed = PlaceRagdollBody(matrix[0], ValueOf(*offset));
    *body = __builtin_bit_cast(sinew_transform, placed);
  });
}

}  // extern "C"
}  // namespace sinew::c
