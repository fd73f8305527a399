#ifndef SINEW_ANIMATION_INTERNAL_USER_CHANNELS_H_
#define SINEW_ANIMATION_INTERNAL_USER_CHANNELS_H_

#include "sinew/animation/internal/clip_sections.h"
#include "sinew/base/hash/name.h"
#include "sinew/base/math/vector.h"
#include "sinew/base/ticks.h"

namespace sinew::internal {

// Null if the clip has none of that name.
const UserChannelRecord* FindUserChannel(const ClipSections& clip, NameHash name);

Float4 SampleUserChannel(const ClipSections& clip, const UserChannelRecord& channel, Ticks time);

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_INTERNAL_USER_CHANNELS_H_
