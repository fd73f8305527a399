// What an actor and the game's physics engine tell each other. `ragdoll` is the path of one of the
// blueprint's transformations, and its bodies are in the project's order.

import { Actor } from "../actor.js";
import { hash } from "../hash.js";
import { sinew_location } from "../internal/structs.js";
import type { Name, Placement, Vector3 } from "../types.js";
import { callsFor, toLocation } from "./internal/calls.js";
import { sinew_body_motion } from "./internal/structs.js";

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
  return Array.from({ length }, (_, i) => {
    const body = sinew_body_motion.read(runtime.view, at + i * sinew_body_motion.size);
    const { x, y, z, rotation } = body.location;
    return {
      position: [x, y, z],
      rotation,
      velocity: body.velocity,
      angularVelocity: body.angular_velocity,
    };
  });
}

/** Where the game's engine has put all of them. They stay there until the next call. */
export function setBodies(actor: Actor, ragdoll: Name, bodies: readonly Placement[]): void {
  const { runtime, c, error } = callsFor(actor, Actor);
  const at = runtime.passAll(sinew_location, bodies.map(toLocation));
  const status = c.sinew_actor_set_bodies(actor.address, hash(ragdoll), at, bodies.length, error);
  runtime.check(status, "place the bodies of", ragdoll);
}
