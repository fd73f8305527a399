#include "sinew/animation/jobs/two_bone_ik_job.h"

#include <stddef.h>

#include "sinew/animation/internal/joint_edits.h"
#include "sinew/animation/jobs/internal/roll.h"
#include "sinew/base/simd/float_mode.h"

// The limb is solved in the space of its start's parent, where it is rigid whatever scales lie
// above.

namespace sinew {
namespace {

using internal::Across;
using internal::InverseTransformVector;
using internal::Max;
using internal::Min;
using internal::PlaceOf;

// Where the lower bone leaves the line of the upper one at rest, in the start's space. Zero if it
// does not.
Float3 BendAtRest(const TwoBoneIkJob& job) {
  const Skeleton& skeleton = *job.body.skeleton;
  Float3 middle, end;
  for (int joint = job.end; joint != job.start; joint = skeleton.parent(joint)) {
    if (joint == job.middle) middle = {};
    middle = TransformPoint(skeleton.rest_transform(joint), middle);
    end = TransformPoint(skeleton.rest_transform(joint), end);
  }
  const Float3 bend = Across(Normalize(end - middle), Normalize(middle));
  return Length(bend) > 0.002f ? bend : Float3();
}

// The same for a limb that is too straight to show it, in model space.
[[gnu::noinline]] Float3 BendOfStraightLimb(const TwoBoneIkJob& job) {
  const Span<Matrix> model = job.body.model;
  if (job.hinge != Float3()) {
    const Matrix& middle = model[static_cast<size_t>(job.middle)];
    const Float3 upper = PlaceOf(job.body, job.middle) - PlaceOf(job.body, job.start);
    return TransformVector(middle,
                           Cross(job.hinge, Normalize(InverseTransformVector(middle, upper))));
  }
  const Float3 bend = BendAtRest(job);
  return bend != Float3() ? TransformVector(model[static_cast<size_t>(job.start)], bend)
                          : -job.pole;
}

// Beyond `longest - soft`, it comes ever closer to `longest`.
float Softened(float distance, float longest, float soft) {
  const float beyond = distance - (longest - soft);
  if (beyond <= 0 || soft == 0) return Min(distance, longest);
  const float left = 3 * soft / (3 * soft + beyond);
  return longest - soft * left * left * left;
}

// Changes the pose, and returns where in model space that should put the end.
Float3 Solve(const TwoBoneIkJob& job, float twist) {
  const PosedSkeleton& body = job.body;
  const Matrix& parent = internal::ParentMatrix(body, job.start);
  const internal::Inverter to_parent(parent);
  const Float3 origin = PlaceOf(body, job.start), knee = PlaceOf(body, job.middle);
  const Float3 upper = to_parent(knee - origin), lower = to_parent(PlaceOf(body, job.end) - knee);
  const Float3 target = to_parent(job.target - origin);
  const float a = Length(upper), b = Length(lower), distance = Length(target);
  if (!(a * b > 1e-20f && a + b + distance < 1e18f)) return PlaceOf(body, job.end);

  // The limb's plane: `along` the upper bone, and the way that the lower one bends off it.
  const Float3 along = upper / a, onward = lower / b;
  Float3 bend = Across(onward, along);
  if (const float sine = Length(bend); sine >= internal::kNearlyInLine) {
    bend = bend / sine;
  } else {
    const Float3 hint = Normalize(Across(Normalize(to_parent(BendOfStraightLimb(job))), along),
                                  Perpendicular(along));
    bend = Normalize(Across(internal::DirectionOr(bend, hint), along), Perpendicular(along));
  }
  const Float3 normal = Cross(along, bend);

  // The law of cosines, for half of the angle. These forms stay exact when straight and when
  // folded.
  const float longest = a + b, shortest = Abs(a - b);
  const float reach = Max(Softened(distance, longest, job.softness * longest), shortest);
  const float sine = Sqrt(Max((longest - reach) * (longest + reach), 0.f) / (4 * a * b));
  const float cosine = Sqrt((reach - shortest) * (reach + shortest) / (4 * a * b));
  const float old_sine = Length(onward - along) / 2, old_cosine = Length(onward + along) / 2;
  const auto in_plane = [&](float s, float c) {
    return along * (c * c - s * s) + bend * (2 * s * c);
  };
  const Quaternion flex = ToQuaternion(ToFloat4(normal * (sine * old_cosine - cosine * old_sine),
                                                cosine * old_cosine + sine * old_sine)) *
                          internal::Swing(onward, in_plane(old_sine, old_cosine), normal);

  const float mirror = to_parent.mirrors() ? -1 : 1;
  const Float3 span =
      Normalize(along * (a - b + 2 * b * cosine * cosine) + bend * (2 * b * sine * cosine), bend);
  const Float3 line = Normalize(target, span);
  Quaternion turn = internal::Swing(span, line, normal);
  turn =
      internal::Roll(line, Rotate(turn, Cross(span, normal)), to_parent(job.pole), twist * mirror) *
      turn;
  // A target that is too near to reach shows less and less of a direction.
  const float near = Max(shortest, 5e-5f * longest);
  if (distance < near) turn = Nlerp({}, turn, distance / near);

  const Float3 axis = Normalize(TransformVector(parent, Xyz(flex))) * (Length(Xyz(flex)) * mirror);
  internal::TurnJoint(body, job.middle, ToQuaternion(ToFloat4(axis, flex.w)));
  internal::SetRotation(body, job.start,
                        Normalize(turn * internal::LocalRotationOf(body, job.start)));
  return origin + TransformVector(parent, Rotate(turn, span) * reach);
}

void Reach(const TwoBoneIkJob* job) {
  constexpr float kClose = 2e-5f, kReached = 1e-4f;
  constexpr int kMostPasses = 24;
  const PosedSkeleton& body = job->body;
  if (job->weight > 0) {
    const Quaternion old_start = internal::LocalRotationOf(body, job->start);
    const Quaternion old_middle = internal::LocalRotationOf(body, job->middle);
    // One pass is exact, unless a scale within the limb differs between its axes.
    float miss = FLT_MAX;
    for (int pass = 0; pass < kMostPasses; ++pass) {
      const Float3 goal = Solve(*job, pass == 0 || job->pole != Float3() ? job->twist : 0);
      internal::UpdateFrom(body, job->start);
      const float before = internal::Exchange(miss, Distance(goal, PlaceOf(body, job->end)));
      if (miss <= kClose || miss >= before) break;
    }
    if (job->weight < 1) {
      internal::SetRotation(
          body, job->start,
          Nlerp(old_start, internal::LocalRotationOf(body, job->start), job->weight));
      internal::SetRotation(
          body, job->middle,
          Nlerp(old_middle, internal::LocalRotationOf(body, job->middle), job->weight));
      internal::UpdateFrom(body, job->start);
    }
  }
  if (job->reached != nullptr)
    *job->reached = Distance(job->target, PlaceOf(body, job->end)) <= kReached;
}

}  // namespace

Status TwoBoneIkJob::Run() const {
  SINEW_RETURN_IF_ERROR(internal::Check(body));
  const Skeleton& skeleton = *body.skeleton;
  if (!internal::CanMove(skeleton, start) || !internal::CanMove(skeleton, middle) || end < 0 ||
      end >= skeleton.joint_count() || !internal::IsBelow(skeleton, middle, start) ||
      !internal::IsBelow(skeleton, end, middle)) {
    return {StatusCode::kInvalidArgument,
            "a limb needs three joints, each below the last, and channels for the first two"};
  }
  if (!internal::IsWithinRange(target) || !internal::IsWithinRange(pole) ||
      !internal::IsWithinRange(hinge) || !(Abs(twist) <= internal::kFarthestPoint) ||
      !internal::IsShare(softness) || !internal::IsShare(weight)) {
    return {StatusCode::kInvalidArgument,
            "a number of TwoBoneIkJob is out of range, or not finite"};
  }
  internal::WithIeeeFloats(Reach, this);
  return {};
}

}  // namespace sinew
