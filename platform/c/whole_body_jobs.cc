#include "sinew/animation/jobs/attitude_job.h"
#include "sinew/animation/jobs/full_body_ik_job.h"
#include "sinew/platform/c/internal/body.h"
#include "sinew/platform/c/internal/converted_array.h"
#include "sinew/platform/c/internal/scratch.h"

namespace sinew::c {
namespace {

static_assert(SINEW_RANGE_ORIGIN_POSE == static_cast<int>(RangeOrigin::kPose));
static_assert(SINEW_MAX_IK_JOINTS == FullBodyIkJob::kMaxJoints &&
              SINEW_MAX_IK_EFFECTORS == FullBodyIkJob::kMaxEffectors &&
              SINEW_MAX_POSTURE_LEGS == AttitudeJob::kMaxLegs);

// The job refuses an origin that there is not.
IkJoint IkJointOf(const sinew_ik_joint& in) {
  return {.joint = in.joint,
          .bone = ValueOf(in.bone),
          .hinge = ValueOf(in.hinge),
          .twist = {in.twist.min, in.twist.max},
          .bend = {in.bend.min, in.bend.max},
          .tilt = {in.tilt.min, in.tilt.max},
          .origin = static_cast<RangeOrigin>(in.origin),
          .neutral = ValueOf(in.neutral),
          .travel = ValueOf(in.travel),
          .mobility = in.mobility};
}

IkEffector EffectorOf(const sinew_ik_effector& in) {
  return {in.joint,           ValueOf(in.target), in.weight, ValueOf(in.rotation),
          in.rotation_weight, in.is_anchor};
}

PostureJoint PostureJointOf(const sinew_posture_joint& in) {
  return {in.joint, ValueOf(in.turn), ValueOf(in.offset)};
}

Span<const PostureJoint> ConvertInScratch(Call& call, const sinew_attitude_job& in) {
  uint8_t* scratch = call.Room(in.scratch, in.scratch_size).data();
  call.Check(in.posture_count < SIZE_MAX / sizeof(sinew_posture_joint) &&
                 in.scratch_size >= sinew_attitude_scratch_size(in.posture_count),
             "a posture this long needs sinew_attitude_scratch_size() bytes of scratch");
  if (!call.ok()) return {};
  return ConvertInto(scratch + internal::PaddingFor(scratch, alignof(PostureJoint)), call,
                     in.posture, in.posture_count, PostureJointOf);
}

PostureLeg PostureLegOf(const sinew_posture_leg& in) {
  return {in.hip, in.knee, in.ankle, ValueOf(in.hinge)};
}

}  // namespace

extern "C" {

size_t sinew_full_body_ik_scratch_size(size_t joint_count, size_t effector_count) {
  return ScratchBytes(FullBodyIkJob::ScratchSize(joint_count, effector_count));
}

size_t sinew_full_body_ik_state_count(size_t joint_count, size_t effector_count) {
  return FullBodyIkJob::StateSize(joint_count, effector_count);
}

sinew_status sinew_full_body_ik(const sinew_full_body_ik_job* job, sinew_error* error) {
  Call call(error);
  const auto in = call.Read(job);
  const ConvertedArray<IkJoint, SINEW_MAX_IK_JOINTS> joints(call, in.joints, in.joint_count,
                                                            IkJointOf);
  const ConvertedArray<IkEffector, SINEW_MAX_IK_EFFECTORS> effectors(call, in.effectors,
                                                                     in.effector_count, EffectorOf);
  FullBodyIkJob solve = {.body = ReadBody(call, in.body),
                         .joints = joints.span(),
                         .effectors = effectors.span(),
                         .weight = in.weight,
                         .state = call.Array(in.state, in.state_count),
                         .step = in.step,
                         .scratch = ReadScratch(call, in.scratch, in.scratch_size),
                         .miss = in.miss};
  if (in.iterations != 0) solve.iterations = in.iterations;
  return call.Run(solve);
}

size_t sinew_attitude_scratch_size(size_t posture_count) {
  if (posture_count <= SINEW_MAX_POSTURE_JOINTS) return 0;
  return posture_count * sizeof(PostureJoint) + alignof(PostureJoint) - 1;
}

sinew_status sinew_attitude(const sinew_attitude_job* job, sinew_error* error) {
  Call call(error);
  const auto in = call.Read(job);
  const bool is_long = in.posture_count > SINEW_MAX_POSTURE_JOINTS;
  const ConvertedArray<PostureJoint, SINEW_MAX_POSTURE_JOINTS> on_stack(
      call, in.posture, is_long ? 0 : in.posture_count, PostureJointOf);
  const ConvertedArray<PostureLeg, SINEW_MAX_POSTURE_LEGS> legs(call, in.legs, in.leg_count,
                                                                PostureLegOf);
  return call.Run(AttitudeJob{.body = ReadBody(call, in.body),
                              .posture = is_long ? ConvertInScratch(call, in) : on_stack.span(),
                              .pelvis = in.pelvis,
                              .legs = legs.span(),
                              .weight = in.weight});
}

}  // extern "C"
}  // namespace sinew::c
