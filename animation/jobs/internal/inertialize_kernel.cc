#include "sinew/animation/jobs/internal/inertialize_kernel.h"

#include <stddef.h>

#include "sinew/animation/internal/pose_layout.h"
#include "sinew/animation/internal/soa_pose.h"
#include "sinew/animation/internal/tick_math.h"
#include "sinew/base/simd/floats.h"
#include "sinew/base/simd/soa.h"

namespace sinew::internal::SINEW_SIMD_TARGET {
namespace {

// How far the old motion has coasted, in gaps. Its speed fades over a third of the duration, which
// also damps a run of cuts, one on each frame, almost critically.
SINEW_SIMD_INLINE float Coasted(const InertializeJob& job) {
  if (job.gap == 0) return 0;
  const double gaps =
      Ratio(job.since_last, job.gap) / (1 + 3 * Ratio(job.since_last, job.duration));
  return static_cast<float>(Min(gaps, 1e4));
}

// How much of the new motion shows. `passed` is a share of the job's duration.
SINEW_SIMD_INLINE Floats FadedIn(const InertializeJob& job, Floats passed, size_t channel) {
  const Span<const float> shares = job.channel_shares;
  const Floats one = Splat(1);
  const Floats share =
      shares.empty()
          ? one
          : Confine(LoadUpTo(shares.data() + channel, shares.size() - channel), Splat(0), one);
  const Floats t = Select(hn::Lt(passed, share), passed / share, one);
  return t * t * (Splat(3) - t - t);
}

}  // namespace

void Inertialize(const InertializeJob& job) {
  const Floats back = Splat(-Coasted(job));
  const Floats passed = Splat(static_cast<float>(Ratio(job.since_cut, job.duration)));
  const float* last = PoseAccess::Data(job.last);
  const float* before = job.gap == 0 ? last : PoseAccess::Data(job.before_last);
  float* pose = PoseAccess::MutableData(job.pose);

  const PoseShape& shape = job.pose.shape();
  for (size_t i = 0; i < shape.transform_count; i += kLanes) {
    const size_t at = TransformOffset(i);
    const SoaTransform old = Nlerp(LoadTransform(last + at), LoadTransform(before + at), back);
    const SoaTransform fresh = LoadTransform(pose + at);
    const Floats weight = FadedIn(job, passed, i);
    StoreTransform(Select(hn::Lt(weight, Splat(1)), Nlerp(old, fresh, weight), fresh), pose + at);
  }
  for (size_t i = 0; i < shape.value_count; i += kLanes) {
    const size_t at = ValuesOffset(shape.transform_count) + i;
    const Floats old = Lerp(LoadFloats(last + at), LoadFloats(before + at), back);
    const Floats fresh = LoadFloats(pose + at),
                 weight = FadedIn(job, passed, shape.transform_count + i);
    StoreFloats(Select(hn::Lt(weight, Splat(1)), Lerp(old, fresh, weight), fresh), pose + at);
  }
}

}  // namespace sinew::internal::SINEW_SIMD_TARGET
