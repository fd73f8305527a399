#ifndef SINEW_ANIMATION_JOBS_INTERNAL_BLEND_WEIGHTS_H_
#define SINEW_ANIMATION_JOBS_INTERNAL_BLEND_WEIGHTS_H_

#include "sinew/animation/jobs/blend_weights_job.h"

namespace sinew::internal {

// Whether all but the position and the output are sound.
bool HasSoundPoints(const BlendWeightsJob& job);

// The job, without its checks.
void FindBlendWeights(const BlendWeightsJob& job);

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_JOBS_INTERNAL_BLEND_WEIGHTS_H_
