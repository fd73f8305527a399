#include "sinew/animation/assets/animation.h"

#include "sinew/platform/c/internal/objects.h"
#include "sinew/platform/c/sinew.h"

namespace sinew::c {
extern "C" {

const sinew_animation* sinew_animation_find(const sinew_loader* loader, sinew_name id) {
  return Find<Animation>(loader, id);
}

sinew_handle sinew_animation_handle(const sinew_loader* loader, sinew_name id) {
  return HandleOf<Animation>(loader, id);
}

const sinew_animation* sinew_animation_resolve(const sinew_loader* loader, sinew_handle handle) {
  return Resolve<Animation>(loader, handle);
}

sinew_ticks sinew_animation_duration(const sinew_animation* animation) {
  return animation == nullptr ? 0 : ToCpp(animation)->duration();
}

uint64_t sinew_animation_channels_hash(const sinew_animation* animation) {
  return animation == nullptr ? 0 : ToCpp(animation)->channels_hash();
}

}  // extern "C"
}  // namespace sinew::c
