#include "sinew/base/hash/internal/string_hashes.h"

#include "sinew/base/io/byte_order.h"

namespace sinew::internal {
namespace {

template <typename Step>
uint32_t Fold(const char* key, size_t size, uint32_t hash, Step step) {
  for (size_t i = 0; i < size; ++i) hash = step(hash, uint32_t{static_cast<uint8_t>(key[i])});
  return hash;
}

uint32_t RotateLeft(uint32_t value, int bits) { return value << bits | value >> (32 - bits); }

// The three words of lookup3. Its steps take them in turn.
class JenkinsState {
 public:
  static constexpr size_t kBlockSize = 12;

  explicit JenkinsState(uint32_t start) : a_(start), b_(start), c_(start) {}

  void Add(const char* block) {
    a_ += LoadLittleEndian<uint32_t>(block);
    b_ += LoadLittleEndian<uint32_t>(block + 4);
    c_ += LoadLittleEndian<uint32_t>(block + 8);
  }

  void Mix() {
    MixStep(a_, b_, c_, 4);
    MixStep(b_, c_, a_, 6);
    MixStep(c_, a_, b_, 8);
    MixStep(a_, b_, c_, 16);
    MixStep(b_, c_, a_, 19);
    MixStep(c_, a_, b_, 4);
  }

  uint32_t Finish() {
    FinalStep(c_, b_, 14);
    FinalStep(a_, c_, 11);
    FinalStep(b_, a_, 25);
    FinalStep(c_, b_, 16);
    FinalStep(a_, c_, 4);
    FinalStep(b_, a_, 14);
    FinalStep(c_, b_, 24);
    return c_;
  }

 private:
  static void MixStep(uint32_t& word, uint32_t next, uint32_t& previous, int bits) {
    word = (word - previous) ^ RotateLeft(previous, bits);
    previous += next;
  }

  static void FinalStep(uint32_t& word, uint32_t previous, int bits) {
    word = (word ^ previous) - RotateLeft(previous, bits);
  }

  uint32_t a_, b_, c_;
};

}  // namespace

uint32_t AdditiveHash(const char* key, size_t size) {
  return Fold(key, size, 0, [](uint32_t h, uint32_t byte) { return h + byte; });
}

uint32_t XorHash(const char* key, size_t size) {
  return Fold(key, size, 0, [](uint32_t h, uint32_t byte) { return h ^ byte; });
}

uint32_t RotatingHash(const char* key, size_t size) {
  return Fold(key, size, 0, [](uint32_t h, uint32_t byte) { return RotateLeft(h, 4) ^ byte; });
}

uint32_t ShiftAddXorHash(const char* key, size_t size) {
  return Fold(key, size, 0,
              [](uint32_t h, uint32_t byte) { return h ^ ((h << 5) + (h >> 2) + byte); });
}

uint32_t OneAtATimeHash(const char* key, size_t size) {
  uint32_t hash = Fold(key, size, 0, [](uint32_t h, uint32_t byte) {
    h += byte;
    h += h << 10;
    return h ^ (h >> 6);
  });
  hash += hash << 3;
  hash ^= hash >> 11;
  return hash + (hash << 15);
}

uint32_t BernsteinHash(const char* key, size_t size) {
  return Fold(key, size, 5381, [](uint32_t h, uint32_t byte) { return h * 33 + byte; });
}

uint32_t XorBernsteinHash(const char* key, size_t size) {
  return Fold(key, size, 5381, [](uint32_t h, uint32_t byte) { return (h * 33) ^ byte; });
}

uint32_t SdbmHash(const char* key, size_t size) {
  return Fold(key, size, 0, [](uint32_t h, uint32_t byte) { return h * 65599 + byte; });
}

uint32_t FnvHash(const char* key, size_t size) {
  return Fold(key, size, 0x811c9dc5,
              [](uint32_t h, uint32_t byte) { return (h ^ byte) * 0x01000193; });
}

uint32_t ElfHash(const char* key, size_t size) {
  return Fold(key, size, 0, [](uint32_t h, uint32_t byte) {
    h = (h << 4) + byte;
    return (h ^ (h >> 28 << 4)) & 0x0fffffff;
  });
}

uint32_t JenkinsHash(const char* key, size_t size) {
  constexpr uint32_t kStart = 0xdeadbeef;
  constexpr size_t kBlockSize = JenkinsState::kBlockSize;
  if (size == 0) return kStart;
  JenkinsState state(kStart + static_cast<uint32_t>(size));
  for (; size > kBlockSize; size -= kBlockSize, key += kBlockSize) {
    state.Add(key);
    state.Mix();
  }
  char last[kBlockSize] = {};
  __builtin_memcpy(last, key, size);
  state.Add(last);
  return state.Finish();
}

}  // namespace sinew::internal
