#include "sinew/animation/jobs/inertialize_job.h"

#include "sinew/animation/jobs/internal/inertialize_kernel.h"

namespace sinew {

Status InertializeJob::Run() const {
  if (!before_last.valid() || !last.valid() || !pose.valid()) {
    return {StatusCode::kInvalidArgument, "InertializeJob needs three valid poses"};
  }
  if (before_last.shape() != pose.shape() || last.shape() != pose.shape()) {
    return {StatusCode::kMismatch, "InertializeJob's poses have different channels"};
  }
  if (gap < 0 || since_last < 0 || since_cut < 0 || duration < 0) {
    return {StatusCode::kInvalidArgument, "one of InertializeJob's times is negative"};
  }
  if (!channel_shares.empty() &&
      channel_shares.size() != static_cast<size_t>(pose.shape().channel_count())) {
    return {StatusCode::kInvalidArgument, "InertializeJob needs a share for each channel, or none"};
  }
  if (since_cut < duration) internal::Inertialize(*this);
  return {};
}

}  // namespace sinew
