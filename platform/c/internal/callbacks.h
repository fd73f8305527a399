// Allocators and streams, from C to C++ and back.

#ifndef SINEW_PLATFORM_C_INTERNAL_CALLBACKS_H_
#define SINEW_PLATFORM_C_INTERNAL_CALLBACKS_H_

#include <stddef.h>

#include "sinew/base/io/stream.h"
#include "sinew/base/memory/allocator.h"
#include "sinew/platform/c/internal/call.h"
#include "sinew/platform/c/sinew.h"

namespace sinew::c {

sinew_allocator ReadAllocator(Call& call, const sinew_allocator* allocator);

// The allocator must outlive what is returned.
sinew_allocator CallbacksOf(Allocator& allocator);

class CallbackAllocator final : public Allocator {
 public:
  explicit CallbackAllocator(const sinew_allocator& callbacks) : callbacks_(callbacks) {}

  const sinew_allocator& callbacks() const { return callbacks_; }

  [[nodiscard]] void* Allocate(size_t size, size_t alignment) override;
  [[nodiscard]] void* Reallocate(void* block, size_t old_size, size_t new_size,
                                 size_t alignment) override;
  void Free(void* block, size_t size, size_t alignment) override;

 private:
  sinew_allocator callbacks_;
};

// Makes an object, which keeps the callbacks as its `allocator`, and gives it to `fill`.
template <typename Object, typename Fill, typename... Arguments>
Status Create(const sinew_allocator& callbacks, Object** result, Fill fill,
              const Arguments&... arguments) {
  CallbackAllocator allocator(callbacks);
  auto* object = allocator.New<Object>(callbacks, arguments...);
  if (object == nullptr) return {StatusCode::kOutOfMemory, "out of memory"};
  const Status status = fill(*object);
  if (status.ok()) {
    *result = object;
  } else {
    allocator.Delete(object);
  }
  return status;
}

template <typename Object>
void Destroy(Object* object) {
  if (object != nullptr) CallbackAllocator(object->allocator.callbacks()).Delete(object);
}

// A stream that the call will fill in.
void RequireRoomForStream(Call& call, const sinew_stream* stream);

class CallbackStream final : public Stream {
 public:
  CallbackStream() = default;
  CallbackStream(Call& call, const sinew_stream* stream);

  sinew_stream& callbacks() { return callbacks_; }

  Status Read(void* buffer, size_t size, size_t* count) override;

 private:
  sinew_stream callbacks_ = {};
};

}  // namespace sinew::c

#endif  // SINEW_PLATFORM_C_INTERNAL_CALLBACKS_H_
