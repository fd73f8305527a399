#ifndef SINEW_PACKER_RAW_CAN_KEY_H_
#define SINEW_PACKER_RAW_CAN_KEY_H_

#include <optional>

#include "sinew/animation/channel_type.h"
#include "sinew/packer/raw/raw_animation.h"

namespace sinew::packer {

// Whether a channel of this type has the property. A joint with no channel has none.
constexpr bool CanKey(std::optional<ChannelType> type, Property property) {
  if (!type) return false;
  switch (property) {
    case Property::kTranslation:
      return HasTranslation(*type);
    case Property::kRotation:
      return HasRotation(*type);
    case Property::kScale:
      return HasScale(*type);
    case Property::kValue:
      return IsValue(*type);
  }
  return false;
}

}  // namespace sinew::packer

#endif  // SINEW_PACKER_RAW_CAN_KEY_H_
