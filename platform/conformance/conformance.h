// Plays clips through every job, plays actors and scenes, and hashes the results, to show that two
// machines or two builds give the same bits. It is freestanding, so it runs wherever the runtime
// does.

#ifndef SINEW_PLATFORM_CONFORMANCE_CONFORMANCE_H_
#define SINEW_PLATFORM_CONFORMANCE_CONFORMANCE_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/base/containers/span.h"
#include "sinew/base/io/stream.h"
#include "sinew/base/memory/allocator.h"
#include "sinew/base/simd/target.h"
#include "sinew/base/status.h"
#include "sinew/partitions/loader.h"

namespace sinew::conformance {

// Nanoseconds since any fixed moment.
using Clock = uint64_t (*)();

struct JobResult {
  const char* name = "";
  uint64_t hash = 0;
  uint32_t frames = 0;       // In which it had work to do.
  uint64_t nanoseconds = 0;  // The mean for one character in one frame. 0 if it was not timed.
};

struct Report {
  static constexpr size_t kMaxJobs = 32;

  uint64_t hash = 0;  // Of all the jobs' hashes.
  SimdTarget simd = SimdTarget::kEmulated;
  uint32_t clips = 0;

  // In the order in which they run. Each feeds later ones, so the first to differ is at fault.
  JobResult jobs[kMaxJobs];
  size_t job_count = 0;
};

// Plays each loaded clip on a character with its channels, or else on a skeleton. It is kNotFound
// if no clip has either. Then plays each graph of controllers and each scene, and replays it from a
// snapshot, which is kMismatch if the bits differ. With a null clock nothing is timed.
Status Run(Allocator& allocator, const Loader& loader, Clock clock, Report* report);

// The same for one partition that has no parent.
Status Run(Allocator& allocator, Span<const uint8_t> partition, Clock clock, Report* report);

// Writes a line for each job, and then the one hash.
Status Print(const Report& report, Stream& output);

}  // namespace sinew::conformance

#endif  // SINEW_PLATFORM_CONFORMANCE_CONFORMANCE_H_
