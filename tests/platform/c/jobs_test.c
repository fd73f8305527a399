#include "sinew/tests/platform/c/testing.h"

static const float kSine45 = 0.70711f;

static void Sample(const struct Leg* leg, double seconds, sinew_pose* output) {
  const sinew_sample_job job = {.size = sizeof(job),
                                .animation = leg->clip,
                                .rest = sinew_skeleton_rest_pose(leg->skeleton),
                                .output = output,
                                .time = sinew_seconds_to_ticks(seconds)};
  EXPECT_OK(sinew_sample(&job, NULL));
}

static sinew_local_to_model_job ModelJob(const struct Leg* leg, sinew_matrix* model) {
  return (sinew_local_to_model_job){sizeof(sinew_local_to_model_job), leg->skeleton, leg->poses[0],
                                    model, 3};
}

// Whether the knee's quaternion has this z, with either sign, and the morph weight this value.
static bool Holds(const struct Leg* leg, const sinew_pose* pose, float z, float weight) {
  sinew_transform knee;
  float value;
  EXPECT_OK(sinew_pose_get_transform(pose, leg->knee_channel, &knee, NULL));
  EXPECT_OK(sinew_pose_get_value(pose, leg->weight_channel, &value, NULL));
  return Near(knee.rotation.w < 0 ? -knee.rotation.z : knee.rotation.z, z) && Near(value, weight);
}

static void BlendsLayersMasksAndAdditives(const struct Leg* leg) {
  sinew_pose* const* poses = leg->poses;
  Sample(leg, 0, poses[0]);
  Sample(leg, 1, poses[1]);
  sinew_blend_layer layers[] = {{sizeof(sinew_blend_layer), poses[0], 2},
                                {sizeof(sinew_blend_layer), NULL, 0},
                                {sizeof(sinew_blend_layer), poses[1], 2}};
  sinew_blend_job job = {sizeof(job), layers, 3, sinew_skeleton_rest_pose(leg->skeleton), poses[2]};
  EXPECT_OK(sinew_blend(&job, NULL));
  EXPECT(Holds(leg, poses[2], 0.38268f, 0.5f));  // The sine of 22.5 degrees.

  float mask[4] = {0};
  mask[leg->weight_channel] = 1;
  layers[2].channel_weights = mask;
  layers[2].channel_weight_count = (size_t)sinew_channels_count(leg->channels);
  EXPECT_OK(sinew_blend(&job, NULL));
  EXPECT(Holds(leg, poses[2], 0, 0.5f));

  const sinew_blend_layer additive = {sizeof(additive), poses[1], 1};
  job.additive_layers = &additive;
  job.additive_layer_count = 1;
  EXPECT_OK(sinew_blend(&job, NULL));
  EXPECT(Holds(leg, poses[2], kSine45, 1.5f));

  const sinew_blend_layer faint = {sizeof(faint), poses[1], 0.05f};
  job = (sinew_blend_job){sizeof(job), &faint, 1, job.rest, poses[2]};
  EXPECT_OK(sinew_blend(&job, NULL));
  EXPECT(Holds(leg, poses[2], 0.38268f, 0.5f));
  job.threshold = 0.05f;
  EXPECT_OK(sinew_blend(&job, NULL));
  EXPECT(Holds(leg, poses[2], kSine45, 1));
}

static void OnlyLayersWithAWeightCountTowardsTheLimit(const struct Leg* leg) {
  enum { kCount = SINEW_MAX_BLEND_LAYERS + 1 };
  sinew_blend_layer layers[kCount];
  for (int i = 0; i < kCount; ++i)
    layers[i] = (sinew_blend_layer){sizeof(*layers), leg->poses[0], 1};
  Sample(leg, 1, leg->poses[0]);
  const sinew_blend_job job = {sizeof(job), layers, kCount, leg->poses[1], leg->poses[1]};
  EXPECT_INVALID(sinew_blend(&job, NULL));
  layers[7].weight = 0;
  EXPECT_OK(sinew_blend(&job, NULL));
  EXPECT(Holds(leg, leg->poses[1], kSine45, 1));
}

static void FindsModelSpaceWholeAndInPart(const struct Leg* leg) {
  sinew_matrix model[3];
  sinew_local_to_model_job job = ModelJob(leg, model);
  Sample(leg, 0.5, leg->poses[0]);
  EXPECT_OK(sinew_local_to_model(&job, NULL));
  EXPECT(Near3(model[leg->knee].m, kSine45, kSine45, 0) && Near3(model[leg->knee].m + 12, 1, 1, 0));

  const sinew_matrix root = {{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 5, 1}};
  const sinew_float3 scales[] = {{3, 3, 3}, {3, 3, 3}, {3, 3, 3}};
  job.root = &root;
  job.joint_scales = scales;
  job.joint_scale_count = 3;
  job.to = &leg->hip;
  EXPECT_OK(sinew_local_to_model(&job, NULL));
  EXPECT(Near3(model[leg->hip].m + 12, 0, 1, 5) && Near3(model[leg->knee].m + 12, 1, 1, 0));

  job.root = NULL;
  job.from = &leg->knee;
  job.to = NULL;
  EXPECT_OK(sinew_local_to_model(&job, NULL));
  EXPECT(Near3(model[leg->knee].m + 12, 3, 1, 5));
}

