#include "sinew/platform/android/sinew_android.h"

#include "sinew/platform/android/asset_stream.h"
#include "sinew/platform/c/internal/call.h"
#include "sinew/platform/c/internal/callbacks.h"

namespace sinew::c {
namespace {

sinew_status ReadAsset(void* user, void* buffer, size_t size, size_t* count) {
  const Status status = AssetStream(static_cast<AAsset*>(user)).Read(buffer, size, count);
  return static_cast<sinew_status>(status.code());
}

}  // namespace

extern "C" sinew_status sinew_android_stream(AAsset* asset, sinew_stream* stream,
                                             sinew_error* error) {
  Call call(error);
  RequireRoomForStream(call, stream);
  return call.Finish([&]() -> Status {
    if (asset == nullptr) return {StatusCode::kNotFound, "there is no such asset"};
    Write({.user = asset, .read = ReadAsset}, stream);
    return {};
  });
}

}  // namespace sinew::c
