#ifndef SINEW_ANIMATION_JOBS_INTERNAL_UNPACK_GROUP_H_
#define SINEW_ANIMATION_JOBS_INTERNAL_UNPACK_GROUP_H_

// The bit tricks that turn a clip's packed integers into vectors, at any width with no branch.

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/internal/clip_format.h"
#include "sinew/base/simd/floats.h"

namespace sinew::internal::SINEW_SIMD_TARGET {

// A group fills one vector, or two where vectors have 128 bits.
using GroupTag = hn::CappedTag<float, kGroupSize>;
using GroupFloats = hn::Vec<GroupTag>;
inline constexpr GroupTag kGroup;
inline constexpr size_t kGroupLanes = hn::MaxLanes(kGroup);
inline constexpr size_t kGroupVectors = kGroupSize / kGroupLanes;

// How to unpack one width. Byte shuffles reach 16 bytes, so the first four integers come from the
// 16 bytes that start with the group, and the last four from the 16 that end with it.
struct alignas(128) Unpacker {
  uint8_t bytes[kGroupSize][4];  // Gather each integer's bytes into its lane.
  uint32_t raise[kGroupSize];    // Multiply to bring its sign bit to the top.
  int32_t lower;                 // Shift right, with the sign, to drop the bits below it.
  size_t size;                   // Of the group, in bytes.
};

struct Unpackers {
  Unpacker of_code[16];
};

static constexpr Unpacker MakeUnpacker(int width) {
  Unpacker unpacker = {};
  if (width == 0) return unpacker;
  unpacker.lower = 32 - width;
  unpacker.size = static_cast<size_t>(width);
  for (int i = 0; i < 8; ++i) {
    const int window = i < 4 ? 0 : width - 16;
    const int first_bit = i * width - window * 8;
    for (int byte = 0; byte < 4; ++byte) {
      unpacker.bytes[i][HWY_IS_LITTLE_ENDIAN ? byte : 3 - byte] =
          static_cast<uint8_t>(Min(first_bit / 8 + byte, 15));
    }
    unpacker.raise[i] = uint32_t{1} << (32 - width - first_bit % 8);
  }
  return unpacker;
}

static constexpr Unpackers kUnpackers = [] {
  Unpackers all = {};
  for (int code = 0; code < 16; ++code) all.of_code[code] = MakeUnpacker(kWidths[code]);
  return all;
}();

// The width codes of up to 16 groups, each in the high half of its own byte.
struct WidthCodes {
  static constexpr uint32_t kCount = 16;
  alignas(16) uint8_t bytes[kCount];
};

SINEW_SIMD_INLINE void SpreadCodes(const uint8_t* packed, WidthCodes& codes) {
  const hn::FixedTag<uint8_t, 16> tag;
  const auto pairs = hn::LoadU(tag, packed);
  hn::Store(hn::InterleaveLower(hn::ShiftLeft<4>(pairs), hn::And(pairs, hn::Set(tag, 0xF0))), tag,
            codes.bytes);
}

// A code in the high half of a byte is close enough to an offset for one addressing mode to finish.
SINEW_SIMD_INLINE const Unpacker& UnpackerFor(const WidthCodes& codes, size_t group) {
  const auto* table = reinterpret_cast<const char*>(&kUnpackers);
  return *reinterpret_cast<const Unpacker*>(table + codes.bytes[group] * (sizeof(Unpacker) / 16));
}

// Gives the group's integers from lane `first` on. Reads up to 16 bytes past either end of it.
SINEW_SIMD_INLINE GroupFloats Unpack(const uint8_t* group, const Unpacker& how, size_t first) {
  const hn::Repartition<uint8_t, GroupTag> bytes;
  const hn::RebindToUnsigned<GroupTag> words;
  const hn::RebindToSigned<GroupTag> integers;
  const uint8_t* second_window = group + how.size - 16;
#if HWY_MAX_BYTES >= 32
  const hn::Half<decltype(bytes)> half;
  const auto packed = hn::Combine(bytes, hn::LoadU(half, second_window), hn::LoadU(half, group));
#else
  const auto packed = hn::LoadU(bytes, first == 0 ? group : second_window);
#endif
  const auto gathered = hn::TableLookupBytes(packed, hn::Load(bytes, how.bytes[first]));
  const auto raised = hn::BitCast(words, gathered) * hn::Load(words, how.raise + first);
  return hn::ConvertTo(kGroup, hn::ShiftRightSame(hn::BitCast(integers, raised), how.lower));
}

}  // namespace sinew::internal::SINEW_SIMD_TARGET

#endif  // SINEW_ANIMATION_JOBS_INTERNAL_UNPACK_GROUP_H_
