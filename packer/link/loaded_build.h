#ifndef SINEW_PACKER_LINK_LOADED_BUILD_H_
#define SINEW_PACKER_LINK_LOADED_BUILD_H_

#include <memory>
#include <string>

#include "sinew/packer/link/names.h"
#include "sinew/packer/support/diagnostics.h"
#include "sinew/partitions/index.h"
#include "sinew/partitions/loader.h"
#include "sinew/partitions/type_registry.h"

namespace sinew::packer {

// An output folder with all of its partitions loaded through the runtime, and their names.
class LoadedBuild {
 public:
  // Null if it fails. A packer may be writing to the folder meanwhile.
  static std::unique_ptr<LoadedBuild> Open(const std::string& folder, const TypeRegistry& types,
                                           Diagnostics& diagnostics);

  const Index& index() const { return index_; }
  const Names& names() const { return names_; }
  const Loader& loader() const { return loader_; }

 private:
  explicit LoadedBuild(const TypeRegistry& types);

  bool LoadIndex(const std::string& folder, Diagnostics& diagnostics);
  bool LoadNames(const std::string& folder, Diagnostics& diagnostics);
  bool LoadPartitions(const std::string& folder, Diagnostics& diagnostics);

  TypeRegistry types_;
  Index index_;
  Names names_;
  Loader loader_;
  bool missed_a_file_ = false;
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_LINK_LOADED_BUILD_H_
