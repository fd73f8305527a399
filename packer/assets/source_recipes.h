#ifndef SINEW_PACKER_ASSETS_SOURCE_RECIPES_H_
#define SINEW_PACKER_ASSETS_SOURCE_RECIPES_H_

#include <vector>

#include "sinew/packer/modules/module.h"

// The assets that a source gives, other than its clips.
namespace sinew::packer {

std::vector<Recipe> ChannelsRecipes(const ImportedSource& source);
std::vector<Recipe> SkeletonRecipes(const ImportedSource& source);
std::vector<Recipe> TextureRecipes(const ImportedSource& source);
std::vector<Recipe> MeshRecipes(const ImportedSource& source);
std::vector<Recipe> CharacterRecipes(const ImportedSource& source);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_ASSETS_SOURCE_RECIPES_H_
