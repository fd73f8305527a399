#include "sinew/packer/built_in_modules.h"
#include "sinew/packer/cli/command_line.h"

int main(int argc, char** argv) {
  return sinew::packer::RunCommandLine(argc, argv, sinew::packer::BuiltInModules());
}
