#ifndef SINEW_STUDIO_CATALOG_WORKSPACE_H_
#define SINEW_STUDIO_CATALOG_WORKSPACE_H_

#include <cstdint>
#include <string>
#include <vector>

#include "sinew/packer/modules/module.h"
#include "sinew/packer/project/listing.h"
#include "sinew/packer/support/diagnostics.h"
#include "sinew/partitions/type_registry.h"
#include "sinew/studio/edit/paths.h"

namespace sinew::studio::catalog {

// What stays the same while Studio runs.
struct Workspace {
  static constexpr uint64_t kCacheBytes = 10'000'000'000;

  std::string StateFolder() const { return root + "/" + kStateFolder; }
  std::string CacheFolder() const { return StateFolder() + "/cache"; }

  // The text, with the files that it names given from the root.
  std::string FromRoot(std::string text) const;
  // Whether this is a link that leads out of the project.
  bool Leaves(const std::string& file) const;
  // As the packer lists the project, but such a link is an error and is not followed.
  packer::Listing List(packer::Diagnostics& diagnostics) const;

  std::string root, output;  // Absolute. The root has no links in it.
  std::vector<packer::Module> modules;
  TypeRegistry types;
  int jobs = 1;
};

bool IsLink(const std::string& file);

}  // namespace sinew::studio::catalog

#endif  // SINEW_STUDIO_CATALOG_WORKSPACE_H_
