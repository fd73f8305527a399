#ifndef SINEW_ANIMATION_JOBS_USER_CHANNEL_JOB_H_
#define SINEW_ANIMATION_JOBS_USER_CHANNEL_JOB_H_

#include "sinew/animation/assets/animation.h"
#include "sinew/base/hash/name.h"
#include "sinew/base/math/vector.h"
#include "sinew/base/status.h"
#include "sinew/base/ticks.h"

namespace sinew {

// Reads one of a clip's user channels: a curve of the game's own, which is no part of the pose.
struct UserChannelJob {
  const Animation* animation = nullptr;
  NameHash channel = 0;  // If the clip has none of this name, the job gives kNotFound.
  Ticks time = 0;        // From the clip's start. Clamped to the channel's keys.

  Float4* output = nullptr;  // Out: one to four numbers and then zeros, or a unit quaternion.

  Status Run() const;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_JOBS_USER_CHANNEL_JOB_H_
