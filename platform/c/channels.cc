#include "sinew/animation/assets/channels.h"

#include "sinew/platform/c/internal/objects.h"
#include "sinew/platform/c/sinew.h"

namespace sinew::c {
namespace {

static_assert(SINEW_CHANNEL_FLOAT == static_cast<int>(ChannelType::kFloat) &&
              SINEW_CHANNEL_WEIGHT == static_cast<int>(ChannelType::kWeight) &&
              SINEW_CHANNEL_TRANSLATION == static_cast<int>(ChannelType::kTranslation) &&
              SINEW_CHANNEL_SCALE == static_cast<int>(ChannelType::kScale) &&
              SINEW_CHANNEL_ROTATION == static_cast<int>(ChannelType::kRotation) &&
              SINEW_CHANNEL_ROTATION_TRANSLATION ==
                  static_cast<int>(ChannelType::kRotationTranslation) &&
              SINEW_CHANNEL_SCALE_ROTATION_TRANSLATION ==
                  static_cast<int>(ChannelType::kScaleRotationTranslation));

bool Has(const sinew_channels* channels, int32_t channel) {
  return channel >= 0 && channel < sinew_channels_count(channels);
}

}  // namespace

extern "C" {

const sinew_channels* sinew_channels_find(const sinew_loader* loader, sinew_name id) {
  return Find<Channels>(loader, id);
}

sinew_handle sinew_channels_handle(const sinew_loader* loader, sinew_name id) {
  return HandleOf<Channels>(loader, id);
}

const sinew_channels* sinew_channels_resolve(const sinew_loader* loader, sinew_handle handle) {
  return Resolve<Channels>(loader, handle);
}

uint64_t sinew_channels_hash(const sinew_channels* channels) {
  return channels == nullptr ? 0 : ToCpp(channels)->hash();
}

int32_t sinew_channels_count(const sinew_channels* channels) {
  return channels == nullptr ? 0 : ToCpp(channels)->count();
}

int32_t sinew_channels_find_channel(const sinew_channels* channels, sinew_name name) {
  return channels == nullptr ? -1 : ToCpp(channels)->Find(name);
}

sinew_name sinew_channels_name(const sinew_channels* channels, int32_t channel) {
  return Has(channels, channel) ? ToCpp(channels)->name(channel) : 0;
}

sinew_channel_type sinew_channels_type(const sinew_channels* channels, int32_t channel) {
  return Has(channels, channel) ? static_cast<int32_t>(ToCpp(channels)->type(channel)) : -1;
}

}  // extern "C"
}  // namespace sinew::c
