#ifndef SINEW_ANIMATION_CONTROLLERS_WINDOWS_H_
#define SINEW_ANIMATION_CONTROLLERS_WINDOWS_H_

#include "sinew/animation/controllers/graph.h"
#include "sinew/base/hash/name.h"

namespace sinew::internal {

// Whether a clip that shows in the controller is within an event of that name. The controller
// itself need not show.
bool IsInWindow(Use use, NameHash event);

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_CONTROLLERS_WINDOWS_H_
