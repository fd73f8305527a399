#ifndef SINEW_PACKER_BUILT_IN_MODULES_H_
#define SINEW_PACKER_BUILT_IN_MODULES_H_

#include <vector>

#include "sinew/packer/modules/module.h"

namespace sinew::packer {

Module CoreModule();      // Channels, skeletons, animations, masks, groups and data.
Module StandardModule();  // Meshes, characters, controllers, transformations and the rest.

inline std::vector<Module> BuiltInModules() { return {CoreModule(), StandardModule()}; }

}  // namespace sinew::packer

#endif  // SINEW_PACKER_BUILT_IN_MODULES_H_
