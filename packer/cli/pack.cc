#include <cstdint>
#include <string>
#include <vector>

#include "sinew/packer/cli/commands.h"
#include "sinew/packer/cli/json_writer.h"
#include "sinew/packer/cli/table.h"
#include "sinew/packer/link/link.h"
#include "sinew/packer/link/output_folder.h"
#include "sinew/packer/project/compile_project.h"
#include "sinew/packer/project/open_project.h"
#include "sinew/packer/support/thread_pool.h"

namespace sinew::packer {

CommandOutput Pack(const PackOptions& options, CommandContext& context) {
  Diagnostics& diagnostics = context.diagnostics;
  const auto project = OpenProject(options.inputs, options.overrides, diagnostics);
  if (!project) return std::nullopt;

  ThreadPool pool(options.jobs);
  const auto on_pool = [&](size_t count, const IndexedTask& task) { pool.For(count, task); };
  const auto assets =
      CompileProject(*project, {context.modules, options.byte_order, on_pool}, diagnostics);
  if (!assets) return std::nullopt;

  const auto build = Link(*assets, {.byte_order = options.byte_order}, diagnostics);
  if (!build) return std::nullopt;
  const auto linked = WriteOutput(*build, context.folder, diagnostics);
  if (!linked) return std::nullopt;

  if (context.json) {
    JsonWriter json;
    json.BeginObject().Key("compiled").Integer(assets->size()).Key("cached").Integer(0);
    json.Key("linked").Strings(*linked).Key("warnings").BeginArray();
    for (const Diagnostic& warning : diagnostics.all()) json.String(warning.ToString());
    return json.EndArray().EndObject().Finish();
  }
  uint64_t bytes = 0;
  for (const PackedPartition& partition : build->partitions) bytes += partition.file.bytes.size();
  return "Packed " + Counted(assets->size(), "asset") + " from " +
         Counted(project->sources.size(), "source") + " into " + Printable(context.folder) + ": " +
         Counted(bytes, "byte") + (linked->empty() ? ", as before.\n" : ".\n");
}

}  // namespace sinew::packer
