#ifndef SINEW_PACKER_CLI_ADDED_COMMAND_H_
#define SINEW_PACKER_CLI_ADDED_COMMAND_H_

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "sinew/packer/cli/commands.h"
#include "sinew/packer/modules/module.h"

namespace sinew::packer {

// A command that a layer above the packer gives the tool.
struct AddedCommand {
  struct Option {
    std::string name;  // "-o,--output", or with no dash a word that stands by itself.
    std::string value_name;
    std::string help;
    std::string expected;
    std::function<bool(const std::string& word)> take;  // Returns whether it was `expected`.
    bool is_required = false;
  };

  std::string name;
  std::string help;
  std::vector<Option> options;
  std::function<CommandOutput(CommandContext&)> run;
};

int RunCommandLine(int argc, char** argv, std::vector<Module> modules,
                   std::span<const AddedCommand> added);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_CLI_ADDED_COMMAND_H_
