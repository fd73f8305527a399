#ifndef SINEW_PACKER_SUPPORT_DIGEST_H_
#define SINEW_PACKER_SUPPORT_DIGEST_H_

#include <compare>
#include <cstdint>
#include <span>
#include <string>
#include <tuple>

namespace sinew::packer {

// A 128-bit hash, which stands for content. All zeros stands for none.
struct Digest {
  uint64_t high = 0, low = 0;

  auto operator<=>(const Digest&) const = default;
  auto Tie() { return std::tie(high, low); }
};

Digest DigestOf(std::span<const uint8_t> bytes);

std::string Hex(uint64_t number);  // In 16 digits.
inline std::string Hex(const Digest& digest) { return Hex(digest.high) + Hex(digest.low); }

}  // namespace sinew::packer

#endif  // SINEW_PACKER_SUPPORT_DIGEST_H_
