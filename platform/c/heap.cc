#include "sinew/base/memory/heap.h"

#include "sinew/platform/c/internal/call.h"
#include "sinew/platform/c/internal/callbacks.h"
#include "sinew/platform/c/sinew.h"

namespace sinew::c {
extern "C" {

sinew_status sinew_heap_init(void* buffer, size_t size, sinew_allocator* allocator,
                             sinew_error* error) {
  Call call(error);
  call.Require(buffer);
  call.RequireSized(allocator);
  const size_t padding = internal::PaddingFor(buffer, alignof(Heap));
  const size_t used = padding + sizeof(Heap);
  call.Check(size >= used, "the buffer is too small for a heap");
  return call.Finish([&] {
    auto* bytes = static_cast<uint8_t*>(buffer);
    Heap* heap = internal::Construct<Heap>(bytes + padding, bytes + used, size - used);
    Write(CallbacksOf(*heap), allocator);
  });
}

}  // extern "C"
}  // namespace sinew::c
