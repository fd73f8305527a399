#include "sinew/animation/jobs/internal/aim_kernel.h"

#include "sinew/animation/jobs/internal/quad_edits.h"
#include "sinew/animation/jobs/internal/roll.h"
#include "sinew/base/internal/utility.h"

namespace sinew::internal::SINEW_SIMD_TARGET {

// It works in the space of the joint's parent, where the joint is rigid whatever scales there are.
bool Aim(const AimJob& job) {
  if (sinew::Dot(job.forward, job.forward) < FLT_MIN) return false;
  const PosedSkeleton& body = job.body;
  const PoseLane local(body, job.joint);
  const IntoSpace to_parent(MatrixOf(body, body.skeleton->parent(job.joint)));
  const auto from_joint = [rotation = local.rotation(), scale = local.scale()](const Float3& v) {
    return Rotate(rotation, ToQuad(v) * scale);
  };
  const QuadVector way = ToQuad(job.target) - OriginOf(body, job.joint), target = to_parent(way);
  const QuadVector forward = Normalize(from_joint(job.forward)), eye = from_joint(job.offset);

  // The point on the line of sight that is as far from the joint as the target is.
  const float ahead = Dot(eye, forward), spare = Dot(target, target) - Dot(eye, eye);
  const float sight = Max(Sqrt(Max(ahead * ahead + spare, 0.f)) - ahead, 0.f);
  const QuadVector on_the_line = eye + forward * sight;
  const bool is_reached = spare > 1e-20f;
  const float scale = is_reached ? 1 / Length(target) : 0;
  const QuadVector from = is_reached ? on_the_line * scale : Normalize(on_the_line, forward);
  const QuadVector line = is_reached ? target * scale : Normalize(target, from);
  if (job.reached != nullptr) *job.reached = is_reached;
  if (job.weight == 0 || Dot(forward, forward) == 0 || !sinew::IsFinite(spare)) return true;

  // With an offset, a near target may lie right along `up`.
  const QuadVector up = Normalize(from_joint(job.up));
  QuadVector side = Across(up, from);
  if (!ShowsADirection(side)) [[unlikely]] {
    side = Helped(side, Across(forward * -Dot(up, from), from));
  }
  const QuadRotation turn = Roll(Swing(from, line), line, side, to_parent(ToQuad(job.pole)),
                                 to_parent.mirrors() ? -job.twist : job.twist);

  // A target that is too near shows less and less of a direction.
  constexpr float kNear = 1e-3f;
  float weight = job.weight;
  if (spare < 0) weight *= Length(target) / Length(eye);
  if (Dot(way, way) < kNear * kNear) weight *= Length(way) / kNear;
  local.Turn(turn, weight);
  UpdateMatricesFrom(body, job.joint);
  return true;
}

}  // namespace sinew::internal::SINEW_SIMD_TARGET
