// Arithmetic on root motion, with the same bits as an actor's. JavaScript's own sines may differ
// from one browser to another.

import type { Pointer } from "../internal/functions.js";
import { toLocation, toPlacement } from "../internal/location.js";
import { sinew_location, sinew_root_motion } from "../internal/structs.js";
import { Sinew } from "../sinew.js";
import type { Placement, RootMotion } from "../types.js";
import { callsFor } from "./internal/calls.js";
import { sinew_warp_job } from "./internal/structs.js";

/** One motion and then the next. */
export function appendMotion(sinew: Sinew, first: RootMotion, next: RootMotion): RootMotion {
  const { runtime, c, error } = callsFor(sinew, Sinew);
  const sum = runtime.pass(sinew_root_motion, first);
  const status = c.sinew_root_motion_append(sum, runtime.pass(sinew_root_motion, next), error);
  runtime.check(status, "add up root motion");
  return sinew_root_motion.read(runtime.view, sum);
}

/** The motion from one to the other, with the shorter turn. */
export function motionBetween(sinew: Sinew, from: Placement, to: Placement): RootMotion {
  const { runtime, c, error } = callsFor(sinew, Sinew);
  const pass = (placement: Placement) => runtime.pass(sinew_location, toLocation(placement));
  const find = (out: Pointer) => c.sinew_root_motion_between(pass(from), pass(to), out, error);
  return runtime.get(sinew_root_motion, find, "find a motion");
}

/** Where a motion takes a character. */
export function moved(sinew: Sinew, from: Placement, motion: RootMotion): Placement {
  const { runtime, c, error } = callsFor(sinew, Sinew);
  const location = runtime.pass(sinew_location, toLocation(from));
  const status = c.sinew_location_move(location, runtime.pass(sinew_root_motion, motion), error);
  runtime.check(status, "move a placement");
  return toPlacement(sinew_location.read(runtime.view, location));
}

/** All the motions start where the character is before the step. */
export interface WarpStepOptions {
  /** As the clip has it. */
  readonly step: RootMotion;
  /** The same, up to the end of the stretch. */
  readonly remaining: RootMotion;
  /** Where the character should be then: see `motionBetween`. */
  readonly target: RootMotion;
  /** The step's time over the time that remains. From 1 up, it is the last. */
  readonly timeShare: number;
}

/** Bends one step of root motion, so that a stretch of a clip ends on a target. */
export function warpStep(sinew: Sinew, options: WarpStepOptions): RootMotion {
  const { runtime, c, error } = callsFor(sinew, Sinew);
  const job = { ...options, time_share: options.timeShare };
  const run = (output: Pointer) =>
    c.sinew_warp(runtime.pass(sinew_warp_job, { ...job, output }), error);
  return runtime.get(sinew_root_motion, run, "warp a step");
}
