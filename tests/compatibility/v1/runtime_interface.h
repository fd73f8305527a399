// Every public header of the C++ runtime, and what each declared in this release.

#ifndef SINEW_TESTS_COMPATIBILITY_V1_RUNTIME_INTERFACE_H_
#define SINEW_TESTS_COMPATIBILITY_V1_RUNTIME_INTERFACE_H_

#include "sinew/animation/actors/actor.h"
#include "sinew/animation/actors/blueprint.h"
#include "sinew/animation/actors/crowd_job.h"
#include "sinew/animation/actors/stage.h"
#include "sinew/animation/assets/animation.h"
#include "sinew/animation/assets/channels.h"
#include "sinew/animation/assets/character.h"
#include "sinew/animation/assets/controller.h"
#include "sinew/animation/assets/data.h"
#include "sinew/animation/assets/group.h"
#include "sinew/animation/assets/mask.h"
#include "sinew/animation/assets/mesh.h"
#include "sinew/animation/assets/retargeter.h"
#include "sinew/animation/assets/skeleton.h"
#include "sinew/animation/assets/texture.h"
#include "sinew/animation/assets/transformation.h"
#include "sinew/animation/channel_type.h"
#include "sinew/animation/event.h"
#include "sinew/animation/ground.h"
#include "sinew/animation/jobs/aim_job.h"
#include "sinew/animation/jobs/attitude_job.h"
#include "sinew/animation/jobs/blend_job.h"
#include "sinew/animation/jobs/blend_weights_job.h"
#include "sinew/animation/jobs/foot_planting_job.h"
#include "sinew/animation/jobs/full_body_ik_job.h"
#include "sinew/animation/jobs/head_tracking_job.h"
#include "sinew/animation/jobs/inertialize_job.h"
#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/morph_job.h"
#include "sinew/animation/jobs/palette_job.h"
#include "sinew/animation/jobs/play_job.h"
#include "sinew/animation/jobs/ragdoll_job.h"
#include "sinew/animation/jobs/retarget_job.h"
#include "sinew/animation/jobs/sample_job.h"
#include "sinew/animation/jobs/skinning_job.h"
#include "sinew/animation/jobs/spring_job.h"
#include "sinew/animation/jobs/sync_job.h"
#include "sinew/animation/jobs/two_bone_ik_job.h"
#include "sinew/animation/jobs/user_channel_job.h"
#include "sinew/animation/jobs/warp_job.h"
#include "sinew/animation/mesh_binding.h"
#include "sinew/animation/modules/core_types.h"
#include "sinew/animation/modules/standard_types.h"
#include "sinew/animation/playhead.h"
#include "sinew/animation/pose.h"
#include "sinew/animation/posed_skeleton.h"
#include "sinew/animation/root_motion.h"
#include "sinew/animation/vertices.h"
#include "sinew/animation/wrap.h"
#include "sinew/base/containers/intrusive_list.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/containers/strided_span.h"
#include "sinew/base/containers/string.h"
#include "sinew/base/containers/vector.h"
#include "sinew/base/hash/checksum.h"
#include "sinew/base/hash/name.h"
#include "sinew/base/io/archive.h"
#include "sinew/base/io/archive_traits.h"
#include "sinew/base/io/byte_order.h"
#include "sinew/base/io/memory_stream.h"
#include "sinew/base/io/stream.h"
#include "sinew/base/io/sub_stream.h"
#include "sinew/base/math/box.h"
#include "sinew/base/math/matrix.h"
#include "sinew/base/math/quaternion.h"
#include "sinew/base/math/scalar.h"
#include "sinew/base/math/transform.h"
#include "sinew/base/math/trigonometry.h"
#include "sinew/base/math/vector.h"
#include "sinew/base/memory/allocator.h"
#include "sinew/base/memory/arena.h"
#include "sinew/base/memory/heap.h"
#include "sinew/base/memory/tracking_allocator.h"
#include "sinew/base/simd/target.h"
#include "sinew/base/status.h"
#include "sinew/base/ticks.h"
#include "sinew/partitions/asset_id.h"
#include "sinew/partitions/asset_reader.h"
#include "sinew/partitions/asset_type.h"
#include "sinew/partitions/handle.h"
#include "sinew/partitions/index.h"
#include "sinew/partitions/load_failure.h"
#include "sinew/partitions/loader.h"
#include "sinew/partitions/partition_info.h"
#include "sinew/partitions/reference_list.h"
#include "sinew/partitions/type_registry.h"
#include "sinew/platform/android/asset_stream.h"
#include "sinew/platform/conformance/conformance.h"
#include "sinew/platform/default_allocator.h"
#include "sinew/platform/file_stream.h"
#include "sinew/platform/options.h"
#include "sinew/platform/std_allocator.h"
#include "sinew/tests/compatibility/v1/signatures.h"

