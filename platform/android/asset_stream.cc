#include "sinew/platform/android/asset_stream.h"

#include "sinew/platform/android/internal/ndk.h"

namespace sinew {
namespace {

constexpr Status kNotOpen = {StatusCode::kIoError, "the asset is not open"};
constexpr size_t kLargestRead = INT32_MAX;  // AAsset_read() returns its count as an int.
constexpr int kFromStart = 0;               // SEEK_SET.

}  // namespace

Status AssetStream::Read(void* buffer, size_t size, size_t* count) {
  *count = 0;
  if (!opened()) return kNotOpen;
  const int result = AAsset_read(asset_, buffer, size < kLargestRead ? size : kLargestRead);
  if (result < 0) return {StatusCode::kIoError, "the asset cannot be read"};
  *count = static_cast<size_t>(result);
  return {};
}

Status AssetStream::Seek(uint64_t position) {
  if (!opened()) return kNotOpen;
  if (position > Size()) return kSeekPastEnd;
  if (AAsset_seek64(asset_, static_cast<int64_t>(position), kFromStart) < 0) {
    return {StatusCode::kIoError, "the asset cannot seek"};
  }
  return {};
}

uint64_t AssetStream::Tell() const {
  return opened() ? Size() - static_cast<uint64_t>(AAsset_getRemainingLength64(asset_)) : 0;
}

uint64_t AssetStream::Size() const {
  return opened() ? static_cast<uint64_t>(AAsset_getLength64(asset_)) : 0;
}

}  // namespace sinew
