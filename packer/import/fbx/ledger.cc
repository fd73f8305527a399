#include "sinew/packer/import/fbx/ledger.h"

#include <algorithm>
#include <cstdint>
#include <string>

namespace sinew::packer::internal::fbx {

Ledger::Ledger(uint64_t file_bytes, Diagnostics& diagnostics) : diagnostics_(diagnostics) {
  Earn(file_bytes);
}

void Ledger::Earn(uint64_t file_bytes) {
  constexpr uint64_t kMaxExpansion = 256;
  limit_ = std::min<uint64_t>(limit_ + kMaxExpansion * file_bytes, SIZE_MAX / 2);
}

void Ledger::Spend(const Record& asker, uint64_t count, uint64_t bytes_each) {
  if (bytes_each != 0 && count > (limit_ - spent_) / bytes_each) {
    asker.Fail("the file expands to more than " + std::to_string(limit_ >> 20) +
                   " MiB here, which is the limit for one of its size",
               "If it is not damaged, split it, or bake its animation when exporting.");
  }
  spent_ += count * bytes_each;
}

void Ledger::Warn(const Record& place, const std::string& cause, const std::string& fix) {
  if (causes_.insert(cause).second) diagnostics_.Warning(place.Place(), cause, fix);
}

}  // namespace sinew::packer::internal::fbx
