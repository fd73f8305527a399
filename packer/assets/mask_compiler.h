#ifndef SINEW_PACKER_ASSETS_MASK_COMPILER_H_
#define SINEW_PACKER_ASSETS_MASK_COMPILER_H_

#include <vector>

#include "sinew/packer/modules/module.h"

namespace sinew::packer {

std::vector<Field> MaskFields();
AssetBytes CompileMask(const Definition& definition, const CompileContext& context);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_ASSETS_MASK_COMPILER_H_
