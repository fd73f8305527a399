#ifndef SINEW_BASE_CONTAINERS_INTERNAL_COALESCED_HASH_TABLE_H_
#define SINEW_BASE_CONTAINERS_INTERNAL_COALESCED_HASH_TABLE_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/base/containers/span.h"
#include "sinew/base/internal/utility.h"
#include "sinew/base/status.h"

namespace sinew::internal {

// Finds the caller's objects by a key that they hold. The table stores only pointers, in slots that
// the caller provides, so it copies no key and never allocates. It works until every slot is taken.
//
// A key's hash picks its home slot. If that is taken, the key goes in any free slot, linked into
// the chain that runs through its home, so chains from different homes may coalesce.
//
// Traits has three functions, static or not:
//
//   Key KeyOf(const T&)    Key may be a reference or a view. It must not change in the table.
//   Hash(Key)              Any unsigned integer.
//   bool Equal(Key, Key)   Optional; the default is ==.
template <typename T, typename Traits>
class CoalescedHashTable {
  static constexpr uint32_t kNone = UINT32_MAX;

 public:
  // Opaque. The table initializes its slots, so they may come straight from an allocator.
  class Slot {
    friend CoalescedHashTable;
    T* item_;  // Null in a free slot.
    // The slot's chain. The free slots form one of their own, which any of them can leave at once.
    uint32_t previous_;
    uint32_t next_;
  };

  // Has no slots until Rehash.
  constexpr CoalescedHashTable() = default;
  explicit CoalescedHashTable(Span<Slot> slots, Traits traits = {})
      : traits_(internal::Move(traits)) {
    Adopt(slots);
  }
  CoalescedHashTable(const CoalescedHashTable&) = delete;
  CoalescedHashTable& operator=(const CoalescedHashTable&) = delete;

  size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  size_t capacity() const { return slots_.size(); }
  Span<Slot> slots() const { return slots_; }

  // How many of the items now in the table are not in their home slot.
  size_t collisions() const { return collisions_; }

  // Returns null if no item has the key.
  template <typename Key>
  T* Find(const Key& key) const {
    if (empty()) return nullptr;
    const uint32_t index = Search(Home(key), key);
    return index == kNone ? nullptr : slots_[index].item_;
  }

  // Fails with kInvalidArgument if the key is taken, else with kOutOfMemory if the table is full.
  Status Insert(T& item) {
    if (Find(traits_.KeyOf(item)) != nullptr) {
      return {StatusCode::kInvalidArgument, "the hash table already has this key"};
    }
    if (size_ == capacity()) return {StatusCode::kOutOfMemory, "the hash table is full"};
    Place(item);
    return {};
  }

  // Puts `item` in the place of the one with the same key, and returns that one. If there is none,
  // returns null and inserts nothing.
  T* Replace(T& item) {
    if (empty()) return nullptr;
    const uint32_t index = Search(HomeOf(item), traits_.KeyOf(item));
    return index == kNone ? nullptr : internal::Exchange(slots_[index].item_, &item);
  }

  // Returns the item that had the key, or null. Leaves no tombstone, so a table never wears out.
  template <typename Key>
  T* Remove(const Key& key) {
    if (empty()) return nullptr;
    const uint32_t home = Home(key);
    uint32_t hole = Search(home, key);
    if (hole == kNone) return nullptr;
    T* removed = slots_[hole].item_;
    if (hole != home) --collisions_;

    // The items further down the chain may have been reached through the hole. Each in turn leaves
    // the chain and goes home if that is the hole, or else is linked after its home. A home
    // is never further down than its item, so it has been dealt with by then.
    uint32_t rest = slots_[hole].next_;
    if (slots_[hole].previous_ != kNone) slots_[slots_[hole].previous_].next_ = kNone;
    while (rest != kNone) {
      const uint32_t index = internal::Exchange(rest, slots_[rest].next_);
      T& item = *slots_[index].item_;
      const uint32_t item_home = HomeOf(item);
      if (item_home == hole) {
        Set(hole, &item, kNone, kNone);
        hole = index;
        --collisions_;
      } else {
        Chain(item_home, index, item);
      }
    }
    Release(hole);
    --size_;
    return removed;
  }

