#ifndef SINEW_PACKER_TRANSFORMATIONS_ATTITUDE_H_
#define SINEW_PACKER_TRANSFORMATIONS_ATTITUDE_H_

#include <vector>

#include "sinew/packer/modules/module.h"

namespace sinew::packer::transformations {

std::vector<Field> AttitudeFields();
AssetBytes CompileAttitude(const Definition& definition, const CompileContext& context);

}  // namespace sinew::packer::transformations

#endif  // SINEW_PACKER_TRANSFORMATIONS_ATTITUDE_H_
