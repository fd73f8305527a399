// The character that the conformance program plays, as a partition of each byte order.

#ifndef SINEW_TESTS_CONFORMANCE_CHARACTER_H_
#define SINEW_TESTS_CONFORMANCE_CHARACTER_H_

#include <stddef.h>
#include <stdint.h>

namespace sinew::conformance {

// What every machine and every build must make of it. It changes only when the packer's output, a
// job's rounding or the list of checks is meant to: copy the new one from the program's output.
inline constexpr uint64_t kExpectedHash = 0x36e574018f2f36d6;

// Converts to a Span. The bytes are aligned, so the machine's own order loads in place.
struct EmbeddedPartition {
  const uint8_t* bytes;
  size_t byte_count;

  const uint8_t* data() const { return bytes; }
  size_t size() const { return byte_count; }
};

extern const EmbeddedPartition kLittleEndianCharacter;
extern const EmbeddedPartition kBigEndianCharacter;

// Only its skeleton, mesh and four clips, with no controllers. Little-endian.
extern const EmbeddedPartition kPlainCharacter;

}  // namespace sinew::conformance

#endif  // SINEW_TESTS_CONFORMANCE_CHARACTER_H_
