#ifndef SINEW_PACKER_RETARGET_COMPILERS_H_
#define SINEW_PACKER_RETARGET_COMPILERS_H_

#include <vector>

#include "sinew/packer/modules/module.h"

namespace sinew::packer::retarget {

std::vector<Field> RetargeterFields();
AssetBytes CompileRetargeter(const Definition& definition, const CompileContext& context);

// A `retarget` is baked into an `animation`.
std::vector<Field> RetargetFields();
AssetBytes CompileRetarget(const Definition& definition, const CompileContext& context);

}  // namespace sinew::packer::retarget

#endif  // SINEW_PACKER_RETARGET_COMPILERS_H_
