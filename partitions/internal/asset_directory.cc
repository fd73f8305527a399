#include "sinew/partitions/internal/asset_directory.h"

#include "sinew/base/internal/utility.h"

namespace sinew::internal {

AssetDirectory::~AssetDirectory() {
  allocator_.FreeArray(slots_.data(), slots_.size());
  allocator_.FreeArray(table_.slots().data(), table_.slots().size());
}

Status AssetDirectory::Reserve(uint64_t capacity) {
  constexpr Status kOutOfMemory = {StatusCode::kOutOfMemory, "out of memory for the asset table"};
  if (capacity <= slots_.size()) return {};
  if (capacity > INT32_MAX) return kOutOfMemory;

  const auto count = static_cast<uint32_t>(capacity);
  const auto table_count = static_cast<size_t>(TableSlotsFor(count));
  Slot* slots = allocator_.AllocateArray<Slot>(count);
  auto* table_slots = allocator_.AllocateArray<AssetTable::Slot>(table_count);
  if (slots == nullptr || table_slots == nullptr) {
    allocator_.FreeArray(slots, count);
    allocator_.FreeArray(table_slots, table_count);
    return kOutOfMemory;
  }

  // The free list ends in the number of slots, so the new ones continue it.
  for (uint32_t i = 0; i < count; ++i) {
    slots[i] = i < slots_.size() ? slots_[i] : Slot{nullptr, 1, i + 1};
  }
  allocator_.FreeArray(slots_.data(), slots_.size());
  slots_ = {slots, count};

  const Span<AssetTable::Slot> old_table = table_.slots();
  const Status status = table_.Rehash({table_slots, table_count});
  allocator_.FreeArray(old_table.data(), old_table.size());
  return status;
}

void AssetDirectory::Add(AssetRecord& record) {
  ++size_;
  if (AssetRecord* copy = table_.Find(record.id)) {
    record.slot = copy->slot;
    while (copy->next_copy != nullptr) copy = copy->next_copy;
    copy->next_copy = &record;
    return;
  }
  record.slot = Exchange(first_free_, slots_[first_free_].next_free);
  slots_[record.slot].record = &record;
  static_cast<void>(table_.Insert(record));  // The id is new, and there is room.
}

void AssetDirectory::Remove(AssetRecord& record) {
  --size_;
  Slot& slot = slots_[record.slot];
  AssetRecord** link = &slot.record;
  while (*link != &record) link = &(*link)->next_copy;
  *link = record.next_copy;

  if (slot.record != nullptr) {
    table_.Replace(*slot.record);
    return;
  }
  table_.Remove(record.id);
  slot.generation = Max(slot.generation + 1, uint32_t{1});
  slot.next_free = Exchange(first_free_, record.slot);
}

}  // namespace sinew::internal
