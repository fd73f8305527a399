#ifndef SINEW_PACKER_CLI_COMMAND_LINE_H_
#define SINEW_PACKER_CLI_COMMAND_LINE_H_

#include <vector>

#include "sinew/packer/modules/module.h"

namespace sinew::packer {

// The whole `sinew` tool, with the asset types of these modules. Takes main()'s arguments and
// returns its exit code: 0 on success, 1 for bad input, 2 for bad usage.
int RunCommandLine(int argc, char** argv, std::vector<Module> modules);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_CLI_COMMAND_LINE_H_
