#ifndef SINEW_PACKER_TRANSFORMATIONS_FOOT_PLANTING_H_
#define SINEW_PACKER_TRANSFORMATIONS_FOOT_PLANTING_H_

#include <vector>

#include "sinew/packer/modules/module.h"

// The tool half of foot_planting.
namespace sinew::packer::transformations {

std::vector<Field> FootPlantingFields();
AssetBytes CompileFootPlanting(const Definition& definition, const CompileContext& context);

}  // namespace sinew::packer::transformations

#endif  // SINEW_PACKER_TRANSFORMATIONS_FOOT_PLANTING_H_
