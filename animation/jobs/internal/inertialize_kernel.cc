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

}  // namespace

void Inertialize(const InertializeJob& job) {
  const Floats back = Splat(-Coasted(job));
  const Floats weight = Splat(static_cast<float>(Ease(Ratio(job.since_cut, job.duration))));
  const float* last = PoseAccess::Data(job.last);
  const float* before = job.gap == 0 ? last : PoseAccess::Data(job.before_last);
  float* pose = PoseAccess::MutableData(job.pose);

  const PoseShape& shape = job.pose.shape();
  for (size_t i = 0; i < shape.transform_count; i += kLanes) {
    const size_t at = TransformOffset(i);
    const SoaTransform old = Nlerp(LoadTransform(last + at), LoadTransform(before + at), back);
    StoreTransform(Nlerp(old, LoadTransform(pose + at), weight), pose + at);
  }
  for (size_t i = 0; i < shape.value_count; i += kLanes) {
    const size_t at = ValuesOffset(shape.transform_count) + i;
    const Floats old = Lerp(LoadFloats(last + at), LoadFloats(before + at), back);
    StoreFloats(Lerp(old, LoadFloats(pose + at), weight), pose + at);
  }
}

}  // namespace sinew::internal::SINEW_SIMD_TARGET
