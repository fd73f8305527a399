// Sinew's runtime, for C99 and whatever can call C: assets and jobs here, and the actors above them
// in sinew_actors.h. These rules hold throughout:
//
// - A call that can fail returns a sinew_status. Its last argument, which may be null, gets the
//   reason. A pointer is required unless its comment says "optional" or its count is 0.
// - A call that can't fail gives 0, null or -1 for a null handle or an index out of range.
// - A struct that begins with `size` may grow. Zero it, and set `size` to its sizeof. Fields beyond
//   `size` are read as zero and never written, so a program keeps working with a later library.
//   In an array of them, all have one size. A struct with no `size` never changes.
// - Only calls that take an allocator, an index or a loader allocate, and those that say so.
// - Units are metres, radians and ticks. Y is up, and the frame is right-handed.

#ifndef SINEW_PLATFORM_C_SINEW_H_
#define SINEW_PLATFORM_C_SINEW_H_

// NOLINTBEGIN(modernize-use-using,readability-identifier-naming): this is C.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Define SINEW_API yourself to export these functions from a DLL.
#if !defined(SINEW_API) && defined(__GNUC__) && !defined(_WIN32)
#define SINEW_API __attribute__((visibility("default")))
#elif !defined(SINEW_API)
#define SINEW_API
#endif

#if defined(_MSC_VER)
#define SINEW_ALIGNED_16 __declspec(align(16))
#else
#define SINEW_ALIGNED_16 __attribute__((aligned(16)))
#endif

