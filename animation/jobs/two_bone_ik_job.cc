#include "sinew/animation/jobs/two_bone_ik_job.h"

#include <stddef.h>

#include "sinew/animation/internal/joint_edits.h"
#include "sinew/animation/jobs/internal/roll.h"
#include "sinew/base/simd/float_mode.h"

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

// Half of an angle. A limb is straight at 0, and folded at half a turn.
struct HalfAngle {
  // Where `x` has come when it has turned towards `y` by the whole angle.
  SINEW_ALWAYS_INLINE Float3 Turn(Float3 x, Float3 y) const {
    return x * (cosine * cosine - sine * sine) + y * (2 * sine * cosine);
  }

  float sine, cosine;
};

// The limb in the space of its start's parent. The lower bone turns from `ahead` towards `aside`.
struct Bones {
  Float3 upper, ahead, aside;
};

HalfAngle BendFor(const Bones& bones, float a, float b, float reach) {
  const float unevenness =
      Abs(Dot(bones.aside, bones.aside) - b * b) + Abs(Dot(bones.ahead, bones.aside));
  if (unevenness < 2e-5f * b * b) {
    // The law of cosines, in forms that stay exact when straight and when folded.
    const float longest = a + b, shortest = Abs(a - b), scale = 1 / (4 * a * b);
    return {Sqrt(Max((longest - reach) * (longest + reach), 0.f) * scale),
            Sqrt((reach - shortest) * (reach + shortest) * scale)};
  }
  // Under a scale that differs between axes, the lower bone's length changes as it turns.
  const auto at = [](float t) { return HalfAngle{2 * t / (1 + t * t), (1 - t * t) / (1 + t * t)}; };
  float t = 0, step = 1;
  for (int i = 0; i < 22; ++i) {
    step /= 2;
    if (Length(bones.upper + at(t + step).Turn(bones.ahead, bones.aside)) > reach) t += step;
  }
  return at(t);
}

void TurnBy(const PosedSkeleton& body, int joint, Quaternion turn, float weight) {
  if (weight < 1) turn = Nlerp({}, Normalize(turn), weight);
  internal::SetRotation(body, joint, Normalize(turn * internal::LocalRotationOf(body, joint)));
}

// Each of the two joints turns in its parent's space, where it is rigid whatever scales there are.
void Solve(const TwoBoneIkJob& job) {
  const PosedSkeleton& body = job.body;
  const Matrix& knee_space = internal::ParentMatrix(body, job.middle);
  const internal::Inverter to_root(internal::ParentMatrix(body, job.start)), to_knee(knee_space);
  const Float3 origin = PlaceOf(body, job.start), knee = PlaceOf(body, job.middle);

  // The limb's plane: `along` the upper bone, and the way that the lower one bends off it.
  const Float3 along = Normalize(to_knee(knee - origin)),
               lower = to_knee(PlaceOf(body, job.end) - knee);
  const float length = Length(lower);
  const Float3 onward = lower / length;
  Float3 bend = Across(onward, along);
  const bool shows_its_bend = internal::ShowsADirection(bend);
  if (shows_its_bend) {
    bend = Normalize(bend);
  } else {
    const Float3 hint =
        Normalize(Across(Normalize(to_knee(BendOfStraightLimb(job))), along), Perpendicular(along));
    bend = Normalize(Across(internal::Helped(bend, hint), along), hint);
  }

  const Bones bones = {to_root(knee - origin), to_root(TransformVector(knee_space, along * length)),
                       to_root(TransformVector(knee_space, bend * length))};
  const Float3 target = to_root(job.target - origin);
  const float a = Length(bones.upper), b = Length(bones.ahead), distance = Length(target);
  if (!(a * b > 1e-20f && a + b + distance < 1e18f)) return;
  const float longest = a + b, shortest = Abs(a - b);
  const HalfAngle now =
      BendFor(bones, a, b, Max(Softened(distance, longest, job.softness * longest), shortest));

  const HalfAngle old = {Length(onward - along) / 2, Length(onward + along) / 2};
  const Float3 axis = Cross(along, bend);
  Quaternion flex = ToQuaternion(ToFloat4(axis * (now.sine * old.cosine - now.cosine * old.sine),
                                          now.cosine * old.cosine + now.sine * old.sine));
  if (!shows_its_bend) flex = flex * internal::Swing(onward, old.Turn(along, bend));
  TurnBy(body, job.middle, flex, job.weight);

  // This form of upper + lower keeps its direction as equal bones fold.
  const Float3 folded = bones.upper * ((a - b) / a);
  const Float3 span =
      Normalize(folded + (bones.ahead * now.cosine + bones.aside * now.sine) * (2 * now.cosine),
                bones.aside / b);
  const Float3 line = Normalize(target, span),
               elbow = Cross(span, Cross(bones.ahead, bones.aside) / (b * b));
  const Quaternion turn =
      internal::Roll(internal::Swing(span, line), line, elbow, to_root(job.pole),
                     to_root.mirrors() ? -job.twist : job.twist);
  // A target that is too near to reach shows less and less of a direction.
  const float near = Max(shortest, 5e-5f * longest);
  TurnBy(body, job.start, turn, distance < near ? job.weight * distance / near : job.weight);
  internal::UpdateFrom(body, job.start);
}

[[gnu::flatten]] void Reach(const TwoBoneIkJob* job) {
  if (job->weight > 0) Solve(*job);
  if (job->reached != nullptr)
    *job->reached = Distance(job->target, PlaceOf(job->body, job->end)) <= 1e-4f;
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
