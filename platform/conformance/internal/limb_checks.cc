#include "sinew/animation/jobs/aim_job.h"
#include "sinew/animation/jobs/internal/joint_edits.h"
#include "sinew/animation/jobs/two_bone_ik_job.h"
#include "sinew/platform/conformance/internal/checks.h"
#include "sinew/platform/conformance/internal/spare_body.h"

namespace sinew::conformance {

namespace {

// Any joint that passes the test, or kNoJoint.
template <typename Test>
int PickJoint(const Skeleton& skeleton, Dice& dice, Test test) {
  const int count = skeleton.joint_count(), first = count == 0 ? 0 : dice.Below(count);
  for (int i = 0; i < count; ++i) {
    if (test((first + i) % count)) return (first + i) % count;
  }
  return kNoJoint;
}

}  // namespace

Status CheckTwoBoneIk(const Frame& frame, Dice& dice, Recorder& recorder) {
  const Skeleton& skeleton = frame.skeleton;
  const int end = PickJoint(skeleton, dice, [&](int joint) {
    return Above(skeleton, Above(skeleton, joint)) != kNoJoint;
  });
  if (end == kNoJoint) return {};
  const int middle = Above(skeleton, end), start = Above(skeleton, middle);

  SpareBody spare(frame.allocator);
  SINEW_RETURN_IF_ERROR(spare.CopyBlended(frame));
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
  const int joint = PickJoint(frame.skeleton, dice,
                              [&](int any) { return internal::CanMove(frame.skeleton, any); });
  if (joint == kNoJoint) return {};
  SpareBody spare(frame.allocator);
  SINEW_RETURN_IF_ERROR(spare.CopyBlended(frame));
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
