/** An address in the module's memory. */
export type Pointer = number;
/** A sinew_status. */
export type Status = number;

type P = Pointer;

/**
 * The functions of platform/c and of wasm/environment.cc that the package calls. The module exports
 * those that are named here, and no others. A 64-bit integer is a bigint, and a bool is 0 or 1.
 */
export interface Functions {
  readonly memory: WebAssembly.Memory;

  sinew_web_allocator(): P;
  sinew_web_stream(): P;
  sinew_web_allocate(size: number): P;
  sinew_web_free(block: P, size: number): void;
  sinew_web_used_bytes(): number;

  sinew_seconds_to_ticks(seconds: number): bigint;
  sinew_ticks_to_seconds(ticks: bigint): number;

  sinew_index_create(allocator: P, stream: P, index: P, error: P): Status;
  sinew_index_partition_count(index: P): number;
  sinew_index_get_partition(index: P, partition: number, info: P, error: P): Status;
  sinew_loader_create(allocator: P, loader: P, error: P): Status;
  sinew_loader_load(loader: P, index: P, id: bigint, stream: P, error: P): Status;
  sinew_loader_unload(loader: P, id: bigint, error: P): Status;
  sinew_loader_is_loaded(loader: P, id: bigint): number;

  sinew_data_find(loader: P, id: bigint): P;
  sinew_data_bytes(data: P): P;
  sinew_data_size(data: P): number;
  sinew_mask_find(loader: P, id: bigint): P;
  sinew_mask_channels_hash(mask: P): bigint;
  sinew_mask_weight_count(mask: P): number;
  sinew_mask_weights(mask: P): P;
  sinew_animation_find(loader: P, id: bigint): P;
  sinew_animation_duration(animation: P): bigint;
  sinew_animation_is_additive(animation: P): number;
  sinew_animation_wrap(animation: P): number;

  sinew_skeleton_find(loader: P, id: bigint): P;
  sinew_skeleton_channels(skeleton: P): P;
  sinew_skeleton_rest_pose(skeleton: P): P;
  sinew_skeleton_joint_count(skeleton: P): number;
  sinew_skeleton_find_joint(skeleton: P, name: bigint): number;
  sinew_skeleton_joint_name(skeleton: P, joint: number): bigint;
  sinew_skeleton_joint_parent(skeleton: P, joint: number): number;
  sinew_skeleton_joint_channel(skeleton: P, joint: number): number;
  sinew_skeleton_get_rest_transform(skeleton: P, joint: number, transform: P, error: P): Status;
  sinew_skeleton_bind_joints(skeleton: P, names: P, count: number, joints: P, error: P): Status;
  sinew_channels_hash(channels: P): bigint;
  sinew_channels_find_channel(channels: P, name: bigint): number;

  sinew_character_find(loader: P, id: bigint): P;
  sinew_character_skeleton(character: P): P;
  sinew_character_mesh_count(character: P): number;
  sinew_character_mesh(character: P, mesh: number): P;
  sinew_character_has_joint_scales(character: P): number;
  sinew_character_get_joint_scales(character: P, scales: P, count: number, error: P): Status;
  sinew_mesh_find(loader: P, id: bigint): P;
  sinew_mesh_name(mesh: P): bigint;
  sinew_mesh_joint_count(mesh: P): number;
  sinew_mesh_joint_names(mesh: P): P;
  sinew_mesh_inverse_binds(mesh: P): P;
  sinew_mesh_morph_count(mesh: P): number;
  sinew_mesh_morph_channels(mesh: P): P;
  sinew_mesh_part_count(mesh: P): number;
  sinew_mesh_get_part(mesh: P, part: number, info: P, error: P): Status;
  sinew_mesh_get_vertices(mesh: P, part: number, vertices: P, error: P): Status;
  sinew_mesh_get_morph_targets(mesh: P, part: number, targets: P, error: P): Status;
  sinew_texture_find(loader: P, id: bigint): P;
  sinew_texture_mime_type(texture: P): P;
  sinew_texture_bytes(texture: P): P;
  sinew_texture_size(texture: P): number;

  sinew_pose_size(channels: P): number;
  sinew_pose_init(channels: P, memory: P, size: number, pose: P, error: P): Status;
  sinew_pose_copy(to: P, from: P, error: P): Status;
  sinew_pose_get_transform(pose: P, channel: number, transform: P, error: P): Status;
  sinew_pose_set_transform(pose: P, channel: number, transform: P, error: P): Status;
  sinew_pose_get_value(pose: P, channel: number, value: P, error: P): Status;
  sinew_pose_set_value(pose: P, channel: number, value: number, error: P): Status;
  sinew_sample(job: P, error: P): Status;
  sinew_blend(job: P, error: P): Status;
  sinew_local_to_model(job: P, error: P): Status;
  sinew_make_palette(job: P, error: P): Status;