  void Clear() { Adopt(slots_); }

  // Moves the items to other slots, which must not overlap the present ones; the caller may then
  // free those. Fails, and changes nothing, if there are fewer slots than items.
  Status Rehash(Span<Slot> slots) {
    if (slots.size() < size_) return {StatusCode::kInvalidArgument, "fewer slots than items"};
    const Span<Slot> old_slots = slots_;
    Adopt(slots);
    for (const Slot& slot : old_slots) {
      if (slot.item_ != nullptr) Place(*slot.item_);
    }
    return {};
  }

  // Calls `visit(T&)` for each item, in no particular order. It must not change the table.
  template <typename Visit>
  void ForEach(Visit visit) const {
    for (const Slot& slot : slots_) {
      if (slot.item_ != nullptr) visit(*slot.item_);
    }
  }

 private:
  // Folding to 32 bits spares 32-bit CPUs a call for the division, and gives all the same layout.
  template <typename Key>
  uint32_t Home(const Key& key) const {
    const uint64_t hash = traits_.Hash(key);
    return static_cast<uint32_t>(hash ^ (hash >> 32)) % static_cast<uint32_t>(slots_.size());
  }
  uint32_t HomeOf(const T& item) const { return Home(traits_.KeyOf(item)); }

  template <typename Key>
  bool HasKey(const T& item, const Key& key) const {
    if constexpr (requires { traits_.Equal(traits_.KeyOf(item), key); }) {
      return traits_.Equal(traits_.KeyOf(item), key);
    } else {
      return traits_.KeyOf(item) == key;
    }
  }

  template <typename Key>
  uint32_t Search(uint32_t home, const Key& key) const {
    if (slots_[home].item_ == nullptr) return kNone;
    uint32_t index = home;
    while (index != kNone && !HasKey(*slots_[index].item_, key)) index = slots_[index].next_;
    return index;
  }

  void Place(T& item) {
    const uint32_t home = HomeOf(item);
    if (slots_[home].item_ == nullptr) {
      Set(Claim(home), &item, kNone, kNone);
    } else {
      Chain(home, Claim(first_free_), item);
      ++collisions_;
    }
    ++size_;
  }

  // Stores `item` at `index`, linked right after `home`.
  void Chain(uint32_t home, uint32_t index, T& item) {
    const uint32_t next = internal::Exchange(slots_[home].next_, index);
    if (next != kNone) slots_[next].previous_ = index;
    Set(index, &item, home, next);
  }

  uint32_t Claim(uint32_t index) {
    const Slot& slot = slots_[index];
    (slot.previous_ == kNone ? first_free_ : slots_[slot.previous_].next_) = slot.next_;
    if (slot.next_ != kNone) slots_[slot.next_].previous_ = slot.previous_;
    return index;
  }

  void Release(uint32_t index) {
    Set(index, nullptr, kNone, first_free_);
    if (first_free_ != kNone) slots_[first_free_].previous_ = index;
    first_free_ = index;
  }

  void Set(uint32_t index, T* item, uint32_t previous, uint32_t next) {
    slots_[index].item_ = item;
    slots_[index].previous_ = previous;
    slots_[index].next_ = next;
  }

  void Adopt(Span<Slot> slots) {
    slots_ = slots.first(Min<size_t>(slots.size(), kNone));
    first_free_ = kNone;
    size_ = 0;
    collisions_ = 0;
    for (uint32_t index = 0; index < slots_.size(); ++index) Release(index);
  }

  Span<Slot> slots_;
  uint32_t first_free_ = kNone;
  uint32_t size_ = 0;
  uint32_t collisions_ = 0;
  Traits traits_ = {};
};

}  // namespace sinew::internal

#endif  // SINEW_BASE_CONTAINERS_INTERNAL_COALESCED_HASH_TABLE_H_
