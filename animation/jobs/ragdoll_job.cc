#include "sinew/animation/jobs/ragdoll_job.h"

#include "sinew/animation/jobs/internal/joint_edits.h"
#include "sinew/base/simd/float_mode.h"

namespace sinew {
namespace {

bool IsSound(const Transform& transform) {
  return internal::IsWithinRange(transform.translation) && IsFinite(transform.rotation);
}

// Parents come before their children, as they do among joints.
Status Sort(const RagdollJob& job, const RagdollBody** sorted) {
  for (size_t count = 0; count < job.bodies.size(); ++count) {
    const RagdollBody& body = job.bodies[count];
    if (!internal::CanMove(*job.body.skeleton, body.joint)) {
      return {StatusCode::kInvalidArgument, "each body of a ragdoll needs a joint with a channel"};
    }
    if (!IsSound(body.offset) || !IsSound(body.transform)) {
      return {StatusCode::kInvalidArgument, "a body's offset or transform is out of range"};
    }
    size_t at = count;
    for (; at > 0 && sorted[at - 1]->joint > body.joint; --at) sorted[at] = sorted[at - 1];
    if (at > 0 && sorted[at - 1]->joint == body.joint) {
      return {StatusCode::kInvalidArgument, "two bodies of a ragdoll have the same joint"};
    }
    sorted[at] = &body;
  }
  return {};
}

// The nearest ancestor among `earlier`, or kNoJoint.
int HolderOf(const Skeleton& skeleton, int joint, Span<const RagdollBody* const> earlier) {
  for (size_t i = earlier.size(); i-- > 0;) {
    if (internal::IsBelow(skeleton, joint, earlier[i]->joint)) return earlier[i]->joint;
  }
  return kNoJoint;
}

void Follow(const PosedSkeleton& posed, const RagdollBody& body, int holder) {
  const Matrix& matrix = posed.model[static_cast<size_t>(body.joint)];
  if (holder != kNoJoint) internal::UpdateChain(posed, holder, body.joint);
  const Quaternion rotation =
      Normalize(body.transform.rotation) * Conjugate(Normalize(body.offset.rotation));
  internal::TurnJoint(posed, body.joint, rotation * Conjugate(internal::RotationOf(matrix)));
  if (holder != kNoJoint) return;

  internal::UpdateJoint(posed, body.joint);
  internal::MoveJoint(posed, body.joint,
                      body.transform.translation - TransformPoint(matrix, body.offset.translation));
}

Status Blend(const RagdollJob* job) {
  const PosedSkeleton& posed = job->body;
  const size_t count = job->bodies.size();
  SINEW_RETURN_IF_ERROR(internal::Check(posed));
  if (count > RagdollJob::kMaxBodies || !(job->weight >= 0 && job->weight <= 1)) {
    return {StatusCode::kInvalidArgument,
            "a ragdoll has up to 128 bodies, and a weight from 0 to 1"};
  }
  const RagdollBody* bodies[RagdollJob::kMaxBodies];
  SINEW_RETURN_IF_ERROR(Sort(*job, bodies));
  if (job->weight == 0) return {};

  // A child's local rotation depends on where its parent has fallen, so all fall before any blends.
  Transform animated[RagdollJob::kMaxBodies];
  for (size_t i = 0; i < count; ++i) {
    animated[i] = internal::LocalOf(posed, bodies[i]->joint);
    Follow(posed, *bodies[i], HolderOf(*posed.skeleton, bodies[i]->joint, {bodies, i}));
  }
  for (size_t i = 0; i < count && job->weight < 1; ++i) {
    Transform local = internal::LocalOf(posed, bodies[i]->joint);
    local.translation = Lerp(animated[i].translation, local.translation, job->weight);
    local.rotation = Normalize(Slerp(animated[i].rotation, local.rotation, job->weight));
    internal::SetLocal(posed, bodies[i]->joint, local);
  }
  internal::UpdateFrom(posed, kNoJoint);
  return {};
}

Transform Place(const Matrix* joint, const Transform* offset) {
  return {TransformPoint(*joint, offset->translation),
          Normalize(internal::RotationOf(*joint) * Normalize(offset->rotation))};
}

}  // namespace

Status RagdollJob::Run() const { return internal::WithIeeeFloats(Blend, this); }

Transform PlaceRagdollBody(const Matrix& joint, const Transform& offset) {
  return internal::WithIeeeFloats(Place, &joint, &offset);
}

}  // namespace sinew