  sinew_blueprint_create(allocator: P, loader: P, options: P, blueprint: P, error: P): Status;
  sinew_blueprint_destroy(blueprint: P): void;
  sinew_blueprint_refresh(blueprint: P, error: P): Status;
  sinew_blueprint_skeleton(blueprint: P): P;
  sinew_blueprint_character(blueprint: P): P;
  sinew_blueprint_scratch_size(blueprint: P): number;

  sinew_actor_create(allocator: P, blueprint: P, seed: bigint, actor: P, error: P): Status;
  sinew_actor_destroy(actor: P): void;
  sinew_actor_refresh(actor: P, error: P): Status;
  sinew_actor_status(actor: P, error: P): Status;
  sinew_actor_update(actor: P, step: bigint, scratch: P, size: number, error: P): Status;
  sinew_actor_advance(actor: P, step: bigint, error: P): Status;
  sinew_actor_move(actor: P, motion: P, error: P): Status;
  sinew_actor_evaluate(actor: P, scratch: P, size: number, pose: P, error: P): Status;
  sinew_actor_ask(actor: P, pose: P, error: P): Status;
  sinew_actor_correct(actor: P, pose: P, scratch: P, size: number, error: P): Status;
  sinew_actor_ground_query_count(actor: P): number;
  sinew_actor_ground_queries(actor: P): P;
  sinew_actor_get_root_motion(actor: P, motion: P, error: P): Status;
  sinew_actor_event_count(actor: P): number;
  sinew_actor_get_event(actor: P, index: number, event: P, error: P): Status;
  sinew_actor_lost_events(actor: P): number;
  sinew_actor_set_detail(actor: P, level: number, interval: number, error: P): Status;
  sinew_actor_set_parameter(actor: P, name: bigint, value: number, error: P): Status;
  sinew_actor_set_vector_parameter(actor: P, name: bigint, value: P, error: P): Status;
  sinew_actor_get_parameter(actor: P, name: bigint, value: P, error: P): Status;
  sinew_actor_trigger(actor: P, name: bigint, error: P): Status;
  sinew_actor_get_state(actor: P, machine: bigint, state: P, error: P): Status;
  sinew_actor_force_state(actor: P, machine: bigint, state: bigint, fade: bigint, error: P): Status;
  sinew_actor_get_progress(actor: P, controller: bigint, progress: P, error: P): Status;
  sinew_actor_set_time(actor: P, controller: bigint, time: bigint, error: P): Status;
  sinew_actor_play(actor: P, slot: bigint, controller: bigint, options: P, error: P): Status;
  sinew_actor_stop(actor: P, slot: bigint, fade: P, error: P): Status;
  sinew_actor_set_clip_set(actor: P, clipSet: bigint, fade: bigint, error: P): Status;
  sinew_actor_get_location(actor: P, location: P, error: P): Status;
  sinew_actor_set_location(actor: P, location: P, error: P): Status;
  sinew_actor_teleport(actor: P, location: P, error: P): Status;
  sinew_actor_carry(actor: P, location: P, error: P): Status;
  sinew_actor_model(actor: P): P;
  sinew_actor_value(actor: P, channel: bigint): number;
  sinew_actor_snapshot_size(actor: P): number;
  sinew_actor_save(actor: P, snapshot: P, size: number, error: P): Status;
  sinew_actor_restore(actor: P, snapshot: P, size: number, error: P): Status;
  sinew_update_crowd(job: P, error: P): Status;

  sinew_stage_create(allocator: P, loader: P, id: bigint, seed: bigint, stage: P, error: P): Status;
  sinew_stage_destroy(stage: P): void;
  sinew_stage_refresh(stage: P, error: P): Status;
  sinew_stage_drive(stage: P, inputs: P, count: number, step: bigint, error: P): Status;
  sinew_stage_update(
    stage: P,
    inputs: P,
    count: number,
    step: bigint,
    scratch: P,
    size: number,
    error: P,
  ): Status;
  sinew_stage_actor_count(stage: P): number;
  sinew_stage_actors(stage: P): P;
  sinew_stage_find_actor(stage: P, name: bigint): P;
  sinew_stage_blueprint(stage: P, actor: number): P;
  sinew_stage_scratch_size(stage: P): number;
  sinew_stage_snapshot_size(stage: P): number;
  sinew_stage_save(stage: P, snapshot: P, size: number, error: P): Status;
  sinew_stage_restore(stage: P, snapshot: P, size: number, error: P): Status;
}
