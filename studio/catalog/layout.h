#ifndef SINEW_STUDIO_CATALOG_LAYOUT_H_
#define SINEW_STUDIO_CATALOG_LAYOUT_H_

#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "sinew/packer/link/names.h"
#include "sinew/packer/link/reasons.h"
#include "sinew/packer/support/digest.h"
#include "sinew/packer/support/parallel.h"
#include "sinew/studio/catalog/problem.h"
#include "sinew/studio/catalog/snapshot.h"
#include "sinew/studio/catalog/workspace.h"

namespace sinew::studio::catalog {

// What linking a snapshot's partitions shows. Its lists are in the order of the partitions.
struct Layout {
  packer::Digest snapshot;
  std::vector<packer::PartitionNames> names;   // With no notes.
  std::vector<std::optional<uint64_t>> bytes;  // Unknown if an asset has not compiled.
  std::vector<packer::Digest> inputs;          // Zero if it must be linked again.
  std::optional<packer::Reasons> reasons;
  std::vector<Problem> problems;  // Budgets, and assets that the runtime refuses.
};

// Links in memory, and only the partitions that have changed since it last did. Any thread may ask.
class Linker {
 public:
  explicit Linker(const Workspace& workspace) : workspace_(workspace) {}

  std::shared_ptr<const Layout> Link(const Snapshot& snapshot,
                                     const packer::ParallelFor& parallel_for = packer::SerialFor);

 private:
  const Workspace& workspace_;
  std::mutex mutex_;
  std::shared_ptr<const Layout> last_ = std::make_shared<Layout>();
};

}  // namespace sinew::studio::catalog

#endif  // SINEW_STUDIO_CATALOG_LAYOUT_H_
