#ifndef SINEW_PLATFORM_CONFORMANCE_INTERNAL_RECORDER_H_
#define SINEW_PLATFORM_CONFORMANCE_INTERNAL_RECORDER_H_

#include <stdint.h>

#include "sinew/animation/event.h"
#include "sinew/animation/pose.h"
#include "sinew/animation/root_motion.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/math/matrix.h"
#include "sinew/base/status.h"
#include "sinew/platform/conformance/conformance.h"

namespace sinew::conformance {

// Hashes and times what one job does. It hashes numbers, not bytes, so byte order plays no part.
class Recorder {
 public:
  void AddInteger(uint64_t value) {
    hash_ = (hash_ ^ value) * 0x9e3779b97f4a7c15;
    hash_ ^= hash_ >> 32;
    has_news_ = true;
  }

  // Machines disagree on the bits of a NaN, so all count as one.
  void Add(float x) { AddInteger(__builtin_isnan(x) ? 1 : __builtin_bit_cast(uint32_t, x)); }
  void Add(double x) { AddInteger(__builtin_isnan(x) ? 1 : __builtin_bit_cast(uint64_t, x)); }
  void Add(Float3 v) { Add(v.x), Add(v.y), Add(v.z); }
  void Add(Float4 v) { Add(Xyz(v)), Add(v.w); }
  void Add(Quaternion q) { Add(ToFloat4(q)); }
  void Add(const Transform& t) { Add(t.translation), Add(t.rotation), Add(t.scale); }
  void Add(const Matrix& m) { AddAll(m.columns); }
  void Add(const RootMotion& m) { Add(m.translation), Add(m.yaw); }
  void Add(const Location& at) { Add(at.x), Add(at.y), Add(at.z), Add(at.rotation); }
  void Add(Status status) { AddIntegers(status.code()); }

  // Each is widened first, so a size or a signed number hashes alike on 32 and 64 bits.
  template <typename... Integers>
  void AddIntegers(Integers... values) {
    (AddInteger(static_cast<uint64_t>(values)), ...);
  }

  void Add(const Event& event) {
    AddIntegers(event.name, event.clip, event.time, event.text, event.index, event.kind);
    Add(event.number), Add(event.weight);
  }

  void Add(ConstPose pose) {
    const PoseShape& shape = pose.shape();
    for (int i = 0; i < shape.transform_count; ++i) Add(pose.GetTransform(i));
    for (int i = shape.transform_count; i < shape.channel_count(); ++i) Add(pose.GetValue(i));
  }

  template <typename Range>
  void AddAll(const Range& values) {
    for (const auto& value : values) Add(value);
  }

  // Runs a job as a game usually would, and counts its time. With a clock it runs many times, so
  // its output must not be its input.
  template <typename Job>
  Status Time(const Job& job, Clock clock) {
    SINEW_RETURN_IF_ERROR(job.Run());
    if (clock == nullptr) return {};
    const uint64_t start = clock();
    for (uint32_t i = 0; i < kRepeats; ++i) SINEW_RETURN_IF_ERROR(job.Run());
    nanoseconds_ += clock() - start;
    return {};
  }

  void EndFrame() {
    frames_ += has_news_ ? 1 : 0;
    has_news_ = false;
  }

  uint64_t hash() const { return hash_; }

  JobResult Result(const char* name) const {
    return {name, hash_, frames_, frames_ == 0 ? 0 : nanoseconds_ / (uint64_t{frames_} * kRepeats)};
  }

 private:
  static constexpr uint32_t kRepeats = 32;  // Enough to drown the cost of reading the clock.

  uint64_t hash_ = 0xcbf29ce484222325;
  uint64_t nanoseconds_ = 0;
  uint32_t frames_ = 0;
  bool has_news_ = false;
};

}  // namespace sinew::conformance

#endif  // SINEW_PLATFORM_CONFORMANCE_INTERNAL_RECORDER_H_
