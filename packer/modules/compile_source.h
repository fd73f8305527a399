#ifndef SINEW_PACKER_MODULES_COMPILE_SOURCE_H_
#define SINEW_PACKER_MODULES_COMPILE_SOURCE_H_

#include <vector>

#include "sinew/base/io/byte_order.h"
#include "sinew/packer/link/compiled_asset.h"
#include "sinew/packer/modules/module.h"
#include "sinew/packer/support/diagnostics.h"
#include "sinew/packer/support/parallel.h"

namespace sinew::packer {

struct CompileOptions {
  std::vector<Module> modules;
  ByteOrder byte_order = ByteOrder::kLittle;
  ParallelFor parallel_for = SerialFor;  // Changes neither the bytes nor the order of messages.
};

// Compiles every asset that the modules find in the source. Those that fail are left out.
std::vector<CompiledAsset> CompileSource(const ImportedSource& source,
                                         const CompileOptions& options, Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_MODULES_COMPILE_SOURCE_H_
