// The core module's types that a sinew.json can define.

#ifndef SINEW_PACKER_ASSETS_CORE_DEFINITIONS_H_
#define SINEW_PACKER_ASSETS_CORE_DEFINITIONS_H_

#include <vector>

#include "sinew/packer/modules/module.h"

namespace sinew::packer {

std::vector<Field> GroupFields();
AssetBytes CompileGroup(const Definition& definition, const CompileContext& context);

std::vector<Field> DataFields();
AssetBytes CompileData(const Definition& definition, const CompileContext& context);

std::vector<Field> ChannelsFields();
AssetBytes CompileChannelsDefinition(const Definition& definition, const CompileContext& context);
// The set that such a definition stands for.
ChannelSet DefinedChannels(const Definition& definition);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_ASSETS_CORE_DEFINITIONS_H_
