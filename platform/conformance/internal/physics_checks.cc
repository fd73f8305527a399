#include <stddef.h>

#include "sinew/animation/jobs/ragdoll_job.h"
#include "sinew/animation/jobs/spring_job.h"
#include "sinew/base/containers/vector.h"
#include "sinew/platform/conformance/internal/checks.h"
#include "sinew/platform/conformance/internal/spare_body.h"

namespace sinew::conformance {
namespace {

// Of any length, which the jobs allow.
Quaternion RollRotation(Dice& dice) {
  return {dice.Signed(), dice.Signed(), dice.Signed(), dice.Signed()};
}

}  // namespace

Status CheckSprings(const Frame& frame, Dice& dice, Recorder& recorder) {
  const Skeleton& skeleton = frame.skeleton;
  if (skeleton.joint_count() == 0) return {};
  constexpr size_t kMostJoints = 5;
  int joints[kMostJoints];
  size_t first = kMostJoints;
  for (int joint = dice.Below(skeleton.joint_count()); joint != kNoJoint && first > 0;
       joint = skeleton.parent(joint)) {
    if (skeleton.channel(joint) != kNoChannel) joints[--first] = joint;
  }
  if (first == kMostJoints) return {};

  using Shape = SpringCollider::Shape;
  const SpringCollider colliders[] = {
      {Shape::kSphere, skeleton.parent(joints[first]), dice.Signed3(), {}, {}, dice.Fraction()},
      {Shape::kCapsule, joints[first], dice.Signed3(), dice.Signed3(), {}, 0.2f},
      {Shape::kPlane, kNoJoint, dice.Denormal3(), {}, {dice.Signed(), 1, dice.Signed()}}};
  Float3 state[SpringJob::StateSize(kMostJoints, 3)];
  SpringJob job = {.joints = {joints + first, kMostJoints - first},
                   .tip = {dice.Signed(), 0.25f, dice.Denormal()},
                   .stiffness = dice.Fraction() * 8,
                   .damping = dice.Fraction(),
                   .max_angle = frame.number % 3 == 0 ? 0.4f : static_cast<float>(kPi),
                   .gravity = dice.Signed3() * 8,
                   .wind = frame.number % 2 == 0 ? dice.Signed3() : dice.Denormal3(),
                   .colliders = {colliders, static_cast<size_t>(frame.number % 4)},
                   .radius = 0.03f,
                   .inertia = dice.Fraction(),
                   .weight = frame.number % 5 == 0 ? 0.7f : 1,
                   .state = state};

  const Ticks steps[] = {0, kTicksPerSecond / 60, 0, kTicksPerSecond / 144,
                         frame.number % 16 == 0 ? 60 * kTicksPerSecond : 12'345};
  SpareBody spare(frame.allocator);
  for (const Ticks step : steps) {
    SINEW_RETURN_IF_ERROR(spare.CopyBlended(frame));
    job.body = spare.body();
    job.step = step;
    job.moved = {dice.Signed3() / 32, {0, dice.Signed() / 16, 0, 1}};
    SINEW_RETURN_IF_ERROR(job.Run());
    recorder.AddAll(state);
  }
  spare.Record(recorder);
  return {};
}

Status CheckRagdoll(const Frame& frame, Dice& dice, Recorder& recorder) {
  Vector<RagdollBody> bodies(frame.allocator);
  for (int joint = frame.skeleton.joint_count(); joint-- > 0;) {
    if (frame.skeleton.channel(joint) == kNoChannel || dice.Below(3) == 0 ||
        bodies.size() == RagdollJob::kMaxBodies) {
      continue;
    }
    SINEW_RETURN_IF_ERROR(bodies.push_back(
        {joint, {dice.Signed3(), RollRotation(dice)}, {dice.Signed3(), RollRotation(dice)}}));
  }
  SpareBody spare(frame.allocator);
  SINEW_RETURN_IF_ERROR(spare.CopyBlended(frame));
  const RagdollJob job = {spare.body(), bodies, frame.number % 2 == 0 ? 1 : dice.Fraction()};
  SINEW_RETURN_IF_ERROR(job.Run());
  spare.Record(recorder);
  for (const RagdollBody& body : bodies) {
    recorder.Add(PlaceRagdollBody(job.body.model[static_cast<size_t>(body.joint)], body.offset));
  }
  return {};
}

}  // namespace sinew::conformance
