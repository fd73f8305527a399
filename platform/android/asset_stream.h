#ifndef SINEW_PLATFORM_ANDROID_ASSET_STREAM_H_
#define SINEW_PLATFORM_ANDROID_ASSET_STREAM_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/base/io/stream.h"
#include "sinew/base/status.h"

struct AAsset;

namespace sinew {

// Reads a file in the APK, from wherever the asset now is. Link with -landroid.
class AssetStream final : public Stream {
 public:
  // The asset stays the caller's to close. If it is null, the stream is not opened().
  explicit AssetStream(AAsset* asset) : asset_(asset) {}

  bool opened() const override { return asset_ != nullptr; }
  Status Read(void* buffer, size_t size, size_t* count) override;
  Status Seek(uint64_t position) override;
  uint64_t Tell() const override;
  uint64_t Size() const override;

 private:
  AAsset* asset_;
};

}  // namespace sinew

#endif  // SINEW_PLATFORM_ANDROID_ASSET_STREAM_H_
