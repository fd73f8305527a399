// The files of an APK, for sinew.h.

#ifndef SINEW_PLATFORM_ANDROID_SINEW_ANDROID_H_
#define SINEW_PLATFORM_ANDROID_SINEW_ANDROID_H_

// In the AAR, the two headers lie side by side.
#if __has_include("sinew/platform/c/sinew.h")
#include "sinew/platform/c/sinew.h"
#else
#include "sinew.h"
#endif

#ifdef __cplusplus
extern "C" {
#endif

struct AAsset;

// Makes a stream that reads the asset from wherever it now is. The asset stays yours to close.
// SINEW_NOT_FOUND if it is null, which is what AAssetManager_open() gives for a missing file.
SINEW_API sinew_status sinew_android_stream(struct AAsset* asset, sinew_stream* stream,
                                            sinew_error* error);

#ifdef __cplusplus
}
#endif

#endif  // SINEW_PLATFORM_ANDROID_SINEW_ANDROID_H_
