import type { Functions, Pointer as P, Status } from "../../internal/functions.js";

/** The functions that only the full modules export. They are found here as the others are. */
export interface FullFunctions extends Functions {
  sinew_web_files(): P;

  sinew_index_destroy(index: P): void;
  sinew_loader_reload(loader: P, index: P, files: P, error: P): Status;

  sinew_sample_user_channel(job: P, error: P): Status;
  sinew_two_bone_ik(job: P, error: P): Status;
  sinew_aim(job: P, error: P): Status;
  sinew_full_body_ik_scratch_size(joints: number, effectors: number): number;
  sinew_full_body_ik(job: P, error: P): Status;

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
