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
  // Work is counted in steps, each about one test of a point against a triangle. Finding one node's
  // pose takes this many.
  static constexpr uint64_t kStepsOfPose = 48;

  Ledger(uint64_t file_bytes, Diagnostics& diagnostics);

  // Call this before taking memory that the size of the file does not bound. A pass over a list
  // counts as a few bytes for each item.
  void Spend(const Record& asker, uint64_t count, uint64_t bytes_each);
  // Fails if that would, but spends nothing.
  void CheckRoom(const Record& asker, uint64_t count, uint64_t bytes_each) const;
  // Call this before inflating an array.
  void CheckInflation(const Record& array, uint64_t count) const;

  // Counts work that takes time and no memory. `what` begins the error, and `fix` ends it.
  void Work(const Record& asker, uint64_t steps, const char* what, const char* fix);
  // Keys allow more work, which the other bytes of a file hardly do.
  void NoteKeys(uint64_t count) { keys_ += count; }

  // Says each cause once, up to kMaxWarnings.
  void Warn(const Record& place, const std::string& cause, const std::string& fix = {});
  // The same for what may be true of many nodes. Only the first is named.
  void WarnOfFirst(const Record& place, const std::string& node, const std::string& cause,
                   const std::string& fix);

 private:
  uint64_t file_bytes_;
  uint64_t limit_;
  uint64_t spent_ = 0;
  uint64_t keys_ = 0;
  uint64_t steps_ = 0;
  std::set<std::string> causes_;
  Diagnostics& diagnostics_;
};

}  // namespace sinew::packer::internal::fbx

#endif  // SINEW_PACKER_IMPORT_FBX_LEDGER_H_
