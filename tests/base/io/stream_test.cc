#include "sinew/base/io/stream.h"

#include <gtest/gtest.h>

#include <cstdint>
#include <random>
#include <sstream>
#include <string>

#include "sinew/base/io/memory_stream.h"
#include "sinew/base/io/sub_stream.h"
#include "sinew/base/memory/tracking_allocator.h"
#include "sinew/platform/default_allocator.h"
#include "sinew/tests/base/io/test_streams.h"

namespace sinew {
namespace {

using testing::TrickleStream;

constexpr uint8_t kDigits[] = {'0', '1', '2', '3', '4', '5', '6', '7', '8', '9'};

std::string ReadText(Stream& stream, size_t size) {
  std::string text(size, '?');
  size_t count = 0;
  EXPECT_TRUE(stream.Read(text.data(), size, &count).ok());
  return text.substr(0, count);
}

std::string Contents(const MemoryStream& stream) {
  return std::string(stream.bytes().begin(), stream.bytes().end());
}

TEST(Stream, ReadExactlyJoinsShortReadsAndTellsAnEndFromAFailure) {
  TrickleStream stream({'a', 'b', 'c', 'd'});
  char text[4] = {};
  ASSERT_TRUE(stream.ReadExactly(text, 3).ok());
  EXPECT_STREQ(text, "abc");
  EXPECT_EQ(stream.ReadExactly(text, 2).code(), StatusCode::kCorrupt);
  EXPECT_EQ(TrickleStream({1, 2, 3}, 2).ReadExactly(text, 3).code(), StatusCode::kIoError);
}

TEST(Stream, RefusesWhatIsNotOverridden) {
  struct Bare final : Stream {
  } stream;
  char byte = 0;
  EXPECT_EQ(stream.ReadExactly(&byte, 1).code(), StatusCode::kIoError);
  EXPECT_EQ(stream.Write(&byte, 1).code(), StatusCode::kIoError);
  EXPECT_EQ(stream.Seek(0).code(), StatusCode::kIoError);
}

TEST(ReadOnlyMemoryStream, ReadsAndSeeksButDoesNotWrite) {
  ReadOnlyMemoryStream stream(kDigits);
  EXPECT_EQ(stream.Size(), 10u);
  EXPECT_EQ(ReadText(stream, 3), "012");
  ASSERT_TRUE(stream.Seek(8).ok());
  EXPECT_EQ(stream.Write("x", 1).code(), StatusCode::kIoError);
  EXPECT_EQ(ReadText(stream, 5), "89");
  EXPECT_EQ(ReadText(stream, 5), "");
  EXPECT_EQ(stream.Seek(11).code(), StatusCode::kInvalidArgument);
  EXPECT_EQ(stream.Seek(uint64_t{1} << 32).code(), StatusCode::kInvalidArgument);
  EXPECT_EQ(stream.Tell(), 10u);
}

TEST(ReadOnlyMemoryStream, MayBeEmpty) {
  ReadOnlyMemoryStream stream({});
  EXPECT_TRUE(stream.opened());
  EXPECT_EQ(ReadText(stream, 1), "");
}

TEST(MemoryStream, BehavesLikeAStringBufferUnderRandomUse) {
  MemoryStream stream(DefaultAllocator());
  std::stringbuf model;
  std::mt19937 random(1);
  std::streamsize position = 0;
  for (int step = 0; step < 2000; ++step) {
    std::string text(random() % 300, static_cast<char>(random()));
    const auto size = static_cast<std::streamsize>(text.size());
    model.pubseekpos(position);
    if (const auto action = random() % 5; action < 2) {
      ASSERT_TRUE(stream.Write(text.data(), text.size()).ok());
      position += model.sputn(text.data(), size);
    } else if (action < 4) {
      text.resize(static_cast<size_t>(model.sgetn(text.data(), size)));
      ASSERT_EQ(ReadText(stream, static_cast<size_t>(size)), text);
      position += static_cast<std::streamsize>(text.size());
    } else {
      position = static_cast<std::streamsize>(random() % (stream.Size() + 1));
      ASSERT_TRUE(stream.Seek(static_cast<uint64_t>(position)).ok());
    }
    ASSERT_EQ(stream.Tell(), static_cast<uint64_t>(position));
    ASSERT_EQ(Contents(stream), model.str());
  }
  EXPECT_FALSE(stream.Seek(stream.Size() + 1).ok());
}

TEST(MemoryStream, GrowsGeometricallyAndFreesAll) {
  TrackingAllocator allocator(DefaultAllocator());
  {
    MemoryStream stream(allocator);
    for (int i = 0; i < 100'000; ++i) ASSERT_TRUE(stream.Write("x", 1).ok());
  }
  EXPECT_LE(allocator.calls(), 10u);
  EXPECT_FALSE(allocator.has_leaks());
}

TEST(MemoryStream, IsUnchangedByAWriteThatFails) {
  TrackingAllocator allocator(DefaultAllocator());
  MemoryStream stream(allocator);
  const std::string large(1000, 'x');
  ASSERT_TRUE(stream.Write("abc", 3).ok());
  allocator.FailNthCall(1);
  EXPECT_EQ(stream.Write(large.data(), large.size()).code(), StatusCode::kOutOfMemory);
  EXPECT_EQ(stream.Write(large.data(), SIZE_MAX).code(), StatusCode::kOutOfMemory);
  ASSERT_TRUE(stream.Write("d", 1).ok());
  EXPECT_EQ(Contents(stream), "abcd");
}

TEST(SubStream, ReadsOnlyItsRange) {
  ReadOnlyMemoryStream parent(kDigits);
  SubStream stream(parent, 2, 5);
  EXPECT_EQ(stream.Size(), 5u);
  EXPECT_EQ(ReadText(stream, 100), "23456");
  EXPECT_EQ(ReadText(stream, 1), "");
  EXPECT_FALSE(stream.Seek(6).ok());
  ASSERT_TRUE(stream.Seek(3).ok());
  EXPECT_EQ(ReadText(stream, 1), "5");
  EXPECT_EQ(stream.Tell(), 4u);
}

TEST(SubStream, SharesAParentAndNests) {
  ReadOnlyMemoryStream parent(kDigits);
  SubStream first(parent, 0, 5);
  SubStream second(parent, 5, 5);
  SubStream inner(second, 1, 3);
  EXPECT_EQ(ReadText(first, 2), "01");
  EXPECT_EQ(ReadText(inner, 2), "67");
  EXPECT_EQ(ReadText(first, 2), "23");
  EXPECT_EQ(ReadText(inner, 2), "8");
}

TEST(SubStream, WritesOnlyInsideItsRange) {
  MemoryStream parent(DefaultAllocator());
  ASSERT_TRUE(parent.Write(kDigits, 10).ok());
  SubStream stream(parent, 2, 4);
  EXPECT_TRUE(stream.Write("abc", 3).ok());
  EXPECT_FALSE(stream.Write("de", 2).ok());
  EXPECT_EQ(Contents(parent), "01abc56789");
}

TEST(SubStream, IsNotOpenWhenItsRangeLeavesTheParent) {
  ReadOnlyMemoryStream parent(kDigits);
  EXPECT_TRUE(SubStream(parent, 10, 0).opened());
  EXPECT_FALSE(SubStream(parent, 11, 0).opened());
  EXPECT_FALSE(SubStream(parent, 2, UINT64_MAX).opened());
  char byte = 0;
  EXPECT_EQ(SubStream(parent, 5, 6).ReadExactly(&byte, 1).code(), StatusCode::kIoError);
}

}  // namespace
}  // namespace sinew