namespace sinew::v1 {

struct Item : ListHook<> {
  int value = 0;
  bool operator==(const Item& other) const { return value == other.value; }
  bool operator<(const Item& other) const { return value < other.value; }
};
using Items = IntrusiveList<Item>;

// base/status.h
ENUM(StatusCode, kOk, kInvalidArgument, kOutOfMemory, kIoError, kCorrupt, kUnsupported, kNotFound,
     kMismatch, kFailedPrecondition);
CONSTRUCTOR(Status);
CONSTRUCTOR(Status, StatusCode, const char*);
METHOD(const Status, ok, bool());
METHOD(const Status, code, StatusCode());
METHOD(const Status, message, const char*());

// base/ticks.h
static_assert(std::is_same_v<Ticks, int64_t>);
CONSTANT(kTicksPerSecond, Ticks);
FUNCTION(SecondsToTicks, Ticks(double));
FUNCTION(TicksToSeconds, double(Ticks));

// base/containers/intrusive_list.h
CONSTRUCTOR(ListHook<>);
CONSTRUCTOR(ListHook<>, const ListHook<>&);
METHOD(const ListHook<>, is_linked, bool());
CONSTRUCTOR(Items);
CONSTRUCTOR(Items, Items&&);
METHOD(const Items, empty, bool());
METHOD(const Items, size, size_t());
METHOD(Items, max_size, size_t());
METHOD(Items, front, Item&());
METHOD(const Items, front, const Item&());
METHOD(Items, back, Item&());
METHOD(const Items, back, const Item&());
METHOD(Items, begin, Items::iterator());
METHOD(Items, end, Items::iterator());
METHOD(const Items, begin, Items::const_iterator());
METHOD(const Items, end, Items::const_iterator());
METHOD(const Items, cbegin, Items::const_iterator());
METHOD(const Items, cend, Items::const_iterator());
METHOD(Items, rbegin, Items::reverse_iterator());
METHOD(Items, rend, Items::reverse_iterator());
METHOD(const Items, rbegin, Items::const_reverse_iterator());
METHOD(const Items, rend, Items::const_reverse_iterator());
METHOD(const Items, crbegin, Items::const_reverse_iterator());
METHOD(const Items, crend, Items::const_reverse_iterator());
METHOD(Items, iterator_to, Items::iterator(Item&));
METHOD(const Items, iterator_to, Items::const_iterator(const Item&));
METHOD(Items, push_front, void(Item&));
METHOD(Items, push_back, void(Item&));
METHOD(Items, pop_front, void());
METHOD(Items, pop_back, void());
METHOD(Items, clear, void());
METHOD(Items, insert, Items::iterator(Items::const_iterator, Item&));
METHOD(Items, erase, Items::iterator(Items::const_iterator));
METHOD(Items, erase, Items::iterator(Items::const_iterator, Items::const_iterator));
METHOD(Items, swap, void(Items&));
METHOD(Items, splice, void(Items::const_iterator, Items&));
METHOD(Items, splice, void(Items::const_iterator, Items&, Items::const_iterator));
METHOD(Items, splice,
       void(Items::const_iterator, Items&, Items::const_iterator, Items::const_iterator));
METHOD(Items, remove, size_t(const Item&));
METHOD(Items, unique, size_t());
METHOD(Items, merge, void(Items&));
METHOD(Items, merge, void(Items&&));
METHOD(Items, sort, void());
METHOD(Items, reverse, void());

// base/containers/span.h
CONSTRUCTOR(Span<int>);
CONSTRUCTOR(Span<int>, int*, size_t);
METHOD(const Span<int>, data, int*());
METHOD(const Span<int>, size, size_t());
METHOD(const Span<int>, size_bytes, size_t());
METHOD(const Span<int>, empty, bool());
METHOD(const Span<int>, operator[], int&(size_t));
METHOD(const Span<int>, front, int&());
METHOD(const Span<int>, back, int&());
METHOD(const Span<int>, begin, int*());
METHOD(const Span<int>, end, int*());
METHOD(const Span<int>, first, Span<int>(size_t));
METHOD(const Span<int>, last, Span<int>(size_t));
METHOD(const Span<int>, subspan, Span<int>(size_t));
METHOD(const Span<int>, subspan, Span<int>(size_t, size_t));

// base/containers/strided_span.h
CONSTRUCTOR(StridedSpan<int>);
CONSTRUCTOR(StridedSpan<int>, int*, size_t, size_t);
CONSTRUCTOR(StridedSpan<int>, int*, size_t);
METHOD(const StridedSpan<int>, begin_address, int*());
METHOD(const StridedSpan<int>, size, size_t());
METHOD(const StridedSpan<int>, stride, size_t());
METHOD(const StridedSpan<int>, empty, bool());
METHOD(const StridedSpan<int>, operator[], int&(size_t));
METHOD(const StridedSpan<int>, subspan, StridedSpan<int>(size_t, size_t));

// base/containers/string.h
CONSTANT(String::npos, size_t);
static_assert(std::is_base_of_v<Span<const char>, String::Text>);
CONSTRUCTOR(String::Text, const char*);
CONSTRUCTOR(String::Text, const char*, size_t);
CONSTRUCTOR(String, Allocator&);
CONSTRUCTOR(String, String&&);
METHOD(const String, allocator, Allocator&());
METHOD(const String, size, size_t());
METHOD(const String, capacity, size_t());
METHOD(const String, empty, bool());
METHOD(String, max_size, size_t());
METHOD(String, data, char*());
METHOD(const String, data, const char*());
METHOD(const String, c_str, const char*());
METHOD(String, begin, char*());
METHOD(const String, begin, const char*());
METHOD(String, end, char*());
METHOD(const String, end, const char*());
METHOD(String, operator[], char&(size_t));
METHOD(const String, operator[], const char&(size_t));
METHOD(String, reserve, Status(size_t));
METHOD(String, resize, Status(size_t, char));
METHOD(String, resize, Status(size_t));
METHOD(String, assign, Status(String::Text));
METHOD(String, append, Status(String::Text));
METHOD(String, push_back, Status(char));
METHOD(String, insert, Status(size_t, String::Text));
METHOD(String, erase, void(size_t, size_t));
METHOD(String, erase, void(size_t));
METHOD(String, pop_back, void());
METHOD(String, clear, void());
METHOD(String, swap, void(String&));
METHOD(const String, find, size_t(String::Text, size_t));
METHOD(const String, find, size_t(String::Text));
METHOD(const String, starts_with, bool(String::Text));
METHOD(const String, ends_with, bool(String::Text));
METHOD(const String, compare, int(String::Text));

// base/containers/vector.h
CONSTRUCTOR(Vector<int>, Allocator&);
CONSTRUCTOR(Vector<int>, Vector<int>&&);
METHOD(const Vector<int>, allocator, Allocator&());
METHOD(const Vector<int>, size, size_t());
METHOD(const Vector<int>, capacity, size_t());
METHOD(const Vector<int>, empty, bool());
METHOD(Vector<int>, max_size, size_t());
METHOD(Vector<int>, data, int*());
METHOD(const Vector<int>, data, const int*());
METHOD(Vector<int>, begin, int*());
METHOD(const Vector<int>, begin, const int*());
METHOD(Vector<int>, end, int*());
METHOD(const Vector<int>, end, const int*());
METHOD(Vector<int>, operator[], int&(size_t));
METHOD(const Vector<int>, operator[], const int&(size_t));
METHOD(Vector<int>, front, int&());
METHOD(const Vector<int>, front, const int&());
METHOD(Vector<int>, back, int&());
METHOD(const Vector<int>, back, const int&());
METHOD(Vector<int>, reserve, Status(size_t));
METHOD(Vector<int>, shrink_to_fit, Status());
METHOD(Vector<int>, resize, Status(size_t));
METHOD(Vector<int>, resize, Status(size_t, const int&));
METHOD(Vector<int>, push_back, Status(const int&));
METHOD(Vector<int>, push_back, Status(int&&));
METHOD(Vector<int>, append, Status(Span<const int>));
METHOD(Vector<int>, assign, Status(Span<const int>));
METHOD(Vector<int>, insert, Status(const int*, int));
METHOD(Vector<int>, erase, int*(const int*));
METHOD(Vector<int>, erase, int*(const int*, const int*));
METHOD(Vector<int>, pop_back, void());
METHOD(Vector<int>, clear, void());
METHOD(Vector<int>, swap, void(Vector<int>&));

// base/hash/checksum.h
FUNCTION(Checksum, uint64_t(const void*, size_t, uint64_t));
FUNCTION(Checksum, uint64_t(const void*, size_t));

// base/hash/name.h
static_assert(std::is_same_v<NameHash, uint64_t>);
FUNCTION(HashName, NameHash(const char*, size_t));
FUNCTION(HashName, NameHash(const char*));

// base/io/archive.h
CONSTRUCTOR(OutputArchive, Stream&, ByteOrder);
CONSTRUCTOR(OutputArchive, Stream&);
METHOD(OutputArchive, WriteByteOrder, void());
METHOD(OutputArchive, Fail, void(Status));
METHOD(const OutputArchive, ok, bool());
METHOD(const OutputArchive, status, Status());
METHOD(const OutputArchive, byte_order, ByteOrder());
CONSTRUCTOR(InputArchive, Stream&, ByteOrder);
CONSTRUCTOR(InputArchive, Stream&);
CONSTRUCTOR(InputArchive, Span<const uint8_t>, ByteOrder);
CONSTRUCTOR(InputArchive, Span<const uint8_t>);
METHOD(InputArchive, ReadByteOrder, void());
METHOD(InputArchive, Skip, void(uint64_t));
METHOD(const InputArchive, position, uint64_t());
METHOD(const InputArchive, remaining, uint64_t());
METHOD(InputArchive, Fail, void(Status));
METHOD(const InputArchive, ok, bool());
METHOD(const InputArchive, status, Status());
METHOD(const InputArchive, byte_order, ByteOrder());

// base/io/archive_traits.h
CONSTANT(kUnversioned, uint32_t);
CONSTANT(kUntagged, NameHash);

// base/io/byte_order.h
ENUM(ByteOrder, kLittle, kBig);
CONSTANT(kNativeByteOrder, ByteOrder);
FUNCTION(SwapBytes, void(void*, size_t, size_t));

// base/io/memory_stream.h
static_assert(std::is_base_of_v<Stream, ReadOnlyMemoryStream>);
CONSTRUCTOR(ReadOnlyMemoryStream, Span<const uint8_t>);
static_assert(std::is_base_of_v<Stream, MemoryStream>);
CONSTRUCTOR(MemoryStream, Allocator&);
METHOD(const MemoryStream, bytes, Span<const uint8_t>());

// base/io/stream.h
METHOD(const Stream, opened, bool());
METHOD(Stream, Read, Status(void*, size_t, size_t*));
METHOD(Stream, Write, Status(const void*, size_t));
METHOD(Stream, Seek, Status(uint64_t));
METHOD(const Stream, Tell, uint64_t());
METHOD(const Stream, Size, uint64_t());
METHOD(Stream, ReadExactly, Status(void*, size_t));
CONSTANT(Stream::kTruncated, Status);
CONSTANT(Stream::kSeekPastEnd, Status);

// base/io/sub_stream.h
static_assert(std::is_base_of_v<Stream, SubStream>);
CONSTRUCTOR(SubStream, Stream&, uint64_t, uint64_t);

// base/math/box.h
FIELDS(Member<Float3>(&Box::min), Member<Float3>(&Box::max));
FUNCTION(operator==, bool(const Box&, const Box&));
FUNCTION(IsEmpty, bool(const Box&));
FUNCTION(Merge, Box(const Box&, const Box&));
FUNCTION(Merge, Box(const Box&, Float3));
FUNCTION(Contains, bool(const Box&, Float3));
FUNCTION(Overlaps, bool(const Box&, const Box&));
FUNCTION(TransformBox, Box(const Matrix&, const Box&));

// base/math/matrix.h
FIELDS(Member<Float4[4]>(&Matrix::columns));
FUNCTION(operator==, bool(const Matrix&, const Matrix&));
FUNCTION(IsFinite, bool(const Matrix&));
FUNCTION(FromColumns, Matrix(Float3, Float3, Float3, Float3));
FUNCTION(Translation, Float3(const Matrix&));
FUNCTION(TransformVector, Float3(const Matrix&, Float3));
FUNCTION(TransformPoint, Float3(const Matrix&, Float3));
FUNCTION(operator*, Matrix(const Matrix&, const Matrix&));
FUNCTION(Determinant, float(const Matrix&));
FUNCTION(ToMatrix, Matrix(const Transform&));
FUNCTION(Invert, bool(const Matrix&, Matrix*));
FUNCTION(Decompose, Transform(const Matrix&));

// base/math/quaternion.h
FIELDS(Member<float>(&Quaternion::x), Member<float>(&Quaternion::y), Member<float>(&Quaternion::z),
       Member<float>(&Quaternion::w));
FUNCTION(Xyz, Float3(Quaternion));
FUNCTION(ToFloat4, Float4(Quaternion));
FUNCTION(ToQuaternion, Quaternion(Float4));
FUNCTION(operator==, bool(Quaternion, Quaternion));
FUNCTION(operator-, Quaternion(Quaternion));
FUNCTION(operator*, Quaternion(Quaternion, Quaternion));
FUNCTION(Conjugate, Quaternion(Quaternion));
FUNCTION(Dot, float(Quaternion, Quaternion));
FUNCTION(IsFinite, bool(Quaternion));
FUNCTION(Normalize, Quaternion(Quaternion));
FUNCTION(Rotate, Float3(Quaternion, Float3));
FUNCTION(FromAxisAngle, Quaternion(Float3, float));
FUNCTION(Angle, float(Quaternion));
FUNCTION(Axis, Float3(Quaternion));
FUNCTION(RotationBetween, Quaternion(Float3, Float3));
FUNCTION(Nlerp, Quaternion(Quaternion, Quaternion, float));
FUNCTION(Slerp, Quaternion(Quaternion, Quaternion, float));

// base/math/scalar.h
CONSTANT(kPi, double);
FUNCTION(Abs, float(float));
FUNCTION(Abs, double(double));
FUNCTION(IsFinite, bool(float));
FUNCTION(IsFinite, bool(double));
FUNCTION(Sqrt, float(float));
FUNCTION(Sqrt, double(double));
FUNCTION(Clamp, float(float, float, float));
FUNCTION(Lerp, float(float, float, float));

// base/math/transform.h
FIELDS(Member<Float3>(&Transform::translation), Member<Quaternion>(&Transform::rotation),
       Member<Float3>(&Transform::scale));
FUNCTION(operator==, bool(const Transform&, const Transform&));
FUNCTION(IsFinite, bool(const Transform&));
FUNCTION(TransformVector, Float3(const Transform&, Float3));
FUNCTION(TransformPoint, Float3(const Transform&, Float3));
FUNCTION(operator*, Transform(const Transform&, const Transform&));
FUNCTION(Inverse, Transform(const Transform&));
FUNCTION(Lerp, Transform(const Transform&, const Transform&, float));

// base/math/trigonometry.h
FUNCTION(Sin, float(float));
FUNCTION(Cos, float(float));
FUNCTION(Tan, float(float));
FUNCTION(Sin, double(double));
FUNCTION(Cos, double(double));
FUNCTION(Tan, double(double));
FUNCTION(Asin, float(float));
FUNCTION(Acos, float(float));
FUNCTION(Asin, double(double));
FUNCTION(Acos, double(double));
FUNCTION(Atan, float(float));
FUNCTION(Atan2, float(float, float));
FUNCTION(Atan, double(double));
FUNCTION(Atan2, double(double, double));

// base/math/vector.h
FIELDS(Member<float>(&Float2::x), Member<float>(&Float2::y));
FIELDS(Member<float>(&Float3::x), Member<float>(&Float3::y), Member<float>(&Float3::z));
FIELDS(Member<float>(&Float4::x), Member<float>(&Float4::y), Member<float>(&Float4::z),
       Member<float>(&Float4::w));
FUNCTION(operator==, bool(Float2, Float2));
FUNCTION(operator==, bool(Float3, Float3));
FUNCTION(operator==, bool(Float4, Float4));
FUNCTION(operator+, Float3(Float3, Float3));
FUNCTION(operator-, Float3(Float3, Float3));
FUNCTION(operator*, Float3(Float3, Float3));
FUNCTION(operator/, Float3(Float3, Float3));
FUNCTION(operator-, Float3(Float3));
FUNCTION(operator*, Float3(Float3, float));
FUNCTION(operator*, Float3(float, Float3));
FUNCTION(operator/, Float3(Float3, float));
FUNCTION(operator+=, Float3&(Float3&, Float3));
FUNCTION(operator-=, Float3&(Float3&, Float3));
FUNCTION(operator*=, Float3&(Float3&, float));
FUNCTION(ComponentMin, Float3(Float3, Float3));
FUNCTION(ComponentMax, Float3(Float3, Float3));
FUNCTION(Lerp, Float3(Float3, Float3, float));
FUNCTION(Dot, float(Float2, Float2));
FUNCTION(Dot, float(Float3, Float3));
FUNCTION(Dot, float(Float4, Float4));
FUNCTION(Cross, Float3(Float3, Float3));
FUNCTION(Length, float(Float3));
FUNCTION(Distance, float(Float3, Float3));
FUNCTION(Normalize, Float3(Float3, Float3));
FUNCTION(Normalize, Float3(Float3));
FUNCTION(Perpendicular, Float3(Float3));
FUNCTION(IsFinite, bool(Float2));
FUNCTION(IsFinite, bool(Float3));
FUNCTION(IsFinite, bool(Float4));
FUNCTION(Xyz, Float3(Float4));
FUNCTION(ToFloat4, Float4(Float3, float));

// base/memory/allocator.h
METHOD(Allocator, Allocate, void*(size_t, size_t));
METHOD(Allocator, Reallocate, void*(void*, size_t, size_t, size_t));
METHOD(Allocator, Free, void(void*, size_t, size_t));

// base/memory/arena.h
static_assert(std::is_base_of_v<Allocator, Arena>);
CONSTRUCTOR(Arena, void*, size_t);
METHOD(const Arena, used, size_t());
METHOD(const Arena, capacity, size_t());
METHOD(Arena, Reset, void());
METHOD(Arena, Rewind, void(size_t));

// base/memory/heap.h
static_assert(std::is_base_of_v<Allocator, Heap>);
CONSTANT(Heap::kGranule, size_t);
CONSTRUCTOR(Heap, void*, size_t);
METHOD(const Heap, capacity, size_t());
METHOD(const Heap, free_bytes, size_t());
METHOD(const Heap, largest_free_block, size_t());

// base/memory/tracking_allocator.h
static_assert(std::is_base_of_v<Allocator, TrackingAllocator>);
CONSTRUCTOR(TrackingAllocator, Allocator&);
METHOD(const TrackingAllocator, live_blocks, size_t());
METHOD(const TrackingAllocator, live_bytes, size_t());
METHOD(const TrackingAllocator, has_leaks, bool());
METHOD(const TrackingAllocator, peak_bytes, size_t());
METHOD(TrackingAllocator, ResetPeak, void());
METHOD(const TrackingAllocator, calls, uint64_t());
METHOD(const TrackingAllocator, failures, uint64_t());
METHOD(TrackingAllocator, FailNthCall, void(uint64_t));

// base/simd/target.h
ENUM(SimdTarget, kEmulated, kSse4, kAvx2, kAvx512, kNeon, kWasm);
CONSTANT(kSimdTargets, const SimdTarget*);
FUNCTION(SimdTargetName, const char*(SimdTarget));
FUNCTION(IsSimdTargetSupported, bool(SimdTarget));
FUNCTION(ActiveSimdTarget, SimdTarget());
FUNCTION(SetSimdTarget, Status(SimdTarget));

// partitions/asset_id.h
static_assert(std::is_same_v<AssetId, NameHash>);
static_assert(std::is_same_v<PartitionId, NameHash>);

// partitions/asset_reader.h
CONSTRUCTOR(AssetReader, Span<const uint8_t>);
METHOD(const AssetReader, version, uint32_t());
METHOD(AssetReader, Resolve, const void*(AssetId, NameHash));
METHOD(const AssetReader, status, Status());
METHOD(const AssetReader, has_more, bool());
METHOD(const AssetReader, Finish, Status());

// partitions/asset_type.h
CONSTANT(kTypeNameSize, size_t);
METHOD(const AssetType, Is, bool(NameHash));
FIELDS(Member<const char*>(&AssetType::name), Member<NameHash>(&AssetType::id),
       Member<uint32_t>(&AssetType::version), Member<uint32_t>(&AssetType::oldest_version),
       Member<uint32_t>(&AssetType::view_size),
       Member<Status (*)(void*, AssetReader&)>(&AssetType::load),
       Member<NameHash>(&AssetType::family));

// partitions/handle.h
FIELDS(Member<uint32_t>(&Handle<Mesh>::slot), Member<uint32_t>(&Handle<Mesh>::generation));

// partitions/index.h
CONSTANT(Index::kFileName, const char*);
CONSTRUCTOR(Index, Allocator&);
METHOD(Index, Load, Status(Span<const uint8_t>));
METHOD(Index, Load, Status(Stream&));
METHOD(const Index, partitions, Span<const PartitionInfo>());
METHOD(const Index, Find, const PartitionInfo*(PartitionId));

// partitions/load_failure.h
FIELDS(Member<char[32]>(&LoadFailure::type), Member<AssetId>(&LoadFailure::asset));

// partitions/loader.h
CONSTRUCTOR(PreparedPartition);
METHOD(const PreparedPartition, empty, bool());
METHOD(const PreparedPartition, asset_count, size_t());
METHOD(PreparedPartition, Reset, void());
METHOD(PreparedPartition, Read, Status(Stream&, size_t));
METHOD(const PreparedPartition, bytes_left, size_t());
METHOD(PartitionFiles, Open, Stream*(const PartitionInfo&));
CONSTRUCTOR(PreparedReload);
METHOD(const PreparedReload, empty, bool());
METHOD(const PreparedReload, asset_count, size_t());
METHOD(PreparedReload, Reset, void());
CONSTRUCTOR(Loader, Allocator&, const TypeRegistry&);
METHOD(Loader, Load, Status(const PartitionInfo&, Stream&, LoadFailure*));
METHOD(Loader, Load, Status(const PartitionInfo&, Stream&));
METHOD(Loader, Load, Status(Span<const uint8_t>, LoadFailure*));
METHOD(Loader, Load, Status(Span<const uint8_t>));
METHOD(const Loader, Prepare,
       Status(const PartitionInfo&, Stream&, PreparedPartition*, LoadFailure*));
METHOD(const Loader, Prepare, Status(const PartitionInfo&, Stream&, PreparedPartition*));
METHOD(const Loader, Begin, Status(const PartitionInfo&, PreparedPartition*, LoadFailure*));
METHOD(const Loader, Begin, Status(const PartitionInfo&, PreparedPartition*));
METHOD(const Loader, Finish, Status(PreparedPartition&, LoadFailure*));
METHOD(const Loader, Finish, Status(PreparedPartition&));
METHOD(const Loader, Prepare, Status(Span<const uint8_t>, PreparedPartition*, LoadFailure*));
METHOD(const Loader, Prepare, Status(Span<const uint8_t>, PreparedPartition*));
METHOD(const Loader, MemoryNeeded, Status(const PartitionInfo&, uint64_t*, LoadFailure*));
METHOD(const Loader, MemoryNeeded, Status(const PartitionInfo&, uint64_t*));
METHOD(Loader, Reserve, Status(size_t));
METHOD(Loader, Commit, Status(PreparedPartition&));
METHOD(Loader, Unload, Status(PartitionId));
METHOD(Loader, Reload, Status(const Index&, PartitionFiles&, LoadFailure*));
METHOD(Loader, Reload, Status(const Index&, PartitionFiles&));
METHOD(const Loader, PrepareReload,
       Status(const Index&, PartitionFiles&, PreparedReload*, LoadFailure*));
METHOD(const Loader, PrepareReload, Status(const Index&, PartitionFiles&, PreparedReload*));
METHOD(Loader, Commit, Status(PreparedReload&));
METHOD(const Loader, IsLoaded, bool(PartitionId));
METHOD(const Loader, asset_count, size_t());
METHOD(const Loader, changes, uint64_t());
METHOD(const Loader, SerialOf, uint64_t(AssetId));

// partitions/partition_info.h
CONSTANT(kNoPartition, PartitionId);
CONSTANT(kPartitionAlignment, size_t);
FIELDS(Member<char[32]>(&TypeCount::name), Member<uint32_t>(&TypeCount::version),
       Member<uint32_t>(&TypeCount::count));
METHOD(const PartitionInfo, asset_count, uint64_t());
FIELDS(Member<PartitionId>(&PartitionInfo::id), Member<PartitionId>(&PartitionInfo::parent),
       Member<char[32]>(&PartitionInfo::file), Member<uint64_t>(&PartitionInfo::size),
       Member<uint64_t>(&PartitionInfo::checksum),
       Member<Span<const TypeCount>>(&PartitionInfo::types),
       Member<uint64_t>(&PartitionInfo::names_checksum), Member<size_t>(&PartitionInfo::alignment));

// partitions/reference_list.h
CONSTRUCTOR(ReferenceList<Mesh>);
METHOD(const ReferenceList<Mesh>, size, size_t());
METHOD(const ReferenceList<Mesh>, empty, bool());
METHOD(const ReferenceList<Mesh>, ids, Span<const AssetId>());
METHOD(const ReferenceList<Mesh>, operator[], const Mesh*(size_t));

// partitions/type_registry.h
static_assert(std::is_same_v<RuntimeModule, Span<const AssetType* const>>);
CONSTANT(TypeRegistry::kCapacity, size_t);
METHOD(TypeRegistry, Add, Status(const AssetType&));
METHOD(TypeRegistry, Add, Status(RuntimeModule));
METHOD(const TypeRegistry, Find, const AssetType*(NameHash));

// animation/channel_type.h
ENUM(ChannelType, kFloat, kWeight, kTranslation, kScale, kRotation, kRotationTranslation,
     kScaleRotationTranslation);
FUNCTION(IsValue, bool(ChannelType));
FUNCTION(IsTransform, bool(ChannelType));
FUNCTION(HasTranslation, bool(ChannelType));
FUNCTION(HasRotation, bool(ChannelType));
FUNCTION(HasScale, bool(ChannelType));

// animation/event.h
ENUM(EventKind, kInstant, kBegin, kEnd, kInterrupted, kFinished, kStopped);
FIELDS(Member<NameHash>(&Event::name), Member<AssetId>(&Event::clip), Member<Ticks>(&Event::time),
       Member<NameHash>(&Event::text), Member<float>(&Event::number), Member<float>(&Event::weight),
       Member<uint32_t>(&Event::index), Member<EventKind>(&Event::kind));

// animation/ground.h
FIELDS(Member<double>(&GroundQuery::x), Member<double>(&GroundQuery::y),
       Member<double>(&GroundQuery::z), Member<double>(&GroundQuery::height),
       Member<Float3>(&GroundQuery::normal), Member<uint32_t>(&GroundQuery::has_ground));
FIELDS(Member<Float3>(&GroundPlane::point), Member<Float3>(&GroundPlane::normal),
       Member<bool>(&GroundPlane::exists));

// animation/mesh_binding.h
FUNCTION(BindJoints, Status(const Skeleton&, Span<const NameHash>, Span<uint16_t>));
FUNCTION(ReadMorphWeights, Status(const Channels&, ConstPose, Span<const NameHash>, Span<float>));

// animation/playhead.h
FIELDS(Member<Ticks>(&Playhead::time), Member<int64_t>(&Playhead::arrival));
FIELDS(Member<int64_t>(&Phase::segment), Member<double>(&Phase::fraction));

// animation/pose.h
FUNCTION(PoseStorageSize, size_t(size_t, size_t));
FUNCTION(PoseStorageSize, size_t(size_t));
METHOD(const PoseShape, channel_count, int());
METHOD(const PoseShape, storage_size, size_t());
FIELDS(Member<uint64_t>(&PoseShape::channels_hash), Member<uint16_t>(&PoseShape::transform_count),
       Member<uint16_t>(&PoseShape::value_count));
CONSTRUCTOR(ConstPose);
CONSTRUCTOR(ConstPose, const PoseShape&, Span<const PoseStorage>);
METHOD(const ConstPose, valid, bool());
METHOD(const ConstPose, shape, const PoseShape&());
METHOD(const ConstPose, channels_hash, uint64_t());
METHOD(const ConstPose, GetTransform, Transform(int));
METHOD(const ConstPose, GetValue, float(int));
static_assert(std::is_base_of_v<ConstPose, Pose>);
CONSTRUCTOR(Pose);
CONSTRUCTOR(Pose, const PoseShape&, Span<PoseStorage>);
METHOD(const Pose, SetTransform, Status(int, const Transform&));
METHOD(const Pose, SetValue, Status(int, float));
METHOD(const Pose, SetIdentity, void());
METHOD(const Pose, CopyFrom, Status(ConstPose));

// animation/posed_skeleton.h
FIELDS(Member<const Skeleton*>(&PosedSkeleton::skeleton), Member<Pose>(&PosedSkeleton::pose),
       Member<Span<Matrix>>(&PosedSkeleton::model),
       Member<Span<const Float3>>(&PosedSkeleton::joint_scales));

// animation/root_motion.h
FIELDS(Member<Float3>(&RootMotion::translation), Member<float>(&RootMotion::yaw));
FUNCTION(Then, RootMotion(const RootMotion&, const RootMotion&));
FIELDS(Member<double>(&Location::x), Member<double>(&Location::y), Member<double>(&Location::z),
       Member<Quaternion>(&Location::rotation));
FUNCTION(Moved, Location(const Location&, const RootMotion&));
FUNCTION(MotionBetween, RootMotion(const Location&, const Location&));
FUNCTION(ToMatrix, Matrix(const Location&));

// animation/vertices.h
METHOD(const ConstVertices, subspan, ConstVertices(size_t, size_t));
FIELDS(Member<StridedSpan<const Float3>>(&ConstVertices::positions),
       Member<StridedSpan<const Float3>>(&ConstVertices::normals),
       Member<StridedSpan<const Float4>>(&ConstVertices::tangents));
METHOD(const Vertices, subspan, Vertices(size_t, size_t));
FIELDS(Member<StridedSpan<Float3>>(&Vertices::positions),
       Member<StridedSpan<Float3>>(&Vertices::normals),
       Member<StridedSpan<Float4>>(&Vertices::tangents));
FIELDS(Member<Span<const uint32_t>>(&MorphTargets::starts),
       Member<Span<const uint32_t>>(&MorphTargets::vertices),
       Member<Span<const Float3>>(&MorphTargets::positions),
       Member<Span<const Float3>>(&MorphTargets::normals),
       Member<Span<const Float3>>(&MorphTargets::tangents));

// animation/wrap.h
ENUM(Wrap, kAsPacked, kClamp, kLoop, kPingPong);

// animation/actors/actor.h
FIELDS(Member<NameHash>(&MachineState::name), Member<Ticks>(&MachineState::time),
       Member<float>(&MachineState::weight));
FIELDS(Member<Ticks>(&SlotOptions::fade_in), Member<Ticks>(&SlotOptions::fade_out),
       Member<float>(&SlotOptions::speed), Member<bool>(&SlotOptions::holds));
FIELDS(Member<const Mesh*>(&ActorMesh::mesh), Member<bool>(&ActorMesh::is_visible));
FIELDS(Member<Location>(&BodyMotion::location), Member<Float3>(&BodyMotion::velocity),
       Member<Float3>(&BodyMotion::angular_velocity));
CONSTRUCTOR(Actor);
CONSTRUCTOR(Actor, Actor&&);
METHOD(Actor, Create, Status(const Blueprint&, Allocator&, uint64_t));
METHOD(Actor, Create, Status(const Blueprint&, Allocator&));
METHOD(Actor, Destroy, void());
METHOD(Actor, Refresh, Status());
METHOD(const Actor, status, Status());
METHOD(Actor, Update, Status(Ticks, Span<PoseStorage>));
METHOD(Actor, Advance, Status(Ticks));
METHOD(const Actor, root_motion, RootMotion());
METHOD(const Actor, events, Span<const Event>());
METHOD(const Actor, lost_events, uint32_t());
METHOD(Actor, Move, Status(const RootMotion&));
METHOD(Actor, UpdatePose, Status(Span<PoseStorage>));
METHOD(Actor, Evaluate, Status(Span<PoseStorage>, Pose*));
METHOD(Actor, ground_queries, Span<GroundQuery>());
METHOD(Actor, Ask, Status(ConstPose));
METHOD(Actor, Correct, Status(Pose, Span<PoseStorage>));
METHOD(Actor, ToModel, Status(ConstPose));
METHOD(Actor, SetParameter, Status(NameHash, float));
METHOD(Actor, SetParameter, Status(NameHash, Float3));
METHOD(const Actor, GetParameter, Float3(NameHash));
METHOD(Actor, Trigger, Status(NameHash));
METHOD(Actor, GetState, Status(AssetId, MachineState*));
METHOD(Actor, ForceState, Status(AssetId, NameHash, Ticks));
METHOD(Actor, ForceState, Status(AssetId, NameHash));
METHOD(Actor, GetProgress, Status(AssetId, Progress*));
METHOD(Actor, SetTime, Status(AssetId, Ticks));
METHOD(Actor, Play, Status(AssetId, AssetId, const SlotOptions&));
METHOD(Actor, Play, Status(AssetId, AssetId));
METHOD(Actor, Stop, Status(AssetId, Ticks));
METHOD(Actor, Stop, Status(AssetId));
METHOD(Actor, Playing, AssetId(AssetId));
METHOD(Actor, SetClipSet, Status(AssetId, Ticks));
METHOD(Actor, SetClipSet, Status(AssetId));
METHOD(Actor, GetUserChannel, Status(NameHash, Float4*));
METHOD(const Actor, location, Location());
METHOD(Actor, SetLocation, Status(const Location&));
METHOD(Actor, Carry, Status(const Location&));
METHOD(Actor, Teleport, Status(const Location&));
METHOD(Actor, Predict, Status(Ticks, Span<PoseStorage>, RootMotion*));
METHOD(Actor, Warp, Status(const Location&, Ticks, Span<PoseStorage>));
METHOD(Actor, SampleJoint, Status(int, Ticks, Span<PoseStorage>, Matrix*));
METHOD(Actor, GetBodyCount, size_t(AssetId));
METHOD(Actor, GetBodies, Status(AssetId, Span<BodyMotion>));
METHOD(Actor, SetBodies, Status(AssetId, Span<const Location>));
METHOD(Actor, SetDetail, Status(int, int));
METHOD(Actor, SetDetail, Status(int));
METHOD(const Actor, is_pose_due, bool());
METHOD(Actor, model, Span<const Matrix>());
METHOD(Actor, GetJoint, Status(int, Matrix*));
METHOD(Actor, GetValue, float(NameHash));
METHOD(Actor, Bounds, Box());
METHOD(Actor, SetJointScale, Status(int, Float3));
METHOD(const Actor, mesh_count, int());
METHOD(Actor, mesh, ActorMesh(int));
METHOD(Actor, ShowMesh, Status(NameHash, bool));
METHOD(Actor, Attach, Status(AssetId, NameHash, const Transform&));
METHOD(Actor, Attach, Status(AssetId));
METHOD(Actor, Detach, Status(AssetId, NameHash));
METHOD(Actor, Detach, Status(AssetId));
METHOD(Actor, MakePalette, Status(int, Span<float>, const PaletteFormat&));
METHOD(Actor, MakePalette, Status(int, Span<float>));
METHOD(Actor, GetMorphWeights, Status(int, Span<float>));
METHOD(const Actor, snapshot_size, size_t());
METHOD(const Actor, Save, Status(Span<uint8_t>));
METHOD(Actor, Restore, Status(Span<const uint8_t>));

// animation/actors/blueprint.h
FIELDS(Member<AssetId>(&BlueprintOptions::body), Member<AssetId>(&BlueprintOptions::controller),
       Member<Span<const NameHash>>(&BlueprintOptions::parameters),
       Member<Span<const AssetId>>(&BlueprintOptions::details),
       Member<Span<const AssetId>>(&BlueprintOptions::transformations),
       Member<uint32_t>(&BlueprintOptions::event_capacity),
       Member<uint32_t>(&BlueprintOptions::attachment_capacity),
       Member<bool>(&BlueprintOptions::sweeps), Member<AssetId>(&BlueprintOptions::retargeter));
CONSTRUCTOR(Blueprint, Allocator&, const Loader&);
METHOD(Blueprint, Bind, Status(const BlueprintOptions&));
METHOD(Blueprint, Refresh, Status());
METHOD(const Blueprint, status, Status());
METHOD(const Blueprint, skeleton, const Skeleton*());
METHOD(const Blueprint, character, const Character*());
METHOD(const Blueprint, parameters, Span<const NameHash>());
METHOD(const Blueprint, scratch_size, size_t());

// animation/actors/crowd_job.h
METHOD(const CrowdJob, Run, Status());
FIELDS(Member<Span<Actor* const>>(&CrowdJob::actors), Member<Ticks>(&CrowdJob::step),
       Member<size_t>(&CrowdJob::part), Member<size_t>(&CrowdJob::part_count),
       Member<Span<PoseStorage>>(&CrowdJob::scratch));

// animation/actors/stage.h
FIELDS(Member<NameHash>(&Input::control), Member<float>(&Input::value));
CONSTRUCTOR(Stage, Allocator&, const Loader&);
METHOD(Stage, Open, Status(AssetId, uint64_t));
METHOD(Stage, Open, Status(AssetId));
METHOD(Stage, Close, void());
METHOD(Stage, Refresh, Status());
METHOD(Stage, Update, Status(Span<const Input>, Ticks, Span<PoseStorage>));
METHOD(Stage, Drive, Status(Span<const Input>, Ticks));
METHOD(const Stage, actors, Span<Actor* const>());
METHOD(const Stage, FindActor, Actor*(NameHash));
METHOD(const Stage, blueprint, const Blueprint*(size_t));
METHOD(const Stage, scratch_size, size_t());
METHOD(const Stage, snapshot_size, size_t());
METHOD(const Stage, Save, Status(Span<uint8_t>));
METHOD(Stage, Restore, Status(Span<const uint8_t>));

// animation/assets/animation.h
FIELDS(Member<NameHash>(&ClipEvent::name), Member<Ticks>(&ClipEvent::time),
       Member<Ticks>(&ClipEvent::duration), Member<const char*>(&ClipEvent::text),
       Member<float>(&ClipEvent::number));
static_assert(std::is_base_of_v<Controller, Animation>);
CONSTANT(Animation::kTypeName, const char*);
METHOD(Animation, Load, Status(AssetReader&));
METHOD(const Animation, duration, Ticks());
METHOD(const Animation, wrap, Wrap());
METHOD(const Animation, channels_hash, uint64_t());
METHOD(const Animation, pose_shape, PoseShape());
METHOD(const Animation, has_root_motion, bool());
METHOD(const Animation, sync_points, Span<const Ticks>());
METHOD(const Animation, event_count, int());
METHOD(const Animation, event, ClipEvent(int));

// animation/assets/channels.h
CONSTANT(kNoChannel, int);
CONSTANT(Channels::kTypeName, const char*);
METHOD(Channels, Load, Status(AssetReader&));
METHOD(const Channels, count, int());
METHOD(const Channels, hash, uint64_t());
METHOD(const Channels, pose_shape, const PoseShape&());
METHOD(const Channels, Find, int(NameHash));
METHOD(const Channels, name, NameHash(int));
METHOD(const Channels, type, ChannelType(int));

// animation/assets/character.h
CONSTANT(kNoMesh, int);
CONSTANT(Character::kTypeName, const char*);
METHOD(Character, Load, Status(AssetReader&));
METHOD(const Character, skeleton, const Skeleton&());
METHOD(const Character, mesh_count, int());
METHOD(const Character, mesh, const Mesh&(int));
METHOD(const Character, FindMesh, int(NameHash));
METHOD(const Character, has_joint_scales, bool());
METHOD(const Character, GetJointScales, Status(Span<Float3>));

// animation/assets/controller.h
CONSTANT(Progress::kEndless, Ticks);
FIELDS(Member<Ticks>(&Progress::time), Member<Ticks>(&Progress::duration),
       Member<bool>(&Progress::loops));
CONSTANT(Controller::kTypeName, const char*);
METHOD(const Controller, is_additive, bool());

// animation/assets/data.h
CONSTANT(Data::kTypeName, const char*);
METHOD(Data, Load, Status(AssetReader&));
METHOD(const Data, bytes, Span<const uint8_t>());

// animation/assets/group.h
CONSTANT(Group::kTypeName, const char*);
METHOD(Group, Load, Status(AssetReader&));
METHOD(const Group, members, Span<const AssetId>());

// animation/assets/mask.h
CONSTANT(Mask::kTypeName, const char*);
METHOD(Mask, Load, Status(AssetReader&));
METHOD(const Mask, channels_hash, uint64_t());
METHOD(const Mask, weights, Span<const float>());

// animation/assets/mesh.h
FIELDS(Member<const char*>(&Material::name), Member<Float4>(&Material::base_color),
       Member<const Texture*>(&Material::texture), Member<bool>(&Material::double_sided));
METHOD(const MeshPart, vertices, ConstVertices());
FIELDS(Member<Span<const Float3>>(&MeshPart::positions),
       Member<Span<const Float3>>(&MeshPart::normals),
       Member<Span<const Float4>>(&MeshPart::tangents), Member<Span<const Float2>>(&MeshPart::uvs),
       Member<Span<const uint32_t>>(&MeshPart::indices), Member<int>(&MeshPart::influences),
       Member<Span<const uint16_t>>(&MeshPart::joints),
       Member<Span<const float>>(&MeshPart::weights),
       Member<MorphTargets>(&MeshPart::morph_targets), Member<Material>(&MeshPart::material));
CONSTANT(Mesh::kTypeName, const char*);
METHOD(Mesh, Load, Status(AssetReader&));
METHOD(const Mesh, name, NameHash());
METHOD(const Mesh, joint_names, Span<const NameHash>());
METHOD(const Mesh, inverse_binds, Span<const Matrix>());
METHOD(const Mesh, joint_bounds, Span<const Box>());
METHOD(const Mesh, morph_channels, Span<const NameHash>());
METHOD(const Mesh, part_count, int());
METHOD(const Mesh, part, MeshPart(int));

// animation/assets/retargeter.h
CONSTANT(Retargeter::kTypeName, const char*);
METHOD(Retargeter, Load, Status(AssetReader&));
METHOD(const Retargeter, source_shape, const PoseShape&());
METHOD(const Retargeter, target_shape, const PoseShape&());
METHOD(const Retargeter, source_rest_pose, const ConstPose&());
METHOD(const Retargeter, scale, float());

// animation/assets/skeleton.h
CONSTANT(kNoJoint, int);
CONSTANT(Skeleton::kTypeName, const char*);
METHOD(Skeleton, Load, Status(AssetReader&));
METHOD(const Skeleton, channels, const Channels&());
METHOD(const Skeleton, channels_hash, uint64_t());
METHOD(const Skeleton, pose_shape, const PoseShape&());
METHOD(const Skeleton, rest_pose, const ConstPose&());
METHOD(const Skeleton, joint_count, int());
METHOD(const Skeleton, FindJoint, int(NameHash));
METHOD(const Skeleton, joint_name, NameHash(int));
METHOD(const Skeleton, parent, int(int));
METHOD(const Skeleton, channel, int(int));
METHOD(const Skeleton, rest_transform, Transform(int));

// animation/assets/texture.h
CONSTANT(Texture::kTypeName, const char*);
METHOD(Texture, Load, Status(AssetReader&));
METHOD(const Texture, mime_type, const char*());
METHOD(const Texture, bytes, Span<const uint8_t>());

// animation/assets/transformation.h
CONSTANT(Transformation::kTypeName, const char*);

// animation/jobs/aim_job.h
METHOD(const AimJob, Run, Status());
FIELDS(Member<PosedSkeleton>(&AimJob::body), Member<int>(&AimJob::joint),
       Member<Float3>(&AimJob::target), Member<Float3>(&AimJob::forward),
       Member<Float3>(&AimJob::offset), Member<Float3>(&AimJob::up), Member<Float3>(&AimJob::pole),
       Member<float>(&AimJob::twist), Member<float>(&AimJob::weight),
       Member<bool*>(&AimJob::reached));

// animation/jobs/attitude_job.h
FIELDS(Member<int>(&PostureJoint::joint), Member<Float3>(&PostureJoint::turn),
       Member<Float3>(&PostureJoint::offset));
FIELDS(Member<int>(&PostureLeg::hip), Member<int>(&PostureLeg::knee),
       Member<int>(&PostureLeg::ankle), Member<Float3>(&PostureLeg::hinge));
CONSTANT(AttitudeJob::kMaxLegs, size_t);
METHOD(const AttitudeJob, Run, Status());
FIELDS(Member<PosedSkeleton>(&AttitudeJob::body),
       Member<Span<const PostureJoint>>(&AttitudeJob::posture), Member<int>(&AttitudeJob::pelvis),
       Member<Span<const PostureLeg>>(&AttitudeJob::legs), Member<float>(&AttitudeJob::weight));

// animation/jobs/blend_job.h
CONSTANT(BlendLayer::kMaxWeight, float);
FIELDS(Member<ConstPose>(&BlendLayer::pose), Member<float>(&BlendLayer::weight),
       Member<Span<const float>>(&BlendLayer::channel_weights));
METHOD(const BlendJob, Run, Status());
FIELDS(Member<Span<const BlendLayer>>(&BlendJob::layers),
       Member<Span<const BlendLayer>>(&BlendJob::additive_layers),
       Member<ConstPose>(&BlendJob::rest), Member<float>(&BlendJob::threshold),
       Member<Pose>(&BlendJob::output));

// animation/jobs/blend_weights_job.h
ENUM(BlendGeometry, kLine, kPlane, kWrapped, kPolar);
CONSTANT(BlendWeightsJob::kMaxPoints, size_t);
METHOD(const BlendWeightsJob, Run, Status());
FIELDS(Member<Span<const Float2>>(&BlendWeightsJob::points),
       Member<Float2>(&BlendWeightsJob::position),
       Member<BlendGeometry>(&BlendWeightsJob::geometry), Member<float>(&BlendWeightsJob::period),
       Member<Span<float>>(&BlendWeightsJob::weights));

// animation/jobs/foot_planting_job.h
FIELDS(Member<int>(&Leg::hip), Member<int>(&Leg::knee), Member<int>(&Leg::ankle),
       Member<int>(&Leg::toes), Member<float>(&Leg::ankle_height),
       Member<float>(&Leg::toes_height));
ENUM(FootContact, kNone, kHeel, kToes);
FIELDS(Member<FootContact>(&FootState::contact));
CONSTANT(FootPlantingJob::kMaxLegs, size_t);
METHOD(const FootPlantingJob, Run, Status());
FIELDS(Member<PosedSkeleton>(&FootPlantingJob::body),
       Member<Span<const Leg>>(&FootPlantingJob::legs), Member<int>(&FootPlantingJob::pelvis),
       Member<Span<const GroundPlane>>(&FootPlantingJob::grounds),
       Member<Ticks>(&FootPlantingJob::step), Member<Transform>(&FootPlantingJob::moved),
       Member<float>(&FootPlantingJob::contact_height),
       Member<float>(&FootPlantingJob::contact_speed), Member<float>(&FootPlantingJob::max_slip),
       Member<float>(&FootPlantingJob::max_step), Member<float>(&FootPlantingJob::max_tilt),
       Member<Ticks>(&FootPlantingJob::smoothing), Member<float>(&FootPlantingJob::weight),
       Member<Span<FootState>>(&FootPlantingJob::feet));

// animation/jobs/full_body_ik_job.h
FIELDS(Member<float>(&AngleRange::min), Member<float>(&AngleRange::max));
ENUM(RangeOrigin, kRest, kPose);
FIELDS(Member<int>(&IkJoint::joint), Member<Float3>(&IkJoint::bone),
       Member<Float3>(&IkJoint::hinge), Member<AngleRange>(&IkJoint::twist),
       Member<AngleRange>(&IkJoint::bend), Member<AngleRange>(&IkJoint::tilt),
       Member<RangeOrigin>(&IkJoint::origin), Member<Quaternion>(&IkJoint::neutral),
       Member<Float3>(&IkJoint::travel), Member<float>(&IkJoint::mobility));
FIELDS(Member<int>(&IkEffector::joint), Member<Float3>(&IkEffector::target),
       Member<float>(&IkEffector::weight), Member<Quaternion>(&IkEffector::rotation),
       Member<float>(&IkEffector::rotation_weight), Member<bool>(&IkEffector::is_anchor));
CONSTANT(FullBodyIkJob::kMaxJoints, size_t);
CONSTANT(FullBodyIkJob::kMaxEffectors, size_t);
CONSTANT(FullBodyIkJob::kMaxIterations, int);
METHOD(FullBodyIkJob, ScratchSize, size_t(size_t, size_t));
METHOD(FullBodyIkJob, StateSize, size_t(size_t, size_t));
METHOD(const FullBodyIkJob, Run, Status());
FIELDS(Member<PosedSkeleton>(&FullBodyIkJob::body),
       Member<Span<const IkJoint>>(&FullBodyIkJob::joints),
       Member<Span<const IkEffector>>(&FullBodyIkJob::effectors),
       Member<float>(&FullBodyIkJob::weight), Member<int>(&FullBodyIkJob::iterations),
       Member<Span<float>>(&FullBodyIkJob::state), Member<Ticks>(&FullBodyIkJob::step),
       Member<Span<PoseStorage>>(&FullBodyIkJob::scratch), Member<float*>(&FullBodyIkJob::miss));

// animation/jobs/head_tracking_job.h
ENUM(GazeLimits, kFromBody, kFromPose);
FIELDS(Member<Float3>(&GazeState::direction), Member<float>(&GazeState::attention));
CONSTANT(HeadTrackingJob::kMaxYaw, float);
CONSTANT(HeadTrackingJob::kMaxPitch, float);
METHOD(const HeadTrackingJob, Run, Status());
FIELDS(Member<PosedSkeleton>(&HeadTrackingJob::body),
       Member<Span<const int>>(&HeadTrackingJob::joints),
       Member<Span<const float>>(&HeadTrackingJob::shares),
       Member<Float3>(&HeadTrackingJob::target), Member<Float3>(&HeadTrackingJob::forward),
       Member<Float3>(&HeadTrackingJob::offset), Member<float>(&HeadTrackingJob::max_yaw),
       Member<float>(&HeadTrackingJob::max_pitch),
       Member<GazeLimits>(&HeadTrackingJob::limits_from), Member<Ticks>(&HeadTrackingJob::step),
       Member<Transform>(&HeadTrackingJob::moved), Member<Ticks>(&HeadTrackingJob::smoothing),
       Member<float>(&HeadTrackingJob::weight), Member<GazeState*>(&HeadTrackingJob::state));

// animation/jobs/inertialize_job.h
METHOD(const InertializeJob, Run, Status());
FIELDS(Member<ConstPose>(&InertializeJob::before_last), Member<ConstPose>(&InertializeJob::last),
       Member<Ticks>(&InertializeJob::gap), Member<Ticks>(&InertializeJob::since_last),
       Member<Ticks>(&InertializeJob::since_cut), Member<Ticks>(&InertializeJob::duration),
       Member<Pose>(&InertializeJob::pose),
       Member<Span<const float>>(&InertializeJob::channel_shares));

// animation/jobs/local_to_model_job.h
METHOD(const LocalToModelJob, Run, Status());
FIELDS(Member<const Skeleton*>(&LocalToModelJob::skeleton),
       Member<ConstPose>(&LocalToModelJob::pose), Member<const Matrix*>(&LocalToModelJob::root),
       Member<Span<const Float3>>(&LocalToModelJob::joint_scales),
       Member<int>(&LocalToModelJob::from), Member<int>(&LocalToModelJob::to),
       Member<Span<Matrix>>(&LocalToModelJob::output));

// animation/jobs/morph_job.h
METHOD(const MorphJob, Run, Status());
FIELDS(Member<MorphTargets>(&MorphJob::targets), Member<Span<const float>>(&MorphJob::weights),
       Member<ConstVertices>(&MorphJob::input), Member<Vertices>(&MorphJob::output));

// animation/jobs/palette_job.h
ENUM(MatrixLayout, k4x4ByColumns, k4x4ByRows, k3x4ByColumns, k3x4ByRows);
FUNCTION(FloatCount, size_t(MatrixLayout));
ENUM(SignedAxis, kX, kY, kZ, kMinusX, kMinusY, kMinusZ);
FIELDS(Member<SignedAxis>(&Convention::x), Member<SignedAxis>(&Convention::y),
       Member<SignedAxis>(&Convention::z), Member<float>(&Convention::units_per_meter));
CONSTANT(kYUpLeftHanded, Convention);
CONSTANT(kZUpRightHanded, Convention);
CONSTANT(kZUpLeftHanded, Convention);
FIELDS(Member<Convention>(&PaletteFormat::convention), Member<MatrixLayout>(&PaletteFormat::layout),
       Member<size_t>(&PaletteFormat::stride));
METHOD(const PaletteJob, Run, Status());
FIELDS(Member<Span<const Matrix>>(&PaletteJob::model),
       Member<Span<const uint16_t>>(&PaletteJob::joints),
       Member<Span<const Matrix>>(&PaletteJob::inverse_binds),
       Member<PaletteFormat>(&PaletteJob::format), Member<bool>(&PaletteJob::mesh_is_converted),
       Member<Span<float>>(&PaletteJob::output));
FUNCTION(AsFloats, Span<float>(Span<Matrix>));

// animation/jobs/play_job.h
FIELDS(Member<Ticks>(&PlayResult::sample_time), Member<RootMotion>(&PlayResult::root_motion),
       Member<size_t>(&PlayResult::event_count), Member<size_t>(&PlayResult::lost_events),
       Member<bool>(&PlayResult::has_ended));
METHOD(const PlayJob, Run, Status());
FIELDS(Member<const Animation*>(&PlayJob::animation), Member<Ticks>(&PlayJob::step),
       Member<Wrap>(&PlayJob::wrap), Member<Playhead*>(&PlayJob::playhead),
       Member<Span<Event>>(&PlayJob::events), Member<PlayResult*>(&PlayJob::result));

// animation/jobs/ragdoll_job.h
FIELDS(Member<int>(&RagdollBody::joint), Member<Transform>(&RagdollBody::offset),
       Member<Transform>(&RagdollBody::transform));
CONSTANT(RagdollJob::kMaxBodies, size_t);
METHOD(const RagdollJob, Run, Status());
FIELDS(Member<PosedSkeleton>(&RagdollJob::body),
       Member<Span<const RagdollBody>>(&RagdollJob::bodies), Member<float>(&RagdollJob::weight));
FUNCTION(PlaceRagdollBody, Transform(const Matrix&, const Transform&));

// animation/jobs/retarget_job.h
METHOD(const RetargetJob, Run, Status());
FIELDS(Member<const Retargeter*>(&RetargetJob::retargeter), Member<ConstPose>(&RetargetJob::source),
       Member<Pose>(&RetargetJob::output));

// animation/jobs/sample_job.h
METHOD(const SampleJob, Run, Status());
FIELDS(Member<const Animation*>(&SampleJob::animation), Member<Ticks>(&SampleJob::time),
       Member<ConstPose>(&SampleJob::rest), Member<Pose>(&SampleJob::output));

// animation/jobs/skinning_job.h
ENUM(NormalMode, kFast, kUnit, kAnyScale);
METHOD(const SkinningJob, Run, Status());
FIELDS(Member<Span<const Matrix>>(&SkinningJob::palette), Member<int>(&SkinningJob::influences),
       Member<Span<const uint16_t>>(&SkinningJob::joints),
       Member<Span<const float>>(&SkinningJob::weights),
       Member<size_t>(&SkinningJob::joints_stride), Member<size_t>(&SkinningJob::weights_stride),
       Member<ConstVertices>(&SkinningJob::input), Member<NormalMode>(&SkinningJob::normal_mode),
       Member<Vertices>(&SkinningJob::output));

// animation/jobs/spring_job.h
ENUM(SpringCollider::Shape, kSphere, kCapsule, kPlane);
FIELDS(Member<SpringCollider::Shape>(&SpringCollider::shape), Member<int>(&SpringCollider::joint),
       Member<Float3>(&SpringCollider::point), Member<Float3>(&SpringCollider::end),
       Member<Float3>(&SpringCollider::normal), Member<float>(&SpringCollider::radius));
CONSTANT(SpringJob::kMaxJoints, size_t);
CONSTANT(SpringJob::kMaxColliders, size_t);
CONSTANT(SpringJob::kMaxStiffness, float);
CONSTANT(SpringJob::kMaxDamping, float);
CONSTANT(SpringJob::kMaxDrag, float);
CONSTANT(SpringJob::kSmallestMaxAngle, float);
METHOD(SpringJob, StateSize, size_t(size_t, size_t));
METHOD(const SpringJob, Run, Status());
FIELDS(Member<PosedSkeleton>(&SpringJob::body), Member<Span<const int>>(&SpringJob::joints),
       Member<Float3>(&SpringJob::tip), Member<float>(&SpringJob::stiffness),
       Member<float>(&SpringJob::damping), Member<float>(&SpringJob::drag),
       Member<float>(&SpringJob::max_angle), Member<Float3>(&SpringJob::gravity),
       Member<Float3>(&SpringJob::wind), Member<Span<const SpringCollider>>(&SpringJob::colliders),
       Member<float>(&SpringJob::radius), Member<Ticks>(&SpringJob::step),
       Member<Transform>(&SpringJob::moved), Member<float>(&SpringJob::inertia),
       Member<float>(&SpringJob::weight), Member<Span<Float3>>(&SpringJob::state));

// animation/jobs/sync_job.h
FIELDS(Member<const Animation*>(&SyncedClip::animation), Member<float>(&SyncedClip::weight));
METHOD(const SyncJob, Run, Status());
FIELDS(Member<Span<const SyncedClip>>(&SyncJob::clips), Member<Ticks>(&SyncJob::step),
       Member<Phase*>(&SyncJob::phase), Member<Span<Ticks>>(&SyncJob::times),
       Member<bool>(&SyncJob::restarts), Member<Span<Ticks>>(&SyncJob::sample_times));

// animation/jobs/two_bone_ik_job.h
METHOD(const TwoBoneIkJob, Run, Status());
FIELDS(Member<PosedSkeleton>(&TwoBoneIkJob::body), Member<int>(&TwoBoneIkJob::start),
       Member<int>(&TwoBoneIkJob::middle), Member<int>(&TwoBoneIkJob::end),
       Member<Float3>(&TwoBoneIkJob::target), Member<Float3>(&TwoBoneIkJob::pole),
       Member<float>(&TwoBoneIkJob::twist), Member<float>(&TwoBoneIkJob::softness),
       Member<float>(&TwoBoneIkJob::weight), Member<Float3>(&TwoBoneIkJob::hinge),
       Member<bool*>(&TwoBoneIkJob::reached));

// animation/jobs/user_channel_job.h
METHOD(const UserChannelJob, Run, Status());
FIELDS(Member<const Animation*>(&UserChannelJob::animation),
       Member<NameHash>(&UserChannelJob::channel), Member<Ticks>(&UserChannelJob::time),
       Member<Float4*>(&UserChannelJob::output));

// animation/jobs/warp_job.h
METHOD(const WarpJob, Run, Status());
FIELDS(Member<RootMotion>(&WarpJob::step), Member<RootMotion>(&WarpJob::remaining),
       Member<RootMotion>(&WarpJob::target), Member<float>(&WarpJob::time_share),
       Member<RootMotion*>(&WarpJob::output));

// animation/modules/core_types.h
FUNCTION(CoreTypes, RuntimeModule());

// animation/modules/standard_types.h
FUNCTION(StandardTypes, RuntimeModule());

// platform/default_allocator.h
FUNCTION(DefaultAllocator, Allocator&());
FUNCTION(SetDefaultAllocator, Allocator&(Allocator*));

// platform/file_stream.h
static_assert(std::is_base_of_v<Stream, FileStream>);
ENUM(FileStream::Mode, kRead, kWrite);
CONSTRUCTOR(FileStream);
CONSTRUCTOR(FileStream, const char*, FileStream::Mode);
CONSTRUCTOR(FileStream, const char*);
METHOD(FileStream, Open, Status(const char*, FileStream::Mode));
METHOD(FileStream, Open, Status(const char*));
METHOD(FileStream, Close, Status());

// platform/options.h
FIELDS(Member<std::string>(&ProgramInfo::usage), Member<std::string>(&ProgramInfo::version));
FIELDS(Member<std::optional<int>>(&CommandLine::exit_code),
       Member<std::string>(&CommandLine::message),
       Member<std::vector<std::string>>(&CommandLine::arguments));
METHOD(OptionSet, Global, OptionSet&());
CONSTRUCTOR(OptionSet);
METHOD(OptionSet, Parse, CommandLine(int, const char* const*, const ProgramInfo&));
METHOD(OptionSet, Parse, CommandLine(int, const char* const*));
FUNCTION(ParseOptions, CommandLine(int, const char* const*, const ProgramInfo&));
FUNCTION(ParseOptions, CommandLine(int, const char* const*));
FIELDS(Member<int>(&OptionSettings<int>::default_value),
       Member<bool>(&OptionSettings<int>::required),
       Member<const char* (*)(const int&)>(&OptionSettings<int>::validator),
       Member<OptionSet*>(&OptionSettings<int>::set));
CONSTRUCTOR(Option<int>, std::string, std::string, OptionSettings<int>);
CONSTRUCTOR(Option<int>, std::string, std::string);
METHOD(const Option<int>, value, const int&());
METHOD(const Option<int>, given, bool());

// platform/std_allocator.h
CONSTRUCTOR(StdAllocator<int>);
CONSTRUCTOR(StdAllocator<int>, Allocator&);
METHOD(StdAllocator<int>, allocate, int*(std::size_t));
METHOD(StdAllocator<int>, deallocate, void(int*, std::size_t));
METHOD(const StdAllocator<int>, allocator, Allocator&());

// platform/android/asset_stream.h
static_assert(std::is_base_of_v<Stream, AssetStream>);
CONSTRUCTOR(AssetStream, AAsset*);

// platform/conformance/conformance.h
static_assert(std::is_same_v<conformance::Clock, uint64_t (*)()>);
FIELDS(Member<const char*>(&conformance::JobResult::name),
       Member<uint64_t>(&conformance::JobResult::hash),
       Member<uint32_t>(&conformance::JobResult::frames),
       Member<uint64_t>(&conformance::JobResult::nanoseconds));
CONSTANT(conformance::Report::kMaxJobs, size_t);
FIELDS(Member<uint64_t>(&conformance::Report::hash), Member<SimdTarget>(&conformance::Report::simd),
       Member<uint32_t>(&conformance::Report::clips),
       Member<conformance::JobResult[32]>(&conformance::Report::jobs),
       Member<size_t>(&conformance::Report::job_count));
FUNCTION(conformance::Run,
         Status(Allocator&, const Loader&, conformance::Clock, conformance::Report*));
FUNCTION(conformance::Run,
         Status(Allocator&, Span<const uint8_t>, conformance::Clock, conformance::Report*));
FUNCTION(conformance::Print, Status(const conformance::Report&, Stream&));

// Templates that runtime_test.cc does not call, and operators that are friends.
using Relation = bool (*)(const Item&, const Item&);
CONSTRUCTOR(Items, Item*, Item*);
METHOD(Items, insert, Items::iterator(Items::const_iterator, Item*, Item*));
METHOD(Items, assign, void(Item*, Item*));
METHOD(Items, remove_if, size_t(bool (*)(const Item&)));
METHOD(Items, unique, size_t(Relation));
METHOD(Items, merge, void(Items&, Relation));
METHOD(Items, sort, void(Relation));
METHOD(Allocator, template AllocateArray<int>, int*(size_t));
METHOD(Allocator, FreeArray, void(int*, size_t));
METHOD(OutputArchive, WriteArray, void(const int*, size_t));
METHOD(InputArchive, ReadArray, void(int*, size_t));
FUNCTION(StoreLittleEndian, void(int, void*));
FUNCTION(HashName, NameHash(const String&));
CONSTANT(kArchiveVersionOf<Item>, uint32_t);
CONSTANT(kArchiveTagOf<Item>, NameHash);
FUNCTION(operator<, bool(const Items&, const Items&));
FUNCTION(operator==, bool(const Items&, const Items&));
FUNCTION(operator<, bool(const String&, const char*));
FUNCTION(operator==, bool(const Vector<int>&, const Vector<int>&));
FUNCTION(operator==, bool(Handle<Mesh>, Handle<Mesh>));

}  // namespace sinew::v1

#endif  // SINEW_TESTS_COMPATIBILITY_V1_RUNTIME_INTERFACE_H_
