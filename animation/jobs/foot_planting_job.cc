#include "sinew/animation/jobs/foot_planting_job.h"

#include "sinew/animation/internal/rest_matrix.h"
#include "sinew/animation/internal/settling.h"
#include "sinew/animation/jobs/internal/foot_locks.h"
#include "sinew/animation/jobs/internal/joint_edits.h"
#include "sinew/animation/jobs/two_bone_ik_job.h"
#include "sinew/base/internal/utility.h"
#include "sinew/base/simd/float_mode.h"

namespace sinew {
namespace {

using internal::CanMove;
using internal::FadeOut;
using internal::FootLocks;
using internal::FootTip;
using internal::IsBelow;
using internal::IsWithinRange;
using internal::kFarthestPoint;
using internal::Level;
using internal::Max;
using internal::Min;
using internal::PlaceOf;
using internal::RestMatrix;
using internal::Settling;

constexpr Float3 kUp = {0, 1, 0};
constexpr float kWall = 0.25f;  // A plane whose normal has less y than this is not ground.

// Shares of a leg's length.
constexpr float kStraightest = 0.98f;  // Beyond it, a small stretch snaps the knee.
constexpr float kWidestStance = 0.75f;
constexpr float kSwingHeight = 0.4f;  // The pelvis ignores a foot that is lifted so far.
constexpr float kLooseHeight = 0.1f;  // The knee matters more than a foot that is lifted so far.

// How far the bend of a loose leg may outrun the pose's in a second.
constexpr float kKneeSpeed = 2.5f;
constexpr float kWellBent = 0.4f;

// About the sine of half the knee's angle.
float BendOf(float span, float length) {
  const float share = span < length ? span / length : 1;
  return Sqrt(1 - share * share);
}

// A plane as seen from one place: its slope along X, its height there, and its slope along Z.
// In this form planes can be subtracted and eased.
Float3 SurfaceAt(Float3 place, Float3 point, Float3 normal) {
  const Float3 slope = Level(normal) / -normal.y;
  return slope + kUp * (point.y + Dot(slope, place - point));
}

Float3 NormalOf(Float3 surface) { return Normalize(kUp - Level(surface), kUp); }

// What a leg should do.
struct Stance {
  Float3 ankle;
  Quaternion foot;  // In model space.
  Quaternion toes;  // The turn that keeps them flat under a raised heel.
  Float3 hinge;
  float ground = 0;    // Its height at the foot.
  float length = 0;    // Of the leg, when straight.
  float reach = 0;     // How far the ankle may be from the hip.
  float support = 0;   // From 0 to 1: how much the body stands on this leg,
  float firmness = 0;  // and how exact its foot must be.
  float posed_bend = 0;
};

bool IsSound(const FootState& foot) {
  const Float3 vectors[] = {foot.own.ankle,
                            foot.own.toes,
                            foot.own.anchor,
                            foot.own.slip,
                            foot.own.slip_velocity,
                            foot.own.ground_point,
                            foot.own.ground_normal,
                            foot.own.ground_velocity,
                            {foot.own.crouch, foot.own.crouch_velocity, foot.own.stood},
                            {foot.own.bend, foot.own.posed_bend, 0}};
  for (const Float3 v : vectors) {
    if (!IsWithinRange(v)) return false;
  }
  return foot.contact <= FootContact::kToes && internal::IsShare(foot.own.step_left);
}

// A lock that holds a trailing foot back would stretch the leg. This turn about the toes raises the
// heel instead, as a walker does.
Quaternion HeelRaise(Float3 hip, Float3 ankle, Float3 sole, Float3 slip, float leg_length) {
  constexpr float kMost = 0.8f;
  const Float3 ahead = Normalize(Level(sole));
  const float trailing = Clamp(5 * Dot(hip - ankle - slip, ahead) / leg_length - 0.5f, 0, 1);
  const float stretch = Distance(hip, ankle + slip) - Distance(hip, ankle);
  const float to_tiptoe = Atan2(Length(Level(sole)), -sole.y);
  const float angle = Clamp(stretch / Length(sole), 0, Min(kMost, to_tiptoe));
  return FromAxisAngle(Cross(kUp, ahead), angle * trailing);
}

// For a knee that is straight at rest, and so does not show that it bends forwards.
Float3 HingeOf(const PosedSkeleton& body, const Leg& leg, Float3 rest_ankle) {
  const Matrix knee = RestMatrix(body, leg.knee);
  const Float3 thigh = Normalize(Translation(knee) - Translation(RestMatrix(body, leg.hip)));
  if (Length(Cross(thigh, Normalize(rest_ankle - Translation(knee)))) > 0.1f) return {};
  return Normalize(
      internal::InverseTransformVector(knee, {Determinant(knee) < 0 ? -1.f : 1.f, 0, 0}));
}

class Planter {
 public:
  explicit Planter(const FootPlantingJob& job)
      : job_(job),
        body_(job.body),
        moved_{job.moved.translation, Normalize(job.moved.rotation)},
        settling_(job.step, job.smoothing) {}

