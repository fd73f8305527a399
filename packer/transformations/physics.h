#ifndef SINEW_PACKER_TRANSFORMATIONS_PHYSICS_H_
#define SINEW_PACKER_TRANSFORMATIONS_PHYSICS_H_

#include <vector>

#include "sinew/packer/modules/module.h"

// The tool halves of springs and ragdoll.
namespace sinew::packer::transformations {

std::vector<Field> SpringsFields();
AssetBytes CompileSprings(const Definition& definition, const CompileContext& context);

std::vector<Field> RagdollFields();
AssetBytes CompileRagdoll(const Definition& definition, const CompileContext& context);

}  // namespace sinew::packer::transformations

#endif  // SINEW_PACKER_TRANSFORMATIONS_PHYSICS_H_
