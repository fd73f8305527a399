#ifndef SINEW_ANIMATION_MODULES_STANDARD_TYPES_H_
#define SINEW_ANIMATION_MODULES_STANDARD_TYPES_H_

#include "sinew/partitions/type_registry.h"

namespace sinew {

// The standard module's runtime half: textures, meshes, characters, controllers, transformations,
// retargeters and scenes. It needs CoreTypes() too.
RuntimeModule StandardTypes();

}  // namespace sinew

#endif  // SINEW_ANIMATION_MODULES_STANDARD_TYPES_H_