  void Run() const {
    Stance stances[FootPlantingJob::kMaxLegs];
    const size_t count = job_.legs.size();
    FootLocks locks(job_, moved_, settling_);
    for (size_t i = 0; i < count; ++i) {
      if (!IsSound(job_.feet[i])) job_.feet[i] = {};
      const GroundPlane ground =
          job_.grounds.empty() ? GroundPlane{.exists = false} : job_.grounds[i];
      stances[i] = Place(job_.legs[i], ground, locks, job_.feet[i]);
    }
    locks.Finish();
    const float rise = job_.pelvis == kNoJoint || count == 0 ? 0 : PelvisRise({stances, count});
    if (job_.weight == 0) {
      for (FootState& foot : job_.feet) foot.own.bend = 0;
      return;
    }
    if (rise != 0) {
      internal::MoveJoint(body_, job_.pelvis, kUp * rise);
      internal::UpdateFrom(body_, job_.pelvis);
    }
    for (size_t i = 0; i < count; ++i) Bend(job_.legs[i], stances[i], job_.feet[i]);
  }

 private:
  Stance Place(const Leg& leg, const GroundPlane& ground, FootLocks& locks, FootState& foot) const {
    const int toes_joint = leg.toes == kNoJoint ? leg.ankle : leg.toes;
    const Float3 hip = PlaceOf(body_, leg.hip), knee = PlaceOf(body_, leg.knee);
    const Float3 rest_ankle = Translation(RestMatrix(body_, leg.ankle));
    const float rest_toes = Translation(RestMatrix(body_, toes_joint)).y;
    // A capture's rest pose often hangs from hips at the origin.
    const float rest_floor = Min(0.f, Min(rest_ankle.y, rest_toes));

    const bool is_new = foot.own.ground_normal == Float3();
    const auto follow = [&](int joint, Float3& last, float height, float rest_height) {
      const Float3 place = PlaceOf(body_, joint);
      const float travel = is_new ? 0 : Length(Level(place - TransformPoint(moved_, last)));
      last = place;
      return FootTip{place, place.y - (height < 0 ? rest_height - rest_floor : height), travel, {}};
    };
    FootTip heel = follow(leg.ankle, foot.own.ankle, leg.ankle_height, rest_ankle.y);
    FootTip toes = follow(toes_joint, foot.own.toes, leg.toes_height, rest_toes);
    if (leg.toes == kNoJoint) toes.lift = kFarthestPoint;

    // Both tips are as far from the ground as they were from the floor. If the ankle cannot turn
    // enough for that, one is farther.
    const Float3 surface = FollowGround(ground, heel.place, foot), normal = NormalOf(surface);
    const Quaternion slope = RotationBetween(kUp, normal);
    const float tilt = Min(Angle(slope), job_.max_tilt);
    const Float3 sole = Rotate(FromAxisAngle(Axis(slope), tilt), toes.place - heel.place);
    const float clearance = Max(heel.place.y, toes.place.y - Dot(sole, normal));
    Float3 ankle = {heel.place.x, surface.y + clearance / normal.y, heel.place.z};
    heel.print = ankle - normal * clearance;
    toes.print = heel.print + sole - normal * Dot(sole, normal);

    ankle.y += locks.Update(hip, heel, toes, is_new, foot);
    const float length = Distance(hip, knee) + Distance(knee, heel.place);
    const Quaternion raise = HeelRaise(hip, heel.place, sole, foot.own.slip, length);
    ankle += foot.own.slip + kUp * Dot(surface, foot.own.slip) + sole - Rotate(raise, sole);

    const Quaternion weighted_raise = Nlerp({}, raise, job_.weight);
    const float lift = Min(heel.lift, toes.lift) - job_.contact_height;
    const float upright = Clamp(2 * (hip.y - heel.place.y) / length, 0, 1);
    return {
        .ankle = Lerp(heel.place, ankle, job_.weight),
        .foot = weighted_raise * FromAxisAngle(Axis(slope), tilt * job_.weight) * FootRotation(leg),
        .toes = Conjugate(weighted_raise),
        .hinge = HingeOf(body_, leg, rest_ankle),
        .ground = surface.y,
        .length = length,
        .reach = Max(kStraightest * length, Distance(hip, heel.place)),
        .support = FadeOut(lift / (kSwingHeight * length)) * upright,
        .firmness = FadeOut(lift / (kLooseHeight * length)),
        .posed_bend = BendOf(Distance(hip, heel.place), length)};
  }

