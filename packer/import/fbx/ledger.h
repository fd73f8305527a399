#ifndef SINEW_PACKER_IMPORT_FBX_LEDGER_H_
#define SINEW_PACKER_IMPORT_FBX_LEDGER_H_

#include <cstdint>
#include <set>
#include <string>

#include "sinew/packer/import/fbx/record.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer::internal::fbx {

// Keeps account of one import: what it has cost, and what has been said about it.
class Ledger {
 public:
  Ledger(uint64_t file_bytes, Diagnostics& diagnostics);

  // Call this before taking memory or time that the size of the file does not bound. Work counts
  // as a few bytes for each step.
  void Spend(const Record& asker, uint64_t count, uint64_t bytes_each);
  // Fails if that would, but spends nothing.
  void CheckRoom(const Record& asker, uint64_t count, uint64_t bytes_each) const;
  // Call this before inflating an array.
  void CheckInflation(const Record& array, uint64_t count) const;

  // Says each cause once, up to kMaxWarnings.
  void Warn(const Record& place, const std::string& cause, const std::string& fix = {});
  // The same for what may be true of many nodes. Only the first is named.
  void WarnOfFirst(const Record& place, const std::string& node, const std::string& cause,
                   const std::string& fix);

 private:
  uint64_t file_bytes_;
  uint64_t limit_;
  uint64_t spent_ = 0;
  std::set<std::string> causes_;
  Diagnostics& diagnostics_;
};

}  // namespace sinew::packer::internal::fbx

#endif  // SINEW_PACKER_IMPORT_FBX_LEDGER_H_
