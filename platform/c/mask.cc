#include "sinew/animation/assets/mask.h"

#include "sinew/platform/c/internal/objects.h"
#include "sinew/platform/c/sinew.h"

namespace sinew::c {
extern "C" {

const sinew_mask* sinew_mask_find(const sinew_loader* loader, sinew_name id) {
  return Find<Mask>(loader, id);
}

sinew_handle sinew_mask_handle(const sinew_loader* loader, sinew_name id) {
  return HandleOf<Mask>(loader, id);
}

const sinew_mask* sinew_mask_resolve(const sinew_loader* loader, sinew_handle handle) {
  return Resolve<Mask>(loader, handle);
}

uint64_t sinew_mask_channels_hash(const sinew_mask* mask) {
  return mask == nullptr ? 0 : ToCpp(mask)->channels_hash();
}

size_t sinew_mask_weight_count(const sinew_mask* mask) {
  return mask == nullptr ? 0 : ToCpp(mask)->weights().size();
}

const float* sinew_mask_weights(const sinew_mask* mask) {
  return mask == nullptr ? nullptr : ToC(ToCpp(mask)->weights());
}

}  // extern "C"
}  // namespace sinew::c
