#ifndef SINEW_BASE_HASH_CHECKSUM_H_
#define SINEW_BASE_HASH_CHECKSUM_H_

#include <stddef.h>
#include <stdint.h>

namespace sinew {

// The XXH64 of the bytes, which need no alignment. It finds damage, not forgery.
uint64_t Checksum(const void* data, size_t size, uint64_t seed = 0);

}  // namespace sinew

#endif  // SINEW_BASE_HASH_CHECKSUM_H_
