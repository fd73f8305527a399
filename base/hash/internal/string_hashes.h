#ifndef SINEW_BASE_HASH_INTERNAL_STRING_HASHES_H_
#define SINEW_BASE_HASH_INTERNAL_STRING_HASHES_H_

#include <stddef.h>
#include <stdint.h>

// The classic 32-bit string hashes, for a hash table to choose from. Each takes the key as unsigned
// bytes, and gives the same on every machine. The benchmark in tests/benchmarks compares them.

namespace sinew::internal {

uint32_t AdditiveHash(const char* key, size_t size);      // The sum of the bytes.
uint32_t XorHash(const char* key, size_t size);           // Their exclusive or: 256 values.
uint32_t RotatingHash(const char* key, size_t size);      // The same, rotating by 4 bits each time.
uint32_t ShiftAddXorHash(const char* key, size_t size);   // Ramakrishna and Zobel's.
uint32_t OneAtATimeHash(const char* key, size_t size);    // Bob Jenkins's.
uint32_t BernsteinHash(const char* key, size_t size);     // djb2, from 5381.
uint32_t XorBernsteinHash(const char* key, size_t size);  // djb2a, as in cdb.
uint32_t SdbmHash(const char* key, size_t size);
uint32_t FnvHash(const char* key, size_t size);      // FNV-1a.
uint32_t ElfHash(const char* key, size_t size);      // From the System V ABI: 28 bits.
uint32_t JenkinsHash(const char* key, size_t size);  // lookup3, little-endian, from 0.

struct NamedStringHash {
  const char* name;
  uint32_t (*function)(const char* key, size_t size);
};

inline constexpr NamedStringHash kStringHashes[] = {
    {"additive", AdditiveHash},
    {"xor", XorHash},
    {"rotating", RotatingHash},
    {"shift_add_xor", ShiftAddXorHash},
    {"one_at_a_time", OneAtATimeHash},
    {"bernstein", BernsteinHash},
    {"xor_bernstein", XorBernsteinHash},
    {"sdbm", SdbmHash},
    {"fnv", FnvHash},
    {"elf", ElfHash},
    {"jenkins", JenkinsHash},
};

}  // namespace sinew::internal

#endif  // SINEW_BASE_HASH_INTERNAL_STRING_HASHES_H_
