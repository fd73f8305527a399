#ifndef SINEW_PACKER_MODULES_MODULE_H_
#define SINEW_PACKER_MODULES_MODULE_H_

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sinew/base/io/byte_order.h"
#include "sinew/packer/link/compiled_asset.h"
#include "sinew/packer/modules/settings.h"
#include "sinew/packer/raw/raw_source.h"
#include "sinew/packer/support/diagnostics.h"
#include "sinew/partitions/asset_type.h"

// How asset types are added to the packer. The built-in ones use nothing else.
namespace sinew::packer {

// A source that has been imported and validated. It outlives the recipes that are made from it.
struct ImportedSource {
  std::string path;  // From the project's root, such as "hero/knight".
  const RawSource& raw;
  // The settings of one of its assets, by that asset's path. Call it while making the recipes.
  std::function<Settings(const std::string& path)> settings_for;

  std::string PathOf(const std::string& name) const { return path + "/" + name; }
};

struct CompileContext {
  ByteOrder byte_order;
  Diagnostics& diagnostics;
  Notes& notes;  // Out.
};

using AssetBytes = std::optional<std::vector<uint8_t>>;

// An asset that is known, but not yet compiled. Its references are all that the linker needs to
// place it.
struct Recipe {
  std::string path;
  std::vector<std::string> references;  // The paths of the assets that its bytes will refer to.
  // Gives the bytes, or reports why not. Many run at once, so it must change nothing that another
  // can see; and it must give the same bytes on every machine.
  std::function<AssetBytes(const CompileContext&)> compile;
};

// Both halves of one asset type.
struct AssetCompiler {
  const AssetType* type;  // The runtime half: &kAssetType<T>.
  // Lists the assets of this type that a source gives. It is quick; the work is in the recipes.
  std::vector<Recipe> (*recipes_for)(const ImportedSource& source);
};

// A module's tool half. A packer is the list of modules that it is given.
using Module = std::span<const AssetCompiler>;

}  // namespace sinew::packer

#endif  // SINEW_PACKER_MODULES_MODULE_H_
