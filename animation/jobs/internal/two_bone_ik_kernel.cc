#include "sinew/animation/jobs/internal/two_bone_ik_kernel.h"

#include "sinew/animation/jobs/internal/quad_edits.h"
#include "sinew/animation/jobs/internal/roll.h"
#include "sinew/base/internal/utility.h"

namespace sinew::internal::SINEW_SIMD_TARGET {
namespace {

// Where the lower bone leaves the line of the upper one at rest, in the start's space.
QuadVector BendAtRest(const TwoBoneIkJob& job) {
  const Skeleton& skeleton = *job.body.skeleton;
  Float3 middle, end;
  for (int joint = job.end; joint != job.start; joint = skeleton.parent(joint)) {
    if (joint == job.middle) middle = {};
    middle = sinew::TransformPoint(skeleton.rest_transform(joint), middle);
    end = sinew::TransformPoint(skeleton.rest_transform(joint), end);
  }
  return Across(Normalize(ToQuad(end) - ToQuad(middle)), Normalize(ToQuad(middle)));
}

// The same for a limb that is too straight to show it, in model space.
[[gnu::noinline]] QuadVector BendOfStraightLimb(const TwoBoneIkJob& job) {
  if (job.hinge != Float3()) {
    const QuadMatrix middle = MatrixOf(job.body, job.middle);
    const QuadVector upper = OriginOf(job.body, job.middle) - OriginOf(job.body, job.start);
    return middle * Cross(ToQuad(job.hinge), Normalize(IntoSpace(middle)(upper)));
  }
  const QuadVector bend = BendAtRest(job);
  return Length(bend) > 0.002f ? MatrixOf(job.body, job.start) * bend : -ToQuad(job.pole);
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
  QuadVector Turn(QuadVector x, QuadVector y) const {
    return x * (cosine * cosine - sine * sine) + y * (2 * sine * cosine);
  }

  float sine, cosine;
};

// The limb in the space of its start's parent. The lower bone turns from `ahead` towards `aside`.
struct Bones {
  QuadVector upper, ahead, aside;
};

HalfAngle BendFor(const Bones& bones, float a, float b, float reach) {
  const float unevenness =
      Abs(Dot(bones.aside, bones.aside) - b * b) + Abs(Dot(bones.ahead, bones.aside));
  if (unevenness < 2e-5f * b * b) [[likely]] {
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

// Each of the two joints turns in its parent's space, where it is rigid whatever scales there are.
void Solve(const TwoBoneIkJob& job) {
  const PosedSkeleton& body = job.body;
  const QuadMatrix knee_space = MatrixOf(body, body.skeleton->parent(job.middle));
  const IntoSpace to_root(MatrixOf(body, body.skeleton->parent(job.start))), to_knee(knee_space);
  const QuadVector origin = OriginOf(body, job.start), knee = OriginOf(body, job.middle);

  // The limb's plane: `along` the upper bone, and the way that the lower one bends off it.
  const QuadVector along = Normalize(to_knee(knee - origin));
  const QuadVector lower = to_knee(OriginOf(body, job.end) - knee);
  const float length = Length(lower);
  const QuadVector onward = lower / length;
  QuadVector bend = Across(onward, along);
  const bool shows_its_bend = ShowsADirection(bend);
  if (shows_its_bend) {
    bend = Normalize(bend);
  } else {
    const QuadVector hint =
        Normalize(Across(Normalize(to_knee(BendOfStraightLimb(job))), along), Perpendicular(along));
    bend = Normalize(Across(Helped(bend, hint), along), hint);
  }

  const Bones bones = {to_root(knee - origin), to_root(knee_space * along) * length,
                       to_root(knee_space * bend) * length};
  const QuadVector target = to_root(ToQuad(job.target) - origin);
  const float a = Length(bones.upper), b = Length(bones.ahead), distance = Length(target);
  if (!(a * b > 1e-20f && a + b + distance < 1e18f)) return;
  const float longest = a + b, shortest = Abs(a - b);
  const HalfAngle now =
      BendFor(bones, a, b, Max(Softened(distance, longest, job.softness * longest), shortest));

  const HalfAngle old = {Length(onward - along) / 2, Length(onward + along) / 2};
  QuadRotation flex =
      MakeRotation(Cross(along, bend) * (now.sine * old.cosine - now.cosine * old.sine),
                   now.cosine * old.cosine + now.sine * old.sine);
  if (!shows_its_bend) flex = flex * Swing(onward, old.Turn(along, bend));
  PoseLane(body, job.middle).Turn(flex, job.weight);

  // This form of upper + lower keeps its direction as equal bones fold.
  const QuadVector folded = bones.upper * ((a - b) / a);
  const QuadVector span =
      Normalize(folded + (bones.ahead * now.cosine + bones.aside * now.sine) * (2 * now.cosine),
                bones.aside / b);
  const QuadVector line = Normalize(target, span);
  const QuadVector elbow = Cross(span, Cross(bones.ahead, bones.aside) / (b * b));
  const QuadRotation turn = Roll(Swing(span, line), line, elbow, to_root(ToQuad(job.pole)),
                                 to_root.mirrors() ? -job.twist : job.twist);
  // A target that is too near to reach shows less and less of a direction.
  const float near = Max(shortest, 5e-5f * longest);
  PoseLane(body, job.start).Turn(turn, distance < near ? job.weight * distance / near : job.weight);
  UpdateMatricesFrom(body, job.start);
}

}  // namespace

void SolveTwoBones(const TwoBoneIkJob& job) {
  if (job.weight > 0) Solve(job);
  if (job.reached != nullptr) {
    *job.reached = Length(ToQuad(job.target) - OriginOf(job.body, job.end)) <= 1e-4f;
  }
}

}  // namespace sinew::internal::SINEW_SIMD_TARGET
