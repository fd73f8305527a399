#include "sinew/animation/jobs/aim_job.h"

#include "sinew/animation/internal/joint_edits.h"
#include "sinew/animation/jobs/internal/roll.h"
#include "sinew/base/simd/float_mode.h"

namespace sinew {
namespace {

using internal::Max;
using internal::Min;

// It works in the space of the joint's parent, where the joint is rigid whatever scales there are.
Status Aim(const AimJob* job) {
  if (Normalize(job->forward) == Float3())
    return {StatusCode::kInvalidArgument, "`forward` has no length"};
  const PosedSkeleton& body = job->body;
  const internal::Inverter to_parent(internal::ParentMatrix(body, job->joint));
  const Transform local = internal::LocalOf(body, job->joint);
  const Float3 way = job->target - internal::PlaceOf(body, job->joint), target = to_parent(way);
  const Float3 forward = Normalize(TransformVector(local, job->forward));
  const Float3 eye = TransformVector(local, job->offset);

  // The point on the line of sight that is as far from the joint as the target is.
  const float ahead = Dot(eye, forward), spare = Dot(target, target) - Dot(eye, eye);
  const float sight = Max(Sqrt(Max(ahead * ahead + spare, 0.f)) - ahead, 0.f);
  const Float3 from = Normalize(eye + forward * sight, forward), line = Normalize(target, from);
  if (job->reached != nullptr) *job->reached = spare > 0;
  if (job->weight == 0 || forward == Float3() || !IsFinite(spare)) return {};

  Quaternion turn = internal::Swing(from, line, Perpendicular(from));
  if (job->pole != Float3() || job->twist != 0) {
    turn = internal::Roll(line, Rotate(turn, TransformVector(local, job->up)), to_parent(job->pole),
                          to_parent.mirrors() ? -job->twist : job->twist) *
           turn;
  }
  // A target that is too near shows less and less of a direction.
  constexpr float kNear = 1e-3f;
  float weight = job->weight;
  if (spare < 0) weight *= Length(target) / Length(eye);
  if (Dot(way, way) < kNear * kNear) weight *= Length(way) / kNear;
  if (weight < 1) turn = Nlerp({}, turn, weight);
  internal::SetRotation(body, job->joint, Normalize(turn * local.rotation));
  internal::UpdateFrom(body, job->joint);
  return {};
}

}  // namespace

Status AimJob::Run() const {
  SINEW_RETURN_IF_ERROR(internal::Check(body));
  if (!internal::CanMove(*body.skeleton, joint)) {
    return {StatusCode::kInvalidArgument, "AimJob needs a joint with a channel"};
  }
  using internal::IsWithinRange;
  if (!IsWithinRange(target) || !IsWithinRange(forward) || !IsWithinRange(offset) ||
      !IsWithinRange(up) || !IsWithinRange(pole) || !(Abs(twist) <= internal::kFarthestPoint) ||
      !internal::IsShare(weight)) {
    return {StatusCode::kInvalidArgument, "a number of AimJob is out of range, or not finite"};
  }
  return internal::WithIeeeFloats(Aim, this);
}

}  // namespace sinew
