#include "sinew/animation/jobs/full_body_ik_job.h"

#include "sinew/animation/jobs/internal/full_body_solver.h"
#include "sinew/animation/jobs/internal/joint_edits.h"
#include "sinew/base/simd/float_mode.h"

namespace sinew {
namespace {

using internal::IsShare;

Status CheckJoints(const FullBodyIkJob& job) {
  for (size_t i = 0; i < job.joints.size(); ++i) {
    const IkJoint& joint = job.joints[i];
    if (!internal::CanMove(*job.body.skeleton, joint.joint) || !internal::HasSoundLimits(joint)) {
      return {StatusCode::kInvalidArgument,
              "each joint needs a channel, two axes, and numbers that are in range"};
    }
    for (size_t other = 0; other < i; ++other) {
      if (job.joints[other].joint == joint.joint)
        return {StatusCode::kInvalidArgument, "a joint is listed twice"};
    }
  }
  return {};
}

Status CheckEffectors(const FullBodyIkJob& job) {
  for (const IkEffector& effector : job.effectors) {
    if (effector.joint < 0 || effector.joint >= job.body.skeleton->joint_count() ||
        !internal::IsWithinRange(effector.target) || !IsFinite(effector.rotation) ||
        !IsShare(effector.weight) || !IsShare(effector.rotation_weight)) {
      return {StatusCode::kInvalidArgument,
              "each effector needs a joint, a target within 1e9, and weights from 0 to 1"};
    }
  }
  return {};
}

Status CheckAndSolve(const FullBodyIkJob& job) {
  SINEW_RETURN_IF_ERROR(internal::Check(job.body));
  if (job.joints.size() > FullBodyIkJob::kMaxJoints ||
      job.effectors.size() > FullBodyIkJob::kMaxEffectors) {
    return {StatusCode::kInvalidArgument, "full-body IK takes up to 128 joints and 16 effectors"};
  }
  if (!IsShare(job.weight) || job.iterations < 1 ||
      job.iterations > FullBodyIkJob::kMaxIterations) {
    return {StatusCode::kInvalidArgument,
            "the weight is from 0 to 1, and the iterations from 1 to 1,024"};
  }
  if (job.scratch.size() < FullBodyIkJob::ScratchSize(job.joints.size(), job.effectors.size())) {
    return {StatusCode::kInvalidArgument, "there is too little scratch memory"};
  }
  if (job.step < 0 ||
      (!job.state.empty() &&
       job.state.size() < FullBodyIkJob::StateSize(job.joints.size(), job.effectors.size()))) {
    return {StatusCode::kInvalidArgument, "the step is below 0, or the state is too small"};
  }
  SINEW_RETURN_IF_ERROR(CheckJoints(job));
  SINEW_RETURN_IF_ERROR(CheckEffectors(job));
  const float miss = internal::SolveFullBody(job);
  if (job.miss != nullptr) *job.miss = miss;
  return {};
}

}  // namespace

size_t FullBodyIkJob::ScratchSize(size_t joint_count, size_t effector_count) {
  return internal::FullBodyScratchSize(internal::Min(joint_count, kMaxJoints),
                                       internal::Min(effector_count, kMaxEffectors));
}

size_t FullBodyIkJob::StateSize(size_t joint_count, size_t effector_count) {
  return internal::FullBodyStateSize(internal::Min(joint_count, kMaxJoints),
                                     internal::Min(effector_count, kMaxEffectors));
}

Status FullBodyIkJob::Run() const { return internal::WithIeeeFloats(CheckAndSolve, *this); }

}  // namespace sinew
