#ifndef SINEW_ANIMATION_JOBS_INTERNAL_FULL_BODY_SOLVER_H_
#define SINEW_ANIMATION_JOBS_INTERNAL_FULL_BODY_SOLVER_H_

#include <stddef.h>

#include "sinew/animation/jobs/full_body_ik_job.h"

namespace sinew::internal {

// Whether all its numbers are in range, the joint's index aside.
bool HasSoundLimits(const IkJoint& joint);

size_t FullBodyScratchSize(size_t joint_count, size_t effector_count);
size_t FullBodyStateSize(size_t joint_count, size_t effector_count);
// Expects IEEE arithmetic, and a job that has been checked. Gives the miss.
float SolveFullBody(const FullBodyIkJob& job);

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_JOBS_INTERNAL_FULL_BODY_SOLVER_H_
