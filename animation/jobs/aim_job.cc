#include "sinew/animation/jobs/aim_job.h"

#include "sinew/animation/internal/joint_edits.h"
#include "sinew/animation/jobs/internal/roll.h"
#include "sinew/base/simd/float_mode.h"

namespace sinew {
namespace {

using internal::Max;

// It works in the space of the joint's parent, where the joint is rigid whatever scales there are.
[[gnu::flatten]] Status Aim(const AimJob* job) {
  if (Dot(job->forward, job->forward) < FLT_MIN)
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
  const Float3 on_the_line = eye + forward * sight;
  const bool is_reached = spare > 1e-20f;
  const float scale = is_reached ? 1 / Length(target) : 0;
  const Float3 from = is_reached ? on_the_line * scale : Normalize(on_the_line, forward);
  const Float3 line = is_reached ? target * scale : Normalize(target, from);
  if (job->reached != nullptr) *job->reached = is_reached;
  if (job->weight == 0 || forward == Float3() || !IsFinite(spare)) return {};

  // With an offset, a near target may lie right along `up`.
  const Float3 up = Normalize(TransformVector(local, job->up));
  Float3 side = internal::Across(up, from);
  if (!internal::ShowsADirection(side)) [[unlikely]] {
    side = internal::Helped(side, internal::Across(forward * -Dot(up, from), from));
  }
  Quaternion turn = internal::Roll(internal::Swing(from, line), line, side, to_parent(job->pole),
                                   to_parent.mirrors() ? -job->twist : job->twist);
  // A target that is too near shows less and less of a direction.
  constexpr float kNear = 1e-3f;
  float weight = job->weight;
  if (spare < 0) weight *= Length(target) / Length(eye);
  if (Dot(way, way) < kNear * kNear) weight *= Length(way) / kNear;
  if (weight < 1) turn = Nlerp({}, Normalize(turn), weight);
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
