#include "sinew/partitions/loader.h"

#include "sinew/base/internal/utility.h"
#include "sinew/base/io/archive.h"
#include "sinew/partitions/internal/file_format.h"
#include "sinew/partitions/internal/partition.h"

namespace sinew {
namespace {

using internal::AssetEntry;
using internal::AssetRecord;
using internal::FileHeader;
using internal::Partition;
using internal::PartitionHeader;
using internal::PartitionPlan;
using internal::ReadRecord;
using internal::StoredSize;

constexpr Status kNoMemory = {StatusCode::kOutOfMemory, "out of memory for the partition"};
constexpr Status kNoParent = {StatusCode::kFailedPrecondition,
                              "the partition's parent is not loaded"};
constexpr Status kBadHeader = {StatusCode::kCorrupt, "the partition's header is inconsistent"};

// Clears the caller's optional LoadFailure, or stands in for it.
class FailureOutput {
 public:
  explicit FailureOutput(LoadFailure* failure) : failure_(failure ? *failure : unwanted_) {
    failure_ = {};
  }
  operator LoadFailure&() { return failure_; }

 private:
  LoadFailure unwanted_;
  LoadFailure& failure_;
};

}  // namespace

// A file that has a sound checksum, as far as its table of assets.
struct Loader::Contents {
  Span<const uint8_t> bytes;
  FileHeader file;
  PartitionHeader header;
  PartitionPlan plan;
  size_t table = 0;  // Where the table starts.
};

void PreparedPartition::Reset() {
  if (partition_ != nullptr) internal::Exchange(partition_, nullptr)->Destroy();
}

Loader::~Loader() {
  while (newest_ != nullptr) internal::Exchange(newest_, newest_->next)->Destroy();
}

Status Loader::Load(const PartitionInfo& info, Stream& stream, LoadFailure* failure) {
  PreparedPartition prepared;
  SINEW_RETURN_IF_ERROR(Prepare(info, stream, &prepared, failure));
  return ReserveAndCommit(prepared);
}

Status Loader::Load(Span<const uint8_t> bytes, LoadFailure* failure) {
  PreparedPartition prepared;
  SINEW_RETURN_IF_ERROR(Prepare(bytes, &prepared, failure));
  return ReserveAndCommit(prepared);
}

Status Loader::Prepare(const PartitionInfo& info, Stream& stream, PreparedPartition* prepared,
                       LoadFailure* optional_failure) const {
  FailureOutput failure(optional_failure);
  prepared->Reset();
  if (!stream.opened()) return {StatusCode::kIoError, "the partition's stream is not open"};
  if (info.parent != kNoPartition && !IsLoaded(info.parent)) return kNoParent;
  PartitionPlan plan;
  SINEW_RETURN_IF_ERROR(PlanFor(info, &plan, failure));

  prepared->partition_ = Partition::Create(allocator_, plan, info.size);
  if (prepared->empty()) return kNoMemory;
  const Span<uint8_t> room = prepared->partition_->file_room();
  Contents contents;
  Status status = stream.ReadExactly(room.data(), room.size());
  if (status.ok()) status = Open(room, &contents, failure);
  if (status.ok() && (contents.file.checksum != info.checksum || contents.header.id != info.id ||
                      contents.plan.asset_count != plan.asset_count ||
                      contents.plan.view_bytes != plan.view_bytes)) {
    status = {StatusCode::kMismatch, "the partition is not the one that the index describes"};
  }
  if (status.ok()) status = Fill(contents, prepared, failure);
  if (!status.ok()) prepared->Reset();
  return status;
}

Status Loader::Prepare(Span<const uint8_t> bytes, PreparedPartition* prepared,
                       LoadFailure* optional_failure) const {
  FailureOutput failure(optional_failure);
  prepared->Reset();
  Contents contents;
  SINEW_RETURN_IF_ERROR(Open(bytes, &contents, failure));

  const bool in_place = contents.file.byte_order == kNativeByteOrder &&
                        internal::PaddingFor(bytes.data(), kPartitionAlignment) == 0;
  prepared->partition_ =
      Partition::Create(allocator_, contents.plan, in_place ? 0 : contents.bytes.size());
  if (prepared->empty()) return kNoMemory;
  if (!in_place) {
    const Span<uint8_t> room = prepared->partition_->file_room();
    __builtin_memcpy(room.data(), bytes.data(), room.size());
    contents.bytes = room;
  }
  const Status status = Fill(contents, prepared, failure);
  if (!status.ok()) prepared->Reset();
  return status;
}

Status Loader::MemoryNeeded(const PartitionInfo& info, uint64_t* bytes,
                            LoadFailure* optional_failure) const {
  FailureOutput failure(optional_failure);
  PartitionPlan plan;
  SINEW_RETURN_IF_ERROR(PlanFor(info, &plan, failure));
  *bytes = plan.BlockSize() + info.size;
  return {};
}

Status Loader::Commit(PreparedPartition& prepared) {
  if (prepared.empty() || prepared.loader_ != this) {
    return {StatusCode::kInvalidArgument, "this loader has not prepared the partition"};
  }
  Partition& partition = *prepared.partition_;
  if (IsLoaded(partition.id)) {
    return {StatusCode::kFailedPrecondition, "the partition is already loaded"};
  }
  // The assets point into their ancestors, so the parent must be the very same load.
  Partition* parent = newest_;
  while (parent != nullptr && parent->serial != prepared.parent_serial_) parent = parent->next;
  if (parent == nullptr && prepared.parent_serial_ != 0) {
    return {StatusCode::kFailedPrecondition, "the parent was unloaded after Prepare()"};
  }
  if (prepared.asset_count() > directory_.capacity() - directory_.size()) {
    return {StatusCode::kFailedPrecondition, "there is no room for the assets: call Reserve()"};
  }

  for (AssetRecord& record : partition.assets()) directory_.Add(record);
  if (parent != nullptr) ++parent->children;
  partition.serial = ++commits_;
  partition.next = internal::Exchange(newest_, &partition);
  prepared.partition_ = nullptr;
  return {};
}

Status Loader::Unload(PartitionId id) {
  Partition** link = &newest_;
  while (*link != nullptr && (*link)->id != id) link = &(*link)->next;
  if (*link == nullptr) return {StatusCode::kNotFound, "the partition is not loaded"};
  Partition& partition = **link;
  if (partition.children != 0) {
    return {StatusCode::kFailedPrecondition, "a child of the partition is still loaded"};
  }

  for (AssetRecord& record : partition.assets()) directory_.Remove(record);
  if (partition.parent != nullptr) --partition.parent->children;
  *link = partition.next;
  partition.Destroy();
  return {};
}

Partition* Loader::FindPartition(PartitionId id) const {
  Partition* partition = newest_;
  while (partition != nullptr && partition->id != id) partition = partition->next;
  return partition;
}

Status Loader::PlanFor(const PartitionInfo& info, PartitionPlan* plan, LoadFailure& failure) const {
  for (const TypeCount& type : info.types) SINEW_RETURN_IF_ERROR(plan->Add(type, types_, failure));
  return plan->asset_count * StoredSize<AssetEntry>() > info.size ? kBadHeader : Status();
}

Status Loader::Open(Span<const uint8_t> bytes, Contents* contents, LoadFailure& failure) const {
  SINEW_RETURN_IF_ERROR(CheckFile(bytes, internal::FileKind::kPartition, &contents->file));
  contents->bytes = bytes.first(static_cast<size_t>(contents->file.size));

  InputArchive archive(contents->bytes, contents->file.byte_order);
  archive.Skip(StoredSize<FileHeader>());
  contents->header = ReadRecord<PartitionHeader>(archive);
  for (int i = 0; i < contents->header.type_count; ++i) {
    const auto type = ReadRecord<TypeCount>(archive);
    SINEW_RETURN_IF_ERROR(archive.status());
    SINEW_RETURN_IF_ERROR(contents->plan.Add(type, types_, failure));
  }
  contents->table = static_cast<size_t>(archive.position());
  const bool fits = contents->plan.asset_count * StoredSize<AssetEntry>() <= archive.remaining();
  return archive.ok() && fits && contents->header.id != kNoPartition ? Status() : kBadHeader;
}

Status Loader::Fill(const Contents& contents, PreparedPartition* prepared,
                    LoadFailure& failure) const {
  Partition& partition = *prepared->partition_;
  partition.id = contents.header.id;
  partition.parent = FindPartition(contents.header.parent);
  if (partition.parent == nullptr && contents.header.parent != kNoPartition) return kNoParent;
  prepared->loader_ = this;
  prepared->parent_serial_ = partition.parent == nullptr ? 0 : partition.parent->serial;
  return partition.LoadAssets(contents.bytes, contents.file.byte_order, contents.table,
                              contents.plan, failure);
}

Status Loader::ReserveAndCommit(PreparedPartition& prepared) {
  const uint64_t needed = uint64_t{directory_.size()} + prepared.asset_count();
  const uint64_t capacity = directory_.capacity();
  if (needed > capacity) {
    SINEW_RETURN_IF_ERROR(directory_.Reserve(internal::Max(needed, capacity + capacity / 2)));
  }
  return Commit(prepared);
}

}  // namespace sinew
