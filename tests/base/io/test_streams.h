#ifndef SINEW_TESTS_BASE_IO_TEST_STREAMS_H_
#define SINEW_TESTS_BASE_IO_TEST_STREAMS_H_

#include <cstdint>
#include <utility>
#include <vector>

#include "sinew/base/io/stream.h"

namespace sinew::testing {

// A stream at its worst: it gives one byte a call, and fails from a chosen position on.
class TrickleStream final : public Stream {
 public:
  static constexpr Status kBroken = {StatusCode::kIoError, "broken"};

  explicit TrickleStream(std::vector<uint8_t> bytes, size_t broken_at = SIZE_MAX)
      : bytes_(std::move(bytes)), broken_at_(broken_at) {}

  Status Read(void* buffer, size_t size, size_t* count) override {
    *count = 0;
    if (position_ >= broken_at_) return kBroken;
    if (size == 0 || position_ == bytes_.size()) return {};
    *static_cast<uint8_t*>(buffer) = bytes_[position_++];
    *count = 1;
    return {};
  }

  Status Seek(uint64_t position) override {
    if (position > bytes_.size()) return kSeekPastEnd;
    position_ = static_cast<size_t>(position);
    return {};
  }

  uint64_t Tell() const override { return position_; }
  uint64_t Size() const override { return bytes_.size(); }

 private:
  std::vector<uint8_t> bytes_;
  size_t broken_at_;
  size_t position_ = 0;
};

}  // namespace sinew::testing

#endif  // SINEW_TESTS_BASE_IO_TEST_STREAMS_H_
