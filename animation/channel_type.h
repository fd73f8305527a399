#ifndef SINEW_ANIMATION_CHANNEL_TYPE_H_
#define SINEW_ANIMATION_CHANNEL_TYPE_H_

#include <stdint.h>

namespace sinew {

// What a clip may key on a channel. The numbers are stored in files.
enum class ChannelType : uint8_t {
  // Value channels hold one number.
  kFloat = 0,
  kWeight = 1,  // From 0 to 1, such as a morph target's.

  // Transform channels hold a whole transform. The parts that the type doesn't name stay at rest.
  kTranslation = 2,
  kScale = 3,
  kRotation = 4,
  kRotationTranslation = 5,
  kScaleRotationTranslation = 6,
};

constexpr bool IsValue(ChannelType type) {
  return type == ChannelType::kFloat || type == ChannelType::kWeight;
}

constexpr bool IsTransform(ChannelType type) {
  return type >= ChannelType::kTranslation && type <= ChannelType::kScaleRotationTranslation;
}

constexpr bool HasTranslation(ChannelType type) {
  return type == ChannelType::kTranslation || type == ChannelType::kRotationTranslation ||
         type == ChannelType::kScaleRotationTranslation;
}

constexpr bool HasRotation(ChannelType type) {
  return type == ChannelType::kRotation || type == ChannelType::kRotationTranslation ||
         type == ChannelType::kScaleRotationTranslation;
}

constexpr bool HasScale(ChannelType type) {
  return type == ChannelType::kScale || type == ChannelType::kScaleRotationTranslation;
}

}  // namespace sinew

#endif  // SINEW_ANIMATION_CHANNEL_TYPE_H_
