#include <string.h>

#include "sinew/platform/c/sinew_hosted.h"
#include "sinew/tests/platform/c/testing.h"

static void NullIsRefusedWhereverAPointerIsRequired(const struct Leg* leg) {
  const sinew_allocator* heap = sinew_default_allocator();
  const sinew_allocator no_functions = {.size = sizeof(no_functions)};
  const sinew_name base = sinew_hash("base");
  struct Bytes file = leg->partition_file;
  const sinew_stream stream = StreamOf(&file);
  sinew_stream opened = {.size = sizeof(opened)};
  sinew_allocator made = {.size = sizeof(made)};
  sinew_partition_info info = {.size = sizeof(info)};
  sinew_mesh_part part = {.size = sizeof(part)};
  sinew_index* index;
  sinew_loader* loader;
  sinew_prepared* prepared;
  sinew_pose *pose = leg->poses[0], *new_pose;
  sinew_transform transform = {{0, 0, 0}};
  sinew_float3 scales[3];
  uint64_t bytes;
  uint16_t joint;
  float value;
  char memory[2048];
  const int32_t knee = leg->knee_channel, weight = leg->weight_channel;

  EXPECT_INVALID(sinew_heap_init(NULL, 2048, &made, NULL));
  EXPECT_INVALID(sinew_heap_init(memory, 2048, NULL, NULL));
  EXPECT_INVALID(sinew_file_open(NULL, &opened, NULL));
  EXPECT_INVALID(sinew_file_open("file", NULL, NULL));
  EXPECT_INVALID(sinew_index_create(NULL, &stream, &index, NULL));
  EXPECT_INVALID(sinew_index_create(heap, NULL, &index, NULL));
  EXPECT_INVALID(sinew_index_create(heap, &stream, NULL, NULL));
  EXPECT_INVALID(sinew_index_create_from_memory(NULL, memory, 1, &index, NULL));
  EXPECT_INVALID(sinew_index_create_from_memory(heap, NULL, 1, &index, NULL));
  EXPECT_INVALID(sinew_index_create_from_memory(heap, memory, 1, NULL, NULL));
  EXPECT_INVALID(sinew_index_get_partition(NULL, 0, &info, NULL));
  EXPECT_INVALID(sinew_index_get_partition(leg->index, 0, NULL, NULL));
  EXPECT_INVALID(sinew_loader_create(NULL, &loader, NULL));
  EXPECT_INVALID(sinew_loader_create(&no_functions, &loader, NULL));
  EXPECT_INVALID(sinew_loader_create(heap, NULL, NULL));
  EXPECT_INVALID(sinew_loader_load(NULL, leg->index, base, &stream, NULL));
  EXPECT_INVALID(sinew_loader_load(leg->loader, NULL, base, &stream, NULL));
  EXPECT_INVALID(sinew_loader_load(leg->loader, leg->index, base, NULL, NULL));
  EXPECT_INVALID(sinew_loader_load_from_memory(NULL, memory, 1, NULL));
  EXPECT_INVALID(sinew_loader_load_from_memory(leg->loader, NULL, 1, NULL));
  EXPECT_INVALID(sinew_loader_unload(NULL, base, NULL));
  EXPECT_INVALID(sinew_loader_memory_needed(NULL, leg->index, base, &bytes, NULL));
  EXPECT_INVALID(sinew_loader_memory_needed(leg->loader, NULL, base, &bytes, NULL));
  EXPECT_INVALID(sinew_loader_memory_needed(leg->loader, leg->index, base, NULL, NULL));
  EXPECT_INVALID(sinew_loader_prepare(NULL, leg->index, base, &stream, &prepared, NULL));
  EXPECT_INVALID(sinew_loader_prepare(leg->loader, NULL, base, &stream, &prepared, NULL));
  EXPECT_INVALID(sinew_loader_prepare(leg->loader, leg->index, base, NULL, &prepared, NULL));
  EXPECT_INVALID(sinew_loader_prepare(leg->loader, leg->index, base, &stream, NULL, NULL));
  EXPECT_INVALID(sinew_loader_prepare_from_memory(NULL, memory, 1, &prepared, NULL));
  EXPECT_INVALID(sinew_loader_prepare_from_memory(leg->loader, NULL, 1, &prepared, NULL));
  EXPECT_INVALID(sinew_loader_prepare_from_memory(leg->loader, memory, 1, NULL, NULL));
  EXPECT_INVALID(sinew_loader_reserve(NULL, 1, NULL));
  EXPECT_INVALID(sinew_loader_commit(leg->loader, NULL, NULL));
  EXPECT_INVALID(sinew_pose_init(NULL, memory, 2048, &new_pose, NULL));
  EXPECT_INVALID(sinew_pose_init(leg->channels, NULL, 2048, &new_pose, NULL));
  EXPECT_INVALID(sinew_pose_init(leg->channels, memory, 2048, NULL, NULL));
  EXPECT_INVALID(
      sinew_pose_init(leg->channels, memory, sinew_pose_size(leg->channels) - 1, &new_pose, NULL));
  EXPECT_INVALID(sinew_pose_get_transform(NULL, knee, &transform, NULL));
  EXPECT_INVALID(sinew_pose_get_transform(pose, knee, NULL, NULL));
  EXPECT_INVALID(sinew_pose_set_transform(NULL, knee, &transform, NULL));
  EXPECT_INVALID(sinew_pose_set_transform(pose, knee, NULL, NULL));
  EXPECT_INVALID(sinew_pose_get_value(NULL, weight, &value, NULL));
  EXPECT_INVALID(sinew_pose_get_value(pose, weight, NULL, NULL));
  EXPECT_INVALID(sinew_pose_set_value(NULL, weight, 0, NULL));
  EXPECT_INVALID(sinew_pose_set_identity(NULL, NULL));
  EXPECT_INVALID(sinew_pose_copy(NULL, pose, NULL));
  EXPECT_INVALID(sinew_pose_copy(pose, NULL, NULL));
  EXPECT_INVALID(sinew_pose_get_morph_weights(NULL, leg->channels, &base, 1, &value, NULL));
  EXPECT_INVALID(sinew_pose_get_morph_weights(pose, NULL, &base, 1, &value, NULL));
  EXPECT_INVALID(sinew_pose_get_morph_weights(pose, leg->channels, NULL, 1, &value, NULL));
  EXPECT_INVALID(sinew_pose_get_morph_weights(pose, leg->channels, &base, 1, NULL, NULL));
  EXPECT_INVALID(sinew_skeleton_get_rest_transform(NULL, 0, &transform, NULL));
  EXPECT_INVALID(sinew_skeleton_get_rest_transform(leg->skeleton, 0, NULL, NULL));
  EXPECT_INVALID(sinew_skeleton_bind_joints(NULL, &base, 1, &joint, NULL));
  EXPECT_INVALID(sinew_skeleton_bind_joints(leg->skeleton, NULL, 1, &joint, NULL));
  EXPECT_INVALID(sinew_skeleton_bind_joints(leg->skeleton, &base, 1, NULL, NULL));
  EXPECT_INVALID(sinew_mesh_get_part(NULL, 0, &part, NULL));
  EXPECT_INVALID(sinew_mesh_get_part(leg->mesh, 1, &part, NULL));
  EXPECT_INVALID(sinew_mesh_get_vertices(leg->mesh, 0, NULL, NULL));
  EXPECT_INVALID(sinew_mesh_get_morph_targets(leg->mesh, 0, NULL, NULL));
  EXPECT_INVALID(sinew_character_get_joint_scales(NULL, scales, 3, NULL));
}

