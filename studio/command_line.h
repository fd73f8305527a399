#ifndef SINEW_STUDIO_COMMAND_LINE_H_
#define SINEW_STUDIO_COMMAND_LINE_H_

#include <vector>

#include "sinew/packer/modules/module.h"

namespace sinew::studio {

// As packer::RunCommandLine(), and the tool also has the command `studio`, with an editor for each
// type of these modules.
int RunWithStudio(int argc, char** argv, std::vector<packer::Module> modules);

}  // namespace sinew::studio

#endif  // SINEW_STUDIO_COMMAND_LINE_H_
