#include "sinew/platform/android/asset_stream.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <climits>
#include <cstdio>
#include <string>
#include <utility>

#include "sinew/platform/android/internal/ndk.h"
#include "sinew/platform/android/sinew_android.h"

// A mock of Android's asset: `bytes`, and then zeros up to `length`.
struct AAsset {
  std::string bytes = "0123456789";
  int64_t length = 10;
  int64_t position = 0;
  bool broken = false;
  size_t largest_request = 0;
};

// Three bytes at a time, since a compressed asset gives short reads.
int AAsset_read(AAsset* asset, void* buffer, size_t count) {
  asset->largest_request = std::max(asset->largest_request, count);
  if (asset->broken) return -1;
  int done = 0;
  for (; done < 3 && std::cmp_less(done, count) && asset->position < asset->length; ++done) {
    const int64_t at = asset->position++;
    static_cast<char*>(buffer)[done] = at < std::ssize(asset->bytes) ? asset->bytes[at] : '\0';
  }
  return done;
}

int64_t AAsset_seek64(AAsset* asset, int64_t offset, int whence) {
  if (asset->broken || whence != SEEK_SET || offset < 0 || offset > asset->length) return -1;
  return asset->position = offset;
}

int64_t AAsset_getLength64(AAsset* asset) { return asset->length; }
int64_t AAsset_getRemainingLength64(AAsset* asset) { return asset->length - asset->position; }

namespace sinew {
namespace {

TEST(AssetStream, ReadsThroughShortReadsToTheEnd) {
  AAsset asset;
  AssetStream stream(&asset);
  std::string text(10, ' ');
  ASSERT_TRUE(stream.ReadExactly(text.data(), 10).ok());
  EXPECT_EQ(text, "0123456789");
  EXPECT_EQ(stream.Tell(), 10u);
  EXPECT_EQ(stream.ReadExactly(text.data(), 1).code(), StatusCode::kCorrupt);
}

TEST(AssetStream, StartsWhereTheAssetIs) {
  AAsset asset = {.position = 4};
  AssetStream stream(&asset);
  EXPECT_EQ(stream.Tell(), 4u);
  char next = 0;
  ASSERT_TRUE(stream.ReadExactly(&next, 1).ok());
  EXPECT_EQ(next, '4');
}

TEST(AssetStream, SeeksBeyondFourGigabytesButNotPastTheEnd) {
  constexpr uint64_t kLength = 5'000'000'000;
  AAsset asset = {.length = kLength};
  AssetStream stream(&asset);
  EXPECT_EQ(stream.Size(), kLength);
  ASSERT_TRUE(stream.Seek(kLength).ok());
  EXPECT_EQ(stream.Seek(kLength + 1).code(), StatusCode::kInvalidArgument);
  EXPECT_EQ(stream.Seek(UINT64_MAX).code(), StatusCode::kInvalidArgument);
  EXPECT_EQ(stream.Tell(), kLength);
}

TEST(AssetStream, AsksForNoMoreThanAnIntCanCount) {
  AAsset asset;
  char buffer[3];
  size_t count = 0;
  ASSERT_TRUE(AssetStream(&asset).Read(buffer, SIZE_MAX, &count).ok());
  EXPECT_EQ(asset.largest_request, size_t{INT_MAX});
}

TEST(AssetStream, ReportsABrokenOrMissingAsset) {
  AAsset broken = {.broken = true};
  for (AAsset* asset : {&broken, static_cast<AAsset*>(nullptr)}) {
    AssetStream stream(asset);
    EXPECT_EQ(stream.opened(), asset != nullptr);
    char byte = 0;
    size_t count = 1;
    EXPECT_EQ(stream.Read(&byte, 1, &count).code(), StatusCode::kIoError);
    EXPECT_EQ(count, 0u);
    EXPECT_EQ(stream.Seek(0).code(), StatusCode::kIoError);
    EXPECT_EQ(stream.Tell(), 0u);
  }
}

TEST(AndroidCApi, ReadsAnAssetAndPassesOnItsErrors) {
  AAsset asset;
  sinew_stream stream = {.size = sizeof(stream)};
  ASSERT_EQ(sinew_android_stream(&asset, &stream, nullptr), SINEW_OK);
  char text[8] = {};
  size_t count = 0;
  ASSERT_EQ(stream.read(stream.user, text, 7, &count), SINEW_OK);
  EXPECT_EQ(std::string(text, count), "012");
  asset.broken = true;
  EXPECT_EQ(stream.read(stream.user, text, 7, &count), SINEW_IO_ERROR);
}

TEST(AndroidCApi, RefusesAMissingAssetAndAStreamWithNoSize) {
  AAsset asset;
  sinew_stream stream = {.size = sizeof(stream)};
  sinew_error error = {.size = sizeof(error)};
  EXPECT_EQ(sinew_android_stream(nullptr, &stream, &error), SINEW_NOT_FOUND);
  EXPECT_STREQ(error.message, "there is no such asset");
  EXPECT_EQ(sinew_android_stream(&asset, nullptr, nullptr), SINEW_INVALID_ARGUMENT);
  stream.size = sizeof(size_t);
  EXPECT_EQ(sinew_android_stream(&asset, &stream, nullptr), SINEW_INVALID_ARGUMENT);
  EXPECT_EQ(stream.read, nullptr);
}

}  // namespace
}  // namespace sinew
