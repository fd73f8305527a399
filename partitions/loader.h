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

class Index;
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

  // After Loader::Begin(): reads up to `most` bytes, with one read. A read that fails changes
  // nothing here, so it may be tried again.
  Status Read(Stream& stream, size_t most);
  size_t bytes_left() const { return unread_.size(); }

 private:
  friend Loader;

  const Loader* loader_ = nullptr;  // Set once it has been checked.
  internal::Partition* partition_ = nullptr;
  Span<uint8_t> unread_;
  uint64_t parent_serial_ = 0;  // 0 for a root.
};

// Gives a reload the files of a new build.
class PartitionFiles {
 public:
  // Null if it can't be opened. The stream must last until the next call.
  virtual Stream* Open(const PartitionInfo& /*info*/) { return nullptr; }

 protected:
  ~PartitionFiles() = default;
};

// Replacements for loaded partitions, which wait for Loader::Commit() in the same way.
class PreparedReload {
 public:
  PreparedReload() = default;
  PreparedReload(const PreparedReload&) = delete;
  PreparedReload& operator=(const PreparedReload&) = delete;
  ~PreparedReload() { Reset(); }

  // Whether the new build changes nothing that is loaded.
  bool empty() const { return newest_ == nullptr; }
  size_t asset_count() const;
  void Reset();

 private:
  friend Loader;

  const Loader* loader_ = nullptr;
  internal::Partition* newest_ = nullptr;
  uint64_t changes_ = 0;  // The loader's, when this was prepared.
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

  // The same, a few bytes at a time. Begin() allocates, PreparedPartition::Read() reads until no
  // bytes are left, and Finish() checks. Only Finish() needs the parent to be loaded.
  Status Begin(const PartitionInfo& info, PreparedPartition* prepared,
               LoadFailure* failure = nullptr) const;
  Status Finish(PreparedPartition& prepared, LoadFailure* failure = nullptr) const;

  // The same for a partition in memory, mapped or read by the game. The bytes are used in place,
  // and must stay as they are until it is unloaded. They are never written: if they are not aligned
  // to kPartitionAlignment, or have the other byte order, the allocation holds a copy.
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

  // Replaces each loaded partition that differs in a new build, and its loaded descendants.
  // Pointers to their assets end here, and handles follow. PrepareReload() and Commit() in one.
  Status Reload(const Index& index, PartitionFiles& files, LoadFailure* failure = nullptr);

  // The old partitions play on meanwhile, so both are in memory. One that the new build lacks stays
  // loaded, unless its parent is to be replaced, which is kFailedPrecondition.
  Status PrepareReload(const Index& index, PartitionFiles& files, PreparedReload* prepared,
                       LoadFailure* failure = nullptr) const;

  // Allocates nothing, so Reserve() room for both the old and the new assets first. Fails if
  // anything was loaded or unloaded meanwhile.
  Status Commit(PreparedReload& prepared);

  bool IsLoaded(PartitionId id) const { return internal::FindPartition(newest_, id) != nullptr; }
  size_t asset_count() const { return directory_.size(); }

  // For code that keeps pointers. `changes` rises whenever a partition comes or goes. While an
  // asset's serial stays the same, so do it and all that it refers to. 0 if it is not loaded.
  uint64_t changes() const { return changes_; }
  uint64_t SerialOf(AssetId id) const;

  // In constant time. Null if the asset is not loaded, or is not a T. The pointer is good until the
  // next unload or reload; to keep an asset for longer, keep a handle.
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
    if (record == nullptr || !record->type->Is(kType)) return nullptr;
    return static_cast<const T*>(record->view);
  }

  Status PlanFor(const PartitionInfo& info, internal::PartitionPlan* plan,
                 LoadFailure& failure) const;
  Status Open(Span<const uint8_t> bytes, Contents* contents, LoadFailure& failure) const;
  // These look for the parent among `pending` first.
  Status Check(PreparedPartition& prepared, internal::Partition* pending,
               LoadFailure& failure) const;
  Status Fill(const Contents& contents, PreparedPartition& prepared, internal::Partition* pending,
              LoadFailure& failure) const;
  Status PrepareReplacements(const Index& index, PartitionFiles& files, PreparedReload& reload,
                             LoadFailure& failure) const;

  Status MakeRoomFor(size_t assets);
  Status CheckRoomFor(size_t assets) const;
  void Add(internal::Partition& partition);
  void Remove(internal::Partition& partition);

  Allocator& allocator_;
  const TypeRegistry& types_;
  internal::AssetDirectory directory_;
  internal::Partition* newest_ = nullptr;
  uint64_t changes_ = 0;  // How many partitions have been added or removed.
};

}  // namespace sinew

#endif  // SINEW_PARTITIONS_LOADER_H_
