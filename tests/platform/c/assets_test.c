#include <string.h>

#include "sinew/tests/platform/c/testing.h"

static void NamesAreFnv1aAndTimeIsTicks(void) {
  EXPECT(sinew_hash("foobar") == UINT64_C(0x85944171f73967e8));
  EXPECT(sinew_hash_bytes("ab", 1) == UINT64_C(0xaf63dc4c8601ec8c));
  EXPECT(sinew_seconds_to_ticks(1.0 / 60) == 11760000);
  EXPECT(sinew_ticks_to_seconds(-352800000) == -0.5);
  EXPECT(strcmp(sinew_simd_name(SINEW_SIMD_AVX2), "avx2") == 0);
}

static void EachTypeIsFoundByIdAndByHandle(const struct Leg* leg) {
  const sinew_loader* loader = leg->loader;
#define EXPECT_FOUND(type, path)                                                            \
  EXPECT(sinew_##type##_find(loader, sinew_hash(path)) != NULL);                            \
  EXPECT(sinew_##type##_resolve(loader, sinew_##type##_handle(loader, sinew_hash(path))) == \
         sinew_##type##_find(loader, sinew_hash(path)));                                    \
  EXPECT(sinew_##type##_find(loader, sinew_hash("leg")) == NULL);                           \
  EXPECT(!sinew_##type##_find(NULL, 1) && !sinew_##type##_handle(NULL, 1) &&                \
         !sinew_##type##_resolve(NULL, 1))
  EXPECT_FOUND(channels, "leg/channels");
  EXPECT_FOUND(skeleton, "leg/skeleton");
  EXPECT_FOUND(animation, "leg/bend");
  EXPECT_FOUND(texture, "leg/textures/0");
  EXPECT_FOUND(mesh, "leg/meshes/skin");
  EXPECT_FOUND(character, "leg/character");
  EXPECT(sinew_mesh_find(loader, sinew_hash("leg/bend")) == NULL);
}

static void TheSkeletonIsTheSources(const struct Leg* leg) {
  const sinew_skeleton* skeleton = leg->skeleton;
  EXPECT(sinew_skeleton_joint_count(skeleton) == 3);
  EXPECT(sinew_skeleton_find_joint(skeleton, sinew_hash("toe")) == -1);
  EXPECT(sinew_skeleton_joint_name(skeleton, leg->knee) == sinew_hash("knee"));
  EXPECT(sinew_skeleton_joint_parent(skeleton, leg->knee) == leg->hip);
  EXPECT(sinew_skeleton_joint_parent(skeleton, leg->hip) == -1);
  EXPECT(sinew_skeleton_joint_channel(skeleton, leg->knee) == leg->knee_channel);
  sinew_transform rest;
  EXPECT_OK(sinew_skeleton_get_rest_transform(skeleton, leg->hip, &rest, NULL));
  EXPECT(rest.translation.y == 1 && rest.rotation.w == 1 && rest.scale.z == 1);

  const sinew_name names[] = {sinew_hash("toe"), sinew_hash("knee")};
  uint16_t joints[2];
  EXPECT(sinew_skeleton_bind_joints(skeleton, names, 2, joints, NULL) == SINEW_NOT_FOUND);
  EXPECT(joints[0] == 65535 && joints[1] == leg->knee);

  const sinew_channels* channels = leg->channels;
  EXPECT(leg->weight_channel == sinew_channels_count(channels) - 1);
  EXPECT(sinew_channels_name(channels, leg->weight_channel) == sinew_hash("skin/0"));
  EXPECT(sinew_channels_type(channels, leg->weight_channel) == SINEW_CHANNEL_WEIGHT);
  EXPECT(sinew_channels_hash(channels) != 0);
  EXPECT(sinew_channels_hash(channels) == sinew_animation_channels_hash(leg->clip));
  EXPECT(sinew_channels_hash(channels) == sinew_pose_channels_hash(leg->poses[0]));
}

static void PosesKeepWhatIsSet(const struct Leg* leg) {
  sinew_pose *pose = leg->poses[0], *copy = leg->poses[1];
  const sinew_transform set = {{1, 2, 3}, {0, 0.6f, 0, 0.8f}, {4, 5, 6}};
  sinew_transform got;
  float value;
  EXPECT_OK(sinew_pose_set_transform(pose, leg->knee_channel, &set, NULL));
  EXPECT_OK(sinew_pose_set_value(pose, leg->weight_channel, 0.25f, NULL));
  EXPECT_OK(sinew_pose_copy(copy, pose, NULL));
  EXPECT_OK(sinew_pose_get_transform(copy, leg->knee_channel, &got, NULL));
  EXPECT_OK(sinew_pose_get_value(copy, leg->weight_channel, &value, NULL));
  EXPECT(Near3(&got.translation.x, 1, 2, 3) && Near3(&got.rotation.y, 0.6f, 0, 0.8f));
  EXPECT(Near3(&got.scale.x, 4, 5, 6) && value == 0.25f);

  EXPECT_OK(sinew_pose_set_identity(copy, NULL));
  EXPECT_OK(sinew_pose_get_transform(copy, leg->knee_channel, &got, NULL));
  EXPECT(got.translation.x == 0 && got.rotation.w == 1 && got.scale.x == 1);

  EXPECT_INVALID(sinew_pose_get_transform(pose, leg->weight_channel, &got, NULL));
  EXPECT_INVALID(sinew_pose_set_transform(pose, -1, &set, NULL));
  EXPECT_INVALID(sinew_pose_get_value(pose, leg->knee_channel, &value, NULL));
  EXPECT_INVALID(sinew_pose_set_value(pose, leg->weight_channel + 1, 0, NULL));
}

static void TheMeshIsTheSources(const struct Leg* leg) {
  const sinew_mesh* mesh = leg->mesh;
  EXPECT(sinew_mesh_name(mesh) == sinew_hash("skin") && sinew_mesh_part_count(mesh) == 1);
  EXPECT(sinew_mesh_joint_count(mesh) == 2 &&
         sinew_mesh_joint_names(mesh)[1] == sinew_hash("knee"));
  EXPECT(Near3(sinew_mesh_inverse_binds(mesh)[1].m + 12, -1, -1, 0));
  EXPECT(sinew_mesh_morph_count(mesh) == 1);
  EXPECT(sinew_mesh_morph_channels(mesh)[0] == sinew_hash("skin/0"));

  sinew_mesh_part part = {.size = sizeof(part)};
  EXPECT_OK(sinew_mesh_get_part(mesh, 0, &part, NULL));
  EXPECT(part.vertex_count == 3 && part.uvs[2].x == 0.5f);
  EXPECT(part.index_count == 3 && part.indices[2] == 2);
  EXPECT(part.influences == 2 && part.joints[5] == 1 && part.weights[5] == 0.25f);
  EXPECT(strcmp(part.material_name, "paint") == 0 && part.base_color.z == 0.25f &&
         part.double_sided);
  EXPECT(strcmp(sinew_texture_mime_type(part.texture), "image/png") == 0);
  EXPECT(sinew_texture_size(part.texture) == 8);
  EXPECT(memcmp(sinew_texture_bytes(part.texture), "\x89PNG", 4) == 0);

  sinew_morph_targets targets = {.size = sizeof(targets)};
  EXPECT_OK(sinew_mesh_get_morph_targets(mesh, 0, &targets, NULL));
  EXPECT(targets.target_count == 1 && targets.entry_count == 1 && targets.vertices[0] == 2);
  EXPECT(targets.positions[0].z == 2);
}

static void TheCharacterHoldsItsSkeletonAndMesh(const struct Leg* leg) {
  const sinew_character* character = sinew_character_find(leg->loader, sinew_hash("leg/character"));
  EXPECT(sinew_character_skeleton(character) == leg->skeleton);
  EXPECT(sinew_character_mesh_count(character) == 1);
  EXPECT(sinew_character_find_mesh(character, sinew_hash("skin")) == 0);
  EXPECT(sinew_character_mesh(character, 0) == leg->mesh);
  EXPECT(sinew_character_mesh(character, 1) == NULL && sinew_character_mesh(character, -1) == NULL);
  EXPECT(!sinew_character_has_joint_scales(character));
  sinew_float3 scales[3] = {{0, 0, 0}};
  EXPECT_INVALID(sinew_character_get_joint_scales(character, scales, 2, NULL));
  EXPECT_INVALID(sinew_character_get_joint_scales(character, NULL, 3, NULL));
  EXPECT_OK(sinew_character_get_joint_scales(character, scales, 3, NULL));
  EXPECT(Near3(&scales[2].x, 1, 1, 1));
}

void TestAssets(const struct Leg* leg) {
  NamesAreFnv1aAndTimeIsTicks();
  EachTypeIsFoundByIdAndByHandle(leg);
  TheSkeletonIsTheSources(leg);
  PosesKeepWhatIsSet(leg);
  TheMeshIsTheSources(leg);
  TheCharacterHoldsItsSkeletonAndMesh(leg);
}
