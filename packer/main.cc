#include "sinew/packer/cli/command_line.h"
#include "sinew/packer/modules/built_in_modules.h"

int main(int argc, char** argv) {
  return sinew::packer::RunCommandLine(argc, argv, sinew::packer::BuiltInModules());
}
