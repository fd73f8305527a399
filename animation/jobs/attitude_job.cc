#include "sinew/animation/jobs/attitude_job.h"

#include "sinew/animation/internal/rest_matrix.h"
#include "sinew/animation/jobs/internal/joint_angles.h"
#include "sinew/animation/jobs/internal/joint_edits.h"
#include "sinew/animation/jobs/two_bone_ik_job.h"
#include "sinew/base/simd/float_mode.h"

namespace sinew {
namespace {

using internal::CanMove;
using internal::IsWithinRange;
using internal::PlaceOf;

// Giving way to one leg may stretch another.
constexpr int kRoundsOfGivingWay = 16;
// A posture straightens a knee no further than this share of the leg's length, lest it snap.
constexpr float kStraightest = 0.995f;
// Nor does it fold one to within this share of the least that its bones allow.
constexpr float kMostFolded = 1.05f;

struct Footing {
  Float3 place;
  Quaternion rotation;
  float nearest = 0, farthest = 0;  // How far from it the hip may be.
};

Status CheckArguments(const AttitudeJob& job) {
  SINEW_RETURN_IF_ERROR(internal::Check(job.body));
  const Skeleton& skeleton = *job.body.skeleton;
  if (!internal::IsShare(job.weight))
    return {StatusCode::kInvalidArgument, "the weight is from 0 to 1"};
  for (const PostureJoint& part : job.posture) {
    if (!CanMove(skeleton, part.joint) || !IsWithinRange(part.turn) ||
        !IsWithinRange(part.offset)) {
      return {StatusCode::kInvalidArgument,
              "each joint of a posture needs a channel, and numbers within 1e9"};
    }
  }
  if ((job.pelvis != kNoJoint || !job.legs.empty()) && !CanMove(skeleton, job.pelvis)) {
    return {StatusCode::kInvalidArgument, "the pelvis must be a joint with a channel"};
  }
  if (job.legs.size() > AttitudeJob::kMaxLegs)
    return {StatusCode::kInvalidArgument, "there may be up to 8 legs"};
  for (const PostureLeg& leg : job.legs) {
    const int chain[] = {job.pelvis, leg.hip, leg.knee, leg.ankle};
    if (!internal::IsMovableChain(skeleton, chain) || !IsWithinRange(leg.hinge)) {
      return {StatusCode::kInvalidArgument,
              "a leg needs three joints with channels, each below the last and the pelvis"};
    }
  }
  return {};
}

Footing FootingOf(const PosedSkeleton& body, const PostureLeg& leg) {
  const Float3 hip = PlaceOf(body, leg.hip), knee = PlaceOf(body, leg.knee),
               foot = PlaceOf(body, leg.ankle);
  const float thigh = Distance(hip, knee), shin = Distance(knee, foot), now = Distance(hip, foot);
  return {foot, internal::RotationOf(body.model[static_cast<size_t>(leg.ankle)]),
          internal::Min(now, kMostFolded * Abs(thigh - shin)),
          internal::Max(now, kStraightest * (thigh + shin))};
}

void Apply(const AttitudeJob& job, const PostureJoint& part) {
  const Skeleton& skeleton = *job.body.skeleton;
  // Without the joint scales, so that a posture grows and mirrors with the body.
  const Matrix parent = internal::RestMatrix({.skeleton = &skeleton}, skeleton.parent(part.joint));
  // In a mirror, the same turn goes the other way round its axis.
  const float angle = Length(part.turn) * (Determinant(parent) < 0 ? -job.weight : job.weight);
  Float3 turn = Normalize(internal::InverseTransformVector(parent, part.turn)) * angle;
  Float3 offset = internal::InverseTransformVector(parent, part.offset * job.weight);

  Transform local = internal::LocalOf(job.body, part.joint);
  if (part.joint == job.pelvis) {
    const Quaternion from_rest =
        local.rotation * Conjugate(skeleton.rest_transform(part.joint).rotation);
    turn = Rotate(from_rest, turn);
    offset = Rotate(from_rest, offset);
  }
  local.rotation = Normalize(internal::FromTurnVector(turn) * local.rotation);
  if (IsWithinRange(offset)) local.translation += offset;
  internal::SetLocal(job.body, part.joint, local);
}

void BringFeetWithinReach(const AttitudeJob& job, const Footing* footings) {
  Float3 shift;
  for (int round = 0; round < kRoundsOfGivingWay; ++round) {
    for (size_t i = 0; i < job.legs.size(); ++i) {
      const Float3 to_foot = footings[i].place - (PlaceOf(job.body, job.legs[i].hip) + shift);
      const float distance = Length(to_foot);
      const float excess = distance - Clamp(distance, footings[i].nearest, footings[i].farthest);
      if (Abs(excess) <= internal::kFarthestPoint) shift += Normalize(to_foot) * excess;
    }
  }
  if (shift == Float3()) return;
  internal::MoveJoint(job.body, job.pelvis, shift);
  internal::UpdateFrom(job.body, job.pelvis);
}

void PutBack(const PosedSkeleton& body, const PostureLeg& leg, const Footing& footing) {
  // It refuses only a foot that is out of all range, which then stays with its leg.
  static_cast<void>(TwoBoneIkJob{.body = body,
                                 .start = leg.hip,
                                 .middle = leg.knee,
                                 .end = leg.ankle,
                                 .target = footing.place,
                                 .hinge = leg.hinge}
                        .Run());
  const Quaternion now = internal::RotationOf(body.model[static_cast<size_t>(leg.ankle)]);
  internal::TurnJoint(body, leg.ankle, footing.rotation * Conjugate(now));
  internal::UpdateFrom(body, leg.ankle);
}

Status CheckAndApply(const AttitudeJob& job) {
  SINEW_RETURN_IF_ERROR(CheckArguments(job));
  if (job.weight == 0) return {};

  Footing footings[AttitudeJob::kMaxLegs];
  for (size_t i = 0; i < job.legs.size(); ++i) footings[i] = FootingOf(job.body, job.legs[i]);

  bool has_changed = false;
  for (const PostureJoint& part : job.posture) {
    if (part.turn == Float3() && part.offset == Float3()) continue;
    Apply(job, part);
    has_changed = true;
  }
  if (!has_changed) return {};
  internal::UpdateFrom(job.body, kNoJoint);

  BringFeetWithinReach(job, footings);
  for (size_t i = 0; i < job.legs.size(); ++i) PutBack(job.body, job.legs[i], footings[i]);
  return {};
}

}  // namespace

Status AttitudeJob::Run() const { return internal::WithIeeeFloats(CheckAndApply, *this); }

}  // namespace sinew
