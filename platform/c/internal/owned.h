// Actors and blueprints come from a stage as well as from a `create`, so a C pointer is to the C++
// object itself. One that was created lies inside an Owned, which keeps its allocator.

#ifndef SINEW_PLATFORM_C_INTERNAL_OWNED_H_
#define SINEW_PLATFORM_C_INTERNAL_OWNED_H_

#include "sinew/base/status.h"
#include "sinew/partitions/loader.h"
#include "sinew/platform/c/internal/callbacks.h"
#include "sinew/platform/c/internal/types.h"

namespace sinew::c {

// A base class, so that it outlives the object.
struct KeptAllocator {
  CallbackAllocator allocator;
};

template <typename T>
struct Owned final : KeptAllocator, T {
  explicit Owned(const sinew_allocator& callbacks) : KeptAllocator{CallbackAllocator(callbacks)} {}
  Owned(const sinew_allocator& callbacks, const Loader& loader)
      : KeptAllocator{CallbackAllocator(callbacks)}, T(allocator, loader) {}
};

// As Create().
template <typename T, typename Opaque, typename Fill, typename... Arguments>
Status CreateOwned(const sinew_allocator& callbacks, Opaque** result, Fill fill,
                   const Arguments&... arguments) {
  Owned<T>* owned = nullptr;
  SINEW_RETURN_IF_ERROR(Create(callbacks, &owned, fill, arguments...));
  *result = ToC(static_cast<T*>(owned));
  return {};
}

template <typename T>
void DestroyOwned(T* object) {
  Destroy(static_cast<Owned<T>*>(object));
}

}  // namespace sinew::c

#endif  // SINEW_PLATFORM_C_INTERNAL_OWNED_H_