  // Eases from one plane to the next. The last one stays still in the world, so there is no lag on
  // an even slope, and no jolt when the actor's origin hops up a stair.
  Float3 FollowGround(const GroundPlane& ground, Float3 place, FootState& foot) const {
    const bool is_ground = ground.exists && ground.normal.y >= kWall;
    const Float3 answer = is_ground ? SurfaceAt(place, ground.point, ground.normal) : Float3();
    const bool is_near = is_ground && Abs(answer.y) <= job_.max_step;
    Float3 surface = is_near ? answer : Float3();

    const Transform carry = is_near ? moved_ : Transform();  // The floor goes with the actor.
    const Float3 last_normal = Rotate(carry.rotation, foot.own.ground_normal);
    if (last_normal.y >= kWall / 2) {
      Float3 last = SurfaceAt(place, TransformPoint(carry, foot.own.ground_point), last_normal);
      last.y = Clamp(last.y, -job_.max_step, job_.max_step);
      surface += settling_.Close(last - surface, foot.own.ground_velocity);
    }
    foot.own.ground_point = {place.x, surface.y, place.z};
    foot.own.ground_normal = NormalOf(surface);
    return surface;
  }

  // The pelvis rides between the ground's mean and its lowest, and crouches as far as a leg still
  // needs. It must sink at once, or a foot would slide, but it comes up smoothly.
  float PelvisRise(Span<Stance> stances) const {
    float mean = 0, lowest = kFarthestPoint, crouch = 0;
    for (const Stance& stance : stances) {
      mean += stance.ground / static_cast<float>(stances.size());
      lowest = Min(lowest, stance.ground);
    }
    const float ride = (mean + lowest) / 2 * job_.weight;
    for (size_t i = 0; i < stances.size(); ++i) {
      Stance& stance = stances[i];
      const Float3 hip = PlaceOf(body_, job_.legs[i].hip),
                   ankle = PlaceOf(body_, job_.legs[i].ankle);
      // A knee that the pose has straight bends a little as soon as its foot is moved.
      const float moved = Distance(stance.ankle, ankle + kUp * ride);
      stance.reach = Max(kStraightest * stance.length, stance.reach - moved / 2);

      const float animated = Length(Level(ankle - hip));
      const float across =
          Min(Length(Level(stance.ankle - hip)), Max(animated, kWidestStance * stance.length));
      const float highest =
          stance.ankle.y + Sqrt(Max(0.f, stance.reach * stance.reach - across * across));
      const float needed = (hip.y + ride - highest) * stance.support;

      FootState& foot = job_.feet[i];
      Float3 velocity = kUp * foot.own.crouch_velocity;
      const float left = settling_.Close(kUp * foot.own.crouch, velocity).y;
      foot.own.crouch = Max(0.f, Max(left, needed));
      foot.own.crouch_velocity = foot.own.crouch == left ? velocity.y : 0;
      crouch = Max(crouch, foot.own.crouch);
    }
    return ride - crouch;
  }

  // From the hip to the ankle. A knee is quickest when nearly straight or folded, so it stops short
  // of both, and the looser the foot, the more gently.
  float SpanOf(const Leg& leg, const Stance& stance) const {
    constexpr float kFoldedCosine = 0.9f;
    const Float3 hip = PlaceOf(body_, leg.hip), knee = PlaceOf(body_, leg.knee),
                 ankle = PlaceOf(body_, leg.ankle);
    const float thigh = Distance(hip, knee), shin = Distance(knee, ankle);
    const float folded = Sqrt(thigh * thigh + shin * shin - 2 * kFoldedCosine * thigh * shin);
    const float posed = Min(Distance(hip, ankle), stance.reach);
    const float change = Distance(hip, stance.ankle) - posed;
    const float room = change > 0 ? stance.reach - posed : Max(0.f, posed - folded);
    const float gentle = room * Normalize(Float2{change, room}).x;
    return posed + Lerp(gentle, Clamp(change, -room, room), stance.firmness);
  }

