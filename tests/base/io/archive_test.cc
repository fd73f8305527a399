#include "sinew/base/io/archive.h"

#include <gtest/gtest.h>

#include <cstdint>
#include <random>
#include <vector>

#include "sinew/base/io/byte_order.h"
#include "sinew/base/io/memory_stream.h"
#include "sinew/base/io/sub_stream.h"
#include "sinew/base/memory/tracking_allocator.h"
#include "sinew/platform/default_allocator.h"
#include "sinew/tests/base/io/test_streams.h"

namespace game {

// Member functions, a tag, and a second version that added a field.
struct Door {
  static constexpr char kArchiveTag[] = "a";
  static constexpr uint32_t kArchiveVersion = 2;

  void Save(sinew::OutputArchive& archive) const { archive << width << locked; }
  void Load(sinew::InputArchive& archive, uint32_t version) {
    archive >> width;
    if (version >= 2) archive >> locked;
    if (width < 0) archive.Fail({sinew::StatusCode::kCorrupt, "the width is negative"});
  }

  int16_t width = 0;
  bool locked = false;
};

// Free functions, for a type that knows nothing of archives.
struct Point {
  int8_t x = 0, y = 0;
};
void Save(sinew::OutputArchive& archive, const Point& p) { archive << p.x << p.y; }
void Load(sinew::InputArchive& archive, Point& p) { archive >> p.x >> p.y; }

// Nests the others. It has the default version, and its tag is given from outside.
struct Room {
  Door doors[2];
  Point corner;
  uint32_t loaded_version = 0;
};
void Save(sinew::OutputArchive& archive, const Room& room) { archive << room.doors << room.corner; }
void Load(sinew::InputArchive& archive, Room& room, uint32_t version) {
  archive >> room.doors >> room.corner;
  room.loaded_version = version;
}

struct Flag {
  static constexpr uint32_t kArchiveVersion = sinew::kUnversioned;
  void Save(sinew::OutputArchive& archive) const { archive << set; }
  void Load(sinew::InputArchive& archive) { archive >> set; }
  bool set = false;
};

}  // namespace game

template <>
inline constexpr uint32_t sinew::kArchiveVersionOf<game::Point> = sinew::kUnversioned;
template <>
inline constexpr sinew::NameHash sinew::kArchiveTagOf<game::Room> = sinew::HashName("room");

