#ifndef SINEW_PARTITIONS_INTERNAL_PARTITION_H_
#define SINEW_PARTITIONS_INTERNAL_PARTITION_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/base/containers/internal/coalesced_hash_table.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/memory/allocator.h"
#include "sinew/base/status.h"
#include "sinew/partitions/asset_id.h"
#include "sinew/partitions/asset_type.h"
#include "sinew/partitions/load_failure.h"
#include "sinew/partitions/partition_info.h"
#include "sinew/partitions/type_registry.h"

namespace sinew::internal {

// An asset that has no bytes and no view of its own, but shares an earlier one's.
inline constexpr uint32_t kSharedBytes = UINT32_MAX;

// One loaded copy of an asset.
struct AssetRecord {
  AssetId id;
  const AssetType* type;
  void* view;
  AssetRecord* next_copy;  // The same asset, in a partition that was committed later.
  uint32_t slot;           // What its handles name. All copies have the same.
  uint32_t size;           // Of its bytes, or kSharedBytes.
};

// A file chooses its ids, and could choose them to collide. So they are mixed with an address,
// which it cannot know. That decides only where in a table they lie.
class ByAssetId {
 public:
  explicit ByAssetId(const void* owner) : salt_(reinterpret_cast<uintptr_t>(owner)) {}

  static AssetId KeyOf(const AssetRecord& record) { return record.id; }
  uint64_t Hash(AssetId id) const {
    constexpr uint64_t kGolden = 0x9e37'79b9'7f4a'7c15;
    const uint64_t mixed = (id ^ salt_) * kGolden;
    return (mixed ^ mixed >> 32) * kGolden;
  }

 private:
  uint64_t salt_;
};
using AssetTable = CoalescedHashTable<AssetRecord, ByAssetId>;

// A table stays quick while a third of it is free.
constexpr uint64_t TableSlotsFor(uint64_t assets) { return assets + assets / 2; }

// The memory that a partition needs, worked out from its list of types alone.
struct PartitionPlan {
  // Fails if the registry lacks the type, or can't read that version.
  Status Add(const TypeCount& type, const TypeRegistry& registry, LoadFailure& failure);

  // The version that the partition has of one of its `types`.
  uint32_t VersionOf(const AssetType* type) const;

  // Without the file's own bytes. A multiple of kPartitionAlignment.
  uint64_t BlockSize() const;

  const AssetType* types[TypeRegistry::kCapacity] = {};
  uint32_t versions[TypeRegistry::kCapacity] = {};
  uint32_t counts[TypeRegistry::kCapacity] = {};
  size_t type_count = 0;
  uint64_t asset_count = 0;
  uint64_t view_bytes = 0;
};

// A partition in memory. It is the head of one block:
//
//   Partition | AssetRecord[] | AssetTable::Slot[] | views | the file, unless it is used in place
class Partition {
 public:
  // Allocates the block, with room for `file_size` bytes of file. Null if there is no memory.
  static Partition* Create(Allocator& allocator, const PartitionPlan& plan, uint64_t file_size);
  void Destroy() { allocator_.Free(this, block_size_, kPartitionAlignment); }

  bool WasMadeFor(const PartitionPlan& plan) const {
    return plan.asset_count == assets_.size() && plan.view_bytes == views_.size();
  }
  Span<uint8_t> file_room() const { return file_room_; }
  Span<AssetRecord> assets() const { return assets_; }

  // Loads and checks every asset. `table` is the offset of the first AssetEntry in `file`, which is
  // aligned, and writable if its order is foreign. `parent` must be set first.
  Status LoadAssets(Span<const uint8_t> file, ByteOrder byte_order, size_t table,
                    const PartitionPlan& plan, LoadFailure& failure);

  // These are the loader's.
  PartitionId id = kNoPartition;
  uint64_t checksum = 0;
  Partition* parent = nullptr;
  Partition* next = nullptr;  // The one that was committed before.
  uint64_t serial = 0;        // Tells this load from any other of the same partition.
  size_t children = 0;

  Partition(Allocator& allocator, const PartitionPlan& plan, size_t block_size);

 private:
  static Status Resolve(const void* scope, AssetId id, NameHash type, const void** asset);

  Allocator& allocator_;
  size_t block_size_;
  Span<AssetRecord> assets_;
  size_t loaded_ = 0;  // How many of them have passed their Load().
  AssetTable table_;
  Span<uint8_t> views_;
  Span<uint8_t> file_room_;
};

// In a list that runs through `next`. Null if there is none.
Partition* FindPartition(Partition* newest, PartitionId id);

}  // namespace sinew::internal

#endif  // SINEW_PARTITIONS_INTERNAL_PARTITION_H_
