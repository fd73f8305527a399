#ifndef SINEW_PACKER_TRANSFORMATIONS_LIMBS_H_
#define SINEW_PACKER_TRANSFORMATIONS_LIMBS_H_

#include <vector>

#include "sinew/packer/modules/module.h"

// The tool halves of two_bone_ik and aim.
namespace sinew::packer::transformations {

std::vector<Field> TwoBoneIkFields();
AssetBytes CompileTwoBoneIk(const Definition& definition, const CompileContext& context);

std::vector<Field> AimFields();
AssetBytes CompileAim(const Definition& definition, const CompileContext& context);

}  // namespace sinew::packer::transformations

#endif  // SINEW_PACKER_TRANSFORMATIONS_LIMBS_H_
