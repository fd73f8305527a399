#include "sinew/packer/built_in_modules.h"
#include "sinew/studio/command_line.h"

int main(int argc, char** argv) {
  return sinew::studio::RunWithStudio(argc, argv, sinew::packer::BuiltInModules());
}
