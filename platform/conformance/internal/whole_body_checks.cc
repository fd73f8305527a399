#include "sinew/animation/jobs/attitude_job.h"
#include "sinew/animation/jobs/full_body_ik_job.h"
#include "sinew/animation/jobs/internal/joint_edits.h"
#include "sinew/base/containers/vector.h"
#include "sinew/platform/conformance/internal/checks.h"
#include "sinew/platform/conformance/internal/spare_body.h"

namespace sinew::conformance {
namespace {

IkJoint RollJoint(int joint, Dice& dice) {
  IkJoint limits = {.joint = joint,
                    .bone = {dice.Signed(), 1, 0},
                    .hinge = {0, dice.Signed(), 1},
                    .bend = {-dice.Fraction(), dice.Fraction() * 2}};
  if (dice.Below(3) == 0) return limits;
  limits.twist = {-dice.Fraction(), dice.Fraction()};
  limits.tilt = {dice.Denormal(), 1};
  limits.origin = static_cast<RangeOrigin>(dice.Below(2));
  limits.neutral = {dice.Signed(), dice.Denormal(), dice.Signed(), 2};
  limits.mobility = dice.Fraction();
  if (dice.Below(4) == 0) limits.travel = {dice.Fraction(), Abs(dice.Denormal()), 0.25f};
  return limits;
}

}  // namespace

Status CheckFullBodyIk(const Frame& frame, Dice& dice, Recorder& recorder) {
  const int joint_count = frame.skeleton.joint_count();
  if (joint_count == 0) return {};
  SpareBody spare(frame.allocator);
  SINEW_RETURN_IF_ERROR(spare.CopySampled(frame));

  IkEffector effectors[2];
  Vector<IkJoint> joints(frame.allocator);
  for (IkEffector& effector : effectors) {
    effector = {.joint = dice.Below(joint_count),
                .target = dice.Signed3(),
                .weight = dice.Fraction(),
                .rotation = {dice.Signed(), dice.Signed(), dice.Denormal(), 1},
                .rotation_weight = dice.Below(2) == 0 ? 0 : dice.Fraction(),
                .is_anchor = dice.Below(2) == 0};
    int joint = Above(frame.skeleton, effector.joint);
    for (int count = 0; count < 2 && joint != kNoJoint;
         ++count, joint = Above(frame.skeleton, joint)) {
      bool is_new = true;
      for (const IkJoint& other : joints) is_new = is_new && other.joint != joint;
      if (is_new) SINEW_RETURN_IF_ERROR(joints.push_back(RollJoint(joint, dice)));
    }
  }

  Vector<PoseStorage> scratch(frame.allocator);
  SINEW_RETURN_IF_ERROR(scratch.resize(FullBodyIkJob::ScratchSize(joints.size(), 2)));
  Vector<float> state(frame.allocator);
  SINEW_RETURN_IF_ERROR(state.resize(FullBodyIkJob::StateSize(joints.size(), 2)));
  float miss = 0;
  const FullBodyIkJob job = {.body = spare.body(),
                             .joints = joints,
                             .effectors = effectors,
                             .iterations = dice.Below(8) == 0 ? 136 : 3,
                             .state = state,
                             .step = kTicksPerSecond / 60,
                             .scratch = scratch,
                             .miss = &miss};
  SINEW_RETURN_IF_ERROR(job.Run());
  SINEW_RETURN_IF_ERROR(spare.CopySampled(frame));
  effectors[0].target.x /= 2;  // A sum would round in the game's mode.
  SINEW_RETURN_IF_ERROR(job.Run());
  recorder.Add(miss);
  spare.Record(recorder);
  return {};
}

Status CheckAttitude(const Frame& frame, Dice& dice, Recorder& recorder) {
  const Skeleton& skeleton = frame.skeleton;
  if (skeleton.joint_count() == 0) return {};
  const int foot = dice.Below(skeleton.joint_count()), knee = Above(skeleton, foot);
  const int hip = Above(skeleton, knee), pelvis = Above(skeleton, hip);
  recorder.AddInteger(static_cast<uint64_t>(foot));
  if (!internal::CanMove(skeleton, foot)) return {};
  SpareBody spare(frame.allocator);
  SINEW_RETURN_IF_ERROR(spare.CopySampled(frame));

  const PostureJoint posture[] = {{foot, dice.Signed3(), dice.Denormal3()},
                                  {pelvis, dice.Signed3() / 2, dice.Signed3() / 8}};
  const PostureLeg leg = {hip, knee, foot};
  const size_t leg_count = pelvis != kNoJoint ? 1 : 0;
  const AttitudeJob job = {.body = spare.body(),
                           .posture = {posture, 1 + leg_count},
                           .pelvis = pelvis,
                           .legs = {&leg, leg_count},
                           .weight = dice.Fraction()};
  SINEW_RETURN_IF_ERROR(job.Run());
  spare.Record(recorder);
  return {};
}

}  // namespace sinew::conformance
