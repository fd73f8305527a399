// What a pose or an actor and the game's physics engine tell each other. For an actor, `ragdoll` is
// the path of one of the blueprint's transformations, and its bodies are in the project's order.

import { Actor } from "../actor.js";
import { hash } from "../hash.js";
import type { Pointer } from "../internal/functions.js";
import { toLocation, toPlacement } from "../internal/location.js";
import { sinew_location, sinew_matrix, sinew_transform } from "../internal/structs.js";
import { Pose } from "../pose.js";
import type { Name, Placement, Transform, Vector3 } from "../types.js";
import { callsFor, readAll, reserve, writeAll } from "./internal/calls.js";
import { passBody, toTransform } from "./internal/corrections.js";
import { sinew_body_motion, sinew_ragdoll_body, sinew_ragdoll_job } from "./internal/structs.js";

/** One body of a ragdoll, in the world. */
export interface BodyMotion extends Placement {
  /** In m/s. */
  readonly velocity: Vector3;
  /** Along its axis, in radians a second. */
  readonly angularVelocity: Vector3;
}

/** Where the last pose had the bodies, and how fast they came there, to start a simulation. */
export function getBodies(actor: Actor, ragdoll: Name): BodyMotion[] {
  const { runtime, c, error } = callsFor(actor, Actor);
  const length = c.sinew_actor_body_count(actor.address, hash(ragdoll));
  const at = runtime.room(length * sinew_body_motion.size);
  const status = c.sinew_actor_get_bodies(actor.address, hash(ragdoll), at, length, error);
  runtime.check(status, "read the bodies of", ragdoll);
  return readAll(runtime, sinew_body_motion, at, length).map((body) => ({
    ...toPlacement(body.location),
    velocity: body.velocity,
    angularVelocity: body.angular_velocity,
  }));
}

/** Where the game's engine has put all of them. They stay there until the next call. */
export function setBodies(actor: Actor, ragdoll: Name, bodies: readonly Placement[]): void {
  const { runtime, c, error } = callsFor(actor, Actor);
  const at = runtime.passAll(sinew_location, bodies.map(toLocation));
  const status = c.sinew_actor_set_bodies(actor.address, hash(ragdoll), at, bodies.length, error);
  runtime.check(status, "place the bodies of", ragdoll);
}

/** One rigid body of the game's physics engine. The scales of both transforms are ignored. */
export interface RagdollBody {
  readonly joint: Name | number;
  /** Where the body is, in its joint's space. */
  readonly offset?: Partial<Transform>;
  /** Where the engine has put it, in model space. */
  readonly transform: Partial<Transform>;
}

export interface RagdollOptions {
  /** Up to 128, in any order, and at most one for a joint. */
  readonly bodies: readonly RagdollBody[];
  /** From 0, which leaves the pose alone, to 1, which is the default. */
  readonly weight?: number;
}

/**
 * Blends a pose towards a ragdoll. A joint turns as its body does, and also moves with it if no
 * ancestor has a body, so limbs keep their lengths. Joints without bodies keep their animation.
 */
export function ragdoll(pose: Pose, { bodies, weight = 1 }: RagdollOptions): void {
  const { runtime, c, error } = callsFor(pose, Pose);
  const described = bodies.map(({ joint, offset, transform }) => ({
    joint: pose.skeleton.joint(joint),
    offset: toTransform(offset),
    transform: toTransform(transform),
  }));
  const [at] = reserve(runtime, [bodies.length * sinew_ragdoll_body.size]);
  const job = runtime.pass(sinew_ragdoll_job, {
    body: passBody(pose),
    bodies: writeAll(runtime, sinew_ragdoll_body, at, described),
    body_count: bodies.length,
    weight,
  });
  runtime.check(c.sinew_ragdoll(job, error), "follow a ragdoll");
}

/** The other way: where a pose puts a body, in model space and with no scale. */
export function placeRagdollBody(pose: Pose, body: Omit<RagdollBody, "transform">): Transform {
  const { runtime, c, error } = callsFor(pose, Pose);
  const matrix = pose.model.address + pose.skeleton.joint(body.joint) * sinew_matrix.size;
  const offset = runtime.pass(sinew_transform, toTransform(body.offset));
  const place = (out: Pointer) => c.sinew_place_ragdoll_body(matrix, offset, out, error);
  return runtime.get(sinew_transform, place, "place a body");
}