// Each job gets a count with no array, or else nothing at all.
static void JobsRefuseNull(const struct Leg* leg) {
  sinew_pose* pose = leg->poses[0];
  sinew_matrix model[4];
  EXPECT_INVALID(sinew_sample(NULL, NULL));
  EXPECT_INVALID(sinew_blend(NULL, NULL));
  EXPECT_INVALID(sinew_local_to_model(NULL, NULL));
  EXPECT_INVALID(sinew_make_palette(NULL, NULL));
  EXPECT_INVALID(sinew_morph(NULL, NULL));
  EXPECT_INVALID(sinew_skin(NULL, NULL));

#define EXPECT_REFUSES(run, type, ...) EXPECT_INVALID(run(&(type){sizeof(type), __VA_ARGS__}, NULL))
  EXPECT_REFUSES(sinew_sample, sinew_sample_job, NULL, pose, pose);
  EXPECT_REFUSES(sinew_sample, sinew_sample_job, leg->clip, NULL, pose);
  EXPECT_REFUSES(sinew_sample, sinew_sample_job, leg->clip, pose, NULL);
  EXPECT_REFUSES(sinew_blend, sinew_blend_job, NULL, 1, pose, pose);
  EXPECT_REFUSES(sinew_blend, sinew_blend_job, NULL, 0, pose, pose, NULL, 1);
  EXPECT_REFUSES(sinew_local_to_model, sinew_local_to_model_job, NULL, pose, model, 3);
  EXPECT_REFUSES(sinew_local_to_model, sinew_local_to_model_job, leg->skeleton, NULL, model, 3);
  EXPECT_REFUSES(sinew_local_to_model, sinew_local_to_model_job, leg->skeleton, pose, NULL, 3);
  EXPECT_REFUSES(sinew_local_to_model, sinew_local_to_model_job, leg->skeleton, pose,
                 (sinew_matrix*)((char*)model + 4), 3);
  EXPECT_REFUSES(sinew_make_palette, sinew_palette_job, NULL, 3);
  EXPECT_REFUSES(sinew_morph, sinew_morph_job, NULL);
  EXPECT_REFUSES(sinew_skin, sinew_skinning_job, model, 1);
}

