// The part of <android/asset_manager.h> that Sinew calls, so that it builds without the NDK.

#ifndef SINEW_PLATFORM_ANDROID_INTERNAL_NDK_H_
#define SINEW_PLATFORM_ANDROID_INTERNAL_NDK_H_

#include <stddef.h>
#include <stdint.h>

struct AAsset;

// NOLINTBEGIN(readability-identifier-naming): the names are Android's.
extern "C" {
int AAsset_read(AAsset* asset, void* buffer, size_t count);
int64_t AAsset_seek64(AAsset* asset, int64_t offset, int whence);
int64_t AAsset_getLength64(AAsset* asset);
int64_t AAsset_getRemainingLength64(AAsset* asset);
}
// NOLINTEND(readability-identifier-naming)

#endif  // SINEW_PLATFORM_ANDROID_INTERNAL_NDK_H_
