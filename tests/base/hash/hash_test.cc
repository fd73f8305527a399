#include <gtest/gtest.h>
#include <xxhash.h>

#include <array>
#include <cstdint>
#include <random>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "sinew/base/hash/checksum.h"
#include "sinew/base/hash/internal/string_hashes.h"
#include "sinew/base/hash/name.h"

namespace sinew::internal {
namespace {

TEST(Name, MatchesThePublishedFnv1aValuesAtCompileTime) {
  static_assert(HashName("") == 0xcbf29ce484222325);
  static_assert(HashName("a") == 0xaf63dc4c8601ec8c);
  static_assert(HashName(std::string_view("foobar")) == 0x85944171f73967e8);
  EXPECT_EQ(HashName(std::string("foobar")), 0x85944171f73967e8u);
  EXPECT_EQ(HashName("foobar and more", 6), 0x85944171f73967e8u);
}

TEST(Name, TakesUtf8BytesAsUnsigned) { EXPECT_EQ(HashName("épée"), 0x3ae05f984f97964au); }

TEST(Checksum, MatchesXxhashAtEveryLengthAndAlignment) {
  std::mt19937_64 random(1);
  std::vector<uint8_t> bytes(100'000);
  for (uint8_t& byte : bytes) byte = static_cast<uint8_t>(random());
  for (size_t size = 0; size < 200; ++size) {
    for (size_t offset = 0; offset < 8; ++offset) {
      const uint64_t seed = random();
      ASSERT_EQ(Checksum(&bytes[offset], size, seed), XXH64(&bytes[offset], size, seed)) << size;
    }
  }
  EXPECT_EQ(Checksum(bytes.data(), bytes.size()), XXH64(bytes.data(), bytes.size(), 0));
}

TEST(Checksum, TakesNullForNoBytes) { EXPECT_EQ(Checksum(nullptr, 0), 0xef46db3751d8e999u); }

using Hashes = std::array<uint32_t, 3>;
constexpr std::string_view kSamples[] = {"a", "Four score and seven years ago", "héros/épée/clip"};

Hashes HashSamples(uint32_t (*hash)(const char*, size_t)) {
  Hashes hashes;
  for (size_t i = 0; i < hashes.size(); ++i)
    hashes[i] = hash(kSamples[i].data(), kSamples[i].size());
  return hashes;
}

// The values for ELF are libelf's. The others were worked out in unbounded integers.
TEST(StringHashes, MatchTheirDefinitions) {
  EXPECT_EQ(HashSamples(AdditiveHash), (Hashes{0x61, 0xb07, 0x8db}));
  EXPECT_EQ(HashSamples(XorHash), (Hashes{0x61, 0x73, 0x6f}));
  EXPECT_EQ(HashSamples(RotatingHash), (Hashes{0x61, 0x1f3e1c93, 0x7bf86545}));
  EXPECT_EQ(HashSamples(ShiftAddXorHash), (Hashes{0x61, 0x65306931, 0xea93e4}));
  EXPECT_EQ(HashSamples(OneAtATimeHash), (Hashes{0xca2e9442, 0x5554a59f, 0xdcc911cb}));
  EXPECT_EQ(HashSamples(BernsteinHash), (Hashes{0x2b606, 0x12d6ebcc, 0xfb3ddd20}));
  EXPECT_EQ(HashSamples(XorBernsteinHash), (Hashes{0x2b5c4, 0xe251a036, 0x8505622a}));
  EXPECT_EQ(HashSamples(SdbmHash), (Hashes{0x61, 0x4add46bb, 0x2d5a9443}));
  EXPECT_EQ(HashSamples(FnvHash), (Hashes{0xe40c292c, 0xdc02398c, 0x8ae9875c}));
  EXPECT_EQ(HashSamples(ElfHash), (Hashes{0x61, 0xf2322bf, 0xc91a8b0}));
}

TEST(StringHashes, JenkinsMatchesTheValuesPublishedWithLookup3) {
  EXPECT_EQ(JenkinsHash(nullptr, 0), 0xdeadbeefu);
  EXPECT_EQ(HashSamples(JenkinsHash)[1], 0x17770551u);
}

TEST(StringHashes, ReadTheWholeKeyAndNoMore) {
  for (const auto& [name, hash] : kStringHashes) {
    for (size_t size = 1; size < 40; ++size) {
      std::string key(size + 1, 'k');
      const uint32_t before = hash(key.data(), size);
      key[size] = 'x';
      EXPECT_EQ(hash(key.data(), size), before) << name << " " << size;
      for (size_t i = 0; i < size; ++i) {
        key[i] = 'x';
        EXPECT_NE(hash(key.data(), size), before) << name << " " << size << " " << i;
        key[i] = 'k';
      }
    }
  }
}

TEST(StringHashes, AreElevenDifferentOnes) {
  std::set<Hashes> results;
  for (const NamedStringHash& hash : kStringHashes) results.insert(HashSamples(hash.function));
  EXPECT_EQ(results.size(), 11u);
}

}  // namespace
}  // namespace sinew::internal
