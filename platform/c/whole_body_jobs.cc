#include "sinew/animation/jobs/attitude_job.h"
#include "sinew/animation/jobs/full_body_ik_job.h"
#include "sinew/platform/c/internal/body.h"
#include "sinew/platform/c/internal/scratch.h"

namespace sinew::c {
namespace {

static_assert(SINEW_RANGES_FROM_POSE == static_cast<int>(RangeOrigin::kPose));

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
  FullBodyIkJob solve = {
      .body = ReadBody(call, in.body),
      .joints = ArrayOf<const IkJoint>(call, in.joints, in.joint_count),
      .effectors = ArrayOf<const IkEffector>(call, in.effectors, in.effector_count),
      .weight = in.weight,
      .state = ArrayOf<float>(call, in.state, in.state_count),
      .step = in.step,
      .scratch = ReadScratch(call, in.scratch, in.scratch_size),
      .miss = in.miss};
  if (in.iterations != 0) solve.iterations = in.iterations;
  return call.Run(solve);
}

sinew_status sinew_attitude(const sinew_attitude_job* job, sinew_error* error) {
  Call call(error);
  const auto in = call.Read(job);
  return call.Run(
      AttitudeJob{.body = ReadBody(call, in.body),
                  .posture = ArrayOf<const PostureJoint>(call, in.posture, in.posture_count),
                  .pelvis = in.pelvis,
                  .legs = ArrayOf<const PostureLeg>(call, in.legs, in.leg_count),
                  .weight = in.weight});
}

}  // extern "C"
}  // namespace sinew::c
