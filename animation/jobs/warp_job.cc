#include "sinew/animation/jobs/warp_job.h"

#include "sinew/animation/internal/motion.h"
#include "sinew/base/simd/float_mode.h"

namespace sinew {
namespace {

using internal::Motion;
using internal::Widen;

RootMotion Warp(const WarpJob* job) {
  const Motion step = Widen(job->step), remaining = Widen(job->remaining);
  Motion miss = Widen(job->target) - remaining;
  miss.yaw = internal::Wrapped(miss.yaw, 2 * kPi);
  // What the step has beyond the stretch goes on from the target.
  if (job->time_share >= 1) return Narrow((remaining + miss) * After(remaining, step));

  constexpr double kStanding = 0.001;
  const double way = Distance(step) + Distance(remaining - step);
  Motion correction = miss * (way > kStanding ? Distance(step) / way : job->time_share);
  correction.yaw = miss.yaw * job->time_share;
  return Narrow(step + correction);
}

}  // namespace

Status WarpJob::Run() const {
  if (output == nullptr) return {StatusCode::kInvalidArgument, "WarpJob needs an output"};
  if (!internal::IsFinite(step) || !internal::IsFinite(remaining) || !internal::IsFinite(target) ||
      !(time_share > -FLT_MIN)) {
    return {StatusCode::kInvalidArgument, "a motion is not finite, or the time's share is below 0"};
  }
  *output = internal::WithIeeeFloats(Warp, this);
  return {};
}

}  // namespace sinew
