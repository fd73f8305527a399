#include "sinew/base/hash/checksum.h"

#include "sinew/base/io/byte_order.h"

namespace sinew {
namespace {

// The constants and steps are those of the XXH64 specification.
constexpr uint64_t kPrime1 = 0x9e3779b185ebca87;
constexpr uint64_t kPrime2 = 0xc2b2ae3d27d4eb4f;
constexpr uint64_t kPrime3 = 0x165667b19e3779f9;
constexpr uint64_t kPrime4 = 0x85ebca77c2b2ae63;
constexpr uint64_t kPrime5 = 0x27d4eb2f165667c5;
constexpr size_t kStripeSize = 32;

uint64_t RotateLeft(uint64_t value, int bits) { return value << bits | value >> (64 - bits); }

uint64_t Round(uint64_t lane, uint64_t word) {
  return RotateLeft(lane + word * kPrime2, 31) * kPrime1;
}

// Four independent lanes keep the multiplier busy.
uint64_t HashStripes(const uint8_t* bytes, size_t stripes, uint64_t seed) {
  uint64_t a = seed + kPrime1 + kPrime2;
  uint64_t b = seed + kPrime2;
  uint64_t c = seed;
  uint64_t d = seed - kPrime1;
  for (; stripes > 0; --stripes, bytes += kStripeSize) {
    a = Round(a, LoadLittleEndian<uint64_t>(bytes));
    b = Round(b, LoadLittleEndian<uint64_t>(bytes + 8));
    c = Round(c, LoadLittleEndian<uint64_t>(bytes + 16));
    d = Round(d, LoadLittleEndian<uint64_t>(bytes + 24));
  }
  uint64_t hash = RotateLeft(a, 1) + RotateLeft(b, 7) + RotateLeft(c, 12) + RotateLeft(d, 18);
  const uint64_t lanes[] = {a, b, c, d};
  for (const uint64_t lane : lanes) hash = (hash ^ Round(0, lane)) * kPrime1 + kPrime4;
  return hash;
}

uint64_t MixTail(uint64_t hash, const uint8_t* bytes, size_t size) {
  for (; size >= 8; size -= 8, bytes += 8) {
    hash = RotateLeft(hash ^ Round(0, LoadLittleEndian<uint64_t>(bytes)), 27) * kPrime1 + kPrime4;
  }
  if (size >= 4) {
    hash = RotateLeft(hash ^ (LoadLittleEndian<uint32_t>(bytes) * kPrime1), 23) * kPrime2 + kPrime3;
    size -= 4;
    bytes += 4;
  }
  for (; size > 0; --size, ++bytes) hash = RotateLeft(hash ^ (*bytes * kPrime5), 11) * kPrime1;
  return hash;
}

uint64_t Avalanche(uint64_t hash) {
  hash = (hash ^ (hash >> 33)) * kPrime2;
  hash = (hash ^ (hash >> 29)) * kPrime3;
  return hash ^ (hash >> 32);
}

}  // namespace

uint64_t Checksum(const void* data, size_t size, uint64_t seed) {
  const auto* bytes = static_cast<const uint8_t*>(data);
  const size_t stripes = size / kStripeSize;
  const uint64_t hash = stripes > 0 ? HashStripes(bytes, stripes, seed) : seed + kPrime5;
  return Avalanche(MixTail(hash + size, bytes + stripes * kStripeSize, size % kStripeSize));
}

}  // namespace sinew