static sinew_palette_job PaletteJob(const struct Leg* leg, sinew_matrix* model, uint16_t* joints) {
  const sinew_local_to_model_job job = ModelJob(leg, model);
  Sample(leg, 1, leg->poses[0]);
  EXPECT_OK(sinew_local_to_model(&job, NULL));
  EXPECT_OK(sinew_skeleton_bind_joints(leg->skeleton, sinew_mesh_joint_names(leg->mesh), 2, joints,
                                       NULL));
  return (sinew_palette_job){sizeof(sinew_palette_job),           model, 3, joints,
                             sinew_mesh_inverse_binds(leg->mesh), 2};
}

// The knee's matrix takes (x y z) to (2 - y, x, z).
static void MakesPalettesInTheGamesConvention(const struct Leg* leg) {
  sinew_matrix model[3];
  uint16_t joints[2];
  float output[26];
  const sinew_convention z_up = {sizeof(z_up), SINEW_AXIS_X, SINEW_AXIS_MINUS_Z, SINEW_AXIS_Y, 2};
  sinew_palette_job job = PaletteJob(leg, model, joints);
  job.output = output;
  job.output_count = 26;
  sinew_palette_format format = {sizeof(format), &z_up, 14 * sizeof(float),
                                 SINEW_LAYOUT_3X4_BY_ROWS};
  job.format = &format;
  EXPECT_OK(sinew_make_palette(&job, NULL));
  EXPECT(Near3(output + 14, 0, -2, 0) && Near(output[17], 4) && Near3(output + 18, 0, 0, -2));
  job.mesh_is_converted = true;
  EXPECT_OK(sinew_make_palette(&job, NULL));
  EXPECT(Near3(output + 14, 0, 0, -1) && Near3(output + 18, 0, 1, 0));
  format.layout = 256;
  EXPECT_INVALID(sinew_make_palette(&job, NULL));
}

static void MorphsAndSkinsIntoAnInterleavedBuffer(const struct Leg* leg) {
  sinew_matrix model[3], palette[2];
  uint16_t joints[2];
  sinew_palette_job palette_job = PaletteJob(leg, model, joints);
  palette_job.output = (float*)palette;
  palette_job.output_count = 32;
  EXPECT_OK(sinew_make_palette(&palette_job, NULL));

  sinew_mesh_part part = {.size = sizeof(part)};
  sinew_vertices vertices = {.size = sizeof(vertices)};
  sinew_morph_targets targets = {.size = sizeof(targets)};
  float weight;
  EXPECT_OK(sinew_mesh_get_part(leg->mesh, 0, &part, NULL));
  EXPECT_OK(sinew_mesh_get_vertices(leg->mesh, 0, &vertices, NULL));
  EXPECT_OK(sinew_mesh_get_morph_targets(leg->mesh, 0, &targets, NULL));
  EXPECT_OK(sinew_pose_get_morph_weights(leg->poses[0], leg->channels,
                                         sinew_mesh_morph_channels(leg->mesh), 1, &weight, NULL));

  sinew_float3 morphed[3];
  const sinew_vertex_output morph_output = {sizeof(morph_output), 3, morphed};
  const sinew_morph_job morph = {sizeof(morph), &targets, &weight, 1, &vertices, &morph_output};
  EXPECT_OK(sinew_morph(&morph, NULL));
  vertices.positions = morphed;

  struct {
    sinew_float3 position, normal;
    sinew_float4 tangent;
  } out[3];
  const sinew_vertex_output output = {
      sizeof(output), 3,           &out->position, &out->normal, &out->tangent, sizeof(*out),
      sizeof(*out),   sizeof(*out)};
  sinew_skinning_job skin = {sizeof(skin), palette,         2,           &vertices,
                             &output,      part.influences, part.joints, part.weights};
  EXPECT_OK(sinew_skin(&skin, NULL));
  EXPECT(Near3(&out[0].position.x, 0, 1, 0) && Near3(&out[1].position.x, 1, 2, 0));
  EXPECT(Near3(&out[1].tangent.x, -1, 0, 0) && out[1].tangent.w == -1);
  EXPECT(Near3(&out[2].position.x, 0.75f, 1.75f, 2) && Near3(&out[2].normal.x, 0.75f, 0.25f, 0));

  const struct {
    uint16_t joints[2];
    float weights[2];
  } own[3] = {{{1, 0}, {1, 0}}, {{0, 0}, {1, 0}}, {{0, 1}, {0.5f, 0.5f}}};
  skin.joints = own->joints;
  skin.weights = own->weights;
  skin.joints_stride = skin.weights_stride = sizeof(*own);
  skin.normal_mode = SINEW_NORMALS_UNIT;
  EXPECT_OK(sinew_skin(&skin, NULL));
  EXPECT(Near3(&out[0].position.x, 1, 0, 0) && Near3(&out[2].normal.x, kSine45, kSine45, 0));

  skin.normal_mode = 256;
  EXPECT_INVALID(sinew_skin(&skin, NULL));
  skin.normal_mode = SINEW_NORMALS_ANY_SCALE;
  skin.weights = NULL;
  EXPECT_INVALID(sinew_skin(&skin, NULL));
}

void TestJobs(const struct Leg* leg) {
  BlendsLayersMasksAndAdditives(leg);
  OnlyLayersWithAWeightCountTowardsTheLimit(leg);
  FindsModelSpaceWholeAndInPart(leg);
  MakesPalettesInTheGamesConvention(leg);
  MorphsAndSkinsIntoAnInterleavedBuffer(leg);
}
