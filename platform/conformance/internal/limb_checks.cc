#include "sinew/animation/internal/joint_edits.h"
#include "sinew/animation/jobs/aim_job.h"
#include "sinew/animation/jobs/two_bone_ik_job.h"
#include "sinew/platform/conformance/internal/checks.h"
#include "sinew/platform/conformance/internal/spare_body.h"

namespace sinew::conformance {

Status CheckTwoBoneIk(const Frame& frame, Dice& dice, Recorder& recorder) {
  const Skeleton& skeleton = frame.skeleton;
  if (skeleton.joint_count() == 0) return {};
  const auto above = [&skeleton](int joint) {
    do {
      joint = joint == kNoJoint ? kNoJoint : skeleton.parent(joint);
    } while (joint != kNoJoint && !internal::CanMove(skeleton, joint));
    return joint;
  };
  const int end = dice.Below(skeleton.joint_count()), middle = above(end), start = above(middle);
  if (start == kNoJoint) return {};

  SpareBody spare(frame.allocator);
  SINEW_RETURN_IF_ERROR(spare.CopyFrom(frame));
  bool reached = false;
  const TwoBoneIkJob job = {
      .body = spare.body(),
      .start = start,
      .middle = middle,
      .end = end,
      .target = frame.number % 3 == 0
                    ? dice.Signed3()
                    : Translation(spare.body().model[static_cast<size_t>(middle)]),
      .pole = frame.number % 4 == 0 ? dice.Denormal3() : dice.Signed3(),
      .twist = frame.number % 2 == 0 ? 0 : dice.Signed() * 4,
      .softness = frame.number % 5 == 0 ? dice.Fraction() : 0,
      .weight = frame.number % 7 == 0 ? dice.Fraction() : 1,
      .reached = &reached};
  SINEW_RETURN_IF_ERROR(job.Run());
  recorder.AddIntegers(reached);
  spare.Record(recorder);
  return {};
}

Status CheckAim(const Frame& frame, Dice& dice, Recorder& recorder) {
  const int joint =
      frame.skeleton.joint_count() == 0 ? kNoJoint : dice.Below(frame.skeleton.joint_count());
  if (!internal::CanMove(frame.skeleton, joint)) return {};
  SpareBody spare(frame.allocator);
  SINEW_RETURN_IF_ERROR(spare.CopyFrom(frame));
  const AimJob job = {.body = spare.body(),
                      .joint = joint,
                      .target = dice.Signed3() * 2,
                      .forward = {dice.Signed(), dice.Signed(), 1},
                      .offset = frame.number % 2 == 0 ? dice.Denormal3() : dice.Signed3(),
                      .pole = frame.number % 3 == 0 ? Float3() : dice.Signed3(),
                      .twist = frame.number % 5 == 0 ? dice.Signed() : 0,
                      .weight = frame.number % 7 == 0 ? dice.Fraction() : 1};
  SINEW_RETURN_IF_ERROR(job.Run());
  spare.Record(recorder);
  return {};
}

}  // namespace sinew::conformance
