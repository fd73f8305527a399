// What an actor's controllers are doing, and where they will take it.

import { Actor } from "../actor.js";
import { hash } from "../hash.js";
import type { Pointer } from "../internal/functions.js";
import { toLocation } from "../internal/location.js";
import { sinew_location, sinew_matrix, sinew_root_motion } from "../internal/structs.js";
import type { Name, Placement, RootMotion } from "../types.js";
import { callsFor } from "./internal/calls.js";

/** The hash of what plays in a slot, or undefined. */
export function playing(actor: Actor, slot: Name): bigint | undefined {
  const { c } = callsFor(actor, Actor);
  return hash(c.sinew_actor_playing(actor.address, hash(slot))) || undefined;
}

/** The root motion of the next `seconds`, if no parameter changes meanwhile. */
export function predict(actor: Actor, seconds: number): RootMotion {
  const { runtime, c, error } = callsFor(actor, Actor);
  const { at, size } = runtime.scratch;
  const read = (out: Pointer) =>
    c.sinew_actor_predict(actor.address, runtime.ticks(seconds), at, size, out, error);
  return runtime.get(sinew_root_motion, read, "predict root motion");
}

/**
 * Bends the root motion of the next `seconds`, so that it ends on the target, in the world. For a
 * target that moves, call it again. A time of 0 ends the warp.
 */
export function warp(actor: Actor, target: Placement, seconds: number): void {
  const { runtime, c, error } = callsFor(actor, Actor);
  const { at, size } = runtime.scratch;
  const location = runtime.pass(sinew_location, toLocation(target));
  const status = c.sinew_actor_warp(
    actor.address,
    location,
    runtime.ticks(seconds),
    at,
    size,
    error,
  );
  runtime.check(status, "warp an actor");
}

/**
 * A joint's matrix in the world, from 0 to the whole of the last step after that step's start. It
 * needs the blueprint's `sweeps`, and comes before any call that changes the controllers.
 */
export function sampleJoint(actor: Actor, joint: Name | number, seconds: number): Float32Array {
  const { runtime, c, error } = callsFor(actor, Actor);
  const { at, size } = runtime.scratch;
  const index = actor.skeleton.joint(joint);
  const read = (out: Pointer) =>
    c.sinew_actor_sample_joint(actor.address, index, runtime.ticks(seconds), at, size, out, error);
  return new Float32Array(runtime.get(sinew_matrix, read, "sample a joint"));
}
