#include "sinew/packer/import/fbx/ledger.h"

#include <algorithm>
#include <cstdint>
#include <string>

#include "sinew/packer/import/internal/import_error.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::internal::fbx {
namespace {

constexpr uint64_t kFreeBytes = uint64_t{128} << 20;
constexpr uint64_t kMaxExpansion = 64;
// The same for the numbers in one compressed array.
constexpr uint64_t kFreeNumbers = uint64_t{1} << 22;
constexpr uint64_t kMaxNumbersInByte = 2;
// The same for work. Keys count only as far as the file has bytes for them.
constexpr uint64_t kFreeSteps = uint64_t{1} << 26;
constexpr uint64_t kStepsForByte = 32;
constexpr uint64_t kStepsForKey = 32'768;
constexpr uint64_t kLeastBytesOfKey = 32;

}  // namespace

Ledger::Ledger(uint64_t file_bytes, Diagnostics& diagnostics)
    : file_bytes_(file_bytes),
      limit_(std::min<uint64_t>(kFreeBytes + kMaxExpansion * file_bytes, SIZE_MAX / 2)),
      diagnostics_(diagnostics) {}

void Ledger::Spend(const Record& asker, uint64_t count, uint64_t bytes_each) {
  CheckRoom(asker, count, bytes_each);
  spent_ += count * bytes_each;
}

void Ledger::CheckRoom(const Record& asker, uint64_t count, uint64_t bytes_each) const {
  if (bytes_each != 0 && count > (limit_ - spent_) / bytes_each) {
    asker.Fail("the file expands to more than " + std::to_string(limit_ >> 20) +
                   " MiB here, which is the limit for one of its size",
               "If it is not damaged, split it, or bake its animation when exporting.");
  }
}

void Ledger::CheckInflation(const Record& array, uint64_t count) const {
  const uint64_t most = kFreeNumbers + kMaxNumbersInByte * file_bytes_;
  if (count <= most) return;
  array.Fail(Quoted(array.name) + " inflates to " + Counted(count, "number") +
                 ", but the limit for a file of its size is " + Grouped(most),
             "If it is not damaged, export it as ASCII, or without compression.");
}

void Ledger::Work(const Record& asker, uint64_t steps, const char* what, const char* fix) {
  const uint64_t most = kFreeSteps + kStepsForByte * file_bytes_ +
                        kStepsForKey * std::min(keys_, file_bytes_ / kLeastBytesOfKey);
  steps_ += steps;
  if (steps_ <= most) return;
  asker.Fail(std::string(what) + " takes more than " + Grouped(most) +
                 " steps, which is the limit for a file of its size",
             fix);
}

void Ledger::Warn(const Record& place, const std::string& cause, const std::string& fix) {
  if (causes_.size() < kMaxWarnings && causes_.insert(cause).second)
    diagnostics_.Warning(place.Place(), cause, fix);
}

void Ledger::WarnOfFirst(const Record& place, const std::string& node, const std::string& cause,
                         const std::string& fix) {
  if (causes_.insert(cause).second) Warn(place, cause + ", such as on " + Quoted(node), fix);
}

}  // namespace sinew::packer::internal::fbx
