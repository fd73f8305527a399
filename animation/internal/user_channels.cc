#include "sinew/animation/internal/user_channels.h"

#include <stddef.h>

#include "sinew/animation/internal/find_name.h"
#include "sinew/animation/internal/tick_math.h"
#include "sinew/base/math/quaternion.h"

namespace sinew::internal {

const UserChannelRecord* FindUserChannel(const ClipSections& clip, NameHash name) {
  const int found = FindName(0, static_cast<int>(clip.user_channel_count), name,
                             [&clip](int i) { return clip.user_channels[i].name; });
  return found < 0 ? nullptr : clip.user_channels + found;
}

Float4 SampleUserChannel(const ClipSections& clip, const UserChannelRecord& channel, Ticks time) {
  const Ticks* times = clip.user_times + channel.first_key;
  const Float4* values = clip.user_values + channel.first_key;
  const auto count = static_cast<size_t>(channel.key_count);
  size_t key = 0;
  for (size_t spans = count; spans > 1; spans -= spans / 2) {
    if (times[key + spans / 2] <= time) key += spans / 2;
  }
  if (time <= times[key] || key + 1 == count || (channel.flags & UserChannelRecord::kSteps) != 0) {
    return values[key];
  }
  const auto t = static_cast<float>(Ratio(time - times[key], times[key + 1] - times[key]));
  if ((channel.flags & UserChannelRecord::kQuaternion) == 0) {
    return Lerp(values[key], values[key + 1], t);
  }
  return ToFloat4(Slerp(ToQuaternion(values[key]), ToQuaternion(values[key + 1]), t));
}

}  // namespace sinew::internal
