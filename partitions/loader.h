#ifndef SINEW_PARTITIONS_LOADER_H_
#define SINEW_PARTITIONS_LOADER_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/base/containers/span.h"
#include "sinew/base/hash/name.h"
#include "sinew/base/io/stream.h"
#include "sinew/base/memory/allocator.h"
#include "sinew/base/status.h"
#include "sinew/partitions/asset_id.h"
#include "sinew/partitions/handle.h"
#include "sinew/partitions/internal/asset_directory.h"
#include "sinew/partitions/load_failure.h"
#include "sinew/partitions/partition_info.h"
#include "sinew/partitions/type_registry.h"

namespace sinew {

class Loader;

// A partition that has been read and checked, and waits for Loader::Commit(). Dropping it instead
// frees its memory.
class PreparedPartition {
 public:
  PreparedPartition() = default;
  PreparedPartition(const PreparedPartition&) = delete;
  PreparedPartition& operator=(const PreparedPartition&) = delete;
  ~PreparedPartition() { Reset(); }

  bool empty() const { return partition_ == nullptr; }
  size_t asset_count() const { return empty() ? 0 : partition_->assets().size(); }
  void Reset();

 private:
  friend Loader;

  const Loader* loader_ = nullptr;
  internal::Partition* partition_ = nullptr;
  uint64_t parent_serial_ = 0;  // 0 for a root.
};

// Loads partitions and finds their assets. A partition loads only after its parent, and unloads
// only after its children. A call that fails leaves what is loaded as it was, and leaks nothing.
//
// Any number of threads may call the const functions at once, Prepare() included, if the allocator
// allows it. The others need the loader to themselves.
class Loader {
 public:
  // Both must outlive the loader. Allocates nothing.
  Loader(Allocator& allocator, const TypeRegistry& types)
      : allocator_(allocator), types_(types), directory_(allocator) {}
  ~Loader();

  // Prepare() and Commit() in one, with a Reserve() between them if one is needed.
  Status Load(const PartitionInfo& info, Stream& stream, LoadFailure* failure = nullptr);
  Status Load(Span<const uint8_t> bytes, LoadFailure* failure = nullptr);

  // Makes one allocation, reads the partition into it with one read, and checks all of it.
  Status Prepare(const PartitionInfo& info, Stream& stream, PreparedPartition* prepared,
                 LoadFailure* failure = nullptr) const;

  // The same for a partition in memory. The bytes are used in place, and must stay as they are
  // until it is unloaded. They are never written: if they are not aligned to kPartitionAlignment,
  // or have the other byte order, the allocation holds a copy.
  Status Prepare(Span<const uint8_t> bytes, PreparedPartition* prepared,
                 LoadFailure* failure = nullptr) const;

  // The size of that allocation for a stream. In place, it is `info.size` less.
  Status MemoryNeeded(const PartitionInfo& info, uint64_t* bytes,
                      LoadFailure* failure = nullptr) const;

  // Makes room for this many assets in all, counting each partition's copies.
  Status Reserve(size_t assets) { return directory_.Reserve(assets); }

  // Makes a prepared partition's assets visible, and empties `prepared`. It allocates nothing, so
  // Reserve() first. Fails if the parent was unloaded meanwhile.
  Status Commit(PreparedPartition& prepared);

  // Frees the partition. Pointers to its assets end here. Allocates nothing.
  Status Unload(PartitionId id);

  bool IsLoaded(PartitionId id) const { return FindPartition(id) != nullptr; }
  size_t asset_count() const { return directory_.size(); }

  // In constant time. Null if the asset is not loaded, or is not a T. The pointer is good until the
  // next Unload(); to keep an asset for longer, keep a handle.
  template <typename T>
  const T* Find(AssetId id) const {
    return As<T>(directory_.Find(id));
  }

  template <typename T>
  Handle<T> FindHandle(AssetId id) const {
    const internal::AssetRecord* record = directory_.Find(id);
    if (As<T>(record) == nullptr) return {};
    return {record->slot, directory_.GenerationOf(*record)};
  }

  // Null if the handle is null or stale.
  template <typename T>
  const T* Get(Handle<T> handle) const {
    return As<T>(directory_.Find(handle.slot, handle.generation));
  }

  // Calls visit(id, asset) for each copy of a T, in an order that depends only on the partitions
  // and on the order in which they were loaded.
  template <typename T, typename Visit>
  void ForEach(Visit visit) const {
    for (const auto* partition = newest_; partition != nullptr; partition = partition->next) {
      for (const internal::AssetRecord& record : partition->assets()) {
        if (const T* asset = As<T>(&record)) visit(record.id, *asset);
      }
    }
  }

 private:
  struct Contents;

  template <typename T>
  static const T* As(const internal::AssetRecord* record) {
    constexpr NameHash kType = HashName(T::kTypeName);
    if (record == nullptr || record->type->id != kType) return nullptr;
    return static_cast<const T*>(record->view);
  }

  internal::Partition* FindPartition(PartitionId id) const;
  Status PlanFor(const PartitionInfo& info, internal::PartitionPlan* plan,
                 LoadFailure& failure) const;
  Status Open(Span<const uint8_t> bytes, Contents* contents, LoadFailure& failure) const;
  Status Fill(const Contents& contents, PreparedPartition* prepared, LoadFailure& failure) const;
  Status ReserveAndCommit(PreparedPartition& prepared);

  Allocator& allocator_;
  const TypeRegistry& types_;
  internal::AssetDirectory directory_;
  internal::Partition* newest_ = nullptr;
  uint64_t commits_ = 0;
};

}  // namespace sinew

#endif  // SINEW_PARTITIONS_LOADER_H_
