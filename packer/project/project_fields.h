// What a sinew.json may say. The checks and the JSON Schema both come from here.

#ifndef SINEW_PACKER_PROJECT_PROJECT_FIELDS_H_
#define SINEW_PACKER_PROJECT_PROJECT_FIELDS_H_

#include <span>
#include <string_view>
#include <vector>

#include "sinew/packer/modules/field.h"
#include "sinew/packer/modules/module.h"

namespace sinew::packer {

std::vector<Field> FileFields();
// An entry of `assets` without a `type`, and with one.
std::vector<Field> AdjustmentFields();
std::vector<Field> DefinitionFields(const AssetCompiler& compiler);

// Whether a key of `import` says how a clip is packed. The others say how its whole source is read.
bool CanDifferBetweenClips(std::string_view import_key);

// Those of the modules' types that can be defined.
std::vector<const AssetCompiler*> DefinableTypes(std::span<const Module> modules);

// The `type` of a compiler's definitions. It is that of its assets, unless its first field is a
// "type" with another as its one choice: a "retarget" gives an animation.
std::string DefinedTypeName(const AssetCompiler& compiler);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PROJECT_PROJECT_FIELDS_H_
