#ifndef SINEW_TESTS_PACKER_COMPRESS_PROMISE_H_
#define SINEW_TESTS_PACKER_COMPRESS_PROMISE_H_

// The promise of docs/compression.md, checked with none of the encoder's code.

#include <cstdint>
#include <string>
#include <vector>

#include "sinew/packer/compress/compress.h"

namespace sinew::testing {

struct Excess {
  double ratio = 0;  // The worst error, over what is allowed there. Up to 1 keeps the promise.
  std::string where;
};

// Plays the clip at every key, and at `probes` moments in each gap between keys.
Excess CheckPromise(const packer::RawSkeleton& skeleton, const packer::RawAnimation& animation,
                    const packer::Precision& precision, const std::vector<uint8_t>& clip,
                    int probes = 7);

}  // namespace sinew::testing

#endif  // SINEW_TESTS_PACKER_COMPRESS_PROMISE_H_
