#include "sinew/animation/assets/texture.h"

#include "sinew/platform/c/internal/objects.h"
#include "sinew/platform/c/sinew.h"

namespace sinew::c {
extern "C" {

const sinew_texture* sinew_texture_find(const sinew_loader* loader, sinew_name id) {
  return Find<Texture>(loader, id);
}

sinew_handle sinew_texture_handle(const sinew_loader* loader, sinew_name id) {
  return HandleOf<Texture>(loader, id);
}

const sinew_texture* sinew_texture_resolve(const sinew_loader* loader, sinew_handle handle) {
  return Resolve<Texture>(loader, handle);
}

const char* sinew_texture_mime_type(const sinew_texture* texture) {
  return texture == nullptr ? nullptr : ToCpp(texture)->mime_type();
}

const uint8_t* sinew_texture_bytes(const sinew_texture* texture) {
  return texture == nullptr ? nullptr : ToC(ToCpp(texture)->bytes());
}

size_t sinew_texture_size(const sinew_texture* texture) {
  return texture == nullptr ? 0 : ToCpp(texture)->bytes().size();
}

}  // extern "C"
}  // namespace sinew::c