#ifdef __cplusplus
extern "C" {
#endif

// Names and time ----------------------------------------------------------------------------------

// The 64-bit FNV-1a of a name's UTF-8 bytes. An asset's id is that of its path: "hero/knight/Walk".
typedef uint64_t sinew_name;

SINEW_API sinew_name sinew_hash(const char* name);
SINEW_API sinew_name sinew_hash_bytes(const char* name, size_t size);

typedef int64_t sinew_ticks;
#define SINEW_TICKS_PER_SECOND 705600000LL  // As an int, four seconds would overflow.

// Rounds to the nearest tick. Saturates at about 200 years either way; NaN gives 0.
SINEW_API sinew_ticks sinew_seconds_to_ticks(double seconds);
SINEW_API double sinew_ticks_to_seconds(sinew_ticks ticks);

// Errors ------------------------------------------------------------------------------------------

// New codes are only ever appended.
typedef int32_t sinew_status;
enum {
  SINEW_OK = 0,
  SINEW_INVALID_ARGUMENT = 1,  // A null pointer, a short buffer, a value out of range.
  SINEW_OUT_OF_MEMORY = 2,
  SINEW_IO_ERROR = 3,
  SINEW_CORRUPT = 4,      // The data is truncated, damaged or not ours.
  SINEW_UNSUPPORTED = 5,  // The data or the call is sound, but needs another version of Sinew.
  SINEW_NOT_FOUND = 6,
  SINEW_MISMATCH = 7,  // Two things that must agree do not, such as a clip's and a pose's channels.
  SINEW_FAILED_PRECONDITION = 8  // The call is right, but not now.
};

// Written only when a call fails.
typedef struct sinew_error {
  size_t size;
  const char* message;  // A string literal.
  sinew_name asset;     // The asset for which a partition was refused, or 0.
  char asset_type[32];  // Its type, or one that this library lacks, or "".
} sinew_error;

// Maths -------------------------------------------------------------------------------------------

typedef struct sinew_float2 {
  float x, y;
} sinew_float2;

typedef struct sinew_float3 {
  float x, y, z;
} sinew_float3;

typedef struct sinew_float4 {
  float x, y, z, w;
} sinew_float4;

// Scales, then rotates, then translates.
typedef struct sinew_transform {
  sinew_float3 translation;
  sinew_float4 rotation;  // A quaternion of unit length.
  sinew_float3 scale;
} sinew_transform;

// Column-major, as in glTF: m[12], m[13] and m[14] are the translation. Calls refuse one that is
// not aligned to 16 bytes, which a 32-bit malloc() does not promise.
typedef struct SINEW_ALIGNED_16 sinew_matrix {
  float m[16];
} sinew_matrix;

// It is empty if `min` is above `max`.
typedef struct sinew_box {
  sinew_float3 min, max;
} sinew_box;

// How far a character goes in some time: it moves, and then turns where it stands.
typedef struct sinew_root_motion {
  sinew_float3 translation;  // In the character's space before the motion.
  float yaw;                 // In radians about +Y, so +Z turns towards +X.
} sinew_root_motion;

// Where a character is in the world. The doubles keep a small step exact far from the origin.
typedef struct sinew_location {
  double x, y, z;
  sinew_float4 rotation;  // A quaternion of unit length. A character faces +Z.
} sinew_location;

// Where a clip is being played. To jump, set `time` and zero `arrival`.
typedef struct sinew_playhead {
  sinew_ticks time;  // It runs on through the laps of a loop, and below 0 going backward.
  int64_t arrival;   // sinew_play()'s note of how it got there, so that no event fires twice.
} sinew_playhead;

// A place in the cycle that some clips share. A segment runs from one sync point to the next.
typedef struct sinew_phase {
  int64_t segment;  // It runs on through the laps.
  double fraction;  // From 0 to 1.
} sinew_phase;

// Root motion -------------------------------------------------------------------------------------

// Makes `motion` into itself and then `next`.
SINEW_API sinew_status sinew_root_motion_append(sinew_root_motion* motion,
                                                const sinew_root_motion* next, sinew_error* error);
// With the shorter turn.
SINEW_API sinew_status sinew_root_motion_between(const sinew_location* from,
                                                 const sinew_location* to,
                                                 sinew_root_motion* motion, sinew_error* error);
SINEW_API sinew_status sinew_location_move(sinew_location* location,
                                           const sinew_root_motion* motion, sinew_error* error);
// From model space to the world's.
SINEW_API sinew_status sinew_location_to_matrix(const sinew_location* location,
                                                sinew_matrix* matrix, sinew_error* error);

// Memory and streams ------------------------------------------------------------------------------

// Calls copy this struct, but `user` must outlive whatever was made with it. Alignments are powers
// of two. A block comes back with the size and alignment that it was asked for, and is never null.
typedef struct sinew_allocator {
  size_t size;
  void* user;
  void* (*allocate)(void* user, size_t size, size_t alignment);  // Null if there is no memory.
  void (*deallocate)(void* user, void* block, size_t size, size_t alignment);
  // Optional. Keeps the bytes; on failure returns null and leaves the block as it was.
  void* (*reallocate)(void* user, void* block, size_t old_size, size_t new_size, size_t alignment);
} sinew_allocator;

// Makes an allocator over one buffer, for machines without malloc and for fixed budgets. It needs
// no destroying, and is not thread-safe.
SINEW_API sinew_status sinew_heap_init(void* buffer, size_t size, sinew_allocator* allocator,
                                       sinew_error* error);

// No call keeps a stream.
typedef struct sinew_stream {
  size_t size;
  void* user;
  // Reads up to `size` bytes and sets `count` to how many. Fewer is normal; none is the end.
  sinew_status (*read)(void* user, void* buffer, size_t size, size_t* count);
} sinew_stream;

// SIMD --------------------------------------------------------------------------------------------

// An instruction set that the jobs can run on. All of them give the same bits.
typedef int32_t sinew_simd_target;
enum {
  SINEW_SIMD_EMULATED = 0,
  SINEW_SIMD_SSE4 = 1,
  SINEW_SIMD_AVX2 = 2,
  SINEW_SIMD_AVX512 = 3,
  SINEW_SIMD_NEON = 4,
  SINEW_SIMD_WASM = 5
};

// Such as "avx2". Null from the first number that is no target.
SINEW_API const char* sinew_simd_name(sinew_simd_target target);
// Whether this library holds the target, and this CPU can run it.
SINEW_API bool sinew_simd_is_supported(sinew_simd_target target);
// The widest that is supported, unless another was set.
SINEW_API sinew_simd_target sinew_simd_active(void);
// Pins a target for every thread.
SINEW_API sinew_status sinew_simd_set(sinew_simd_target target, sinew_error* error);

// The index ---------------------------------------------------------------------------------------

// Lists the partitions of one build. Loaded partitions do not need it to stay.
typedef struct sinew_index sinew_index;

#define SINEW_INDEX_FILE "index.sinew"

typedef struct sinew_partition_info {
  size_t size;
  const char* file;    // Its name, in the index's folder. Lasts as long as the index.
  uint64_t file_size;  // In bytes.
  sinew_name id;       // The hash of its name, such as "base".
  sinew_name parent;   // 0 for a root.
  uint64_t alignment;  // What a buffer needs, to be used in place.
  uint64_t asset_count;
} sinew_partition_info;

SINEW_API sinew_status sinew_index_create(const sinew_allocator* allocator,
                                          const sinew_stream* stream, sinew_index** index,
                                          sinew_error* error);
// Does not keep the bytes.
SINEW_API sinew_status sinew_index_create_from_memory(const sinew_allocator* allocator,
                                                      const void* bytes, size_t size,
                                                      sinew_index** index, sinew_error* error);
SINEW_API void sinew_index_destroy(sinew_index* index);

// Partitions are numbered from 0, each after its parent.
SINEW_API int32_t sinew_index_partition_count(const sinew_index* index);
SINEW_API int32_t sinew_index_find_partition(const sinew_index* index, sinew_name id);
SINEW_API sinew_status sinew_index_get_partition(const sinew_index* index, int32_t partition,
                                                 sinew_partition_info* info, sinew_error* error);

// The loader --------------------------------------------------------------------------------------

// A partition loads only after its parent, and unloads only after its children. A call that fails
// leaves what is loaded as it was. Any number of threads may make the calls that take a const
// loader, if its allocator allows it; the others need the loader to themselves.
typedef struct sinew_loader sinew_loader;

SINEW_API sinew_status sinew_loader_create(const sinew_allocator* allocator, sinew_loader** loader,
                                           sinew_error* error);
// Unloads everything.
SINEW_API void sinew_loader_destroy(sinew_loader* loader);

// Loads the partition with that id. The stream holds its file.
SINEW_API sinew_status sinew_loader_load(sinew_loader* loader, const sinew_index* index,
                                         sinew_name id, const sinew_stream* stream,
                                         sinew_error* error);
// The bytes are never written, and must stay until the partition is unloaded. They are used in
// place if they are aligned to 16 and have this machine's byte order, and are copied otherwise.
SINEW_API sinew_status sinew_loader_load_from_memory(sinew_loader* loader, const void* bytes,
                                                     size_t size, sinew_error* error);
// Pointers to the partition's assets end here.
SINEW_API sinew_status sinew_loader_unload(sinew_loader* loader, sinew_name id, sinew_error* error);

SINEW_API bool sinew_loader_is_loaded(const sinew_loader* loader, sinew_name id);
SINEW_API size_t sinew_loader_asset_count(const sinew_loader* loader);
// For code that keeps pointers. The first rises whenever a partition comes or goes. While an
// asset's serial stays the same, so do it and all that it refers to. 0 if it is not loaded.
SINEW_API uint64_t sinew_loader_changes(const sinew_loader* loader);
SINEW_API uint64_t sinew_loader_serial_of(const sinew_loader* loader, sinew_name asset);
// Sets `count` to how many assets of a type are loaded, and writes the ids that there is room for,
// in an order that depends only on what was loaded when. `type` is the hash of "animation",
// "channels", "character", "data", "group", "mask", "mesh", "retargeter", "skeleton" or "texture",
// or of "controller" or "transformation" for all their kinds. A clip is a controller too.
SINEW_API sinew_status sinew_loader_list(const sinew_loader* loader, sinew_name type,
                                         sinew_name* ids, size_t capacity, size_t* count,
                                         sinew_error* error);
// The size of the one block that holds the partition when it comes from a stream.
SINEW_API sinew_status sinew_loader_memory_needed(const sinew_loader* loader,
                                                  const sinew_index* index, sinew_name id,
                                                  uint64_t* bytes, sinew_error* error);

// Loading in two steps. Preparing reads, checks and allocates, on any thread. Committing is short
// and allocates nothing. Destroy the prepared partition, committed or not, before its loader.
typedef struct sinew_prepared sinew_prepared;

SINEW_API sinew_status sinew_loader_prepare(const sinew_loader* loader, const sinew_index* index,
                                            sinew_name id, const sinew_stream* stream,
                                            sinew_prepared** prepared, sinew_error* error);
SINEW_API sinew_status sinew_loader_prepare_from_memory(const sinew_loader* loader,
                                                        const void* bytes, size_t size,
                                                        sinew_prepared** prepared,
                                                        sinew_error* error);
// Preparing a few bytes at a time: begin, read until none are left, and finish. A read that fails
// may be tried again.
SINEW_API sinew_status sinew_loader_begin(const sinew_loader* loader, const sinew_index* index,
                                          sinew_name id, sinew_prepared** prepared,
                                          sinew_error* error);
SINEW_API sinew_status sinew_prepared_read(sinew_prepared* prepared, const sinew_stream* stream,
                                           size_t most, sinew_error* error);
SINEW_API size_t sinew_prepared_bytes_left(const sinew_prepared* prepared);
SINEW_API sinew_status sinew_loader_finish(const sinew_loader* loader, sinew_prepared* prepared,
                                           sinew_error* error);

// Opens the files of a new build, one at a time.
typedef struct sinew_partition_files {
  size_t size;
  void* user;
  // `file` is a name in the index's folder. The stream's `size` is already set.
  sinew_status (*open)(void* user, const char* file, sinew_stream* stream);
  void (*close)(void* user, sinew_stream* stream);  // May be null.
} sinew_partition_files;

// Replaces each loaded partition that differs in a new build, and its loaded descendants. Pointers
// to their assets end, and handles follow. In two steps, commit before anything else is loaded or
// unloaded.
SINEW_API sinew_status sinew_loader_reload(sinew_loader* loader, const sinew_index* index,
                                           const sinew_partition_files* files, sinew_error* error);
SINEW_API sinew_status sinew_loader_prepare_reload(const sinew_loader* loader,
                                                   const sinew_index* index,
                                                   const sinew_partition_files* files,
                                                   sinew_prepared** prepared, sinew_error* error);

// Makes room for this many assets in all, which a commit needs.
SINEW_API sinew_status sinew_loader_reserve(sinew_loader* loader, size_t assets,
                                            sinew_error* error);
SINEW_API sinew_status sinew_loader_commit(sinew_loader* loader, sinew_prepared* prepared,
                                           sinew_error* error);
SINEW_API size_t sinew_prepared_asset_count(const sinew_prepared* prepared);
SINEW_API void sinew_prepared_destroy(sinew_prepared* prepared);

// Each type of asset has three functions. `find` gives a pointer, which lasts until the next
// unload or reload, or null if no asset of that type has the id. `handle` gives a number that is
// safe to keep for ever, or 0. `resolve` turns that into a pointer, or null once the asset is gone.
typedef uint64_t sinew_handle;

// Groups and data ---------------------------------------------------------------------------------

// A list of assets of any types, which are loaded whenever the group is.
typedef struct sinew_group sinew_group;

SINEW_API const sinew_group* sinew_group_find(const sinew_loader* loader, sinew_name id);
SINEW_API sinew_handle sinew_group_handle(const sinew_loader* loader, sinew_name id);
SINEW_API const sinew_group* sinew_group_resolve(const sinew_loader* loader, sinew_handle handle);

SINEW_API const sinew_name* sinew_group_members(const sinew_group* group);
SINEW_API size_t sinew_group_member_count(const sinew_group* group);

// Any file, as it was. Its bytes are aligned to 16.
typedef struct sinew_data sinew_data;

SINEW_API const sinew_data* sinew_data_find(const sinew_loader* loader, sinew_name id);
SINEW_API sinew_handle sinew_data_handle(const sinew_loader* loader, sinew_name id);
SINEW_API const sinew_data* sinew_data_resolve(const sinew_loader* loader, sinew_handle handle);

SINEW_API const uint8_t* sinew_data_bytes(const sinew_data* data);
SINEW_API size_t sinew_data_size(const sinew_data* data);

// Channels ----------------------------------------------------------------------------------------

// The named things that can move: transforms, then values.
typedef struct sinew_channels sinew_channels;

typedef int32_t sinew_channel_type;
enum {
  SINEW_CHANNEL_FLOAT = 0,
  SINEW_CHANNEL_WEIGHT = 1,  // This and the one before are values; the rest are transforms.
  SINEW_CHANNEL_TRANSLATION = 2,
  SINEW_CHANNEL_SCALE = 3,
  SINEW_CHANNEL_ROTATION = 4,
  SINEW_CHANNEL_ROTATION_TRANSLATION = 5,
  SINEW_CHANNEL_SCALE_ROTATION_TRANSLATION = 6
};

SINEW_API const sinew_channels* sinew_channels_find(const sinew_loader* loader, sinew_name id);
SINEW_API sinew_handle sinew_channels_handle(const sinew_loader* loader, sinew_name id);
SINEW_API const sinew_channels* sinew_channels_resolve(const sinew_loader* loader,
                                                       sinew_handle handle);

// Clips, skeletons and poses with equal hashes go together.
SINEW_API uint64_t sinew_channels_hash(const sinew_channels* channels);
SINEW_API int32_t sinew_channels_count(const sinew_channels* channels);
SINEW_API int32_t sinew_channels_find_channel(const sinew_channels* channels, sinew_name name);
SINEW_API sinew_name sinew_channels_name(const sinew_channels* channels, int32_t channel);
SINEW_API sinew_channel_type sinew_channels_type(const sinew_channels* channels, int32_t channel);

// Poses -------------------------------------------------------------------------------------------

// A transform, in its parent's space, or a value for each channel.
typedef struct sinew_pose sinew_pose;

// In bytes, for memory of any alignment.
SINEW_API size_t sinew_pose_size(const sinew_channels* channels);
// Makes a pose of identities and zeros in the caller's memory, which must not move. It needs no
// destroying, and may outlive the channels.
SINEW_API sinew_status sinew_pose_init(const sinew_channels* channels, void* memory, size_t size,
                                       sinew_pose** pose, sinew_error* error);
// The same for the channels of another pose, such as a retargeter's, which need not be loaded.
SINEW_API size_t sinew_pose_size_like(const sinew_pose* other);
SINEW_API sinew_status sinew_pose_init_like(const sinew_pose* other, void* memory, size_t size,
                                            sinew_pose** pose, sinew_error* error);

SINEW_API uint64_t sinew_pose_channels_hash(const sinew_pose* pose);
SINEW_API sinew_status sinew_pose_get_transform(const sinew_pose* pose, int32_t channel,
                                                sinew_transform* transform, sinew_error* error);
SINEW_API sinew_status sinew_pose_set_transform(sinew_pose* pose, int32_t channel,
                                                const sinew_transform* transform,
                                                sinew_error* error);
SINEW_API sinew_status sinew_pose_get_value(const sinew_pose* pose, int32_t channel, float* value,
                                            sinew_error* error);
SINEW_API sinew_status sinew_pose_set_value(sinew_pose* pose, int32_t channel, float value,
                                            sinew_error* error);
SINEW_API sinew_status sinew_pose_set_identity(sinew_pose* pose, sinew_error* error);
SINEW_API sinew_status sinew_pose_copy(sinew_pose* to, const sinew_pose* from, sinew_error* error);
// Reads the value of each named channel, for sinew_morph_job. One that the pose lacks gives 0.
SINEW_API sinew_status sinew_pose_get_morph_weights(const sinew_pose* pose,
                                                    const sinew_channels* channels,
                                                    const sinew_name* names, size_t count,
                                                    float* weights, sinew_error* error);

// Skeletons ---------------------------------------------------------------------------------------

// Joints are numbered from 0, each after its parent.
typedef struct sinew_skeleton sinew_skeleton;

SINEW_API const sinew_skeleton* sinew_skeleton_find(const sinew_loader* loader, sinew_name id);
SINEW_API sinew_handle sinew_skeleton_handle(const sinew_loader* loader, sinew_name id);
SINEW_API const sinew_skeleton* sinew_skeleton_resolve(const sinew_loader* loader,
                                                       sinew_handle handle);

SINEW_API const sinew_channels* sinew_skeleton_channels(const sinew_skeleton* skeleton);
SINEW_API const sinew_pose* sinew_skeleton_rest_pose(const sinew_skeleton* skeleton);
SINEW_API int32_t sinew_skeleton_joint_count(const sinew_skeleton* skeleton);
SINEW_API int32_t sinew_skeleton_find_joint(const sinew_skeleton* skeleton, sinew_name name);
SINEW_API sinew_name sinew_skeleton_joint_name(const sinew_skeleton* skeleton, int32_t joint);
// -1 for a root.
SINEW_API int32_t sinew_skeleton_joint_parent(const sinew_skeleton* skeleton, int32_t joint);
// -1 for a joint that always rests.
SINEW_API int32_t sinew_skeleton_joint_channel(const sinew_skeleton* skeleton, int32_t joint);
SINEW_API sinew_status sinew_skeleton_get_rest_transform(const sinew_skeleton* skeleton,
                                                         int32_t joint, sinew_transform* transform,
                                                         sinew_error* error);
// Finds the joint of each name, for sinew_palette_job. A name that is not found gets 65,535.
SINEW_API sinew_status sinew_skeleton_bind_joints(const sinew_skeleton* skeleton,
                                                  const sinew_name* names, size_t count,
                                                  uint16_t* joints, sinew_error* error);

// Clips -------------------------------------------------------------------------------------------

typedef struct sinew_animation sinew_animation;

SINEW_API const sinew_animation* sinew_animation_find(const sinew_loader* loader, sinew_name id);
SINEW_API sinew_handle sinew_animation_handle(const sinew_loader* loader, sinew_name id);
SINEW_API const sinew_animation* sinew_animation_resolve(const sinew_loader* loader,
                                                         sinew_handle handle);

SINEW_API sinew_ticks sinew_animation_duration(const sinew_animation* animation);
SINEW_API uint64_t sinew_animation_channels_hash(const sinew_animation* animation);
// Whether its poses are changes to another pose, for sinew_blend_job's `additive_layers`.
SINEW_API bool sinew_animation_is_additive(const sinew_animation* animation);
SINEW_API bool sinew_animation_has_root_motion(const sinew_animation* animation);

// What a clip does at its ends.
typedef int32_t sinew_wrap;
enum {
  SINEW_WRAP_AS_PACKED = 0,  // Where a clip's own can be overridden, this leaves it.
  SINEW_WRAP_CLAMP = 1,
  SINEW_WRAP_LOOP = 2,
  SINEW_WRAP_PING_PONG = 3
};

SINEW_API sinew_wrap sinew_animation_wrap(const sinew_animation* animation);

// They rise, so in a loop those after the seam are above the duration.
SINEW_API size_t sinew_animation_sync_point_count(const sinew_animation* animation);
SINEW_API const sinew_ticks* sinew_animation_sync_points(const sinew_animation* animation);

// An event as a clip holds it.
typedef struct sinew_clip_event {
  size_t size;
  const char* text;  // The payload is this, in UTF-8, or the number.
  sinew_name name;
  sinew_ticks time;      // From the clip's start, and within the clip.
  sinew_ticks duration;  // 0 for an instant. Past the clip's end, it goes on from the start.
  float number;
} sinew_clip_event;

SINEW_API int32_t sinew_animation_event_count(const sinew_animation* animation);
SINEW_API sinew_status sinew_animation_get_event(const sinew_animation* animation, int32_t index,
                                                 sinew_clip_event* event, sinew_error* error);

// Events ------------------------------------------------------------------------------------------

// New kinds are only ever appended.
typedef int32_t sinew_event_kind;
enum {
  SINEW_EVENT_INSTANT = 0,  // An event with no duration.
  // One with a duration. It begins at whichever edge playing meets first. From an actor, each
  // beginning is followed by one end or interruption.
  SINEW_EVENT_BEGIN = 1,
  SINEW_EVENT_END = 2,
  SINEW_EVENT_INTERRUPTED = 3,
  // What a slot was playing has come to its end, or was stopped, replaced or unloaded.
  SINEW_EVENT_FINISHED = 4,
  SINEW_EVENT_STOPPED = 5
};

// Something that happened during a step.
typedef struct sinew_event {
  size_t size;
  sinew_name name;   // For the last two kinds, the slot's id.
  sinew_name clip;   // For those two, what the slot played. 0 from sinew_play().
  sinew_ticks time;  // From the step's start.
  sinew_name text;   // The payload is the hash of a text, or the number. The other is 0.
  float number;
  float weight;  // The clip's share of the pose, from 0 to 1.
  // For sinew_animation_get_event(), which has the payload's whole text. Unused by the last two
  // kinds.
  int32_t index;
  sinew_event_kind kind;
} sinew_event;

// Masks -------------------------------------------------------------------------------------------

// A weight for each channel of a skeleton, for a blend layer's `channel_weights`.
typedef struct sinew_mask sinew_mask;

SINEW_API const sinew_mask* sinew_mask_find(const sinew_loader* loader, sinew_name id);
SINEW_API sinew_handle sinew_mask_handle(const sinew_loader* loader, sinew_name id);
SINEW_API const sinew_mask* sinew_mask_resolve(const sinew_loader* loader, sinew_handle handle);

SINEW_API uint64_t sinew_mask_channels_hash(const sinew_mask* mask);
SINEW_API size_t sinew_mask_weight_count(const sinew_mask* mask);
SINEW_API const float* sinew_mask_weights(const sinew_mask* mask);

// Textures ----------------------------------------------------------------------------------------

// An image file, for the game to decode.
typedef struct sinew_texture sinew_texture;

SINEW_API const sinew_texture* sinew_texture_find(const sinew_loader* loader, sinew_name id);
SINEW_API sinew_handle sinew_texture_handle(const sinew_loader* loader, sinew_name id);
SINEW_API const sinew_texture* sinew_texture_resolve(const sinew_loader* loader,
                                                     sinew_handle handle);

SINEW_API const char* sinew_texture_mime_type(const sinew_texture* texture);
SINEW_API const uint8_t* sinew_texture_bytes(const sinew_texture* texture);
SINEW_API size_t sinew_texture_size(const sinew_texture* texture);

// Meshes ------------------------------------------------------------------------------------------

// The parts of a vertex that animation moves. A stride is the bytes from one element to the next, a
// multiple of 4, or 0 if they are packed.
typedef struct sinew_vertices {
  size_t size;
  size_t count;
  const sinew_float3* positions;
  const sinew_float3* normals;   // Optional.
  const sinew_float4* tangents;  // Optional. w is the sign of the bitangent.
  size_t position_stride, normal_stride, tangent_stride;
} sinew_vertices;

// Where a job writes vertices. It leaves out the normals or tangents if that pointer is null.
typedef struct sinew_vertex_output {
  size_t size;
  size_t count;
  sinew_float3* positions;
  sinew_float3* normals;
  sinew_float4* tangents;
  size_t position_stride, normal_stride, tangent_stride;
} sinew_vertex_output;

// One list of changes, in which a target has an entry only for each vertex that it changes.
typedef struct sinew_morph_targets {
  size_t size;
  size_t target_count;
  const uint32_t* starts;  // Target t has the entries from starts[t] up to starts[t + 1].
  size_t entry_count;
  const uint32_t* vertices;  // The vertex of each entry, increasing within a target.
  // What each entry adds at weight 1. Each is optional.
  const sinew_float3* positions;
  const sinew_float3* normals;
  const sinew_float3* tangents;
} sinew_morph_targets;

// Triangles of one material.
typedef struct sinew_mesh_part {
  size_t size;
  size_t vertex_count;
  const sinew_float2* uvs;  // One a vertex, or null. (0, 0) is the top left of the texture.
  size_t index_count;
  const uint32_t* indices;  // Three a triangle, counter-clockwise from the front.

  // Each vertex has this many joints and weights. With 0, all follow the mesh's first joint.
  size_t influences;
  const uint16_t* joints;  // Indices into the mesh's joints.
  const float* weights;

  const char* material_name;
  sinew_float4 base_color;       // Linear red, green, blue and alpha.
  const sinew_texture* texture;  // Multiplies the base colour. May be null.
  bool double_sided;
} sinew_mesh_part;

// All that one node of a source draws. It knows joints and channels only by name.
typedef struct sinew_mesh sinew_mesh;

SINEW_API const sinew_mesh* sinew_mesh_find(const sinew_loader* loader, sinew_name id);
SINEW_API sinew_handle sinew_mesh_handle(const sinew_loader* loader, sinew_name id);
SINEW_API const sinew_mesh* sinew_mesh_resolve(const sinew_loader* loader, sinew_handle handle);

SINEW_API sinew_name sinew_mesh_name(const sinew_mesh* mesh);
// The joints that move the mesh, and the matrix from the mesh's space to each one's.
SINEW_API size_t sinew_mesh_joint_count(const sinew_mesh* mesh);
SINEW_API const sinew_name* sinew_mesh_joint_names(const sinew_mesh* mesh);
SINEW_API const sinew_matrix* sinew_mesh_inverse_binds(const sinew_mesh* mesh);
// For each of those joints, a box in the mesh's space round the vertices that it moves.
SINEW_API const sinew_box* sinew_mesh_joint_bounds(const sinew_mesh* mesh);
// The weight channel that drives each morph target.
SINEW_API size_t sinew_mesh_morph_count(const sinew_mesh* mesh);
SINEW_API const sinew_name* sinew_mesh_morph_channels(const sinew_mesh* mesh);

SINEW_API int32_t sinew_mesh_part_count(const sinew_mesh* mesh);
SINEW_API sinew_status sinew_mesh_get_part(const sinew_mesh* mesh, int32_t part,
                                           sinew_mesh_part* info, sinew_error* error);
SINEW_API sinew_status sinew_mesh_get_vertices(const sinew_mesh* mesh, int32_t part,
                                               sinew_vertices* vertices, sinew_error* error);
SINEW_API sinew_status sinew_mesh_get_morph_targets(const sinew_mesh* mesh, int32_t part,
                                                    sinew_morph_targets* targets,
                                                    sinew_error* error);

// Characters --------------------------------------------------------------------------------------

// A skeleton, the meshes that it moves, and a static scale for each joint.
typedef struct sinew_character sinew_character;

SINEW_API const sinew_character* sinew_character_find(const sinew_loader* loader, sinew_name id);
SINEW_API sinew_handle sinew_character_handle(const sinew_loader* loader, sinew_name id);
SINEW_API const sinew_character* sinew_character_resolve(const sinew_loader* loader,
                                                         sinew_handle handle);

SINEW_API const sinew_skeleton* sinew_character_skeleton(const sinew_character* character);
SINEW_API int32_t sinew_character_mesh_count(const sinew_character* character);
SINEW_API const sinew_mesh* sinew_character_mesh(const sinew_character* character, int32_t mesh);
SINEW_API int32_t sinew_character_find_mesh(const sinew_character* character, sinew_name name);
SINEW_API bool sinew_character_has_joint_scales(const sinew_character* character);
// Writes one for each of the skeleton's joints, for sinew_local_to_model_job.
SINEW_API sinew_status sinew_character_get_joint_scales(const sinew_character* character,
                                                        sinew_float3* scales, size_t count,
                                                        sinew_error* error);

// Jobs. They keep no state, so any thread may run any. --------------------------------------------

typedef struct sinew_play_result {
  size_t size;
  size_t event_count;       // How many were written.
  size_t lost_events;       // How many more had no room.
  sinew_ticks sample_time;  // For sinew_sample_job.
  sinew_root_motion root_motion;
  bool has_ended;  // A clamped clip is at the end that it was going towards.
} sinew_play_result;

// Moves a playhead along a clip, and reports what lies on the way. Events fire from the step's
// start up to its end, but not at its end, unless a clamped clip stops there.
typedef struct sinew_play_job {
  size_t size;
  const sinew_animation* animation;
  sinew_playhead* playhead;  // In and out.
  sinew_play_result* result;
  sinew_event* events;  // Out, in playing order. Set the first one's `size`, which stands for all.
  size_t event_capacity;
  sinew_ticks step;  // In the clip's time, so multiply by a speed. Up to 18 days either way.
  sinew_wrap wrap;
} sinew_play_job;

SINEW_API sinew_status sinew_play(const sinew_play_job* job, sinew_error* error);

enum { SINEW_MAX_SYNCED_CLIPS = 64 };

// Keeps clips in step, so that all pass their sync points together. A clip with none is stretched
// over a whole cycle. The pace is such that the blend's root motion has the blended speed.
typedef struct sinew_sync_job {
  size_t size;
  const sinew_animation* const* animations;
  const float* weights;  // From 0 to 1,000,000, and not all 0.
  sinew_ticks* times;    // Out: each playhead's time at the new phase. Play the difference.
  size_t count;          // Of each array, up to SINEW_MAX_SYNCED_CLIPS.
  sinew_phase* phase;    // In and out.
  sinew_ticks step;      // Up to 18 days either way. It may span up to 65,536 segments.
  // Starts afresh, as a blend does: where the heaviest clip is at its time 0. Otherwise a zeroed
  // phase is at each clip's first sync point.
  bool restarts;
  // Out: the same times, each within its clip, for sinew_sample_job. This or `times` may be null.
  sinew_ticks* sample_times;
} sinew_sync_job;

SINEW_API sinew_status sinew_sync(const sinew_sync_job* job, sinew_error* error);

// Bends one step of root motion, so that a stretch of a clip ends on a target. All the motions
// start where the character is before the step.
typedef struct sinew_warp_job {
  size_t size;
  sinew_root_motion step;       // As the clip has it.
  sinew_root_motion remaining;  // The same, up to the end of the stretch.
  sinew_root_motion target;     // Where it should be then: see sinew_root_motion_between().
  sinew_root_motion* output;    // The step to take.
  float time_share;  // The step's time over the time that remains. From 1 up, it is the last.
} sinew_warp_job;

SINEW_API sinew_status sinew_warp(const sinew_warp_job* job, sinew_error* error);

// Reads one of a clip's user channels: a curve of the game's own, which is no part of the pose.
typedef struct sinew_user_channel_job {
  size_t size;
  const sinew_animation* animation;
  sinew_float4* output;  // One to four numbers and then zeros, or a unit quaternion.
  sinew_name channel;    // SINEW_NOT_FOUND if the clip has none of this name.
  sinew_ticks time;      // Clamped to the channel's keys.
} sinew_user_channel_job;

SINEW_API sinew_status sinew_sample_user_channel(const sinew_user_channel_job* job,
                                                 sinew_error* error);

// Makes the local pose of a clip at one time. Any order of times costs the same.
typedef struct sinew_sample_job {
  size_t size;
  const sinew_animation* animation;
  const sinew_pose* rest;  // Fills whatever the clip does not key. It may be the output.
  sinew_pose* output;
  sinew_ticks time;  // Clamped to the clip.
} sinew_sample_job;

SINEW_API sinew_status sinew_sample(const sinew_sample_job* job, sinew_error* error);

// What the two numbers of a point mean.
typedef int32_t sinew_blend_geometry;
enum {
  SINEW_GEOMETRY_LINE = 0,     // Only x counts, and the points rise.
  SINEW_GEOMETRY_PLANE = 1,    // Scattered points.
  SINEW_GEOMETRY_WRAPPED = 2,  // The same, but x is a direction that comes round again.
  SINEW_GEOMETRY_POLAR = 3     // Velocities, which blend by direction and length.
};

// Shares a weight of 1 among points, by how near each is to a position.
typedef struct sinew_blend_weights_job {
  size_t size;
  const sinew_float2* points;  // Numbers are up to 1e9 either way.
  float* weights;              // Out.
  size_t count;                // Of both, from 1 to 64.
  sinew_float2 position;
  sinew_blend_geometry geometry;
  float period;  // Of a wrapped x. 0 means 360.
} sinew_blend_weights_job;

SINEW_API sinew_status sinew_find_blend_weights(const sinew_blend_weights_job* job,
                                                sinew_error* error);

typedef struct sinew_blend_layer {
  size_t size;
  const sinew_pose* pose;  // Not looked at if the weight is 0.
  float weight;            // From 0 to 1,000,000.
  // Optional: one for each channel, from 0 to 1, which scales `weight` there.
  const float* channel_weights;
  size_t channel_weight_count;
} sinew_blend_layer;

// Of both kinds together, not counting those whose weight is 0.
enum { SINEW_MAX_BLEND_LAYERS = 64 };

// Mixes local poses. Rotations take the short way, and come out at unit length.
typedef struct sinew_blend_job {
  size_t size;
  const sinew_blend_layer* layers;  // Averaged by weight.
  size_t layer_count;
  const sinew_pose* rest;  // Makes up the difference where weights sum to less than `threshold`.
  sinew_pose* output;      // May be `rest` or the pose of one of `layers`.
  const sinew_blend_layer* additive_layers;  // Then applied in order, each as base * delta.
  size_t additive_layer_count;
  float threshold;  // 0 means 0.1.
} sinew_blend_job;

SINEW_API sinew_status sinew_blend(const sinew_blend_job* job, sinew_error* error);

// Hides a cut from one motion to another, with no jump in position or velocity, and without playing
// the old motion on. No time may be negative.
typedef struct sinew_inertialize_job {
  size_t size;
  // The last two poses shown before the cut. They may be results of this job.
  const sinew_pose* before_last;
  const sinew_pose* last;
  sinew_pose* pose;        // In: the new motion. Out: what to show.
  sinew_ticks gap;         // From `before_last` to `last`. With 0, `last` is taken to be at rest.
  sinew_ticks since_last;  // From `last` to now.
  sinew_ticks since_cut;   // From the cut to now.
  sinew_ticks duration;    // From the cut until only the new motion shows.
  // Optional: for each channel, the share of `duration` that it takes. With 0 it is left alone.
  const float* channel_shares;
  size_t channel_share_count;
} sinew_inertialize_job;

SINEW_API sinew_status sinew_inertialize(const sinew_inertialize_job* job, sinew_error* error);

// Turns a local pose into a matrix for each joint, from the joint's space to model space.
typedef struct sinew_local_to_model_job {
  size_t size;
  const sinew_skeleton* skeleton;
  const sinew_pose* pose;
  sinew_matrix* output;  // At least one for each joint.
  size_t output_count;
  const sinew_matrix* root;          // Optional: the parent of every root joint.
  const sinew_float3* joint_scales;  // Optional: one for each joint. Children inherit it.
  size_t joint_scale_count;
  // Optional: these update a part of the hierarchy. `from` keeps that joint and its descendants,
  // and needs its parent's matrix in the output. `to` keeps that joint and its ancestors.
  const int32_t* from;
  const int32_t* to;
} sinew_local_to_model_job;

SINEW_API sinew_status sinew_local_to_model(const sinew_local_to_model_job* job,
                                            sinew_error* error);

// How a matrix that multiplies column vectors lies in memory. 3x4 leaves out the row of 0 0 0 1.
typedef int32_t sinew_matrix_layout;
enum {
  SINEW_LAYOUT_4X4_BY_COLUMNS = 0,  // Like sinew_matrix.
  SINEW_LAYOUT_4X4_BY_ROWS = 1,
  SINEW_LAYOUT_3X4_BY_COLUMNS = 2,
  SINEW_LAYOUT_3X4_BY_ROWS = 3
};

// One of Sinew's own axes.
typedef int32_t sinew_signed_axis;
enum {
  SINEW_AXIS_X = 0,
  SINEW_AXIS_Y = 1,
  SINEW_AXIS_Z = 2,
  SINEW_AXIS_MINUS_X = 3,
  SINEW_AXIS_MINUS_Y = 4,
  SINEW_AXIS_MINUS_Z = 5
};

// A game's coordinates: which way each of its axes points, and its unit of length.
typedef struct sinew_convention {
  size_t size;
  sinew_signed_axis x, y, z;
  float units_per_meter;  // 100 for centimetres.
} sinew_convention;

// How a renderer wants its skinning matrices. Where it is optional, null means all zeros.
typedef struct sinew_palette_format {
  size_t size;
  const sinew_convention* convention;  // Optional: that of the skinned vertices.
  size_t stride;  // Bytes from one matrix to the next, a multiple of 4. 0 if they are packed.
  sinew_matrix_layout layout;
} sinew_palette_format;

// Makes the matrices that skin a mesh, for a GPU or for sinew_skin().
typedef struct sinew_palette_job {
  size_t size;
  const sinew_matrix* model;  // From sinew_local_to_model().
  size_t model_count;
  const uint16_t* joints;  // From sinew_skeleton_bind_joints().
  const sinew_matrix* inverse_binds;
  size_t joint_count;                  // Of both.
  float* output;                       // Never read, so it may be a mapped GPU buffer.
  size_t output_count;                 // In floats.
  const sinew_palette_format* format;  // Optional.
  bool mesh_is_converted;  // The mesh and its inverse binds have the format's convention already.
} sinew_palette_job;

SINEW_API sinew_status sinew_make_palette(const sinew_palette_job* job, sinew_error* error);

// Adds weighted morph targets to vertices, before they are skinned.
typedef struct sinew_morph_job {
  size_t size;
  const sinew_morph_targets* targets;
  const float* weights;  // One for each target.
  size_t weight_count;
  const sinew_vertices* input;
  const sinew_vertex_output* output;  // It is read back. It may be the very same as the input.
} sinew_morph_job;

SINEW_API sinew_status sinew_morph(const sinew_morph_job* job, sinew_error* error);

// How skinning treats normals and tangents, cheapest first.
typedef int32_t sinew_normal_mode;
enum {
  SINEW_NORMALS_FAST = 0,      // Turned, and left at whatever length that gives.
  SINEW_NORMALS_UNIT = 1,      // Then made unit length.
  SINEW_NORMALS_ANY_SCALE = 2  // Also right under non-uniform scale, shear and mirroring.
};

// Moves each vertex by the weighted sum of its joints' matrices.
typedef struct sinew_skinning_job {
  size_t size;
  const sinew_matrix* palette;
  size_t palette_count;
  const sinew_vertices* input;
  const sinew_vertex_output* output;  // Never read. It may be the very same as the input.
  // Each vertex of the input has this many joints and weights. With 0, all follow palette[0].
  size_t influences;
  const uint16_t* joints;
  const float* weights;
  size_t joints_stride, weights_stride;  // Bytes from one vertex's to the next's, or 0 if packed.
  sinew_normal_mode normal_mode;
} sinew_skinning_job;

SINEW_API sinew_status sinew_skin(const sinew_skinning_job* job, sinew_error* error);

#ifdef __cplusplus
}
#endif

// NOLINTEND(modernize-use-using,readability-identifier-naming)

#endif  // SINEW_PLATFORM_C_SINEW_H_
