// The objects that C callers create and destroy.

#ifndef SINEW_PLATFORM_C_INTERNAL_OBJECTS_H_
#define SINEW_PLATFORM_C_INTERNAL_OBJECTS_H_

#include <stdint.h>

#include "sinew/partitions/index.h"
#include "sinew/partitions/loader.h"
#include "sinew/partitions/type_registry.h"
#include "sinew/platform/c/internal/callbacks.h"
#include "sinew/platform/c/internal/types.h"
#include "sinew/platform/c/sinew.h"

struct sinew_index {
  explicit sinew_index(const sinew_allocator& callbacks) : allocator(callbacks) {}

  sinew::c::CallbackAllocator allocator;
  sinew::Index index{allocator};
};

struct sinew_loader {
  explicit sinew_loader(const sinew_allocator& callbacks) : allocator(callbacks) {}

  sinew::c::CallbackAllocator allocator;
  sinew::TypeRegistry types;
  sinew::Loader loader{allocator, types};
};

struct sinew_prepared {
  explicit sinew_prepared(const sinew_allocator& callbacks) : allocator(callbacks) {}

  sinew::c::CallbackAllocator allocator;
  sinew::PreparedPartition partition;
  sinew::PreparedReload reload;
  bool is_reload = false;
};

namespace sinew::c {

// The three functions that each type of asset has.

template <typename Asset>
auto Find(const sinew_loader* loader, sinew_name id) {
  return ToC(loader == nullptr ? nullptr : loader->loader.Find<Asset>(id));
}

template <typename Asset>
sinew_handle HandleOf(const sinew_loader* loader, sinew_name id) {
  if (loader == nullptr) return 0;
  const Handle<Asset> handle = loader->loader.FindHandle<Asset>(id);
  return sinew_handle{handle.generation} << 32 | handle.slot;
}

template <typename Asset>
auto Resolve(const sinew_loader* loader, sinew_handle handle) {
  const Handle<Asset> typed = {static_cast<uint32_t>(handle), static_cast<uint32_t>(handle >> 32)};
  return ToC(loader == nullptr ? nullptr : loader->loader.Get(typed));
}

}  // namespace sinew::c

#endif  // SINEW_PLATFORM_C_INTERNAL_OBJECTS_H_
