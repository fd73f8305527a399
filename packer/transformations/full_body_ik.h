#ifndef SINEW_PACKER_TRANSFORMATIONS_FULL_BODY_IK_H_
#define SINEW_PACKER_TRANSFORMATIONS_FULL_BODY_IK_H_

#include <vector>

#include "sinew/packer/modules/module.h"

namespace sinew::packer::transformations {

std::vector<Field> FullBodyIkFields();
AssetBytes CompileFullBodyIk(const Definition& definition, const CompileContext& context);

}  // namespace sinew::packer::transformations

#endif  // SINEW_PACKER_TRANSFORMATIONS_FULL_BODY_IK_H_
