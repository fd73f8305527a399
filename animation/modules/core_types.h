#ifndef SINEW_ANIMATION_MODULES_CORE_TYPES_H_
#define SINEW_ANIMATION_MODULES_CORE_TYPES_H_

#include "sinew/partitions/type_registry.h"

namespace sinew {

// The core module's runtime half: channels, skeletons, animations, masks, groups and data.
RuntimeModule CoreTypes();

}  // namespace sinew

#endif  // SINEW_ANIMATION_MODULES_CORE_TYPES_H_
