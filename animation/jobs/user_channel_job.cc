#include "sinew/animation/jobs/user_channel_job.h"

#include "sinew/animation/internal/user_channels.h"
#include "sinew/base/simd/float_mode.h"

namespace sinew {

Status UserChannelJob::Run() const {
  if (animation == nullptr || output == nullptr) {
    return {StatusCode::kInvalidArgument, "UserChannelJob needs an animation and an output"};
  }
  const internal::ClipSections& clip = internal::ClipSections::Of(*animation);
  const internal::UserChannelRecord* record = FindUserChannel(clip, channel);
  if (record == nullptr) return {StatusCode::kNotFound, "the clip has no such user channel"};
  const internal::ScopedIeeeFloats ieee;
  *output = SampleUserChannel(clip, *record, time);
  return {};
}

}  // namespace sinew
