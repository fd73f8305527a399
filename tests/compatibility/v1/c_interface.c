// The C API's binary interface in this release, which bindings in other languages repeat: each
// constant, each struct's layout and each function's type. It passes by compiling.

#include <stddef.h>

#include "sinew/platform/android/sinew_android.h"
#include "sinew/platform/c/sinew.h"
#include "sinew/platform/c/sinew_actors.h"
#include "sinew/platform/c/sinew_hosted.h"
#include "sinew/platform/c/sinew_transformations.h"

#define CHECK(...) extern char v1_check[(__VA_ARGS__) ? 1 : -1]
#define SAME(...) __builtin_types_compatible_p(__VA_ARGS__)

// Of two figures, the first is for 64-bit pointers and the second for 32-bit ones.
#define BY_POINTER(wide, narrow) (sizeof(void*) == 8 ? (wide) : (narrow))
#define FIELD(type, field, wide, narrow, ...)                        \
  CHECK(offsetof(sinew_##type, field) == BY_POINTER(wide, narrow) && \
        SAME(__typeof__(((sinew_##type*)0)->field), __VA_ARGS__))
#define GROWS(type, wide, narrow)  \
  FIELD(type, size, 0, 0, size_t); \
  CHECK(sizeof(sinew_##type) >= BY_POINTER(wide, narrow))
#define FIXED(type, size, alignment) \
  CHECK(sizeof(sinew_##type) == (size) && __alignof__(sinew_##type) == (alignment))

CHECK(SINEW_TICKS_PER_SECOND == 705600000 && SINEW_ENDLESS == 1LL << 61);
CHECK(SAME(__typeof__(sinew_android_stream),
           sinew_status(struct AAsset*, sinew_stream*, sinew_error*)));

CHECK(SAME(sinew_name, uint64_t));

CHECK(SAME(sinew_ticks, int64_t));

CHECK(SAME(sinew_status, int32_t));
CHECK(SINEW_OK == 0);
CHECK(SINEW_INVALID_ARGUMENT == 1);
CHECK(SINEW_OUT_OF_MEMORY == 2);
CHECK(SINEW_IO_ERROR == 3);
CHECK(SINEW_CORRUPT == 4);
CHECK(SINEW_UNSUPPORTED == 5);
CHECK(SINEW_NOT_FOUND == 6);
CHECK(SINEW_MISMATCH == 7);
CHECK(SINEW_FAILED_PRECONDITION == 8);

GROWS(error, 56, 48);
FIELD(error, message, 8, 4, const char*);
FIELD(error, asset, 16, 8, sinew_name);
FIELD(error, asset_type, 24, 16, char[32]);

FIXED(float2, 8, 4);
FIELD(float2, x, 0, 0, float);
FIELD(float2, y, 4, 4, float);

FIXED(float3, 12, 4);
FIELD(float3, x, 0, 0, float);
FIELD(float3, y, 4, 4, float);
FIELD(float3, z, 8, 8, float);

FIXED(float4, 16, 4);
FIELD(float4, x, 0, 0, float);
FIELD(float4, y, 4, 4, float);
FIELD(float4, z, 8, 8, float);
FIELD(float4, w, 12, 12, float);

FIXED(transform, 40, 4);
FIELD(transform, translation, 0, 0, sinew_float3);
FIELD(transform, rotation, 12, 12, sinew_float4);
FIELD(transform, scale, 28, 28, sinew_float3);

FIXED(matrix, 64, 16);
FIELD(matrix, m, 0, 0, float[16]);

FIXED(box, 24, 4);
FIELD(box, min, 0, 0, sinew_float3);
FIELD(box, max, 12, 12, sinew_float3);

FIXED(root_motion, 16, 4);
FIELD(root_motion, translation, 0, 0, sinew_float3);
FIELD(root_motion, yaw, 12, 12, float);

FIXED(location, 40, 8);
FIELD(location, x, 0, 0, double);
FIELD(location, y, 8, 8, double);
FIELD(location, z, 16, 16, double);
FIELD(location, rotation, 24, 24, sinew_float4);

FIXED(playhead, 16, 8);
FIELD(playhead, time, 0, 0, sinew_ticks);
FIELD(playhead, arrival, 8, 8, int64_t);

FIXED(phase, 16, 8);
FIELD(phase, segment, 0, 0, int64_t);
FIELD(phase, fraction, 8, 8, double);

GROWS(allocator, 40, 20);
FIELD(allocator, user, 8, 4, void*);
FIELD(allocator, allocate, 16, 8, void* (*)(void*, size_t, size_t));
FIELD(allocator, deallocate, 24, 12, void (*)(void*, void*, size_t, size_t));
FIELD(allocator, reallocate, 32, 16, void* (*)(void*, void*, size_t, size_t, size_t));

GROWS(stream, 24, 12);
FIELD(stream, user, 8, 4, void*);
FIELD(stream, read, 16, 8, sinew_status (*)(void*, void*, size_t, size_t*));

CHECK(SAME(sinew_simd_target, int32_t));
CHECK(SINEW_SIMD_EMULATED == 0);
CHECK(SINEW_SIMD_SSE4 == 1);
CHECK(SINEW_SIMD_AVX2 == 2);
CHECK(SINEW_SIMD_AVX512 == 3);
CHECK(SINEW_SIMD_NEON == 4);
CHECK(SINEW_SIMD_WASM == 5);

GROWS(partition_info, 56, 48);
FIELD(partition_info, file, 8, 4, const char*);
FIELD(partition_info, file_size, 16, 8, uint64_t);
FIELD(partition_info, id, 24, 16, sinew_name);
FIELD(partition_info, parent, 32, 24, sinew_name);
FIELD(partition_info, alignment, 40, 32, uint64_t);
FIELD(partition_info, asset_count, 48, 40, uint64_t);

GROWS(partition_files, 32, 16);
FIELD(partition_files, user, 8, 4, void*);
FIELD(partition_files, open, 16, 8, sinew_status (*)(void*, const char*, sinew_stream*));
FIELD(partition_files, close, 24, 12, void (*)(void*, sinew_stream*));

CHECK(SAME(sinew_handle, uint64_t));

CHECK(SAME(sinew_channel_type, int32_t));
CHECK(SINEW_CHANNEL_FLOAT == 0);
CHECK(SINEW_CHANNEL_WEIGHT == 1);
CHECK(SINEW_CHANNEL_TRANSLATION == 2);
CHECK(SINEW_CHANNEL_SCALE == 3);
CHECK(SINEW_CHANNEL_ROTATION == 4);
CHECK(SINEW_CHANNEL_ROTATION_TRANSLATION == 5);
CHECK(SINEW_CHANNEL_SCALE_ROTATION_TRANSLATION == 6);

CHECK(SAME(sinew_wrap, int32_t));
CHECK(SINEW_WRAP_AS_PACKED == 0);
CHECK(SINEW_WRAP_CLAMP == 1);
CHECK(SINEW_WRAP_LOOP == 2);
CHECK(SINEW_WRAP_PING_PONG == 3);

GROWS(clip_event, 48, 40);
FIELD(clip_event, text, 8, 4, const char*);
FIELD(clip_event, name, 16, 8, sinew_name);
FIELD(clip_event, time, 24, 16, sinew_ticks);
FIELD(clip_event, duration, 32, 24, sinew_ticks);
FIELD(clip_event, number, 40, 32, float);

CHECK(SAME(sinew_event_kind, int32_t));
CHECK(SINEW_EVENT_INSTANT == 0);
CHECK(SINEW_EVENT_BEGIN == 1);
CHECK(SINEW_EVENT_END == 2);
CHECK(SINEW_EVENT_INTERRUPTED == 3);
CHECK(SINEW_EVENT_FINISHED == 4);
CHECK(SINEW_EVENT_STOPPED == 5);

GROWS(event, 56, 56);
FIELD(event, name, 8, 8, sinew_name);
FIELD(event, clip, 16, 16, sinew_name);
FIELD(event, time, 24, 24, sinew_ticks);
FIELD(event, text, 32, 32, sinew_name);
FIELD(event, number, 40, 40, float);
FIELD(event, weight, 44, 44, float);
FIELD(event, index, 48, 48, int32_t);
FIELD(event, kind, 52, 52, sinew_event_kind);

GROWS(vertices, 64, 32);
FIELD(vertices, count, 8, 4, size_t);
FIELD(vertices, positions, 16, 8, const sinew_float3*);
FIELD(vertices, normals, 24, 12, const sinew_float3*);
FIELD(vertices, tangents, 32, 16, const sinew_float4*);
FIELD(vertices, position_stride, 40, 20, size_t);
FIELD(vertices, normal_stride, 48, 24, size_t);
FIELD(vertices, tangent_stride, 56, 28, size_t);

GROWS(vertex_output, 64, 32);
FIELD(vertex_output, count, 8, 4, size_t);
FIELD(vertex_output, positions, 16, 8, sinew_float3*);
FIELD(vertex_output, normals, 24, 12, sinew_float3*);
FIELD(vertex_output, tangents, 32, 16, sinew_float4*);
FIELD(vertex_output, position_stride, 40, 20, size_t);
FIELD(vertex_output, normal_stride, 48, 24, size_t);
FIELD(vertex_output, tangent_stride, 56, 28, size_t);

GROWS(morph_targets, 64, 32);
FIELD(morph_targets, target_count, 8, 4, size_t);
FIELD(morph_targets, starts, 16, 8, const uint32_t*);
FIELD(morph_targets, entry_count, 24, 12, size_t);
FIELD(morph_targets, vertices, 32, 16, const uint32_t*);
FIELD(morph_targets, positions, 40, 20, const sinew_float3*);
FIELD(morph_targets, normals, 48, 24, const sinew_float3*);
FIELD(morph_targets, tangents, 56, 28, const sinew_float3*);

GROWS(mesh_part, 104, 60);
FIELD(mesh_part, vertex_count, 8, 4, size_t);
FIELD(mesh_part, uvs, 16, 8, const sinew_float2*);
FIELD(mesh_part, index_count, 24, 12, size_t);
FIELD(mesh_part, indices, 32, 16, const uint32_t*);
FIELD(mesh_part, influences, 40, 20, size_t);
FIELD(mesh_part, joints, 48, 24, const uint16_t*);
FIELD(mesh_part, weights, 56, 28, const float*);
FIELD(mesh_part, material_name, 64, 32, const char*);
FIELD(mesh_part, base_color, 72, 36, sinew_float4);
FIELD(mesh_part, texture, 88, 52, const sinew_texture*);
FIELD(mesh_part, double_sided, 96, 56, bool);

GROWS(play_result, 56, 48);
FIELD(play_result, event_count, 8, 4, size_t);
FIELD(play_result, lost_events, 16, 8, size_t);
FIELD(play_result, sample_time, 24, 16, sinew_ticks);
FIELD(play_result, root_motion, 32, 24, sinew_root_motion);
FIELD(play_result, has_ended, 48, 40, bool);

GROWS(play_job, 64, 40);
FIELD(play_job, animation, 8, 4, const sinew_animation*);
FIELD(play_job, playhead, 16, 8, sinew_playhead*);
FIELD(play_job, result, 24, 12, sinew_play_result*);
FIELD(play_job, events, 32, 16, sinew_event*);
FIELD(play_job, event_capacity, 40, 20, size_t);
FIELD(play_job, step, 48, 24, sinew_ticks);
FIELD(play_job, wrap, 56, 32, sinew_wrap);
CHECK(SINEW_MAX_SYNCED_CLIPS >= 64);

GROWS(sync_job, 72, 40);
FIELD(sync_job, animations, 8, 4, const sinew_animation* const*);
FIELD(sync_job, weights, 16, 8, const float*);
FIELD(sync_job, times, 24, 12, sinew_ticks*);
FIELD(sync_job, count, 32, 16, size_t);
FIELD(sync_job, phase, 40, 20, sinew_phase*);
FIELD(sync_job, step, 48, 24, sinew_ticks);
FIELD(sync_job, restarts, 56, 32, bool);
FIELD(sync_job, sample_times, 64, 36, sinew_ticks*);

GROWS(warp_job, 72, 60);
FIELD(warp_job, step, 8, 4, sinew_root_motion);
FIELD(warp_job, remaining, 24, 20, sinew_root_motion);
FIELD(warp_job, target, 40, 36, sinew_root_motion);
FIELD(warp_job, output, 56, 52, sinew_root_motion*);
FIELD(warp_job, time_share, 64, 56, float);

GROWS(user_channel_job, 40, 32);
FIELD(user_channel_job, animation, 8, 4, const sinew_animation*);
FIELD(user_channel_job, output, 16, 8, sinew_float4*);
FIELD(user_channel_job, channel, 24, 16, sinew_name);
FIELD(user_channel_job, time, 32, 24, sinew_ticks);

GROWS(sample_job, 40, 24);
FIELD(sample_job, animation, 8, 4, const sinew_animation*);
FIELD(sample_job, rest, 16, 8, const sinew_pose*);
FIELD(sample_job, output, 24, 12, sinew_pose*);
FIELD(sample_job, time, 32, 16, sinew_ticks);

CHECK(SAME(sinew_blend_geometry, int32_t));
CHECK(SINEW_GEOMETRY_LINE == 0);
CHECK(SINEW_GEOMETRY_PLANE == 1);
CHECK(SINEW_GEOMETRY_WRAPPED == 2);
CHECK(SINEW_GEOMETRY_POLAR == 3);

GROWS(blend_weights_job, 48, 32);
FIELD(blend_weights_job, points, 8, 4, const sinew_float2*);
FIELD(blend_weights_job, weights, 16, 8, float*);
FIELD(blend_weights_job, count, 24, 12, size_t);
FIELD(blend_weights_job, position, 32, 16, sinew_float2);
FIELD(blend_weights_job, geometry, 40, 24, sinew_blend_geometry);
FIELD(blend_weights_job, period, 44, 28, float);

GROWS(blend_layer, 40, 20);
FIELD(blend_layer, pose, 8, 4, const sinew_pose*);
FIELD(blend_layer, weight, 16, 8, float);
FIELD(blend_layer, channel_weights, 24, 12, const float*);
FIELD(blend_layer, channel_weight_count, 32, 16, size_t);
CHECK(SINEW_MAX_BLEND_LAYERS >= 64);

GROWS(blend_job, 64, 32);
FIELD(blend_job, layers, 8, 4, const sinew_blend_layer*);
FIELD(blend_job, layer_count, 16, 8, size_t);
FIELD(blend_job, rest, 24, 12, const sinew_pose*);
FIELD(blend_job, output, 32, 16, sinew_pose*);
FIELD(blend_job, additive_layers, 40, 20, const sinew_blend_layer*);
FIELD(blend_job, additive_layer_count, 48, 24, size_t);
FIELD(blend_job, threshold, 56, 28, float);

GROWS(inertialize_job, 80, 56);
FIELD(inertialize_job, before_last, 8, 4, const sinew_pose*);
FIELD(inertialize_job, last, 16, 8, const sinew_pose*);
FIELD(inertialize_job, pose, 24, 12, sinew_pose*);
FIELD(inertialize_job, gap, 32, 16, sinew_ticks);
FIELD(inertialize_job, since_last, 40, 24, sinew_ticks);
FIELD(inertialize_job, since_cut, 48, 32, sinew_ticks);
FIELD(inertialize_job, duration, 56, 40, sinew_ticks);
FIELD(inertialize_job, channel_shares, 64, 48, const float*);
FIELD(inertialize_job, channel_share_count, 72, 52, size_t);

GROWS(local_to_model_job, 80, 40);
FIELD(local_to_model_job, skeleton, 8, 4, const sinew_skeleton*);
FIELD(local_to_model_job, pose, 16, 8, const sinew_pose*);
FIELD(local_to_model_job, output, 24, 12, sinew_matrix*);
FIELD(local_to_model_job, output_count, 32, 16, size_t);
FIELD(local_to_model_job, root, 40, 20, const sinew_matrix*);
FIELD(local_to_model_job, joint_scales, 48, 24, const sinew_float3*);
FIELD(local_to_model_job, joint_scale_count, 56, 28, size_t);
FIELD(local_to_model_job, from, 64, 32, const int32_t*);
FIELD(local_to_model_job, to, 72, 36, const int32_t*);

CHECK(SAME(sinew_matrix_layout, int32_t));
CHECK(SINEW_LAYOUT_4X4_BY_COLUMNS == 0);
CHECK(SINEW_LAYOUT_4X4_BY_ROWS == 1);
CHECK(SINEW_LAYOUT_3X4_BY_COLUMNS == 2);
CHECK(SINEW_LAYOUT_3X4_BY_ROWS == 3);

CHECK(SAME(sinew_signed_axis, int32_t));
CHECK(SINEW_AXIS_X == 0);
CHECK(SINEW_AXIS_Y == 1);
CHECK(SINEW_AXIS_Z == 2);
CHECK(SINEW_AXIS_MINUS_X == 3);
CHECK(SINEW_AXIS_MINUS_Y == 4);
CHECK(SINEW_AXIS_MINUS_Z == 5);

GROWS(convention, 24, 20);
FIELD(convention, x, 8, 4, sinew_signed_axis);
FIELD(convention, y, 12, 8, sinew_signed_axis);
FIELD(convention, z, 16, 12, sinew_signed_axis);
FIELD(convention, units_per_meter, 20, 16, float);

GROWS(palette_format, 32, 16);
FIELD(palette_format, convention, 8, 4, const sinew_convention*);
FIELD(palette_format, stride, 16, 8, size_t);
FIELD(palette_format, layout, 24, 12, sinew_matrix_layout);

GROWS(palette_job, 80, 40);
FIELD(palette_job, model, 8, 4, const sinew_matrix*);
FIELD(palette_job, model_count, 16, 8, size_t);
FIELD(palette_job, joints, 24, 12, const uint16_t*);
FIELD(palette_job, inverse_binds, 32, 16, const sinew_matrix*);
FIELD(palette_job, joint_count, 40, 20, size_t);
FIELD(palette_job, output, 48, 24, float*);
FIELD(palette_job, output_count, 56, 28, size_t);
FIELD(palette_job, format, 64, 32, const sinew_palette_format*);
FIELD(palette_job, mesh_is_converted, 72, 36, bool);

GROWS(morph_job, 48, 24);
FIELD(morph_job, targets, 8, 4, const sinew_morph_targets*);
FIELD(morph_job, weights, 16, 8, const float*);
FIELD(morph_job, weight_count, 24, 12, size_t);
FIELD(morph_job, input, 32, 16, const sinew_vertices*);
FIELD(morph_job, output, 40, 20, const sinew_vertex_output*);

CHECK(SAME(sinew_normal_mode, int32_t));
CHECK(SINEW_NORMALS_FAST == 0);
CHECK(SINEW_NORMALS_UNIT == 1);
CHECK(SINEW_NORMALS_ANY_SCALE == 2);

GROWS(skinning_job, 88, 44);
FIELD(skinning_job, palette, 8, 4, const sinew_matrix*);
FIELD(skinning_job, palette_count, 16, 8, size_t);
FIELD(skinning_job, input, 24, 12, const sinew_vertices*);
FIELD(skinning_job, output, 32, 16, const sinew_vertex_output*);
FIELD(skinning_job, influences, 40, 20, size_t);
FIELD(skinning_job, joints, 48, 24, const uint16_t*);
FIELD(skinning_job, weights, 56, 28, const float*);
FIELD(skinning_job, joints_stride, 64, 32, size_t);
FIELD(skinning_job, weights_stride, 72, 36, size_t);
FIELD(skinning_job, normal_mode, 80, 40, sinew_normal_mode);

GROWS(blueprint_options, 96, 72);
FIELD(blueprint_options, body, 8, 8, sinew_name);
FIELD(blueprint_options, controller, 16, 16, sinew_name);
FIELD(blueprint_options, parameters, 24, 24, const sinew_name*);
FIELD(blueprint_options, parameter_count, 32, 28, size_t);
FIELD(blueprint_options, details, 40, 32, const sinew_name*);
FIELD(blueprint_options, detail_count, 48, 36, size_t);
FIELD(blueprint_options, transformations, 56, 40, const sinew_name*);
FIELD(blueprint_options, transformation_count, 64, 44, size_t);
FIELD(blueprint_options, retargeter, 72, 48, sinew_name);
FIELD(blueprint_options, event_capacity, 80, 56, uint32_t);
FIELD(blueprint_options, attachment_capacity, 84, 60, uint32_t);
FIELD(blueprint_options, sweeps, 88, 64, bool);

GROWS(crowd_job, 64, 40);
FIELD(crowd_job, actors, 8, 4, sinew_actor* const*);
FIELD(crowd_job, actor_count, 16, 8, size_t);
FIELD(crowd_job, scratch, 24, 12, void*);
FIELD(crowd_job, scratch_size, 32, 16, size_t);
FIELD(crowd_job, part, 40, 20, size_t);
FIELD(crowd_job, part_count, 48, 24, size_t);
FIELD(crowd_job, step, 56, 32, sinew_ticks);

GROWS(machine_state, 32, 32);
FIELD(machine_state, name, 8, 8, sinew_name);
FIELD(machine_state, time, 16, 16, sinew_ticks);
FIELD(machine_state, weight, 24, 24, float);

GROWS(progress, 32, 32);
FIELD(progress, time, 8, 8, sinew_ticks);
FIELD(progress, duration, 16, 16, sinew_ticks);
FIELD(progress, loops, 24, 24, bool);

GROWS(slot_options, 32, 20);
FIELD(slot_options, fade_in, 8, 4, const sinew_ticks*);
FIELD(slot_options, fade_out, 16, 8, const sinew_ticks*);
FIELD(slot_options, speed, 24, 12, float);
FIELD(slot_options, holds, 28, 16, bool);

FIXED(input, 16, 8);
FIELD(input, control, 0, 0, sinew_name);
FIELD(input, value, 8, 8, float);

FIXED(ground_query, 48, 8);
FIELD(ground_query, x, 0, 0, double);
FIELD(ground_query, y, 8, 8, double);
FIELD(ground_query, z, 16, 16, double);
FIELD(ground_query, height, 24, 24, double);
FIELD(ground_query, normal, 32, 32, sinew_float3);
FIELD(ground_query, has_ground, 44, 44, uint32_t);

FIXED(body_motion, 64, 8);
FIELD(body_motion, location, 0, 0, sinew_location);
FIELD(body_motion, velocity, 40, 40, sinew_float3);
FIELD(body_motion, angular_velocity, 52, 52, sinew_float3);

GROWS(retarget_job, 32, 16);
FIELD(retarget_job, retargeter, 8, 4, const sinew_retargeter*);
FIELD(retarget_job, source, 16, 8, const sinew_pose*);
FIELD(retarget_job, output, 24, 12, sinew_pose*);
CHECK(SINEW_MAX_SPRING_JOINTS >= 32);
CHECK(SINEW_MAX_SPRING_COLLIDERS >= 32);
CHECK(SINEW_MAX_RAGDOLL_BODIES >= 128);
CHECK(SINEW_MAX_LEGS >= 16);
CHECK(SINEW_MAX_IK_JOINTS >= 128);
CHECK(SINEW_MAX_IK_EFFECTORS >= 16);
CHECK(SINEW_MAX_POSTURE_JOINTS >= 256);
CHECK(SINEW_MAX_POSTURE_LEGS >= 8);

GROWS(posed_skeleton, 56, 28);
FIELD(posed_skeleton, skeleton, 8, 4, const sinew_skeleton*);
FIELD(posed_skeleton, pose, 16, 8, sinew_pose*);
FIELD(posed_skeleton, model, 24, 12, sinew_matrix*);
FIELD(posed_skeleton, model_count, 32, 16, size_t);
FIELD(posed_skeleton, joint_scales, 40, 20, const sinew_float3*);
FIELD(posed_skeleton, joint_scale_count, 48, 24, size_t);

GROWS(two_bone_ik_job, 88, 72);
FIELD(two_bone_ik_job, body, 8, 4, const sinew_posed_skeleton*);
FIELD(two_bone_ik_job, reached, 16, 8, bool*);
FIELD(two_bone_ik_job, start, 24, 12, int32_t);
FIELD(two_bone_ik_job, middle, 28, 16, int32_t);
FIELD(two_bone_ik_job, end, 32, 20, int32_t);
FIELD(two_bone_ik_job, target, 36, 24, sinew_float3);
FIELD(two_bone_ik_job, pole, 48, 36, sinew_float3);
FIELD(two_bone_ik_job, hinge, 60, 48, sinew_float3);
FIELD(two_bone_ik_job, twist, 72, 60, float);
FIELD(two_bone_ik_job, softness, 76, 64, float);
FIELD(two_bone_ik_job, weight, 80, 68, float);

GROWS(aim_job, 96, 84);
FIELD(aim_job, body, 8, 4, const sinew_posed_skeleton*);
FIELD(aim_job, reached, 16, 8, bool*);
FIELD(aim_job, joint, 24, 12, int32_t);
FIELD(aim_job, target, 28, 16, sinew_float3);
FIELD(aim_job, forward, 40, 28, sinew_float3);
FIELD(aim_job, offset, 52, 40, sinew_float3);
FIELD(aim_job, up, 64, 52, sinew_float3);
FIELD(aim_job, pole, 76, 64, sinew_float3);
FIELD(aim_job, twist, 88, 76, float);
FIELD(aim_job, weight, 92, 80, float);

CHECK(SAME(sinew_collider_shape, int32_t));
CHECK(SINEW_COLLIDER_SPHERE == 0);
CHECK(SINEW_COLLIDER_CAPSULE == 1);
CHECK(SINEW_COLLIDER_PLANE == 2);

GROWS(spring_collider, 56, 52);
FIELD(spring_collider, shape, 8, 4, sinew_collider_shape);
FIELD(spring_collider, joint, 12, 8, int32_t);
FIELD(spring_collider, point, 16, 12, sinew_float3);
FIELD(spring_collider, end, 28, 24, sinew_float3);
FIELD(spring_collider, normal, 40, 36, sinew_float3);
FIELD(spring_collider, radius, 52, 48, float);

GROWS(spring_job, 176, 144);
FIELD(spring_job, body, 8, 4, const sinew_posed_skeleton*);
FIELD(spring_job, joints, 16, 8, const int32_t*);
FIELD(spring_job, joint_count, 24, 12, size_t);
FIELD(spring_job, colliders, 32, 16, const sinew_spring_collider*);
FIELD(spring_job, collider_count, 40, 20, size_t);
FIELD(spring_job, state, 48, 24, sinew_float3*);
FIELD(spring_job, state_count, 56, 28, size_t);
FIELD(spring_job, step, 64, 32, sinew_ticks);
FIELD(spring_job, moved, 72, 40, sinew_transform);
FIELD(spring_job, tip, 112, 80, sinew_float3);
FIELD(spring_job, gravity, 124, 92, sinew_float3);
FIELD(spring_job, wind, 136, 104, sinew_float3);
FIELD(spring_job, stiffness, 148, 116, float);
FIELD(spring_job, damping, 152, 120, float);
FIELD(spring_job, drag, 156, 124, float);
FIELD(spring_job, max_angle, 160, 128, float);
FIELD(spring_job, radius, 164, 132, float);
FIELD(spring_job, inertia, 168, 136, float);
FIELD(spring_job, weight, 172, 140, float);

GROWS(ragdoll_body, 96, 88);
FIELD(ragdoll_body, joint, 8, 4, int32_t);
FIELD(ragdoll_body, offset, 12, 8, sinew_transform);
FIELD(ragdoll_body, transform, 52, 48, sinew_transform);

GROWS(ragdoll_job, 40, 20);
FIELD(ragdoll_job, body, 8, 4, const sinew_posed_skeleton*);
FIELD(ragdoll_job, bodies, 16, 8, const sinew_ragdoll_body*);
FIELD(ragdoll_job, body_count, 24, 12, size_t);
FIELD(ragdoll_job, weight, 32, 16, float);

CHECK(SAME(sinew_gaze_limits, int32_t));
CHECK(SINEW_GAZE_LIMITS_FROM_BODY == 0);
CHECK(SINEW_GAZE_LIMITS_FROM_POSE == 1);

FIXED(gaze_state, 64, 4);
FIELD(gaze_state, direction, 0, 0, sinew_float3);
FIELD(gaze_state, attention, 12, 12, float);

GROWS(head_tracking_job, 160, 136);
FIELD(head_tracking_job, body, 8, 4, const sinew_posed_skeleton*);
FIELD(head_tracking_job, joints, 16, 8, const int32_t*);
FIELD(head_tracking_job, shares, 24, 12, const float*);
FIELD(head_tracking_job, joint_count, 32, 16, size_t);
FIELD(head_tracking_job, state, 40, 20, sinew_gaze_state*);
FIELD(head_tracking_job, step, 48, 24, sinew_ticks);
FIELD(head_tracking_job, smoothing, 56, 32, sinew_ticks);
FIELD(head_tracking_job, moved, 64, 40, sinew_transform);
FIELD(head_tracking_job, target, 104, 80, sinew_float3);
FIELD(head_tracking_job, forward, 116, 92, sinew_float3);
FIELD(head_tracking_job, offset, 128, 104, sinew_float3);
FIELD(head_tracking_job, max_yaw, 140, 116, float);
FIELD(head_tracking_job, max_pitch, 144, 120, float);
FIELD(head_tracking_job, limits_from, 148, 124, sinew_gaze_limits);
FIELD(head_tracking_job, weight, 152, 128, float);

GROWS(leg, 32, 28);
FIELD(leg, hip, 8, 4, int32_t);
FIELD(leg, knee, 12, 8, int32_t);
FIELD(leg, ankle, 16, 12, int32_t);
FIELD(leg, toes, 20, 16, int32_t);
FIELD(leg, ankle_height, 24, 20, float);
FIELD(leg, toes_height, 28, 24, float);

GROWS(ground_plane, 40, 32);
FIELD(ground_plane, point, 8, 4, sinew_float3);
FIELD(ground_plane, normal, 20, 16, sinew_float3);
FIELD(ground_plane, exists, 32, 28, bool);

CHECK(SAME(sinew_foot_contact, int32_t));
CHECK(SINEW_FOOT_CONTACT_NONE == 0);
CHECK(SINEW_FOOT_CONTACT_HEEL == 1);
CHECK(SINEW_FOOT_CONTACT_TOES == 2);

FIXED(foot_state, 256, 4);
FIELD(foot_state, contact, 0, 0, sinew_foot_contact);

GROWS(foot_planting_job, 136, 112);
FIELD(foot_planting_job, body, 8, 4, const sinew_posed_skeleton*);
FIELD(foot_planting_job, legs, 16, 8, const sinew_leg*);
FIELD(foot_planting_job, grounds, 24, 12, const sinew_ground_plane*);
FIELD(foot_planting_job, feet, 32, 16, sinew_foot_state*);
FIELD(foot_planting_job, leg_count, 40, 20, size_t);
FIELD(foot_planting_job, step, 48, 24, sinew_ticks);
FIELD(foot_planting_job, smoothing, 56, 32, sinew_ticks);
FIELD(foot_planting_job, moved, 64, 40, sinew_transform);
FIELD(foot_planting_job, pelvis, 104, 80, int32_t);
FIELD(foot_planting_job, contact_height, 108, 84, float);
FIELD(foot_planting_job, contact_speed, 112, 88, float);
FIELD(foot_planting_job, max_slip, 116, 92, float);
FIELD(foot_planting_job, max_step, 120, 96, float);
FIELD(foot_planting_job, max_tilt, 124, 100, float);
FIELD(foot_planting_job, weight, 128, 104, float);

FIXED(angle_range, 8, 4);
FIELD(angle_range, min, 0, 0, float);
FIELD(angle_range, max, 4, 4, float);

CHECK(SAME(sinew_range_origin, int32_t));
CHECK(SINEW_RANGE_ORIGIN_REST == 0);
CHECK(SINEW_RANGE_ORIGIN_POSE == 1);

GROWS(ik_joint, 96, 92);
FIELD(ik_joint, joint, 8, 4, int32_t);
FIELD(ik_joint, bone, 12, 8, sinew_float3);
FIELD(ik_joint, hinge, 24, 20, sinew_float3);
FIELD(ik_joint, twist, 36, 32, sinew_angle_range);
FIELD(ik_joint, bend, 44, 40, sinew_angle_range);
FIELD(ik_joint, tilt, 52, 48, sinew_angle_range);
FIELD(ik_joint, origin, 60, 56, sinew_range_origin);
FIELD(ik_joint, neutral, 64, 60, sinew_float4);
FIELD(ik_joint, travel, 80, 76, sinew_float3);
FIELD(ik_joint, mobility, 92, 88, float);

GROWS(ik_effector, 56, 48);
FIELD(ik_effector, joint, 8, 4, int32_t);
FIELD(ik_effector, target, 12, 8, sinew_float3);
FIELD(ik_effector, weight, 24, 20, float);
FIELD(ik_effector, rotation, 28, 24, sinew_float4);
FIELD(ik_effector, rotation_weight, 44, 40, float);
FIELD(ik_effector, is_anchor, 48, 44, bool);

GROWS(full_body_ik_job, 104, 64);
FIELD(full_body_ik_job, body, 8, 4, const sinew_posed_skeleton*);
FIELD(full_body_ik_job, joints, 16, 8, const sinew_ik_joint*);
FIELD(full_body_ik_job, joint_count, 24, 12, size_t);
FIELD(full_body_ik_job, effectors, 32, 16, const sinew_ik_effector*);
FIELD(full_body_ik_job, effector_count, 40, 20, size_t);
FIELD(full_body_ik_job, scratch, 48, 24, void*);
FIELD(full_body_ik_job, scratch_size, 56, 28, size_t);
FIELD(full_body_ik_job, miss, 64, 32, float*);
FIELD(full_body_ik_job, weight, 72, 36, float);
FIELD(full_body_ik_job, iterations, 76, 40, int32_t);
FIELD(full_body_ik_job, state, 80, 44, float*);
FIELD(full_body_ik_job, state_count, 88, 48, size_t);
FIELD(full_body_ik_job, step, 96, 56, sinew_ticks);

GROWS(posture_joint, 40, 32);
FIELD(posture_joint, joint, 8, 4, int32_t);
FIELD(posture_joint, turn, 12, 8, sinew_float3);
FIELD(posture_joint, offset, 24, 20, sinew_float3);

GROWS(posture_leg, 32, 28);
FIELD(posture_leg, hip, 8, 4, int32_t);
FIELD(posture_leg, knee, 12, 8, int32_t);
FIELD(posture_leg, ankle, 16, 12, int32_t);
FIELD(posture_leg, hinge, 20, 16, sinew_float3);

GROWS(attitude_job, 72, 40);
FIELD(attitude_job, body, 8, 4, const sinew_posed_skeleton*);
FIELD(attitude_job, posture, 16, 8, const sinew_posture_joint*);
FIELD(attitude_job, posture_count, 24, 12, size_t);
FIELD(attitude_job, legs, 32, 16, const sinew_posture_leg*);
FIELD(attitude_job, leg_count, 40, 20, size_t);
FIELD(attitude_job, pelvis, 48, 24, int32_t);
FIELD(attitude_job, weight, 52, 28, float);
FIELD(attitude_job, scratch, 56, 32, void*);
FIELD(attitude_job, scratch_size, 64, 36, size_t);

sinew_name (*const v1_hash)(const char*) = sinew_hash;
sinew_name (*const v1_hash_bytes)(const char*, size_t) = sinew_hash_bytes;
sinew_ticks (*const v1_seconds_to_ticks)(double) = sinew_seconds_to_ticks;
double (*const v1_ticks_to_seconds)(sinew_ticks) = sinew_ticks_to_seconds;
sinew_status (*const v1_root_motion_append)(sinew_root_motion*, const sinew_root_motion*,
                                            sinew_error*) = sinew_root_motion_append;
sinew_status (*const v1_root_motion_between)(const sinew_location*, const sinew_location*,
                                             sinew_root_motion*,
                                             sinew_error*) = sinew_root_motion_between;
sinew_status (*const v1_location_move)(sinew_location*, const sinew_root_motion*,
                                       sinew_error*) = sinew_location_move;
sinew_status (*const v1_location_to_matrix)(const sinew_location*, sinew_matrix*,
                                            sinew_error*) = sinew_location_to_matrix;
sinew_status (*const v1_heap_init)(void*, size_t, sinew_allocator*, sinew_error*) = sinew_heap_init;
const char* (*const v1_simd_name)(sinew_simd_target) = sinew_simd_name;
bool (*const v1_simd_is_supported)(sinew_simd_target) = sinew_simd_is_supported;
sinew_simd_target (*const v1_simd_active)(void) = sinew_simd_active;
sinew_status (*const v1_simd_set)(sinew_simd_target, sinew_error*) = sinew_simd_set;
sinew_status (*const v1_index_create)(const sinew_allocator*, const sinew_stream*, sinew_index**,
                                      sinew_error*) = sinew_index_create;
sinew_status (*const v1_index_create_from_memory)(const sinew_allocator*, const void*, size_t,
                                                  sinew_index**,
                                                  sinew_error*) = sinew_index_create_from_memory;
void (*const v1_index_destroy)(sinew_index*) = sinew_index_destroy;
int32_t (*const v1_index_partition_count)(const sinew_index*) = sinew_index_partition_count;
int32_t (*const v1_index_find_partition)(const sinew_index*,
                                         sinew_name) = sinew_index_find_partition;
sinew_status (*const v1_index_get_partition)(const sinew_index*, int32_t, sinew_partition_info*,
                                             sinew_error*) = sinew_index_get_partition;
sinew_status (*const v1_loader_create)(const sinew_allocator*, sinew_loader**,
                                       sinew_error*) = sinew_loader_create;
void (*const v1_loader_destroy)(sinew_loader*) = sinew_loader_destroy;
sinew_status (*const v1_loader_load)(sinew_loader*, const sinew_index*, sinew_name,
                                     const sinew_stream*, sinew_error*) = sinew_loader_load;
sinew_status (*const v1_loader_load_from_memory)(sinew_loader*, const void*, size_t,
                                                 sinew_error*) = sinew_loader_load_from_memory;
sinew_status (*const v1_loader_unload)(sinew_loader*, sinew_name,
                                       sinew_error*) = sinew_loader_unload;
bool (*const v1_loader_is_loaded)(const sinew_loader*, sinew_name) = sinew_loader_is_loaded;
size_t (*const v1_loader_asset_count)(const sinew_loader*) = sinew_loader_asset_count;
uint64_t (*const v1_loader_changes)(const sinew_loader*) = sinew_loader_changes;
uint64_t (*const v1_loader_serial_of)(const sinew_loader*, sinew_name) = sinew_loader_serial_of;
sinew_status (*const v1_loader_list)(const sinew_loader*, sinew_name, sinew_name*, size_t, size_t*,
                                     sinew_error*) = sinew_loader_list;
sinew_status (*const v1_loader_memory_needed)(const sinew_loader*, const sinew_index*, sinew_name,
                                              uint64_t*, sinew_error*) = sinew_loader_memory_needed;
sinew_status (*const v1_loader_prepare)(const sinew_loader*, const sinew_index*, sinew_name,
                                        const sinew_stream*, sinew_prepared**,
                                        sinew_error*) = sinew_loader_prepare;
sinew_status (*const v1_loader_prepare_from_memory)(const sinew_loader*, const void*, size_t,
                                                    sinew_prepared**, sinew_error*) =
    sinew_loader_prepare_from_memory;
sinew_status (*const v1_loader_begin)(const sinew_loader*, const sinew_index*, sinew_name,
                                      sinew_prepared**, sinew_error*) = sinew_loader_begin;
sinew_status (*const v1_prepared_read)(sinew_prepared*, const sinew_stream*, size_t,
                                       sinew_error*) = sinew_prepared_read;
size_t (*const v1_prepared_bytes_left)(const sinew_prepared*) = sinew_prepared_bytes_left;
sinew_status (*const v1_loader_finish)(const sinew_loader*, sinew_prepared*,
                                       sinew_error*) = sinew_loader_finish;
sinew_status (*const v1_loader_reload)(sinew_loader*, const sinew_index*,
                                       const sinew_partition_files*,
                                       sinew_error*) = sinew_loader_reload;
sinew_status (*const v1_loader_prepare_reload)(const sinew_loader*, const sinew_index*,
                                               const sinew_partition_files*, sinew_prepared**,
                                               sinew_error*) = sinew_loader_prepare_reload;
sinew_status (*const v1_loader_reserve)(sinew_loader*, size_t, sinew_error*) = sinew_loader_reserve;
sinew_status (*const v1_loader_commit)(sinew_loader*, sinew_prepared*,
                                       sinew_error*) = sinew_loader_commit;
size_t (*const v1_prepared_asset_count)(const sinew_prepared*) = sinew_prepared_asset_count;
void (*const v1_prepared_destroy)(sinew_prepared*) = sinew_prepared_destroy;
const sinew_group* (*const v1_group_find)(const sinew_loader*, sinew_name) = sinew_group_find;
sinew_handle (*const v1_group_handle)(const sinew_loader*, sinew_name) = sinew_group_handle;
const sinew_group* (*const v1_group_resolve)(const sinew_loader*,
                                             sinew_handle) = sinew_group_resolve;
const sinew_name* (*const v1_group_members)(const sinew_group*) = sinew_group_members;
size_t (*const v1_group_member_count)(const sinew_group*) = sinew_group_member_count;
const sinew_data* (*const v1_data_find)(const sinew_loader*, sinew_name) = sinew_data_find;
sinew_handle (*const v1_data_handle)(const sinew_loader*, sinew_name) = sinew_data_handle;
const sinew_data* (*const v1_data_resolve)(const sinew_loader*, sinew_handle) = sinew_data_resolve;
const uint8_t* (*const v1_data_bytes)(const sinew_data*) = sinew_data_bytes;
size_t (*const v1_data_size)(const sinew_data*) = sinew_data_size;
const sinew_channels* (*const v1_channels_find)(const sinew_loader*,
                                                sinew_name) = sinew_channels_find;
sinew_handle (*const v1_channels_handle)(const sinew_loader*, sinew_name) = sinew_channels_handle;
const sinew_channels* (*const v1_channels_resolve)(const sinew_loader*,
                                                   sinew_handle) = sinew_channels_resolve;
uint64_t (*const v1_channels_hash)(const sinew_channels*) = sinew_channels_hash;
int32_t (*const v1_channels_count)(const sinew_channels*) = sinew_channels_count;
int32_t (*const v1_channels_find_channel)(const sinew_channels*,
                                          sinew_name) = sinew_channels_find_channel;
sinew_name (*const v1_channels_name)(const sinew_channels*, int32_t) = sinew_channels_name;
sinew_channel_type (*const v1_channels_type)(const sinew_channels*, int32_t) = sinew_channels_type;
size_t (*const v1_pose_size)(const sinew_channels*) = sinew_pose_size;
sinew_status (*const v1_pose_init)(const sinew_channels*, void*, size_t, sinew_pose**,
                                   sinew_error*) = sinew_pose_init;
size_t (*const v1_pose_size_like)(const sinew_pose*) = sinew_pose_size_like;
sinew_status (*const v1_pose_init_like)(const sinew_pose*, void*, size_t, sinew_pose**,
                                        sinew_error*) = sinew_pose_init_like;
uint64_t (*const v1_pose_channels_hash)(const sinew_pose*) = sinew_pose_channels_hash;
sinew_status (*const v1_pose_get_transform)(const sinew_pose*, int32_t, sinew_transform*,
                                            sinew_error*) = sinew_pose_get_transform;
sinew_status (*const v1_pose_set_transform)(sinew_pose*, int32_t, const sinew_transform*,
                                            sinew_error*) = sinew_pose_set_transform;
sinew_status (*const v1_pose_get_value)(const sinew_pose*, int32_t, float*,
                                        sinew_error*) = sinew_pose_get_value;
sinew_status (*const v1_pose_set_value)(sinew_pose*, int32_t, float,
                                        sinew_error*) = sinew_pose_set_value;
sinew_status (*const v1_pose_set_identity)(sinew_pose*, sinew_error*) = sinew_pose_set_identity;
sinew_status (*const v1_pose_copy)(sinew_pose*, const sinew_pose*, sinew_error*) = sinew_pose_copy;
sinew_status (*const v1_pose_get_morph_weights)(const sinew_pose*, const sinew_channels*,
                                                const sinew_name*, size_t, float*,
                                                sinew_error*) = sinew_pose_get_morph_weights;
const sinew_skeleton* (*const v1_skeleton_find)(const sinew_loader*,
                                                sinew_name) = sinew_skeleton_find;
sinew_handle (*const v1_skeleton_handle)(const sinew_loader*, sinew_name) = sinew_skeleton_handle;
const sinew_skeleton* (*const v1_skeleton_resolve)(const sinew_loader*,
                                                   sinew_handle) = sinew_skeleton_resolve;
const sinew_channels* (*const v1_skeleton_channels)(const sinew_skeleton*) =
    sinew_skeleton_channels;
const sinew_pose* (*const v1_skeleton_rest_pose)(const sinew_skeleton*) = sinew_skeleton_rest_pose;
int32_t (*const v1_skeleton_joint_count)(const sinew_skeleton*) = sinew_skeleton_joint_count;
int32_t (*const v1_skeleton_find_joint)(const sinew_skeleton*,
                                        sinew_name) = sinew_skeleton_find_joint;
sinew_name (*const v1_skeleton_joint_name)(const sinew_skeleton*,
                                           int32_t) = sinew_skeleton_joint_name;
int32_t (*const v1_skeleton_joint_parent)(const sinew_skeleton*,
                                          int32_t) = sinew_skeleton_joint_parent;
int32_t (*const v1_skeleton_joint_channel)(const sinew_skeleton*,
                                           int32_t) = sinew_skeleton_joint_channel;
sinew_status (*const v1_skeleton_get_rest_transform)(const sinew_skeleton*, int32_t,
                                                     sinew_transform*, sinew_error*) =
    sinew_skeleton_get_rest_transform;
sinew_status (*const v1_skeleton_bind_joints)(const sinew_skeleton*, const sinew_name*, size_t,
                                              uint16_t*, sinew_error*) = sinew_skeleton_bind_joints;
const sinew_animation* (*const v1_animation_find)(const sinew_loader*,
                                                  sinew_name) = sinew_animation_find;
sinew_handle (*const v1_animation_handle)(const sinew_loader*, sinew_name) = sinew_animation_handle;
const sinew_animation* (*const v1_animation_resolve)(const sinew_loader*,
                                                     sinew_handle) = sinew_animation_resolve;
sinew_ticks (*const v1_animation_duration)(const sinew_animation*) = sinew_animation_duration;
uint64_t (*const v1_animation_channels_hash)(const sinew_animation*) =
    sinew_animation_channels_hash;
bool (*const v1_animation_is_additive)(const sinew_animation*) = sinew_animation_is_additive;
bool (*const v1_animation_has_root_motion)(const sinew_animation*) =
    sinew_animation_has_root_motion;
sinew_wrap (*const v1_animation_wrap)(const sinew_animation*) = sinew_animation_wrap;
size_t (*const v1_animation_sync_point_count)(const sinew_animation*) =
    sinew_animation_sync_point_count;
const sinew_ticks* (*const v1_animation_sync_points)(const sinew_animation*) =
    sinew_animation_sync_points;
int32_t (*const v1_animation_event_count)(const sinew_animation*) = sinew_animation_event_count;
sinew_status (*const v1_animation_get_event)(const sinew_animation*, int32_t, sinew_clip_event*,
                                             sinew_error*) = sinew_animation_get_event;
const sinew_mask* (*const v1_mask_find)(const sinew_loader*, sinew_name) = sinew_mask_find;
sinew_handle (*const v1_mask_handle)(const sinew_loader*, sinew_name) = sinew_mask_handle;
const sinew_mask* (*const v1_mask_resolve)(const sinew_loader*, sinew_handle) = sinew_mask_resolve;
uint64_t (*const v1_mask_channels_hash)(const sinew_mask*) = sinew_mask_channels_hash;
size_t (*const v1_mask_weight_count)(const sinew_mask*) = sinew_mask_weight_count;
const float* (*const v1_mask_weights)(const sinew_mask*) = sinew_mask_weights;
const sinew_texture* (*const v1_texture_find)(const sinew_loader*, sinew_name) = sinew_texture_find;
sinew_handle (*const v1_texture_handle)(const sinew_loader*, sinew_name) = sinew_texture_handle;
const sinew_texture* (*const v1_texture_resolve)(const sinew_loader*,
                                                 sinew_handle) = sinew_texture_resolve;
const char* (*const v1_texture_mime_type)(const sinew_texture*) = sinew_texture_mime_type;
const uint8_t* (*const v1_texture_bytes)(const sinew_texture*) = sinew_texture_bytes;
size_t (*const v1_texture_size)(const sinew_texture*) = sinew_texture_size;
const sinew_mesh* (*const v1_mesh_find)(const sinew_loader*, sinew_name) = sinew_mesh_find;
sinew_handle (*const v1_mesh_handle)(const sinew_loader*, sinew_name) = sinew_mesh_handle;
const sinew_mesh* (*const v1_mesh_resolve)(const sinew_loader*, sinew_handle) = sinew_mesh_resolve;
sinew_name (*const v1_mesh_name)(const sinew_mesh*) = sinew_mesh_name;
size_t (*const v1_mesh_joint_count)(const sinew_mesh*) = sinew_mesh_joint_count;
const sinew_name* (*const v1_mesh_joint_names)(const sinew_mesh*) = sinew_mesh_joint_names;
const sinew_matrix* (*const v1_mesh_inverse_binds)(const sinew_mesh*) = sinew_mesh_inverse_binds;
const sinew_box* (*const v1_mesh_joint_bounds)(const sinew_mesh*) = sinew_mesh_joint_bounds;
size_t (*const v1_mesh_morph_count)(const sinew_mesh*) = sinew_mesh_morph_count;
const sinew_name* (*const v1_mesh_morph_channels)(const sinew_mesh*) = sinew_mesh_morph_channels;
int32_t (*const v1_mesh_part_count)(const sinew_mesh*) = sinew_mesh_part_count;
sinew_status (*const v1_mesh_get_part)(const sinew_mesh*, int32_t, sinew_mesh_part*,
                                       sinew_error*) = sinew_mesh_get_part;
sinew_status (*const v1_mesh_get_vertices)(const sinew_mesh*, int32_t, sinew_vertices*,
                                           sinew_error*) = sinew_mesh_get_vertices;
sinew_status (*const v1_mesh_get_morph_targets)(const sinew_mesh*, int32_t, sinew_morph_targets*,
                                                sinew_error*) = sinew_mesh_get_morph_targets;
const sinew_character* (*const v1_character_find)(const sinew_loader*,
                                                  sinew_name) = sinew_character_find;
sinew_handle (*const v1_character_handle)(const sinew_loader*, sinew_name) = sinew_character_handle;
const sinew_character* (*const v1_character_resolve)(const sinew_loader*,
                                                     sinew_handle) = sinew_character_resolve;
const sinew_skeleton* (*const v1_character_skeleton)(const sinew_character*) =
    sinew_character_skeleton;
int32_t (*const v1_character_mesh_count)(const sinew_character*) = sinew_character_mesh_count;
const sinew_mesh* (*const v1_character_mesh)(const sinew_character*,
                                             int32_t) = sinew_character_mesh;
int32_t (*const v1_character_find_mesh)(const sinew_character*,
                                        sinew_name) = sinew_character_find_mesh;
bool (*const v1_character_has_joint_scales)(const sinew_character*) =
    sinew_character_has_joint_scales;
sinew_status (*const v1_character_get_joint_scales)(
    const sinew_character*, sinew_float3*, size_t, sinew_error*) = sinew_character_get_joint_scales;
sinew_status (*const v1_play)(const sinew_play_job*, sinew_error*) = sinew_play;
sinew_status (*const v1_sync)(const sinew_sync_job*, sinew_error*) = sinew_sync;
sinew_status (*const v1_warp)(const sinew_warp_job*, sinew_error*) = sinew_warp;
sinew_status (*const v1_sample_user_channel)(const sinew_user_channel_job*,
                                             sinew_error*) = sinew_sample_user_channel;
sinew_status (*const v1_sample)(const sinew_sample_job*, sinew_error*) = sinew_sample;
sinew_status (*const v1_find_blend_weights)(const sinew_blend_weights_job*,
                                            sinew_error*) = sinew_find_blend_weights;
sinew_status (*const v1_blend)(const sinew_blend_job*, sinew_error*) = sinew_blend;
sinew_status (*const v1_inertialize)(const sinew_inertialize_job*,
                                     sinew_error*) = sinew_inertialize;
sinew_status (*const v1_local_to_model)(const sinew_local_to_model_job*,
                                        sinew_error*) = sinew_local_to_model;
sinew_status (*const v1_make_palette)(const sinew_palette_job*, sinew_error*) = sinew_make_palette;
sinew_status (*const v1_morph)(const sinew_morph_job*, sinew_error*) = sinew_morph;
sinew_status (*const v1_skin)(const sinew_skinning_job*, sinew_error*) = sinew_skin;
sinew_status (*const v1_blueprint_create)(const sinew_allocator*, const sinew_loader*,
                                          const sinew_blueprint_options*, sinew_blueprint**,
                                          sinew_error*) = sinew_blueprint_create;
void (*const v1_blueprint_destroy)(sinew_blueprint*) = sinew_blueprint_destroy;
sinew_status (*const v1_blueprint_bind)(sinew_blueprint*, const sinew_blueprint_options*,
                                        sinew_error*) = sinew_blueprint_bind;
sinew_status (*const v1_blueprint_refresh)(sinew_blueprint*,
                                           sinew_error*) = sinew_blueprint_refresh;
sinew_status (*const v1_blueprint_status)(const sinew_blueprint*,
                                          sinew_error*) = sinew_blueprint_status;
const sinew_skeleton* (*const v1_blueprint_skeleton)(const sinew_blueprint*) =
    sinew_blueprint_skeleton;
const sinew_character* (*const v1_blueprint_character)(const sinew_blueprint*) =
    sinew_blueprint_character;
size_t (*const v1_blueprint_parameter_count)(const sinew_blueprint*) =
    sinew_blueprint_parameter_count;
const sinew_name* (*const v1_blueprint_parameters)(const sinew_blueprint*) =
    sinew_blueprint_parameters;
size_t (*const v1_blueprint_scratch_size)(const sinew_blueprint*) = sinew_blueprint_scratch_size;
sinew_status (*const v1_actor_create)(const sinew_allocator*, const sinew_blueprint*, uint64_t,
                                      sinew_actor**, sinew_error*) = sinew_actor_create;
void (*const v1_actor_destroy)(sinew_actor*) = sinew_actor_destroy;
sinew_status (*const v1_actor_refresh)(sinew_actor*, sinew_error*) = sinew_actor_refresh;
sinew_status (*const v1_actor_status)(const sinew_actor*, sinew_error*) = sinew_actor_status;
sinew_status (*const v1_actor_update)(sinew_actor*, sinew_ticks, void*, size_t,
                                      sinew_error*) = sinew_actor_update;
sinew_status (*const v1_actor_advance)(sinew_actor*, sinew_ticks,
                                       sinew_error*) = sinew_actor_advance;
sinew_status (*const v1_actor_move)(sinew_actor*, const sinew_root_motion*,
                                    sinew_error*) = sinew_actor_move;
sinew_status (*const v1_actor_update_pose)(sinew_actor*, void*, size_t,
                                           sinew_error*) = sinew_actor_update_pose;
sinew_status (*const v1_actor_evaluate)(sinew_actor*, void*, size_t, sinew_pose**,
                                        sinew_error*) = sinew_actor_evaluate;
sinew_status (*const v1_actor_to_model)(sinew_actor*, const sinew_pose*,
                                        sinew_error*) = sinew_actor_to_model;
sinew_status (*const v1_actor_get_root_motion)(const sinew_actor*, sinew_root_motion*,
                                               sinew_error*) = sinew_actor_get_root_motion;
int32_t (*const v1_actor_event_count)(const sinew_actor*) = sinew_actor_event_count;
sinew_status (*const v1_actor_get_event)(const sinew_actor*, int32_t, sinew_event*,
                                         sinew_error*) = sinew_actor_get_event;
size_t (*const v1_actor_lost_events)(const sinew_actor*) = sinew_actor_lost_events;
sinew_status (*const v1_actor_set_detail)(sinew_actor*, int32_t, int32_t,
                                          sinew_error*) = sinew_actor_set_detail;
bool (*const v1_actor_is_pose_due)(const sinew_actor*) = sinew_actor_is_pose_due;
sinew_status (*const v1_update_crowd)(const sinew_crowd_job*, sinew_error*) = sinew_update_crowd;
sinew_status (*const v1_actor_set_parameter)(sinew_actor*, sinew_name, float,
                                             sinew_error*) = sinew_actor_set_parameter;
sinew_status (*const v1_actor_set_vector_parameter)(
    sinew_actor*, sinew_name, const sinew_float3*, sinew_error*) = sinew_actor_set_vector_parameter;
sinew_status (*const v1_actor_get_parameter)(const sinew_actor*, sinew_name, sinew_float3*,
                                             sinew_error*) = sinew_actor_get_parameter;
sinew_status (*const v1_actor_trigger)(sinew_actor*, sinew_name,
                                       sinew_error*) = sinew_actor_trigger;
sinew_status (*const v1_actor_get_state)(sinew_actor*, sinew_name, sinew_machine_state*,
                                         sinew_error*) = sinew_actor_get_state;
sinew_status (*const v1_actor_force_state)(sinew_actor*, sinew_name, sinew_name, sinew_ticks,
                                           sinew_error*) = sinew_actor_force_state;
sinew_status (*const v1_actor_get_progress)(sinew_actor*, sinew_name, sinew_progress*,
                                            sinew_error*) = sinew_actor_get_progress;
sinew_status (*const v1_actor_set_time)(sinew_actor*, sinew_name, sinew_ticks,
                                        sinew_error*) = sinew_actor_set_time;
sinew_status (*const v1_actor_play)(sinew_actor*, sinew_name, sinew_name, const sinew_slot_options*,
                                    sinew_error*) = sinew_actor_play;
sinew_status (*const v1_actor_stop)(sinew_actor*, sinew_name, const sinew_ticks*,
                                    sinew_error*) = sinew_actor_stop;
sinew_name (*const v1_actor_playing)(sinew_actor*, sinew_name) = sinew_actor_playing;
sinew_status (*const v1_actor_set_clip_set)(sinew_actor*, sinew_name, sinew_ticks,
                                            sinew_error*) = sinew_actor_set_clip_set;
sinew_status (*const v1_actor_get_user_channel)(sinew_actor*, sinew_name, sinew_float4*,
                                                sinew_error*) = sinew_actor_get_user_channel;
sinew_status (*const v1_actor_get_location)(const sinew_actor*, sinew_location*,
                                            sinew_error*) = sinew_actor_get_location;
sinew_status (*const v1_actor_set_location)(sinew_actor*, const sinew_location*,
                                            sinew_error*) = sinew_actor_set_location;
sinew_status (*const v1_actor_teleport)(sinew_actor*, const sinew_location*,
                                        sinew_error*) = sinew_actor_teleport;
sinew_status (*const v1_actor_predict)(sinew_actor*, sinew_ticks, void*, size_t, sinew_root_motion*,
                                       sinew_error*) = sinew_actor_predict;
sinew_status (*const v1_actor_warp)(sinew_actor*, const sinew_location*, sinew_ticks, void*, size_t,
                                    sinew_error*) = sinew_actor_warp;
sinew_status (*const v1_actor_sample_joint)(sinew_actor*, int32_t, sinew_ticks, void*, size_t,
                                            sinew_matrix*, sinew_error*) = sinew_actor_sample_joint;
const sinew_matrix* (*const v1_actor_model)(sinew_actor*) = sinew_actor_model;
sinew_status (*const v1_actor_get_joint)(sinew_actor*, int32_t, sinew_matrix*,
                                         sinew_error*) = sinew_actor_get_joint;
float (*const v1_actor_value)(sinew_actor*, sinew_name) = sinew_actor_value;
sinew_status (*const v1_actor_get_bounds)(sinew_actor*, sinew_box*,
                                          sinew_error*) = sinew_actor_get_bounds;
sinew_status (*const v1_actor_set_joint_scale)(sinew_actor*, int32_t, const sinew_float3*,
                                               sinew_error*) = sinew_actor_set_joint_scale;
int32_t (*const v1_actor_mesh_count)(const sinew_actor*) = sinew_actor_mesh_count;
const sinew_mesh* (*const v1_actor_mesh)(sinew_actor*, int32_t) = sinew_actor_mesh;
bool (*const v1_actor_is_mesh_visible)(sinew_actor*, int32_t) = sinew_actor_is_mesh_visible;
sinew_status (*const v1_actor_show_mesh)(sinew_actor*, sinew_name, bool,
                                         sinew_error*) = sinew_actor_show_mesh;
sinew_status (*const v1_actor_attach)(sinew_actor*, sinew_name, sinew_name, const sinew_transform*,
                                      sinew_error*) = sinew_actor_attach;
sinew_status (*const v1_actor_detach)(sinew_actor*, sinew_name, sinew_name,
                                      sinew_error*) = sinew_actor_detach;
sinew_status (*const v1_actor_make_palette)(sinew_actor*, int32_t, float*, size_t,
                                            const sinew_palette_format*,
                                            sinew_error*) = sinew_actor_make_palette;
sinew_status (*const v1_actor_get_morph_weights)(sinew_actor*, int32_t, float*, size_t,
                                                 sinew_error*) = sinew_actor_get_morph_weights;
size_t (*const v1_actor_snapshot_size)(const sinew_actor*) = sinew_actor_snapshot_size;
sinew_status (*const v1_actor_save)(const sinew_actor*, void*, size_t,
                                    sinew_error*) = sinew_actor_save;
sinew_status (*const v1_actor_restore)(sinew_actor*, const void*, size_t,
                                       sinew_error*) = sinew_actor_restore;
sinew_status (*const v1_stage_create)(const sinew_allocator*, const sinew_loader*, sinew_name,
                                      uint64_t, sinew_stage**, sinew_error*) = sinew_stage_create;
void (*const v1_stage_destroy)(sinew_stage*) = sinew_stage_destroy;
sinew_status (*const v1_stage_refresh)(sinew_stage*, sinew_error*) = sinew_stage_refresh;
sinew_status (*const v1_stage_update)(sinew_stage*, const sinew_input*, size_t, sinew_ticks, void*,
                                      size_t, sinew_error*) = sinew_stage_update;
sinew_status (*const v1_stage_drive)(sinew_stage*, const sinew_input*, size_t, sinew_ticks,
                                     sinew_error*) = sinew_stage_drive;
size_t (*const v1_stage_actor_count)(const sinew_stage*) = sinew_stage_actor_count;
sinew_actor* const* (*const v1_stage_actors)(const sinew_stage*) = sinew_stage_actors;
sinew_actor* (*const v1_stage_find_actor)(const sinew_stage*, sinew_name) = sinew_stage_find_actor;
const sinew_blueprint* (*const v1_stage_blueprint)(const sinew_stage*,
                                                   size_t) = sinew_stage_blueprint;
size_t (*const v1_stage_scratch_size)(const sinew_stage*) = sinew_stage_scratch_size;
size_t (*const v1_stage_snapshot_size)(const sinew_stage*) = sinew_stage_snapshot_size;
sinew_status (*const v1_stage_save)(const sinew_stage*, void*, size_t,
                                    sinew_error*) = sinew_stage_save;
sinew_status (*const v1_stage_restore)(sinew_stage*, const void*, size_t,
                                       sinew_error*) = sinew_stage_restore;
size_t (*const v1_actor_ground_query_count)(sinew_actor*) = sinew_actor_ground_query_count;
sinew_ground_query* (*const v1_actor_ground_queries)(sinew_actor*) = sinew_actor_ground_queries;
sinew_status (*const v1_actor_ask)(sinew_actor*, const sinew_pose*, sinew_error*) = sinew_actor_ask;
sinew_status (*const v1_actor_correct)(sinew_actor*, sinew_pose*, void*, size_t,
                                       sinew_error*) = sinew_actor_correct;
sinew_status (*const v1_actor_carry)(sinew_actor*, const sinew_location*,
                                     sinew_error*) = sinew_actor_carry;
size_t (*const v1_actor_body_count)(sinew_actor*, sinew_name) = sinew_actor_body_count;
sinew_status (*const v1_actor_get_bodies)(sinew_actor*, sinew_name, sinew_body_motion*, size_t,
                                          sinew_error*) = sinew_actor_get_bodies;
sinew_status (*const v1_actor_set_bodies)(sinew_actor*, sinew_name, const sinew_location*, size_t,
                                          sinew_error*) = sinew_actor_set_bodies;
const sinew_retargeter* (*const v1_retargeter_find)(const sinew_loader*,
                                                    sinew_name) = sinew_retargeter_find;
sinew_handle (*const v1_retargeter_handle)(const sinew_loader*,
                                           sinew_name) = sinew_retargeter_handle;
const sinew_retargeter* (*const v1_retargeter_resolve)(const sinew_loader*,
                                                       sinew_handle) = sinew_retargeter_resolve;
const sinew_pose* (*const v1_retargeter_source_rest_pose)(const sinew_retargeter*) =
    sinew_retargeter_source_rest_pose;
float (*const v1_retargeter_scale)(const sinew_retargeter*) = sinew_retargeter_scale;
sinew_status (*const v1_retarget)(const sinew_retarget_job*, sinew_error*) = sinew_retarget;
sinew_status (*const v1_two_bone_ik)(const sinew_two_bone_ik_job*,
                                     sinew_error*) = sinew_two_bone_ik;
sinew_status (*const v1_aim)(const sinew_aim_job*, sinew_error*) = sinew_aim;
size_t (*const v1_spring_state_count)(size_t, size_t) = sinew_spring_state_count;
sinew_status (*const v1_spring)(const sinew_spring_job*, sinew_error*) = sinew_spring;
sinew_status (*const v1_ragdoll)(const sinew_ragdoll_job*, sinew_error*) = sinew_ragdoll;
sinew_status (*const v1_place_ragdoll_body)(const sinew_matrix*, const sinew_transform*,
                                            sinew_transform*,
                                            sinew_error*) = sinew_place_ragdoll_body;
sinew_status (*const v1_track_head)(const sinew_head_tracking_job*,
                                    sinew_error*) = sinew_track_head;
sinew_status (*const v1_plant_feet)(const sinew_foot_planting_job*,
                                    sinew_error*) = sinew_plant_feet;
size_t (*const v1_full_body_ik_scratch_size)(size_t, size_t) = sinew_full_body_ik_scratch_size;
size_t (*const v1_full_body_ik_state_count)(size_t, size_t) = sinew_full_body_ik_state_count;
sinew_status (*const v1_full_body_ik)(const sinew_full_body_ik_job*,
                                      sinew_error*) = sinew_full_body_ik;
size_t (*const v1_attitude_scratch_size)(size_t) = sinew_attitude_scratch_size;
sinew_status (*const v1_attitude)(const sinew_attitude_job*, sinew_error*) = sinew_attitude;
const sinew_allocator* (*const v1_default_allocator)(void) = sinew_default_allocator;
sinew_status (*const v1_file_open)(const char*, sinew_stream*, sinew_error*) = sinew_file_open;
void (*const v1_file_close)(sinew_stream*) = sinew_file_close;
