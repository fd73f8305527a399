// The part of the Loader that replaces loaded partitions with those of a new build.

#include "sinew/base/internal/utility.h"
#include "sinew/partitions/index.h"
#include "sinew/partitions/internal/failure_output.h"
#include "sinew/partitions/internal/partition.h"
#include "sinew/partitions/loader.h"

namespace sinew {
namespace {

using internal::Exchange;
using internal::Partition;

// Whether the partition would be left pointing into a parent that has been replaced.
bool IsOrphaned(const Partition& partition, Partition* replacements) {
  if (partition.parent == nullptr) return false;
  const Partition* replacement = FindPartition(replacements, partition.parent->id);
  return replacement != nullptr && replacement != partition.parent;
}

}  // namespace

size_t PreparedReload::asset_count() const {
  size_t count = 0;
  for (const Partition* at = newest_; at != nullptr; at = at->next) count += at->assets().size();
  return count;
}

void PreparedReload::Reset() {
  while (newest_ != nullptr) Exchange(newest_, newest_->next)->Destroy();
}

Status Loader::Reload(const Index& index, PartitionFiles& files, LoadFailure* failure) {
  PreparedReload prepared;
  SINEW_RETURN_IF_ERROR(PrepareReload(index, files, &prepared, failure));
  SINEW_RETURN_IF_ERROR(MakeRoomFor(prepared.asset_count()));
  return Commit(prepared);
}

Status Loader::PrepareReload(const Index& index, PartitionFiles& files, PreparedReload* prepared,
                             LoadFailure* optional_failure) const {
  internal::FailureOutput failure(optional_failure);
  prepared->Reset();
  prepared->loader_ = this;
  prepared->changes_ = changes_;
  const Status status = PrepareReplacements(index, files, *prepared, failure);
  if (!status.ok()) prepared->Reset();
  return status;
}

Status Loader::PrepareReplacements(const Index& index, PartitionFiles& files,
                                   PreparedReload& reload, LoadFailure& failure) const {
  for (const PartitionInfo& info : index.partitions()) {
    const Partition* old = FindPartition(newest_, info.id);
    if (old == nullptr || FindPartition(reload.newest_, info.id) != nullptr) continue;
    if (old->checksum == info.checksum && !IsOrphaned(*old, reload.newest_)) continue;

    Stream* stream = files.Open(info);
    if (stream == nullptr) return {StatusCode::kNotFound, "a partition's file cannot be opened"};
    PreparedPartition one;
    SINEW_RETURN_IF_ERROR(Begin(info, &one, &failure));
    while (one.bytes_left() > 0) SINEW_RETURN_IF_ERROR(one.Read(*stream, SIZE_MAX));
    SINEW_RETURN_IF_ERROR(Check(one, reload.newest_, failure));
    one.partition_->next = Exchange(reload.newest_, one.partition_);
    one.partition_ = nullptr;
  }

  for (const Partition* old = newest_; old != nullptr; old = old->next) {
    const Partition* replacement = FindPartition(reload.newest_, old->id);
    if (IsOrphaned(replacement != nullptr ? *replacement : *old, reload.newest_)) {
      return {StatusCode::kFailedPrecondition,
              "a loaded partition is not under its parent in the new build: unload it first"};
    }
  }
  return {};
}

Status Loader::Commit(PreparedReload& prepared) {
  if (prepared.empty()) return {};
  if (prepared.loader_ != this) {
    return {StatusCode::kInvalidArgument, "this loader has not prepared the reload"};
  }
  if (prepared.changes_ != changes_) {
    return {StatusCode::kFailedPrecondition, "what is loaded has changed since PrepareReload()"};
  }
  SINEW_RETURN_IF_ERROR(CheckRoomFor(prepared.asset_count()));

  // The new copies arrive before the old ones go, so a handle is never without one.
  Partition* old = newest_;
  Partition* parents_first = nullptr;
  while (Partition* partition = prepared.newest_) {
    prepared.newest_ = Exchange(partition->next, Exchange(parents_first, partition));
  }
  while (parents_first != nullptr) Add(*Exchange(parents_first, parents_first->next));

  // A child is newer than its parent, so it goes first.
  while (old != nullptr) {
    Partition& partition = *Exchange(old, old->next);
    if (FindPartition(newest_, partition.id) != &partition) Remove(partition);
  }
  return {};
}

}  // namespace sinew
