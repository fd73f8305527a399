#include "sinew/partitions/internal/partition.h"

#include "sinew/base/internal/utility.h"
#include "sinew/base/io/archive.h"
#include "sinew/partitions/asset_reader.h"
#include "sinew/partitions/internal/file_format.h"

namespace sinew::internal {
namespace {

constexpr Status kInconsistent = {StatusCode::kCorrupt, "the partition's table is inconsistent"};

constexpr uint64_t Aligned(uint64_t size) { return RoundUp(size, kPartitionAlignment); }

// Where each part of a partition's block starts.
struct BlockLayout {
  explicit BlockLayout(const PartitionPlan& plan)
      : records(Aligned(sizeof(Partition))),
        slots(records + plan.asset_count * sizeof(AssetRecord)),
        views(Aligned(slots + TableSlotsFor(plan.asset_count) * sizeof(AssetTable::Slot))),
        file(views + plan.view_bytes) {}

  uint64_t records, slots, views, file;
};

template <typename T>
Span<T> PartOf(void* block, uint64_t offset, uint64_t count) {
  void* start = static_cast<uint8_t*>(block) + offset;
  return {static_cast<T*>(start), static_cast<size_t>(count)};
}

Status Blame(Status status, const char* type, AssetId asset, LoadFailure& failure) {
  failure = {.asset = asset};
  for (size_t i = 0; i + 1 < kTypeNameSize && type[i] != '\0'; ++i) failure.type[i] = type[i];
  return status;
}

}  // namespace

Status PartitionPlan::Add(const TypeCount& type, const TypeRegistry& registry,
                          LoadFailure& failure) {
  if (type_count == TypeRegistry::kCapacity || type.name[kTypeNameSize - 1] != '\0') {
    return kInconsistent;
  }
  const AssetType* known = registry.Find(HashName(type.name));
  if (known == nullptr) {
    return Blame({StatusCode::kUnsupported, "the partition has a type that is not registered"},
                 type.name, 0, failure);
  }
  if (type.version < known->oldest_version || type.version > known->version) {
    return Blame({StatusCode::kUnsupported,
                  "the partition has a version of a type that this program can't read"},
                 type.name, 0, failure);
  }
  types[type_count] = known;
  versions[type_count] = type.version;
  counts[type_count++] = type.count;
  asset_count += type.count;
  view_bytes += type.count * Aligned(known->view_size);
  return {};
}

uint32_t PartitionPlan::VersionOf(const AssetType* type) const {
  size_t place = 0;
  while (types[place] != type) ++place;
  return versions[place];
}

uint64_t PartitionPlan::BlockSize() const { return BlockLayout(*this).file; }

Partition* Partition::Create(Allocator& allocator, const PartitionPlan& plan, uint64_t file_size) {
  size_t size;
  if (__builtin_add_overflow(plan.BlockSize(), file_size, &size)) return nullptr;
  void* block = allocator.Allocate(size, kPartitionAlignment);
  return block == nullptr ? nullptr : Construct<Partition>(block, allocator, plan, size);
}

Partition::Partition(Allocator& allocator, const PartitionPlan& plan, size_t block_size)
    : allocator_(allocator), block_size_(block_size), table_({}, ByAssetId(this)) {
  const BlockLayout layout(plan);
  assets_ = PartOf<AssetRecord>(this, layout.records, plan.asset_count);
  views_ = PartOf<uint8_t>(this, layout.views, plan.view_bytes);
  file_room_ = PartOf<uint8_t>(this, layout.file, block_size - layout.file);
}

Status Partition::LoadAssets(Span<const uint8_t> file, ByteOrder byte_order, size_t table,
                             const PartitionPlan& plan, LoadFailure& failure) {
  // Only now that the file bears out the count. Clearing the slots commits their memory.
  SINEW_RETURN_IF_ERROR(table_.Rehash(
      PartOf<AssetTable::Slot>(this, BlockLayout(plan).slots, TableSlotsFor(assets_.size()))));

  // The table must account for every view in the plan, and for every byte of the file.
  InputArchive archive(file.subspan(table), byte_order);
  const uint64_t first_asset = Aligned(table + uint64_t{assets_.size()} * StoredSize<AssetEntry>());
  uint64_t end = first_asset;
  uint32_t seen[TypeRegistry::kCapacity] = {};
  uint8_t* view = views_.data();
  for (AssetRecord& record : assets_) {
    const auto entry = ReadRecord<AssetEntry>(archive);
    const size_t type = entry.type & (AssetEntry::kShared - 1);
    if (type >= plan.type_count || seen[type]++ == plan.counts[type]) return kInconsistent;
    record = {entry.id, plan.types[type], view, nullptr, 0, entry.size};
    if (!table_.Insert(record).ok()) return kInconsistent;
    if ((entry.type & AssetEntry::kShared) == 0) {
      if (entry.size == kSharedBytes) return kInconsistent;
      view += Aligned(record.type->view_size);
      end += Aligned(entry.size);
    } else {
      const auto place = static_cast<size_t>(&record - assets_.data());
      if (entry.size >= place || assets_[entry.size].type != record.type) return kInconsistent;
      record.view = assets_[entry.size].view;
      record.size = kSharedBytes;
    }
  }
  if (end + kAssetTailBytes != file.size()) return kInconsistent;

  const uint8_t* bytes = file.data() + first_asset;
  for (AssetRecord& record : assets_) {
    if (record.size != kSharedBytes) {
      AssetReader reader({bytes, record.size}, byte_order, plan.VersionOf(record.type),
                         {Resolve, this});
      Status status = record.type->load(record.view, reader);
      if (status.ok()) status = reader.Finish();
      if (!status.ok()) return Blame(status, record.type->name, record.id, failure);
      bytes += Aligned(record.size);
    }
    ++loaded_;
  }
  return {};
}

Status Partition::Resolve(const void* scope, AssetId id, NameHash type, const void** asset) {
  for (auto* at = static_cast<const Partition*>(scope); at != nullptr; at = at->parent) {
    const AssetRecord* record = at->table_.Find(id);
    if (record == nullptr) continue;
    if (record >= at->assets_.data() + at->loaded_) {
      return {StatusCode::kCorrupt, "an asset refers to itself, or to one that comes after it"};
    }
    if (!record->type->Is(type)) {
      return {StatusCode::kMismatch, "an asset refers to one of another type than it needs"};
    }
    *asset = record->view;
    return {};
  }
  return {StatusCode::kNotFound,
          "an asset refers to one that is in neither its partition nor an ancestor"};
}

Partition* FindPartition(Partition* newest, PartitionId id) {
  while (newest != nullptr && newest->id != id) newest = newest->next;
  return newest;
}

}  // namespace sinew::internal
