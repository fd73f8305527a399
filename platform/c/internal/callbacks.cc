#include "sinew/platform/c/internal/callbacks.h"

namespace sinew::c {

sinew_allocator ReadAllocator(Call& call, const sinew_allocator* allocator) {
  const sinew_allocator callbacks = call.Read(allocator);
  call.Check(callbacks.allocate != nullptr && callbacks.deallocate != nullptr,
             "an allocator needs `allocate` and `deallocate`");
  return callbacks;
}

sinew_allocator CallbacksOf(Allocator& allocator) {
  return {
      .size = sizeof(sinew_allocator),
      .user = &allocator,
      .allocate =
          [](void* user, size_t size, size_t alignment) {
            return static_cast<Allocator*>(user)->Allocate(size, alignment);
          },
      .deallocate =
          [](void* user, void* block, size_t size, size_t alignment) {
            static_cast<Allocator*>(user)->Free(block, size, alignment);
          },
      .reallocate =
          [](void* user, void* block, size_t old_size, size_t new_size, size_t alignment) {
            return static_cast<Allocator*>(user)->Reallocate(block, old_size, new_size, alignment);
          },
  };
}

void* CallbackAllocator::Allocate(size_t size, size_t alignment) {
  return callbacks_.allocate(callbacks_.user, size, alignment);
}

void* CallbackAllocator::Reallocate(void* block, size_t old_size, size_t new_size,
                                    size_t alignment) {
  if (block == nullptr || callbacks_.reallocate == nullptr) {
    return Allocator::Reallocate(block, old_size, new_size, alignment);
  }
  return callbacks_.reallocate(callbacks_.user, block, old_size, new_size, alignment);
}

void CallbackAllocator::Free(void* block, size_t size, size_t alignment) {
  if (block != nullptr) callbacks_.deallocate(callbacks_.user, block, size, alignment);
}

void RequireRoomForStream(Call& call, const sinew_stream* stream) {
  call.RequireSized(stream);
  call.Check(call.ok() && stream->size >= offsetof(sinew_stream, read) + sizeof(stream->read),
             "the stream's `size` leaves no room for `read`");
}

CallbackStream::CallbackStream(Call& call, const sinew_stream* stream)
    : callbacks_(call.Read(stream)) {
  call.Check(callbacks_.read != nullptr, "a stream needs `read`");
}

Status CallbackStream::Read(void* buffer, size_t size, size_t* count) {
  *count = 0;
  const sinew_status status = callbacks_.read(callbacks_.user, buffer, size, count);
  if (status != SINEW_OK) {
    const bool known = status > 0 && status <= SINEW_FAILED_PRECONDITION;
    return {known ? static_cast<StatusCode>(status) : StatusCode::kIoError,
            "the stream's `read` failed"};
  }
  if (*count > size) return {StatusCode::kIoError, "the stream's `read` gave more than was asked"};
  return {};
}

}  // namespace sinew::c
