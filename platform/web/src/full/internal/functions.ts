import type { Functions, Pointer as P, Status } from "../../internal/functions.js";

/** The functions that only the full modules export. They are found here as the others are. */
export interface FullFunctions extends Functions {
  sinew_web_files(): P;

  sinew_index_destroy(index: P): void;
  sinew_loader_reload(loader: P, index: P, files: P, error: P): Status;
  sinew_loader_list(loader: P, type: bigint, ids: P, capacity: number, count: P, error: P): Status;
  sinew_loader_memory_needed(loader: P, index: P, id: bigint, bytes: P, error: P): Status;

  sinew_group_find(loader: P, id: bigint): P;
  sinew_group_members(group: P): P;
  sinew_group_member_count(group: P): number;
  sinew_channels_find(loader: P, id: bigint): P;
  sinew_channels_count(channels: P): number;
  sinew_channels_name(channels: P, channel: number): bigint;
  sinew_channels_type(channels: P, channel: number): number;
  sinew_animation_channels_hash(animation: P): bigint;
  sinew_animation_has_root_motion(animation: P): number;
  sinew_animation_sync_point_count(animation: P): number;
  sinew_animation_sync_points(animation: P): P;
  sinew_animation_event_count(animation: P): number;
  sinew_animation_get_event(animation: P, index: number, event: P, error: P): Status;
  sinew_mesh_joint_bounds(mesh: P): P;
  sinew_retargeter_find(loader: P, id: bigint): P;
  sinew_retargeter_scale(retargeter: P): number;

  sinew_root_motion_append(motion: P, next: P, error: P): Status;
  sinew_root_motion_between(from: P, to: P, motion: P, error: P): Status;
  sinew_location_move(location: P, motion: P, error: P): Status;

  sinew_play(job: P, error: P): Status;
  sinew_sync(job: P, error: P): Status;
  sinew_warp(job: P, error: P): Status;
  sinew_sample_user_channel(job: P, error: P): Status;
  sinew_find_blend_weights(job: P, error: P): Status;
  sinew_inertialize(job: P, error: P): Status;
  sinew_retarget(job: P, error: P): Status;
  sinew_morph(job: P, error: P): Status;
  sinew_skin(job: P, error: P): Status;
  sinew_two_bone_ik(job: P, error: P): Status;
  sinew_aim(job: P, error: P): Status;
  sinew_full_body_ik_scratch_size(joints: number, effectors: number): number;
  sinew_full_body_ik_state_count(joints: number, effectors: number): number;
  sinew_full_body_ik(job: P, error: P): Status;
  sinew_plant_feet(job: P, error: P): Status;
  sinew_track_head(job: P, error: P): Status;
  sinew_spring_state_count(joints: number, colliders: number): number;
  sinew_spring(job: P, error: P): Status;
  sinew_attitude_scratch_size(joints: number): number;
  sinew_attitude(job: P, error: P): Status;
  sinew_ragdoll(job: P, error: P): Status;
  sinew_place_ragdoll_body(joint: P, offset: P, body: P, error: P): Status;

  sinew_blueprint_bind(blueprint: P, options: P, error: P): Status;
  sinew_blueprint_parameter_count(blueprint: P): number;
  sinew_blueprint_parameters(blueprint: P): P;

  sinew_actor_is_pose_due(actor: P): number;
  sinew_actor_to_model(actor: P, pose: P, error: P): Status;
  sinew_actor_playing(actor: P, slot: bigint): bigint;
  sinew_actor_get_user_channel(actor: P, name: bigint, value: P, error: P): Status;
  sinew_actor_predict(
    actor: P,
    time: bigint,
    scratch: P,
    size: number,
    motion: P,
    error: P,
  ): Status;
  sinew_actor_warp(actor: P, target: P, time: bigint, scratch: P, size: number, error: P): Status;
  sinew_actor_sample_joint(
    actor: P,
    joint: number,
    time: bigint,
    scratch: P,
    size: number,
    world: P,
    error: P,
  ): Status;
  sinew_actor_body_count(actor: P, ragdoll: bigint): number;
  sinew_actor_get_bodies(actor: P, ragdoll: bigint, bodies: P, count: number, error: P): Status;
  sinew_actor_set_bodies(actor: P, ragdoll: bigint, bodies: P, count: number, error: P): Status;
  sinew_actor_get_bounds(actor: P, bounds: P, error: P): Status;
  sinew_actor_set_joint_scale(actor: P, joint: number, scale: P, error: P): Status;
  sinew_actor_mesh_count(actor: P): number;
  sinew_actor_mesh(actor: P, mesh: number): P;
  sinew_actor_is_mesh_visible(actor: P, mesh: number): number;
  sinew_actor_show_mesh(actor: P, name: bigint, visible: number, error: P): Status;
  sinew_actor_attach(actor: P, mesh: bigint, joint: bigint, offset: P, error: P): Status;
  sinew_actor_detach(actor: P, mesh: bigint, joint: bigint, error: P): Status;
  sinew_actor_make_palette(
    actor: P,
    mesh: number,
    output: P,
    count: number,
    format: P,
    error: P,
  ): Status;
}
