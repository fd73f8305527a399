// What goes with `Pose.blend`, for a game that mixes its own clips.

import { Mask } from "../assets.js";
import { SinewError } from "../error.js";
import { f32 } from "../internal/layout.js";
import { Pose } from "../pose.js";
import { checked } from "../resource.js";
import { Sinew } from "../sinew.js";
import { callsFor, choice, readAll } from "./internal/calls.js";
import {
  SINEW_GEOMETRY_,
  sinew_blend_weights_job,
  sinew_float2,
  sinew_inertialize_job,
} from "./internal/structs.js";

export type Vector2 = readonly [x: number, y: number];

export interface BlendWeightsOptions {
  /** From 1 to 64. Numbers are up to 1e9 either way. */
  readonly points: readonly Vector2[];
  readonly position: Vector2;
  /**
   * On a "line" only x counts, and the points rise. A "plane", the default, has scattered points.
   * If it is "wrapped", x is a direction. "polar" points are velocities.
   */
  readonly geometry?: "line" | "plane" | "wrapped" | "polar";
  /** After which a wrapped x comes round again. Above 0, and 360 by default. */
  readonly period?: number;
}

/** Shares a weight of 1 among points, by how near each is to a position. */
export function findBlendWeights(sinew: Sinew, options: BlendWeightsOptions): number[] {
  const { runtime, c, error } = callsFor(sinew, Sinew);
  const { points, position, geometry = "plane", period = 360 } = options;
  if (period === 0) throw new SinewError("invalid-argument", "A period must be above 0.");
  const weights = runtime.room(points.length * f32.size);
  const job = runtime.pass(sinew_blend_weights_job, {
    points: runtime.passAll(sinew_float2, points),
    weights,
    count: points.length,
    position,
    geometry: choice(SINEW_GEOMETRY_, geometry, "A geometry"),
    period,
  });
  runtime.check(c.sinew_find_blend_weights(job, error), "find blend weights");
  return readAll(runtime, f32, weights, points.length);
}

/** Times are in seconds, from 0. */
export interface InertializeOptions {
  /** The last two poses shown before the cut. They may be results of `inertialize`. */
  readonly beforeLast: Pose;
  readonly last: Pose;
  /** From one to the other. With 0, `last` is taken to be at rest. */
  readonly gap: number;
  /** From `last` to now. */
  readonly sinceLast: number;
  /** From the cut to now. */
  readonly sinceCut: number;
  /** From the cut until only the new motion shows. */
  readonly duration: number;
  /** The share of `duration` that each joint takes. With 0 it is left alone. */
  readonly mask?: Mask;
}

/**
 * Hides a cut to the motion that `pose` holds, with no jump in position or velocity, and without
 * playing the old motion on.
 */
export function inertialize(pose: Pose, options: InertializeOptions): void {
  const { runtime, c, error } = callsFor(pose, Pose);
  const { mask } = options;
  const [shares, count] = mask ? checked(mask, Mask, runtime).weightsFor(pose.skeleton) : [0, 0];
  const job = runtime.pass(sinew_inertialize_job, {
    before_last: checked(options.beforeLast, Pose, runtime).address,
    last: checked(options.last, Pose, runtime).address,
    pose: pose.edit(),
    gap: runtime.ticks(options.gap),
    since_last: runtime.ticks(options.sinceLast),
    since_cut: runtime.ticks(options.sinceCut),
    duration: runtime.ticks(options.duration),
    channel_shares: shares,
    channel_share_count: count,
  });
  runtime.check(c.sinew_inertialize(job, error), "inertialize a pose");
}
