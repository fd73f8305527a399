#ifndef SINEW_STUDIO_CATALOG_REVISION_H_
#define SINEW_STUDIO_CATALOG_REVISION_H_

#include <cstdint>
#include <memory>
#include <vector>

#include "sinew/studio/catalog/problem.h"
#include "sinew/studio/catalog/snapshot.h"

namespace sinew::studio::catalog {

// One update of the project, as the page gets it.
struct Revision {
  uint64_t number = 0;
  uint64_t tree_number = 0;  // That of the revision at which the tree last changed.
  std::shared_ptr<const Snapshot> snapshot;
  std::vector<Problem> problems;  // Those of linking, and then the snapshot's.
};

}  // namespace sinew::studio::catalog

#endif  // SINEW_STUDIO_CATALOG_REVISION_H_
