import { f32 } from "../internal/layout.js";
import { Pose } from "../pose.js";
import type { Name, Vector3 } from "../types.js";
import { callsFor, checkLength, choice } from "./internal/calls.js";
import { passBody, passJoints, toTransform } from "./internal/corrections.js";
import {
  SINEW_GAZE_LIMITS_FROM_,
  sinew_gaze_state,
  sinew_head_tracking_job,
} from "./internal/structs.js";
import { type SinceLastRun, withState } from "./job_state.js";

/** Without a `state`, there is no smoothing. */
export interface HeadTrackingOptions extends Partial<SinceLastRun> {
  /** By name or index, such as a chest, a neck and a head. Each is below the one before. */
  readonly joints: readonly (Name | number)[];
  /** Of the turn, one for each joint: none below 0, and any sum above it. Equal by default. */
  readonly shares?: readonly number[];
  /** In model space. */
  readonly target: Vector3;
  /** In the head's own space. By default, the axis that points along +Z in the rest pose. */
  readonly forward?: Vector3;
  /** Where the eyes are, in that space. */
  readonly offset?: Vector3;
  /** Either way, in radians, from 0 to 3. 1.4 by default. */
  readonly maxYaw?: number;
  /** Likewise, to 1.4. 0.87 by default. */
  readonly maxPitch?: number;
  /** They count from how the first joint's parent faces, the default, or from the pose's head. */
  readonly limitsFrom?: "body" | "pose";
  /** The seconds that 96% of a turn takes. 0.3 by default. */
  readonly smoothing?: number;
  /** From 0, which leaves the pose alone, to 1, which is the default. */
  readonly weight?: number;
}

export interface Gaze {
  /** In model space, and of unit length. */
  readonly direction: Vector3;
  /** From 1, down to 0 when the head has given up on the target. */
  readonly attention: number;
}

/**
 * Turns a chain of joints so that the last looks at a target. Beyond a limit the head waits there,
 * and as the target goes behind it, the head goes back to the pose.
 */
export function trackHead(pose: Pose, options: HeadTrackingOptions): Gaze {
  const { runtime, c, error } = callsFor(pose, Pose);
  const { joints, shares, state, limitsFrom = "body" } = options;
  const at = runtime.room(sinew_gaze_state.size);
  const job = runtime.pass(sinew_head_tracking_job, {
    ...options,
    body: passBody(pose),
    joints: passJoints(pose, joints),
    shares: shares ? runtime.passAll(f32, checkLength(shares, joints.length, "The shares")) : 0,
    joint_count: joints.length,
    state: at,
    step: runtime.ticks(options.step ?? 0),
    smoothing: runtime.ticks(options.smoothing ?? 0.3),
    moved: toTransform(options.moved),
    max_yaw: options.maxYaw ?? 1.4,
    max_pitch: options.maxPitch ?? 0.87,
    limits_from: choice(SINEW_GAZE_LIMITS_FROM_, limitsFrom, "limitsFrom"),
    weight: options.weight ?? 1,
  });
  const run = () => runtime.check(c.sinew_track_head(job, error), "turn a head");
  if (state) withState(runtime, state, "trackHead", at, sinew_gaze_state.size, run);
  else run();
  const { direction, attention } = sinew_gaze_state.read(runtime.view, at);
  return { direction, attention };
}