static void QueriesGiveNothingForNullOrABadIndex(const struct Leg* leg) {
  sinew_index_destroy(NULL);
  sinew_loader_destroy(NULL);
  sinew_prepared_destroy(NULL);
  sinew_file_close(NULL);
  EXPECT(sinew_hash(NULL) == 0 && sinew_hash_bytes(NULL, 1) == 0);
  EXPECT(!sinew_simd_name(-1) && !sinew_simd_is_supported(256 + sinew_simd_active()));
  EXPECT_INVALID(sinew_simd_set(256 + sinew_simd_active(), NULL));
  EXPECT(!sinew_index_partition_count(NULL) && sinew_index_find_partition(NULL, 1) == -1);
  EXPECT(!sinew_loader_is_loaded(NULL, 1) && !sinew_loader_asset_count(NULL));
  EXPECT(!sinew_prepared_asset_count(NULL) && !sinew_pose_size(NULL) &&
         !sinew_pose_channels_hash(NULL));
  EXPECT(!sinew_channels_hash(NULL) && !sinew_channels_count(NULL));
  EXPECT(sinew_channels_find_channel(NULL, 1) == -1 && sinew_skeleton_find_joint(NULL, 1) == -1);
  EXPECT(!sinew_skeleton_channels(NULL) && !sinew_skeleton_rest_pose(NULL));
  EXPECT(!sinew_animation_duration(NULL) && !sinew_animation_channels_hash(NULL));
  EXPECT(!sinew_texture_mime_type(NULL) && !sinew_texture_bytes(NULL) && !sinew_texture_size(NULL));
  EXPECT(!sinew_mesh_name(NULL) && !sinew_mesh_joint_count(NULL) && !sinew_mesh_joint_names(NULL));
  EXPECT(!sinew_mesh_inverse_binds(NULL) && !sinew_mesh_morph_count(NULL));
  EXPECT(!sinew_mesh_morph_channels(NULL) && !sinew_mesh_part_count(NULL));
  EXPECT(!sinew_character_skeleton(NULL) && !sinew_character_mesh(NULL, 0));
  EXPECT(sinew_character_find_mesh(NULL, 1) == -1 && !sinew_character_has_joint_scales(NULL));

  const int32_t outside[] = {-1, 4, INT32_MAX};
  for (int i = 0; i < 3; ++i) {
    EXPECT(sinew_channels_name(leg->channels, outside[i]) == 0);
    EXPECT(sinew_channels_type(leg->channels, outside[i]) == -1);
    EXPECT(sinew_skeleton_joint_name(leg->skeleton, outside[i]) == 0);
    EXPECT(sinew_skeleton_joint_parent(leg->skeleton, outside[i]) == -1);
    EXPECT(sinew_skeleton_joint_channel(leg->skeleton, outside[i]) == -1);
  }
}

