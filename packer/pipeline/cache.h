#ifndef SINEW_PACKER_PIPELINE_CACHE_H_
#define SINEW_PACKER_PIPELINE_CACHE_H_

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string>

#include "sinew/packer/support/digest.h"

namespace sinew::packer {

// A folder of entries by key, which any number of threads and processes may share. An entry may be
// missing or damaged at any time, so what is put in should be sealed.
class Cache {
 public:
  // With an empty `folder`, it holds nothing.
  Cache(const std::string& folder, uint64_t most_bytes);

  std::optional<std::string> Get(const Digest& key) const;
  // Returns whether it was written.
  bool Put(const Digest& key, std::span<const uint8_t> bytes);

  // Deletes entries until it fits its size: the oldest first, and those in use last. It looks only
  // when enough has been added that it might not.
  void Trim(const std::function<std::set<Digest>()>& in_use);

  // Whether there is a folder, and a Put() has failed since this was last asked.
  bool TakeFailure() { return failed_.exchange(false); }

 private:
  std::string PathOf(const Digest& key) const;

  std::string folder_;  // With a final `/`.
  uint64_t most_bytes_;
  std::atomic<uint64_t> added_ = 0;
  std::atomic<bool> failed_ = false;
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PIPELINE_CACHE_H_
