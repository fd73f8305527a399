#ifndef SINEW_PACKER_LINK_LOADED_BUILD_H_
#define SINEW_PACKER_LINK_LOADED_BUILD_H_

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sinew/packer/link/names.h"
#include "sinew/packer/support/diagnostics.h"
#include "sinew/partitions/index.h"
#include "sinew/partitions/loader.h"
#include "sinew/partitions/type_registry.h"

namespace sinew::packer {

// An output folder's index and names, with its partitions loaded through the runtime.
class LoadedBuild {
 public:
  // Null if it fails. A packer may be writing to the folder meanwhile. Without types, it reads only
  // the index and the names.
  static std::unique_ptr<LoadedBuild> Open(const std::string& folder,
                                           const std::optional<TypeRegistry>& types,
                                           Diagnostics& diagnostics);

  const Index& index() const { return index_; }
  const Loader& loader() const { return loader_; }
  const std::vector<PartitionNames>& partitions() const { return partitions_; }  // As in the index.

  // Each asset once, by path. Of several copies, it is the one that adds most to its partition.
  const std::vector<const NamedAsset*>& assets() const { return assets_; }
  const NamedAsset* Find(std::string_view path) const;  // Null if there is none.

 private:
  explicit LoadedBuild(const TypeRegistry& types);

  bool LoadIndex(const std::string& folder, Diagnostics& diagnostics);
  bool LoadNames(const std::string& folder, Diagnostics& diagnostics);
  bool LoadPartitions(const std::string& folder, Diagnostics& diagnostics);

  TypeRegistry types_;
  Index index_;
  std::vector<PartitionNames> partitions_;
  std::vector<const NamedAsset*> assets_;
  Loader loader_;
  bool missed_a_file_ = false;
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_LINK_LOADED_BUILD_H_
