// What an actor looks like: its meshes, scales and bounds.

import { Actor } from "../actor.js";
import { Mesh } from "../assets.js";
import { SinewError } from "../error.js";
import { hash } from "../hash.js";
import type { Pointer } from "../internal/functions.js";
import { checkIndex } from "../internal/runtime.js";
import { sinew_float3, sinew_matrix, sinew_transform } from "../internal/structs.js";
import type { Name, Transform, Vector3 } from "../types.js";
import { callsFor, checkLength, readAll } from "./internal/calls.js";
import { toTransform } from "./internal/corrections.js";
import { sinew_box } from "./internal/structs.js";

export interface ActorMesh {
  /** Undefined for an attached one that is not loaded. It lasts until an unload or a reload. */
  readonly mesh: Mesh | undefined;
  readonly isVisible: boolean;
}

export interface Box {
  readonly min: Vector3;
  readonly max: Vector3;
}

/** The character's meshes, and then the attached ones, with the newest last. */
export function getMeshes(actor: Actor): ActorMesh[] {
  const { runtime, c } = callsFor(actor, Actor);
  const { epoch } = runtime;
  return Array.from({ length: c.sinew_actor_mesh_count(actor.address) }, (_, i) => {
    const address = c.sinew_actor_mesh(actor.address, i);
    const find = () => {
      actor.checkAlive();
      if (runtime.epoch === epoch) return address;
      throw new SinewError("not-found", "The partitions have changed: call getMeshes() again.");
    };
    return {
      mesh: address === 0 ? undefined : new Mesh(runtime, find),
      isVisible: c.sinew_actor_is_mesh_visible(actor.address, i) !== 0,
    };
  });
}

/** By the mesh's `name`. */
export function showMesh(actor: Actor, name: Name, isVisible: boolean): void {
  const { runtime, c, error } = callsFor(actor, Actor);
  const status = c.sinew_actor_show_mesh(actor.address, hash(name), isVisible ? 1 : 0, error);
  runtime.check(status, isVisible ? "show" : "hide", name);
}

/**
 * Adds any loaded mesh, by its path. With a joint, it is held rigidly at `offset`, in that joint's
 * space. Without, it is skinned to the joints that it names.
 */
export function attach(
  actor: Actor,
  mesh: Name,
  joint?: Name,
  offset: Partial<Transform> = {},
): void {
  const { runtime, c, error } = callsFor(actor, Actor);
  const held = runtime.pass(sinew_transform, toTransform(offset));
  const status = c.sinew_actor_attach(actor.address, hash(mesh), hash(joint ?? 0n), held, error);
  runtime.check(status, "attach", mesh);
}

/** From that joint, or without one from wherever it is. */
export function detach(actor: Actor, mesh: Name, joint?: Name): void {
  const { runtime, c, error } = callsFor(actor, Actor);
  const status = c.sinew_actor_detach(actor.address, hash(mesh), hash(joint ?? 0n), error);
  runtime.check(status, "detach", mesh);
}

/**
 * The matrices that skin one of `getMeshes`, by its index: 16 numbers for each of the mesh's joints,
 * from its space to the model's. Give an earlier result to reuse its memory.
 */
export function makePalette(actor: Actor, mesh: number, into?: Float32Array): Float32Array {
  const { runtime, c, error } = callsFor(actor, Actor);
  const { address } = actor;
  checkIndex(mesh, c.sinew_actor_mesh_count(address), "A mesh's index");
  const joints = c.sinew_mesh_joint_count(c.sinew_actor_mesh(address, mesh));
  const { at } = runtime.reserveScratch(joints * sinew_matrix.size);
  const count = joints * 16;
  runtime.check(c.sinew_actor_make_palette(address, mesh, at, count, 0, error), "make a palette");
  const palette = checkLength(into ?? new Float32Array(count), count, "The palette");
  palette.set(new Float32Array(runtime.bytes.buffer, at, count));
  return palette;
}

/** Multiplies the character's own scale for that joint, from the next pose. Children inherit it. */
export function setJointScale(actor: Actor, joint: Name | number, scale: Vector3): void {
  const { runtime, c, error } = callsFor(actor, Actor);
  const index = actor.skeleton.joint(joint);
  const by = runtime.pass(sinew_float3, scale);
  runtime.check(c.sinew_actor_set_joint_scale(actor.address, index, by, error), "scale a joint");
}

/** In model space, as of the last pose: round the visible meshes, or with none, round the joints. */
export function getBounds(actor: Actor): Box {
  const { runtime, c, error } = callsFor(actor, Actor);
  runtime.check(c.sinew_actor_status(actor.address, error), "measure an actor");
  const read = (out: Pointer) => c.sinew_actor_get_bounds(actor.address, out, error);
  return runtime.get(sinew_box, read, "measure an actor");
}

/** For each of a mesh's joints, a box in the mesh's space round the vertices that it moves. */
export function getJointBounds(mesh: Mesh): Box[] {
  const { runtime, c } = callsFor(mesh, Mesh);
  const boxes = c.sinew_mesh_joint_bounds(mesh.address);
  return readAll(runtime, sinew_box, boxes, c.sinew_mesh_joint_count(mesh.address));
}
