#include "sinew/partitions/loader.h"

#include "sinew/base/internal/utility.h"
#include "sinew/base/io/archive.h"
#include "sinew/partitions/internal/failure_output.h"
#include "sinew/partitions/internal/file_format.h"
#include "sinew/partitions/internal/partition.h"

namespace sinew {
namespace {

using internal::AssetEntry;
using internal::AssetRecord;
using internal::FailureOutput;
using internal::FileHeader;
using internal::Partition;
using internal::PartitionHeader;
using internal::PartitionPlan;
using internal::ReadRecord;
using internal::StoredSize;

constexpr Status kNoMemory = {StatusCode::kOutOfMemory, "out of memory for the partition"};
constexpr Status kNoParent = {StatusCode::kFailedPrecondition,
                              "the partition's parent is not loaded"};
constexpr Status kNotOpen = {StatusCode::kIoError, "the partition's stream is not open"};
constexpr Status kBadHeader = {StatusCode::kCorrupt, "the partition's header is inconsistent"};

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
  loader_ = nullptr;
  unread_ = {};
}

Status PreparedPartition::Read(Stream& stream, size_t most) {
  if (!stream.opened()) return kNotOpen;
  const size_t size = internal::Min(most, unread_.size());
  if (size == 0) return {};
  size_t count = 0;
  SINEW_RETURN_IF_ERROR(stream.Read(unread_.data(), size, &count));
  unread_ = unread_.subspan(count);
  return count == 0 ? Stream::kTruncated : Status();
}

Loader::~Loader() {
  while (newest_ != nullptr) internal::Exchange(newest_, newest_->next)->Destroy();
}

Status Loader::Load(const PartitionInfo& info, Stream& stream, LoadFailure* failure) {
  PreparedPartition prepared;
  SINEW_RETURN_IF_ERROR(Prepare(info, stream, &prepared, failure));
  SINEW_RETURN_IF_ERROR(MakeRoomFor(prepared.asset_count()));
  return Commit(prepared);
}

Status Loader::Load(Span<const uint8_t> bytes, LoadFailure* failure) {
  PreparedPartition prepared;
  SINEW_RETURN_IF_ERROR(Prepare(bytes, &prepared, failure));
  SINEW_RETURN_IF_ERROR(MakeRoomFor(prepared.asset_count()));
  return Commit(prepared);
}

Status Loader::Prepare(const PartitionInfo& info, Stream& stream, PreparedPartition* prepared,
                       LoadFailure* optional_failure) const {
  FailureOutput failure(optional_failure);
  prepared->Reset();
  if (!stream.opened()) return kNotOpen;
  if (info.parent != kNoPartition && !IsLoaded(info.parent)) return kNoParent;
  Status status = Begin(info, prepared, optional_failure);
  while (status.ok() && prepared->bytes_left() > 0) status = prepared->Read(stream, SIZE_MAX);
  if (status.ok()) status = Check(*prepared, nullptr, failure);
  if (!status.ok()) prepared->Reset();
  return status;
}

Status Loader::Begin(const PartitionInfo& info, PreparedPartition* prepared,
                     LoadFailure* optional_failure) const {
  FailureOutput failure(optional_failure);
  prepared->Reset();
  PartitionPlan plan;
  SINEW_RETURN_IF_ERROR(PlanFor(info, &plan, failure));
  prepared->partition_ = Partition::Create(allocator_, plan, info.size);
  if (prepared->empty()) return kNoMemory;
  prepared->partition_->id = info.id;
  prepared->partition_->checksum = info.checksum;
  prepared->unread_ = prepared->partition_->file_room();
  return {};
}

Status Loader::Finish(PreparedPartition& prepared, LoadFailure* optional_failure) const {
  FailureOutput failure(optional_failure);
  if (prepared.empty() || prepared.loader_ != nullptr || prepared.bytes_left() > 0) {
    return {StatusCode::kFailedPrecondition, "the partition is not begun, not read, or finished"};
  }
  const Status status = Check(prepared, nullptr, failure);
  if (!status.ok()) prepared.Reset();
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
  const Status status = Fill(contents, *prepared, nullptr, failure);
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
  SINEW_RETURN_IF_ERROR(CheckRoomFor(prepared.asset_count()));
  Add(*internal::Exchange(prepared.partition_, nullptr));
  return {};
}

Status Loader::Unload(PartitionId id) {
  Partition* partition = FindPartition(newest_, id);
  if (partition == nullptr) return {StatusCode::kNotFound, "the partition is not loaded"};
  if (partition->children != 0) {
    return {StatusCode::kFailedPrecondition, "a child of the partition is still loaded"};
  }
  Remove(*partition);
  return {};
}

Status Loader::PlanFor(const PartitionInfo& info, PartitionPlan* plan, LoadFailure& failure) const {
  for (const TypeCount& type : info.types) SINEW_RETURN_IF_ERROR(plan->Add(type, types_, failure));
  const bool fits = plan->asset_count * StoredSize<AssetEntry>() <= info.size &&
                    info.size <= UINT64_MAX - plan->BlockSize();
  return fits ? Status() : kBadHeader;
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

Status Loader::Check(PreparedPartition& prepared, Partition* pending, LoadFailure& failure) const {
  const Partition& partition = *prepared.partition_;
  Contents contents;
  SINEW_RETURN_IF_ERROR(Open(partition.file_room(), &contents, failure));
  if (contents.file.checksum != partition.checksum || contents.header.id != partition.id ||
      !partition.WasMadeFor(contents.plan)) {
    return {StatusCode::kMismatch, "the partition is not the one that the index describes"};
  }
  return Fill(contents, prepared, pending, failure);
}

Status Loader::Fill(const Contents& contents, PreparedPartition& prepared, Partition* pending,
                    LoadFailure& failure) const {
  Partition& partition = *prepared.partition_;
  partition.id = contents.header.id;
  partition.checksum = contents.file.checksum;
  partition.parent = FindPartition(pending, contents.header.parent);
  if (partition.parent == nullptr)
    partition.parent = FindPartition(newest_, contents.header.parent);
  if (partition.parent == nullptr && contents.header.parent != kNoPartition) return kNoParent;
  prepared.loader_ = this;
  prepared.parent_serial_ = partition.parent == nullptr ? 0 : partition.parent->serial;
  return partition.LoadAssets(contents.bytes, contents.file.byte_order, contents.table,
                              contents.plan, failure);
}

Status Loader::MakeRoomFor(size_t assets) {
  const uint64_t needed = uint64_t{directory_.size()} + assets;
  const uint64_t capacity = directory_.capacity();
  if (needed <= capacity) return {};
  return directory_.Reserve(internal::Max(needed, capacity + capacity / 2));
}

Status Loader::CheckRoomFor(size_t assets) const {
  if (assets <= directory_.capacity() - directory_.size()) return {};
  return {StatusCode::kFailedPrecondition, "there is no room for the assets: call Reserve()"};
}

uint64_t Loader::SerialOf(AssetId id) const {
  const auto record = reinterpret_cast<uintptr_t>(directory_.Find(id));
  for (const Partition* partition = newest_; partition != nullptr; partition = partition->next) {
    const Span<internal::AssetRecord> assets = partition->assets();
    if (record - reinterpret_cast<uintptr_t>(assets.data()) < assets.size_bytes()) {
      return partition->serial;
    }
  }
  return 0;
}

void Loader::Add(Partition& partition) {
  for (AssetRecord& record : partition.assets()) directory_.Add(record);
  if (partition.parent != nullptr) ++partition.parent->children;
  partition.serial = ++changes_;
  partition.next = internal::Exchange(newest_, &partition);
}

void Loader::Remove(Partition& partition) {
  for (AssetRecord& record : partition.assets()) directory_.Remove(record);
  if (partition.parent != nullptr) --partition.parent->children;
  Partition** link = &newest_;
  while (*link != &partition) link = &(*link)->next;
  *link = partition.next;
  partition.Destroy();
  ++changes_;
}

}  // namespace sinew
