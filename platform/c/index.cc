#include "sinew/platform/c/internal/objects.h"
#include "sinew/platform/c/sinew.h"

namespace sinew::c {
extern "C" {

sinew_status sinew_index_create(const sinew_allocator* allocator, const sinew_stream* stream,
                                sinew_index** index, sinew_error* error) {
  Call call(error);
  call.RequireResult(index);
  const sinew_allocator callbacks = ReadAllocator(call, allocator);
  CallbackStream source(call, stream);
  return call.Finish([&] {
    return Create(callbacks, index, [&](sinew_index& made) { return made.index.Load(source); });
  });
}

sinew_status sinew_index_create_from_memory(const sinew_allocator* allocator, const void* bytes,
                                            size_t size, sinew_index** index, sinew_error* error) {
  Call call(error);
  call.RequireResult(index);
  const sinew_allocator callbacks = ReadAllocator(call, allocator);
  const Span<const uint8_t> source = call.Bytes(bytes, size);
  return call.Finish([&] {
    return Create(callbacks, index, [&](sinew_index& made) { return made.index.Load(source); });
  });
}

void sinew_index_destroy(sinew_index* index) { Destroy(index); }

int32_t sinew_index_partition_count(const sinew_index* index) {
  return index == nullptr ? 0 : static_cast<int32_t>(index->index.partitions().size());
}

int32_t sinew_index_find_partition(const sinew_index* index, sinew_name id) {
  const PartitionInfo* info = index == nullptr ? nullptr : index->index.Find(id);
  return info == nullptr ? -1 : static_cast<int32_t>(info - index->index.partitions().data());
}

sinew_status sinew_index_get_partition(const sinew_index* index, int32_t partition,
                                       sinew_partition_info* info, sinew_error* error) {
  Call call(error);
  call.Require(index);
  call.RequireSized(info);
  call.Check(partition >= 0 && partition < sinew_index_partition_count(index),
             "the index has no such partition");
  return call.Finish([&] {
    const PartitionInfo& found = index->index.partitions()[static_cast<size_t>(partition)];
    Write({.file = found.file,
           .file_size = found.size,
           .id = found.id,
           .parent = found.parent,
           .alignment = found.alignment,
           .asset_count = found.asset_count()},
          info);
  });
}

}  // extern "C"
}  // namespace sinew::c
