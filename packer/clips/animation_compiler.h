#ifndef SINEW_PACKER_CLIPS_ANIMATION_COMPILER_H_
#define SINEW_PACKER_CLIPS_ANIMATION_COMPILER_H_

#include <vector>

#include "sinew/packer/modules/module.h"

namespace sinew::packer {

std::vector<Recipe> AnimationRecipes(const ImportedSource& source);

// A clip that is made from another.
std::vector<Field> AnimationFields();
AssetBytes CompileAnimationDefinition(const Definition& definition, const CompileContext& context);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_CLIPS_ANIMATION_COMPILER_H_