  // A knee that was held straight would catch up with a snap as its foot lifts. So the looser the
  // foot and the straighter the knee, the less its bend may outrun the pose's.
  float Steadied(float span, const Stance& stance, FootState& foot) const {
    const float bend = BendOf(span, stance.length), posed = stance.posed_bend;
    const float room = kKneeSpeed * static_cast<float>(TicksToSeconds(job_.step));
    const float change = bend - foot.own.bend - (posed - foot.own.posed_bend);
    const float restraint = (1 - stance.firmness) * FadeOut(bend / kWellBent - 1);
    const float excess = foot.own.bend == 0 ? 0 : Abs(change) * restraint - room;
    foot.own.posed_bend = posed;
    foot.own.bend = bend;
    if (excess <= 0) return span;
    foot.own.bend -= (change < 0 ? -excess : excess) / restraint;
    foot.own.bend = Clamp(foot.own.bend, Min(bend, BendOf(stance.reach, stance.length)), 1);
    return BendOf(foot.own.bend, 1) * stance.length;
  }

  void Bend(const Leg& leg, const Stance& stance, FootState& foot) const {
    const Float3 hip = PlaceOf(body_, leg.hip);
    const TwoBoneIkJob ik = {.body = body_,
                             .start = leg.hip,
                             .middle = leg.knee,
                             .end = leg.ankle,
                             .target = hip + Normalize(stance.ankle - hip, -kUp) *
                                                 Steadied(SpanOf(leg, stance), stance, foot),
                             .hinge = stance.hinge};
    if (!ik.Run().ok()) return;  // The target is out of range.
    internal::TurnJoint(body_, leg.ankle, stance.foot * Conjugate(FootRotation(leg)));
    if (leg.toes != kNoJoint) {
      internal::UpdateChain(body_, leg.ankle, leg.toes);
      internal::TurnJoint(body_, leg.toes, stance.toes);
    }
    internal::UpdateFrom(body_, leg.ankle);
  }

  Quaternion FootRotation(const Leg& leg) const {
    return internal::RotationOf(body_.model[static_cast<size_t>(leg.ankle)]);
  }

  const FootPlantingJob& job_;
  const PosedSkeleton& body_;
  const Transform moved_;
  const Settling settling_;
};

Status CheckLeg(const PosedSkeleton& body, const Leg& leg, int pelvis) {
  const Skeleton& skeleton = *body.skeleton;
  const int chain[] = {pelvis, leg.hip, leg.knee, leg.ankle, leg.toes};
  const int first = pelvis == kNoJoint ? 1 : 0, last = leg.toes == kNoJoint ? 3 : 4;
  for (int i = first; i <= last; ++i) {
    if (!CanMove(skeleton, chain[i]) || (i > first && !IsBelow(skeleton, chain[i], chain[i - 1]))) {
      return {
          StatusCode::kInvalidArgument,
          "a pelvis, hip, knee, ankle and toes must each have a channel, and be below the last"};
    }
    if (!IsWithinRange(PlaceOf(body, chain[i]))) {
      return {StatusCode::kInvalidArgument, "a joint of a leg is out of range"};
    }
  }
  if (!IsWithinRange({leg.ankle_height, leg.toes_height, 0})) {
    return {StatusCode::kInvalidArgument, "a foot's standing height is out of range"};
  }
  return {};
}

Status CheckNumbers(const FootPlantingJob& job) {
  const float sizes[] = {job.contact_height, job.contact_speed, job.max_slip, job.max_step,
                         job.max_tilt};
  bool are_sound = job.step >= 0 && job.smoothing >= 0 && job.weight >= 0 && job.weight <= 1 &&
                   IsWithinRange(job.moved.translation) && IsFinite(job.moved.rotation);
  for (const float size : sizes) are_sound = are_sound && size >= 0 && size <= kFarthestPoint;
  for (const GroundPlane& ground : job.grounds) {
    are_sound =
        are_sound &&
        (!ground.exists || (IsWithinRange(ground.point) && Abs(Length(ground.normal) - 1) < 0.01f));
  }
  if (are_sound) return {};
  return {StatusCode::kInvalidArgument,
          "a number of FootPlantingJob is out of range, or a normal is not of unit length"};
}

Status Plant(const FootPlantingJob* job) {
  SINEW_RETURN_IF_ERROR(internal::Check(job->body));
  const size_t count = job->legs.size();
  if (count > FootPlantingJob::kMaxLegs || job->feet.size() != count ||
      (!job->grounds.empty() && job->grounds.size() != count)) {
    return {StatusCode::kInvalidArgument,
            "FootPlantingJob takes up to 16 legs, with a state, and any ground, for each"};
  }
  for (const Leg& leg : job->legs) SINEW_RETURN_IF_ERROR(CheckLeg(job->body, leg, job->pelvis));
  SINEW_RETURN_IF_ERROR(CheckNumbers(*job));
  Planter(*job).Run();
  return {};
}

}  // namespace

Status FootPlantingJob::Run() const { return internal::WithIeeeFloats(Plant, this); }

}  // namespace sinew
