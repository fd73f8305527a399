#ifndef SINEW_PARTITIONS_INTERNAL_ASSET_DIRECTORY_H_
#define SINEW_PARTITIONS_INTERNAL_ASSET_DIRECTORY_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/base/containers/span.h"
#include "sinew/base/memory/allocator.h"
#include "sinew/base/status.h"
#include "sinew/partitions/asset_id.h"
#include "sinew/partitions/internal/partition.h"

namespace sinew::internal {

// Every committed asset, by id and by handle. Both lead to the oldest copy that is still loaded.
class AssetDirectory {
 public:
  explicit AssetDirectory(Allocator& allocator)
      : allocator_(allocator), table_({}, ByAssetId(this)) {}
  ~AssetDirectory();

  // Both count each copy of an asset.
  size_t size() const { return size_; }
  size_t capacity() const { return slots_.size(); }

  // The only function that allocates.
  Status Reserve(uint64_t capacity);

  // There must be room.
  void Add(AssetRecord& record);
  void Remove(AssetRecord& record);

  const AssetRecord* Find(AssetId id) const { return table_.Find(id); }
  const AssetRecord* Find(uint32_t slot, uint32_t generation) const {
    if (slot >= slots_.size() || slots_[slot].generation != generation) return nullptr;
    return slots_[slot].record;
  }
  uint32_t GenerationOf(const AssetRecord& record) const { return slots_[record.slot].generation; }

 private:
  struct Slot {
    AssetRecord* record;  // Null while the slot is free.
    uint32_t generation;  // Never 0, which a null handle has.
    uint32_t next_free;
  };

  Allocator& allocator_;
  AssetTable table_;
  Span<Slot> slots_;
  uint32_t first_free_ = 0;
  size_t size_ = 0;
};

}  // namespace sinew::internal

#endif  // SINEW_PARTITIONS_INTERNAL_ASSET_DIRECTORY_H_