namespace sinew {
namespace {

using game::Door;
using game::Room;
using testing::TrickleStream;
using Bytes = std::vector<uint8_t>;

enum class Colour : uint16_t { kRed = 0x0102 };
enum Loose { kLoose };
static_assert(!internal::ArchiveWord<Loose> && !internal::ArchiveWord<int*>);

constexpr ByteOrder kOrders[] = {ByteOrder::kLittle, ByteOrder::kBig};
constexpr Room kRoom = {{{90, true}, {300, false}}, {-1, 2}};

template <typename... Values>
Bytes Write(ByteOrder order, const Values&... values) {
  MemoryStream stream(DefaultAllocator());
  OutputArchive archive(stream, order);
  (archive << ... << values);
  EXPECT_TRUE(archive.ok());
  return Bytes(stream.bytes().begin(), stream.bytes().end());
}

// Runs `check` on an archive over the memory, and on one over a stream.
template <typename Check>
void ReadBothWays(const Bytes& bytes, ByteOrder order, Check check) {
  InputArchive from_memory(bytes, order);
  check(from_memory);
  TrickleStream stream(bytes);
  InputArchive from_stream(stream, order);
  check(from_stream);
}

template <typename T>
Status StatusOfReading(const Bytes& bytes) {
  T value;
  return (InputArchive(bytes) >> value).status();
}

TEST(ByteOrder, LoadsAndStoresLittleEndianAtAnyAddress) {
  Bytes bytes(5);
  StoreLittleEndian(uint32_t{0x01020304}, &bytes[1]);
  EXPECT_EQ(bytes, (Bytes{0, 4, 3, 2, 1}));
  EXPECT_EQ(LoadLittleEndian<uint16_t>(&bytes[3]), 0x0102);
}

TEST(Archive, WritesPrimitivesInTheChosenOrderWithNothingBetween) {
  EXPECT_EQ(Write(ByteOrder::kLittle, true, int32_t{-2}, Colour::kRed, 1.0f),
            (Bytes{1, 0xfe, 0xff, 0xff, 0xff, 2, 1, 0, 0, 0x80, 0x3f}));
  EXPECT_EQ(Write(ByteOrder::kBig, 'A', -2.0, Colour::kRed),
            (Bytes{'A', 0xc0, 0, 0, 0, 0, 0, 0, 0, 1, 2}));
}

TEST(Archive, ReadsBackEveryPrimitive) {
  for (const ByteOrder order : kOrders) {
    const Bytes bytes =
        Write(order, true, int8_t{-3}, Colour::kRed, uint32_t{70'000}, INT64_MIN + 5, 0.1f, 0.1);
    ReadBothWays(bytes, order, [](InputArchive& archive) {
      bool flag;
      int8_t small;
      Colour colour;
      uint32_t medium;
      int64_t large;
      float single;
      double precise;
      archive >> flag >> small >> colour >> medium >> large >> single >> precise;
      EXPECT_TRUE(archive.ok() && flag && small == -3 && colour == Colour::kRed);
      EXPECT_TRUE(medium == 70'000 && large == INT64_MIN + 5 && single == 0.1f && precise == 0.1);
      EXPECT_EQ(archive.remaining(), 0u);
    });
  }
}

TEST(Archive, StoresLongArraysWordByWord) {
  std::mt19937 random(1);
  uint32_t words[1001];
  Bytes big_endian;
  for (uint32_t& word : words) {
    word = static_cast<uint32_t>(random());
    for (int shift : {24, 16, 8, 0}) big_endian.push_back(static_cast<uint8_t>(word >> shift));
  }
  EXPECT_EQ(Write(ByteOrder::kBig, words), big_endian);
  for (const ByteOrder order : kOrders) {
    ReadBothWays(Write(order, words), order, [&](InputArchive& archive) {
      std::vector<uint32_t> read(1001);
      archive.ReadArray<uint32_t>(nullptr, 0);
      archive.ReadArray(read.data(), read.size());
      EXPECT_EQ(read, std::vector<uint32_t>(words, words + 1001));
    });
  }
}

TEST(Archive, StoresATagThenAVersionThenTheFields) {
  EXPECT_EQ(Write(ByteOrder::kBig, Door{0x0102, true}),
            (Bytes{0xaf, 0x63, 0xdc, 0x4c, 0x86, 0x01, 0xec, 0x8c, 0, 0, 0, 2, 1, 2, 1}));
}

TEST(Archive, StoresOnlyTheFieldsOfAnUnversionedType) {
  const Bytes bytes = Write(ByteOrder::kLittle, game::Point{3, 4}, game::Flag{true});
  EXPECT_EQ(bytes, (Bytes{3, 4, 1}));
  game::Point point;
  game::Flag flag;
  InputArchive(bytes) >> point >> flag;
  EXPECT_TRUE(point.x == 3 && point.y == 4 && flag.set);
}

TEST(Archive, ReadsBackNestedObjects) {
  for (const ByteOrder order : kOrders) {
    ReadBothWays(Write(order, kRoom), order, [](InputArchive& archive) {
      Room room;
      ASSERT_TRUE((archive >> room).ok());
      EXPECT_TRUE(room.doors[0].width == 90 && room.doors[0].locked);
      EXPECT_TRUE(room.doors[1].width == 300 && !room.doors[1].locked);
      EXPECT_TRUE(room.corner.x == -1 && room.corner.y == 2);
      EXPECT_EQ(room.loaded_version, 1u);
    });
  }
}

TEST(Archive, ReadsAnOlderVersionAndRefusesANewer) {
  const auto door = [](uint32_t version) {
    return Write(ByteOrder::kLittle, HashName("a"), version, int16_t{80});
  };
  const Bytes first_version = door(1);
  Door old;
  EXPECT_TRUE((InputArchive(first_version) >> old).ok());
  EXPECT_EQ(old.width, 80);
  EXPECT_EQ(StatusOfReading<Door>(door(3)).code(), StatusCode::kUnsupported);
  EXPECT_EQ(StatusOfReading<Door>(door(0)).code(), StatusCode::kCorrupt);
}

TEST(Archive, TestsATagWithoutConsumingIt) {
  ReadBothWays(Write(ByteOrder::kBig, Door{7}, 'x'), ByteOrder::kBig, [](InputArchive& archive) {
    EXPECT_FALSE(archive.TestTag<Room>());
    EXPECT_TRUE(archive.TestTag<Door>());
    Door door;
    archive >> door;
    EXPECT_EQ(door.width, 7);

    EXPECT_FALSE(archive.TestTag<Door>());  // Too little is left to be a tag.
    char last;
    EXPECT_TRUE((archive >> last).ok());
    EXPECT_EQ(last, 'x');
  });
}

TEST(Archive, FindsAStoredByteOrder) {
  for (const ByteOrder order : kOrders) {
    MemoryStream stream(DefaultAllocator());
    OutputArchive output(stream, order);
    output.WriteByteOrder();
    output << int32_t{12345};
    InputArchive input(stream.bytes());
    input.ReadByteOrder();
    int32_t number;
    input >> number;
    EXPECT_EQ(input.byte_order(), order);
    EXPECT_EQ(number, 12345);
  }
  const Bytes wrong = {2};
  InputArchive input(wrong);
  input.ReadByteOrder();
  EXPECT_EQ(input.status().code(), StatusCode::kCorrupt);
}

TEST(Archive, RefusesEveryTruncation) {
  for (Bytes bytes = Write(ByteOrder::kLittle, kRoom); !bytes.empty();) {
    bytes.pop_back();
    ReadBothWays(bytes, ByteOrder::kLittle, [](InputArchive& archive) {
      Room room;
      EXPECT_STREQ((archive >> room).status().message(), "the data is truncated");
    });
  }
}

TEST(Archive, RefusesWrongInput) {
  EXPECT_STREQ(StatusOfReading<Room>(Write(ByteOrder::kLittle, Door{})).message(),
               "the data is not of the expected type");
  EXPECT_EQ(StatusOfReading<Door>(Write(ByteOrder::kBig, Door{})).code(), StatusCode::kCorrupt);
  EXPECT_EQ(StatusOfReading<bool>({2}).code(), StatusCode::kCorrupt);
  EXPECT_STREQ(StatusOfReading<Door>(Write(ByteOrder::kLittle, Door{-1})).message(),
               "the width is negative");
}

TEST(Archive, KeepsItsFirstErrorAndThenReadsZeros) {
  ReadBothWays(Write(ByteOrder::kLittle, '\2', Door{5}), ByteOrder::kLittle,
               [](InputArchive& archive) {
                 bool flag;
                 int32_t number = 1;
                 Door door = {9};
                 archive >> flag;
                 EXPECT_FALSE(archive.TestTag<Door>());
                 archive >> door >> number;
                 archive.Skip(1000);
                 EXPECT_STREQ(archive.status().message(), "a bool is neither 0 nor 1");
                 EXPECT_EQ(number, 0);
                 EXPECT_EQ(door.width, 9);
               });
}

TEST(Archive, SkipsNoFurtherThanTheEnd) {
  ReadBothWays({1, 2, 3}, ByteOrder::kLittle, [](InputArchive& archive) {
    uint8_t byte;
    archive.Skip(2);
    archive >> byte;
    EXPECT_EQ(byte, 3);
    archive.Skip(UINT64_MAX);
    EXPECT_EQ(archive.status().code(), StatusCode::kCorrupt);
    EXPECT_EQ(archive.position(), 3u);
  });
}

TEST(Archive, PassesOnTheErrorsOfItsStream) {
  TrickleStream broken(Write(ByteOrder::kLittle, kRoom), 4);
  InputArchive input(broken);
  EXPECT_FALSE(input.TestTag<Room>());
  EXPECT_STREQ(input.status().message(), "broken");

  SubStream closed(broken, 1000, 1);
  EXPECT_FALSE(InputArchive(closed).ok());
  EXPECT_FALSE(OutputArchive(closed).ok());
}

TEST(Archive, WritesNothingAfterAFailure) {
  TrackingAllocator allocator(DefaultAllocator());
  MemoryStream stream(allocator);
  OutputArchive archive(stream);
  allocator.FailNthCall(1);
  archive << 1.0f << kRoom;
  EXPECT_EQ(archive.status().code(), StatusCode::kOutOfMemory);
  EXPECT_EQ(stream.Size(), 0u);
}

}  // namespace
}  // namespace sinew
