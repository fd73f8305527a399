// Curves of the game's own, which are no part of the pose.

import { Actor } from "../actor.js";
import { Clip } from "../assets.js";
import { hash } from "../hash.js";
import type { Pointer } from "../internal/functions.js";
import { sinew_float4 } from "../internal/structs.js";
import type { Name } from "../types.js";
import { callsFor } from "./internal/calls.js";
import { sinew_user_channel_job } from "./internal/structs.js";

/** One to four numbers and then zeros, or a unit quaternion. */
export type Vector4 = readonly [x: number, y: number, z: number, w: number];

/** Blended as the actor's pose is. A clip that lacks it counts as zero, or as no rotation. */
export function getUserChannel(actor: Actor, name: Name): Vector4 {
  const { runtime, c, error } = callsFor(actor, Actor);
  const read = (out: Pointer) =>
    c.sinew_actor_get_user_channel(actor.address, hash(name), out, error);
  return runtime.get(sinew_float4, read, "read", name);
}

/** At a time of one clip, which is clamped to the channel's keys. */
export function sampleUserChannel(clip: Clip, name: Name, seconds: number): Vector4 {
  const { runtime, c, error } = callsFor(clip, Clip);
  const job = { animation: clip.address, channel: hash(name), time: runtime.ticks(seconds) };
  const read = (output: Pointer) =>
    c.sinew_sample_user_channel(runtime.pass(sinew_user_channel_job, { ...job, output }), error);
  return runtime.get(sinew_float4, read, "read", name);
}
