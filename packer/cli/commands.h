#ifndef SINEW_PACKER_CLI_COMMANDS_H_
#define SINEW_PACKER_CLI_COMMANDS_H_

#include <optional>
#include <string>
#include <vector>

#include "sinew/base/io/byte_order.h"
#include "sinew/base/simd/target.h"
#include "sinew/packer/modules/module.h"
#include "sinew/packer/project/settings_change.h"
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
  std::vector<std::string> inputs;
  SettingsChange overrides;
  ByteOrder byte_order = ByteOrder::kLittle;
  int jobs = 1;
};
CommandOutput Pack(const PackOptions& options, CommandContext& context);

CommandOutput Inspect(CommandContext& context);

struct SampleOptions {
  std::string animation;
  std::string skeleton;       // If empty, the one from the animation's source.
  std::vector<double> times;  // In seconds.
};
CommandOutput Sample(const SampleOptions& options, CommandContext& context);

// Without a target, on each that this CPU has.
CommandOutput Bench(std::optional<SimdTarget> pinned, CommandContext& context);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_CLI_COMMANDS_H_
