#include "sinew/packer/import/fbx/ledger.h"

#include <algorithm>
#include <cstdint>
#include <string>

#include "sinew/packer/support/text.h"

namespace sinew::packer::internal::fbx {
namespace {

constexpr uint64_t kFreeBytes = uint64_t{128} << 20;
constexpr uint64_t kMaxExpansion = 256;

}  // namespace

Ledger::Ledger(uint64_t file_bytes, Diagnostics& diagnostics)
    : limit_(std::min<uint64_t>(kFreeBytes + kMaxExpansion * file_bytes, SIZE_MAX / 2)),
      diagnostics_(diagnostics) {}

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

void Ledger::WarnOfFirst(const Record& place, const std::string& node, const std::string& cause,
                         const std::string& fix) {
  if (causes_.insert(cause).second) Warn(place, cause + ", such as on " + Quoted(node), fix);
}

}  // namespace sinew::packer::internal::fbx