// An older program's structs end early, and whatever follows them is not ours.
static void ShorterStructsAreHonoured(const struct Leg* leg) {
  sinew_matrix model[3];
  sinew_local_to_model_job job;
  memset(&job, 0xff, sizeof(job));
  job.size = offsetof(sinew_local_to_model_job, root);
  job.skeleton = leg->skeleton;
  job.pose = sinew_skeleton_rest_pose(leg->skeleton);
  job.output = model;
  job.output_count = 3;
  EXPECT_OK(sinew_local_to_model(&job, NULL));
  EXPECT(Near3(model[leg->knee].m + 12, 1, 1, 0));

  sinew_mesh_part part = {.size = offsetof(sinew_mesh_part, index_count), .index_count = 77};
  EXPECT_OK(sinew_mesh_get_part(leg->mesh, 0, &part, NULL));
  EXPECT(part.size == offsetof(sinew_mesh_part, index_count));
  EXPECT(part.vertex_count == 3 && part.index_count == 77);

  sinew_error error = {.size = offsetof(sinew_error, asset), .asset = 77};
  EXPECT_INVALID(sinew_sample(NULL, &error));
  EXPECT(strstr(error.message, "null") != NULL && error.asset == 77);

  const struct OldLayer {
    size_t size;
    const sinew_pose* pose;
    float weight;
  } layers[] = {{sizeof(struct OldLayer), leg->poses[0], 1},
                {sizeof(struct OldLayer), leg->poses[1], 3}};
  const sinew_blend_job blend = {sizeof(blend), (const sinew_blend_layer*)layers, 2, job.pose,
                                 leg->poses[2]};
  float value;
  EXPECT_OK(sinew_pose_set_value(leg->poses[0], leg->weight_channel, 0, NULL));
  EXPECT_OK(sinew_pose_set_value(leg->poses[1], leg->weight_channel, 1, NULL));
  EXPECT_OK(sinew_blend(&blend, NULL));
  EXPECT_OK(sinew_pose_get_value(leg->poses[2], leg->weight_channel, &value, NULL));
  EXPECT(value == 0.75f);
}

static void LongerStructsServeUntilTheyUseANewField(const struct Leg* leg) {
  struct {
    sinew_sample_job job;
    uint64_t later;
  } newer = {{sizeof(newer), leg->clip, leg->poses[0], leg->poses[0], 0}, 0};
  EXPECT_OK(sinew_sample(&newer.job, NULL));
  newer.later = 1;
  EXPECT(sinew_sample(&newer.job, NULL) == SINEW_UNSUPPORTED);

  struct {
    sinew_partition_info info;
    uint64_t later;
  } output = {{.size = sizeof(output)}, 77};
  EXPECT_OK(sinew_index_get_partition(leg->index, 0, &output.info, NULL));
  EXPECT(output.info.id == sinew_hash("base") && output.later == 0);
}

static void ASizeThatWasNotSetIsRefused(const struct Leg* leg) {
  const size_t sizes[] = {0, sizeof(sinew_sample_job) - 1, SIZE_MAX - 7};
  for (int i = 0; i < 3; ++i) {
    const sinew_sample_job job = {sizes[i], leg->clip, leg->poses[0], leg->poses[0], 0};
    sinew_vertices vertices = {.size = sizes[i]};
    sinew_error error = {.size = sizes[i]};
    EXPECT_INVALID(sinew_sample(&job, &error));
    EXPECT_INVALID(sinew_mesh_get_vertices(leg->mesh, 0, &vertices, NULL));
    EXPECT(error.message == NULL && vertices.count == 0);
  }
}

void TestArguments(const struct Leg* leg) {
  NullIsRefusedWhereverAPointerIsRequired(leg);
  JobsRefuseNull(leg);
  QueriesGiveNothingForNullOrABadIndex(leg);
  ShorterStructsAreHonoured(leg);
  LongerStructsServeUntilTheyUseANewField(leg);
  ASizeThatWasNotSetIsRefused(leg);
}
