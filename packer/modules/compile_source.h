#ifndef SINEW_PACKER_MODULES_COMPILE_SOURCE_H_
#define SINEW_PACKER_MODULES_COMPILE_SOURCE_H_

#include <functional>
#include <vector>

#include "sinew/base/io/byte_order.h"
#include "sinew/packer/link/compiled_asset.h"
#include "sinew/packer/modules/module.h"
#include "sinew/packer/support/diagnostics.h"
#include "sinew/packer/support/parallel.h"

namespace sinew::packer {

class ClipCache;

struct CompileOptions {
  std::vector<Module> modules;
  ByteOrder byte_order = ByteOrder::kLittle;
  ParallelFor parallel_for = SerialFor;  // Changes neither the bytes nor the order of messages.
  ClipCache* clip_cache = nullptr;       // Nor does this.
};

// Gives what a recipe would.
using RecipeRunner =
    std::function<AssetBytes(const AssetType&, const Recipe&, const CompileContext&)>;

// Compiles every asset that the modules find in the source. Those that fail are left out.
std::vector<CompiledAsset> CompileSource(const ImportedSource& source,
                                         const CompileOptions& options, Diagnostics& diagnostics,
                                         const RecipeRunner& run = nullptr);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_MODULES_COMPILE_SOURCE_H_
