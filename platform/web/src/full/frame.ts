// For a game that calls the steps of an actor's frame apart.

import { Actor } from "../actor.js";
import { Pose } from "../pose.js";
import { checked } from "../resource.js";
import { callsFor } from "./internal/calls.js";

/** Whether `update` would make a pose after the last step, by the interval of `setDetail`. */
export function isPoseDue(actor: Actor): boolean {
  return callsFor(actor, Actor).c.sinew_actor_is_pose_due(actor.address) !== 0;
}

/** Only makes an actor's `model`: in place of `correct`, or of a pose that has changed since. */
export function toModel(actor: Actor, pose: Pose): void {
  const { runtime, c, error } = callsFor(actor, Actor);
  const status = c.sinew_actor_to_model(actor.address, checked(pose, Pose, runtime).address, error);
  runtime.check(status, "make an actor's matrices");
}
