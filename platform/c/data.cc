#include "sinew/animation/assets/data.h"

#include "sinew/platform/c/internal/objects.h"
#include "sinew/platform/c/sinew.h"

namespace sinew::c {
extern "C" {

const sinew_data* sinew_data_find(const sinew_loader* loader, sinew_name id) {
  return Find<Data>(loader, id);
}

sinew_handle sinew_data_handle(const sinew_loader* loader, sinew_name id) {
  return HandleOf<Data>(loader, id);
}

const sinew_data* sinew_data_resolve(const sinew_loader* loader, sinew_handle handle) {
  return Resolve<Data>(loader, handle);
}

const uint8_t* sinew_data_bytes(const sinew_data* data) {
  return data == nullptr ? nullptr : ToC(ToCpp(data)->bytes());
}

size_t sinew_data_size(const sinew_data* data) {
  return data == nullptr ? 0 : ToCpp(data)->bytes().size();
}

}  // extern "C"
}  // namespace sinew::c
