// What the C API needs around it in a WebAssembly module of its own: a heap and streams.

#include <stddef.h>
#include <stdint.h>

#include "sinew/base/internal/utility.h"
#include "sinew/base/memory/heap.h"
#include "sinew/platform/c/sinew.h"

// The linker puts this after the stack and the constants.
extern "C" uint8_t __heap_base[];

// Copies up to `size` more bytes of the file that JavaScript is loading, and says how many.
extern "C" [[clang::import_module("sinew"), clang::import_name("read")]] size_t sinew_web_read(
    void* buffer, size_t size);

namespace sinew {
namespace {

constexpr size_t kPage = 65536;
// JavaScript sees an address as a signed number.
constexpr size_t kMostMemory = size_t{1} << 31;

uint8_t* EndOfMemory() { return reinterpret_cast<uint8_t*>(__builtin_wasm_memory_size(0) * kPage); }

// A heap over all the addresses that there could be. It starts with every one taken, and pages are
// freed into it as they come to exist.
class GrowingHeap {
 public:
  GrowingHeap() : heap_(__heap_base, kMostMemory - reinterpret_cast<size_t>(__heap_base)) {
    auto* begin = static_cast<uint8_t*>(heap_.Allocate(heap_.capacity(), 1));
    Add(begin, static_cast<size_t>(EndOfMemory() - begin));
  }

  void* Allocate(size_t size, size_t alignment) {
    void* block = heap_.Allocate(size, alignment);
    if (block != nullptr || size >= kMostMemory) return block;
    // Growing is slow, so it goes by at least a quarter where it can.
    const size_t needed = (size + alignment) / kPage + 1;
    const size_t ample = internal::Max(needed, __builtin_wasm_memory_size(0) / 4);
    return Grow(ample) || Grow(needed) ? heap_.Allocate(size, alignment) : nullptr;
  }

  void Free(void* block, size_t size) { heap_.Free(block, size, 1); }
  size_t used_bytes() const { return size_ - heap_.free_bytes(); }

 private:
  bool Grow(size_t pages) {
    uint8_t* end = EndOfMemory();
    if (pages > (kMostMemory - reinterpret_cast<size_t>(end)) / kPage) return false;
    if (__builtin_wasm_memory_grow(0, pages) == SIZE_MAX) return false;
    Add(end, pages * kPage);
    return true;
  }

  void Add(uint8_t* begin, size_t size) {
    Free(begin, size);
    size_ += size;
  }

  Heap heap_;
  size_t size_ = 0;
};

GrowingHeap& TheHeap() {
  alignas(GrowingHeap) static uint8_t room[sizeof(GrowingHeap)];
  static GrowingHeap* heap = nullptr;
  if (heap == nullptr) heap = internal::Construct<GrowingHeap>(room);
  return *heap;
}

constexpr sinew_allocator kAllocator = {
    .size = sizeof(sinew_allocator),
    .allocate = [](void*, size_t size,
                   size_t alignment) { return TheHeap().Allocate(size, alignment); },
    .deallocate = [](void*, void* block, size_t size, size_t) { TheHeap().Free(block, size); },
};

sinew_status Read(void* /*user*/, void* buffer, size_t size, size_t* count) {
  *count = sinew_web_read(buffer, size);
  return SINEW_OK;
}

constexpr sinew_stream kStream = {.size = sizeof(sinew_stream), .read = Read};

// JavaScript gives the files of a reload one after another, in the order in which they are opened.
constexpr sinew_partition_files kFiles = {
    .size = sizeof(sinew_partition_files),
    .open = [](void*, const char*, sinew_stream* stream) -> sinew_status {
      *stream = kStream;
      return SINEW_OK;
    },
};

}  // namespace

extern "C" {

const sinew_allocator* sinew_web_allocator() { return &kAllocator; }
const sinew_stream* sinew_web_stream() { return &kStream; }
const sinew_partition_files* sinew_web_files() { return &kFiles; }

void* sinew_web_allocate(size_t size) { return TheHeap().Allocate(size, alignof(sinew_matrix)); }
void sinew_web_free(void* block, size_t size) { TheHeap().Free(block, size); }
size_t sinew_web_used_bytes() { return TheHeap().used_bytes(); }

// WebAssembly has instructions for the other three that the runtime needs.
int memcmp(const void* a, const void* b, size_t size) {
  for (size_t i = 0; i < size; ++i) {
    const int difference = static_cast<const uint8_t*>(a)[i] - static_cast<const uint8_t*>(b)[i];
    if (difference != 0) return difference;
  }
  return 0;
}

}  // extern "C"
}  // namespace sinew
