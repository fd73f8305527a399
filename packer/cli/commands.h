#ifndef SINEW_PACKER_CLI_COMMANDS_H_
#define SINEW_PACKER_CLI_COMMANDS_H_

#include <optional>
#include <string>
#include <vector>

#include "sinew/base/simd/target.h"
#include "sinew/base/ticks.h"
#include "sinew/packer/modules/module.h"
#include "sinew/packer/pipeline/pipeline_options.h"
#include "sinew/packer/support/diagnostics.h"

// The tool's commands. Each returns what goes to standard output, or nothing after an error.
namespace sinew::packer {

struct CommandContext {
  std::vector<Module> modules;
  std::string folder;  // The packed one: OUT.
  bool json = false;
  Diagnostics diagnostics;
};

using CommandOutput = std::optional<std::string>;

struct PackOptions {
  PipelineOptions pipeline;  // Its output, modules, threads and progress are filled in here.
  int jobs = 1;
  bool watch = false;
};
CommandOutput Pack(const PackOptions& options, CommandContext& context);

// One source of a listing, by its name, to an object file.
CommandOutput Compile(const PackOptions& options, const std::string& source,
                      const std::string& object_file, CommandContext& context);

// With a path, only that asset and why it is where it is.
CommandOutput Inspect(const std::string& path, CommandContext& context);

struct SampleOptions {
  std::string animation;
  std::string skeleton;       // If empty, the one from the animation's source.
  std::vector<double> times;  // In seconds.
};
CommandOutput Sample(const SampleOptions& options, CommandContext& context);

struct PlayOptions {
  std::string scene;
  int frames = 0;
  Ticks step = kTicksPerSecond / 60;
  std::string inputs;  // The script's file, if any.
};
CommandOutput Play(const PlayOptions& options, CommandContext& context);

struct ExportOptions {
  std::string character;
  std::string file;
};
CommandOutput Export(const ExportOptions& options, CommandContext& context);

// Without a target, on each that this CPU has.
CommandOutput Bench(std::optional<SimdTarget> pinned, CommandContext& context);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_CLI_COMMANDS_H_
