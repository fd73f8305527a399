#include "sinew/animation/assets/animation.h"
#include "sinew/animation/assets/channels.h"
#include "sinew/animation/assets/character.h"
#include "sinew/animation/assets/controller.h"
#include "sinew/animation/assets/data.h"
#include "sinew/animation/assets/group.h"
#include "sinew/animation/assets/mask.h"
#include "sinew/animation/assets/mesh.h"
#include "sinew/animation/assets/retargeter.h"
#include "sinew/animation/assets/skeleton.h"
#include "sinew/animation/assets/texture.h"
#include "sinew/animation/assets/transformation.h"
#include "sinew/animation/modules/core_types.h"
#include "sinew/animation/modules/standard_types.h"
#include "sinew/base/hash/name.h"
#include "sinew/platform/c/internal/objects.h"
#include "sinew/platform/c/sinew.h"

namespace sinew::c {
namespace {

constexpr Status kNotListed = {StatusCode::kNotFound, "the index has no partition with that id"};

// Does nothing unless `type` names Asset. Of an asset that siblings both hold, one copy counts.
template <typename Asset>
bool ListIfNamed(const Loader& loader, NameHash type, Span<sinew_name> ids, size_t* count) {
  constexpr NameHash kType = HashName(Asset::kTypeName);
  if (type != kType) return false;
  *count = 0;
  loader.ForEach<Asset>([&](AssetId id, const Asset& copy) {
    if (loader.Find<Asset>(id) != &copy) return;
    if (*count < ids.size()) ids[*count] = id;
    ++*count;
  });
  return true;
}

template <typename... Assets>
Status ListOneOf(const Loader& loader, NameHash type, Span<sinew_name> ids, size_t* count) {
  if ((... || ListIfNamed<Assets>(loader, type, ids, count))) return {};
  return {StatusCode::kInvalidArgument, "that is not a type of asset that can be listed"};
}

}  // namespace

extern "C" {

sinew_status sinew_loader_create(const sinew_allocator* allocator, sinew_loader** loader,
                                 sinew_error* error) {
  Call call(error);
  call.RequireResult(loader);
  const sinew_allocator callbacks = ReadAllocator(call, allocator);
  return call.Finish([&] {
    return Create(callbacks, loader, [](sinew_loader& made) {
      SINEW_RETURN_IF_ERROR(made.types.Add(CoreTypes()));
      return made.types.Add(StandardTypes());
    });
  });
}

void sinew_loader_destroy(sinew_loader* loader) { Destroy(loader); }

sinew_status sinew_loader_load(sinew_loader* loader, const sinew_index* index, sinew_name id,
                               const sinew_stream* stream, sinew_error* error) {
  Call call(error);
  call.Require(loader, index);
  CallbackStream source(call, stream);
  return call.Finish([&] {
    const PartitionInfo* info = index->index.Find(id);
    return info == nullptr ? kNotListed : loader->loader.Load(*info, source, call.failure());
  });
}

sinew_status sinew_loader_load_from_memory(sinew_loader* loader, const void* bytes, size_t size,
                                           sinew_error* error) {
  Call call(error);
  call.Require(loader);
  const Span<const uint8_t> source = call.Bytes(bytes, size);
  return call.Finish([&] { return loader->loader.Load(source, call.failure()); });
}

sinew_status sinew_loader_unload(sinew_loader* loader, sinew_name id, sinew_error* error) {
  Call call(error);
  call.Require(loader);
  return call.Finish([&] { return loader->loader.Unload(id); });
}

bool sinew_loader_is_loaded(const sinew_loader* loader, sinew_name id) {
  return loader != nullptr && loader->loader.IsLoaded(id);
}

size_t sinew_loader_asset_count(const sinew_loader* loader) {
  return loader == nullptr ? 0 : loader->loader.asset_count();
}

uint64_t sinew_loader_changes(const sinew_loader* loader) {
  return loader == nullptr ? 0 : loader->loader.changes();
}

uint64_t sinew_loader_serial_of(const sinew_loader* loader, sinew_name asset) {
  return loader == nullptr ? 0 : loader->loader.SerialOf(asset);
}

sinew_status sinew_loader_list(const sinew_loader* loader, sinew_name type, sinew_name* ids,
                               size_t capacity, size_t* count, sinew_error* error) {
  Call call(error);
  call.Require(loader, count);
  const Span<sinew_name> room = call.Array(ids, capacity);
  return call.Finish([&] {
    return ListOneOf<Animation, Channels, Character, Controller, Data, Group, Mask, Mesh,
                     Retargeter, Skeleton, Texture, Transformation>(loader->loader, type, room,
                                                                    count);
  });
}

sinew_status sinew_loader_memory_needed(const sinew_loader* loader, const sinew_index* index,
                                        sinew_name id, uint64_t* bytes, sinew_error* error) {
  Call call(error);
  call.Require(loader, index, bytes);
  return call.Finish([&] {
    const PartitionInfo* info = index->index.Find(id);
    return info == nullptr ? kNotListed : loader->loader.MemoryNeeded(*info, bytes, call.failure());
  });
}

sinew_status sinew_loader_prepare(const sinew_loader* loader, const sinew_index* index,
                                  sinew_name id, const sinew_stream* stream,
                                  sinew_prepared** prepared, sinew_error* error) {
  Call call(error);
  call.RequireResult(prepared);
  call.Require(loader, index);
  CallbackStream source(call, stream);
  return call.Finish([&] {
    const PartitionInfo* info = index->index.Find(id);
    if (info == nullptr) return kNotListed;
    return Create(loader->allocator.callbacks(), prepared, [&](sinew_prepared& made) {
      return loader->loader.Prepare(*info, source, &made.partition, call.failure());
    });
  });
}

sinew_status sinew_loader_prepare_from_memory(const sinew_loader* loader, const void* bytes,
                                              size_t size, sinew_prepared** prepared,
                                              sinew_error* error) {
  Call call(error);
  call.RequireResult(prepared);
  call.Require(loader);
  const Span<const uint8_t> source = call.Bytes(bytes, size);
  return call.Finish([&] {
    return Create(loader->allocator.callbacks(), prepared, [&](sinew_prepared& made) {
      return loader->loader.Prepare(source, &made.partition, call.failure());
    });
  });
}

sinew_status sinew_loader_begin(const sinew_loader* loader, const sinew_index* index, sinew_name id,
                                sinew_prepared** prepared, sinew_error* error) {
  Call call(error);
  call.RequireResult(prepared);
  call.Require(loader, index);
  return call.Finish([&] {
    const PartitionInfo* info = index->index.Find(id);
    if (info == nullptr) return kNotListed;
    return Create(loader->allocator.callbacks(), prepared, [&](sinew_prepared& made) {
      return loader->loader.Begin(*info, &made.partition, call.failure());
    });
  });
}

sinew_status sinew_prepared_read(sinew_prepared* prepared, const sinew_stream* stream, size_t most,
                                 sinew_error* error) {
  Call call(error);
  call.Require(prepared);
  CallbackStream source(call, stream);
  return call.Finish([&] { return prepared->partition.Read(source, most); });
}

size_t sinew_prepared_bytes_left(const sinew_prepared* prepared) {
  return prepared == nullptr ? 0 : prepared->partition.bytes_left();
}

sinew_status sinew_loader_finish(const sinew_loader* loader, sinew_prepared* prepared,
                                 sinew_error* error) {
  Call call(error);
  call.Require(loader, prepared);
  return call.Finish([&] { return loader->loader.Finish(prepared->partition, call.failure()); });
}

sinew_status sinew_loader_reserve(sinew_loader* loader, size_t assets, sinew_error* error) {
  Call call(error);
  call.Require(loader);
  return call.Finish([&] { return loader->loader.Reserve(assets); });
}

sinew_status sinew_loader_commit(sinew_loader* loader, sinew_prepared* prepared,
                                 sinew_error* error) {
  Call call(error);
  call.Require(loader, prepared);
  return call.Finish([&] {
    return prepared->is_reload ? loader->loader.Commit(prepared->reload)
                               : loader->loader.Commit(prepared->partition);
  });
}

size_t sinew_prepared_asset_count(const sinew_prepared* prepared) {
  return prepared == nullptr ? 0
                             : prepared->partition.asset_count() + prepared->reload.asset_count();
}

void sinew_prepared_destroy(sinew_prepared* prepared) { Destroy(prepared); }

}  // extern "C"
}  // namespace sinew::c
