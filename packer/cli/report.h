#ifndef SINEW_PACKER_CLI_REPORT_H_
#define SINEW_PACKER_CLI_REPORT_H_

#include "sinew/packer/cli/commands.h"
#include "sinew/packer/support/parallel.h"

namespace sinew::packer {

// Prints a command's messages and output. Returns false if it can't.
bool Report(const CommandOutput& output, const CommandContext& context);

// Shows a long compile on standard error: in place on a terminal, and otherwise now and then.
Progress ShowProgress();

}  // namespace sinew::packer

#endif  // SINEW_PACKER_CLI_REPORT_H_
