#include <cstdint>
#include <optional>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "sinew/packer/cli/commands.h"
#include "sinew/packer/cli/packed_assets.h"
#include "sinew/packer/cli/report.h"
#include "sinew/packer/cli/table.h"
#include "sinew/packer/pipeline/pipeline.h"
#include "sinew/packer/pipeline/watch.h"
#include "sinew/packer/support/files.h"
#include "sinew/packer/support/json_writer.h"
#include "sinew/packer/support/text.h"
#include "sinew/packer/support/thread_pool.h"

namespace sinew::packer {
namespace {

PipelineOptions Complete(PipelineOptions options, ThreadPool& pool, const CommandContext& context) {
  options.output = context.folder;
  options.compile.modules = context.modules;
  options.compile.parallel_for = [&pool](size_t count, const IndexedTask& task) {
    pool.For(count, task);
  };
  options.progress = ShowProgress();
  return options;
}

CommandOutput Describe(const std::optional<PackResult>& result, const CommandContext& context) {
  if (!result) return std::nullopt;
  if (context.json) {
    JsonWriter json;
    json.BeginObject()
        .Key("compiled")
        .Integer(result->compiled)
        .Key("cached")
        .Integer(result->cached);
    json.Key("linked").Strings(result->linked).Key("warnings").BeginArray();
    for (const Diagnostic& warning : context.diagnostics.all()) json.String(warning.ToString());
    return json.EndArray().EndObject().Finish();
  }
  constexpr size_t kMostNamed = 4;
  std::string linked = result->linked.empty() ? "nothing" : "";
  for (const std::string& name : result->linked)
    linked += (linked.empty() ? "" : ", ") + Printable(name);
  if (result->linked.size() > kMostNamed) linked = Counted(result->linked.size(), "partition");
  return "Packed " + Counted(result->packed, "asset") + " from " +
         Counted(result->sources, "source") + " into " + Printable(context.folder) + ": " +
         Counted(result->bytes, "byte") + ". Compiled " + Grouped(result->compiled) +
         ", and linked " + linked + ".\n";
}

}  // namespace

CommandOutput Pack(const PackOptions& options, CommandContext& context) {
  const std::optional<TypeRegistry> types = RegisterTypes(context);
  if (!types) return std::nullopt;
  ThreadPool pool(options.jobs);
  Pipeline pipeline(Complete(options.pipeline, pool, context), *types);
  if (!options.watch) return Describe(pipeline.Pack(context.diagnostics), context);

  Watch(pipeline, [&](const std::optional<PackResult>& result, const Diagnostics& diagnostics) {
    const CommandContext one_build = {
        .folder = context.folder, .json = context.json, .diagnostics = diagnostics};
    return Report(Describe(result, one_build), one_build);
  });
  return std::nullopt;
}

CommandOutput Compile(const PackOptions& options, const std::string& source,
                      const std::string& object_file, CommandContext& context) {
  const std::optional<TypeRegistry> types = RegisterTypes(context);
  if (!types) return std::nullopt;
  ThreadPool pool(options.jobs);
  Pipeline pipeline(Complete(options.pipeline, pool, context), *types);
  const std::optional<std::vector<uint8_t>> object =
      pipeline.CompileAlone(source, context.diagnostics);
  if (!object) return std::nullopt;
  if (const std::error_code error = ReplaceFileQuickly(object_file, *object)) {
    context.diagnostics.ErrorAt({object_file}, "cannot be written: " + error.message());
    return std::nullopt;
  }
  return context.json ? "{}\n" : "";
}

}  // namespace sinew::packer
