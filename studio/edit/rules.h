// Judges a draft by the packer's rules for partitions and for cycles.

#ifndef SINEW_STUDIO_EDIT_RULES_H_
#define SINEW_STUDIO_EDIT_RULES_H_

#include <optional>
#include <string>
#include <vector>

#include "sinew/packer/link/asset_graph.h"
#include "sinew/studio/edit/draft.h"

namespace sinew::studio {

// Each is followed by its descendants.
std::vector<packer::PartitionNode> PartitionsOf(const Draft& draft);

// A reference that breaks a rule.
struct Fault {
  bool is_cycle() const { return partition.empty(); }

  std::string cause;
  std::string user, used;
  // Unless it is in a cycle: the assigned asset that needs it, and the partitions.
  std::string root, partition, partition_of_used, common_ancestor;
};

// Finds the faults of drafts, but for those that the project has already.
class Judge {
 public:
  // Both must outlive it.
  Judge(const WorkingCopy& working_copy, const Analysis& analysis)
      : unchanged_(working_copy, analysis) {}

  std::vector<Fault> NewFaultsOf(const Draft& draft);

 private:
  Draft unchanged_;
  std::optional<std::vector<Fault>> old_faults_;
};

}  // namespace sinew::studio

#endif  // SINEW_STUDIO_EDIT_RULES_H_
