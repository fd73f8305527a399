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

bool sinew_animation_is_additive(const sinew_animation* animation) {
  return animation != nullptr && ToCpp(animation)->is_additive();
}

bool sinew_animation_has_root_motion(const sinew_animation* animation) {
  return animation != nullptr && ToCpp(animation)->has_root_motion();
}

static_assert(SINEW_WRAP_CLAMP == static_cast<int>(Wrap::kClamp) &&
              SINEW_WRAP_LOOP == static_cast<int>(Wrap::kLoop) &&
              SINEW_WRAP_PING_PONG == static_cast<int>(Wrap::kPingPong));

sinew_wrap sinew_animation_wrap(const sinew_animation* animation) {
  return animation == nullptr ? 0 : static_cast<sinew_wrap>(ToCpp(animation)->wrap());
}

size_t sinew_animation_sync_point_count(const sinew_animation* animation) {
  return animation == nullptr ? 0 : ToCpp(animation)->sync_points().size();
}

const sinew_ticks* sinew_animation_sync_points(const sinew_animation* animation) {
  return animation == nullptr ? nullptr : ToC(ToCpp(animation)->sync_points());
}

int32_t sinew_animation_event_count(const sinew_animation* animation) {
  return animation == nullptr ? 0 : ToCpp(animation)->event_count();
}

sinew_status sinew_animation_get_event(const sinew_animation* animation, int32_t index,
                                       sinew_clip_event* event, sinew_error* error) {
  Call call(error);
  call.Require(animation);
  call.RequireSized(event);
  call.Check(index >= 0 && index < sinew_animation_event_count(animation),
             "the clip has no such event");
  return call.Finish([&] {
    const ClipEvent held = ToCpp(animation)->event(index);
    Write({.text = held.text,
           .name = held.name,
           .time = held.time,
           .duration = held.duration,
           .number = held.number},
          event);
  });
}

}  // extern "C"
}  // namespace sinew::c
