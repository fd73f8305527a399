import { SinewError } from "../error.js";
import { sinew_float3 } from "../internal/structs.js";
import { Pose } from "../pose.js";
import type { Name, Vector3 } from "../types.js";
import { callsFor, choice } from "./internal/calls.js";
import { optionalJoint, passBody, passJoints, toTransform } from "./internal/corrections.js";
import { SINEW_COLLIDER_, sinew_spring_collider, sinew_spring_job } from "./internal/structs.js";
import { type SinceLastRun, withState } from "./job_state.js";

/** What the ends of a chain's bones stay out of. Lengths are in metres, from 0. */
export type SpringCollider = {
  /** Whose space the rest is in. Without one, it is in model space. */
  readonly joint?: Name | number;
  /** A sphere's centre, one end of a capsule, or on a plane. The origin by default. */
  readonly point?: Vector3;
} & (
  | { readonly shape: "sphere"; readonly radius: number }
  | { readonly shape: "capsule"; readonly end: Vector3; readonly radius: number }
  | { readonly shape: "plane"; readonly normal: Vector3 }
);

/** At most a quarter of a second of a `step` is simulated. */
export interface SpringOptions extends SinceLastRun {
  /** Up to 32, by name or index. Each is below the one before. */
  readonly joints: readonly (Name | number)[];
  /** Where the last joint's bone ends, in its own space. Without it, that joint ends the chain. */
  readonly tip?: Vector3;
  /** Swings a second without gravity, from 0, which dangles, to 20. 2 by default. */
  readonly stiffness?: number;
  /** From 0, which swings on, to 10. With 1 it just fails to overshoot. 0.5 by default. */
  readonly damping?: number;
  /** In m/s² for each m/s through the air, from 0 to 100. 2 by default. */
  readonly drag?: number;
  /** Of any bone from its animation, in radians, from 0.01 to pi, which is the default. */
  readonly maxAngle?: number;
  /** In model space, in m/s². None by default. */
  readonly gravity?: Vector3;
  /** In model space, in m/s. */
  readonly wind?: Vector3;
  /** Up to 32. */
  readonly colliders?: readonly SpringCollider[];
  /** Of the end of each bone, in the first joint's space, from 0, which is the default. */
  readonly radius?: number;
  /** How much of `moved` it feels, from 0 to 1, which is the default. */
  readonly inertia?: number;
  /** From 0, which leaves the pose alone and clears the state, to 1, which is the default. */
  readonly weight?: number;
}

/** Lets a chain of joints swing about its animation: a tail, a lock of hair or a strip of a cloak. */
export function spring(pose: Pose, options: SpringOptions): void {
  const { runtime, c, error } = callsFor(pose, Pose);
  const { joints, colliders = [], maxAngle = Math.PI } = options;
  // C would take 0 for no limit.
  if (!(maxAngle >= 0.01)) {
    throw new SinewError("invalid-argument", `maxAngle must be from 0.01 to pi, not ${maxAngle}.`);
  }
  const described = colliders.map((each) => ({
    ...each,
    shape: choice(SINEW_COLLIDER_, each.shape, "A collider's shape"),
    joint: optionalJoint(pose, each.joint),
  }));
  const stateCount = c.sinew_spring_state_count(joints.length, colliders.length);
  const stateSize = stateCount * sinew_float3.size;
  const state = runtime.room(stateSize);
  const job = runtime.pass(sinew_spring_job, {
    ...options,
    body: passBody(pose),
    joints: passJoints(pose, joints),
    joint_count: joints.length,
    colliders: runtime.passAll(sinew_spring_collider, described),
    collider_count: colliders.length,
    state,
    state_count: stateCount,
    step: runtime.ticks(options.step),
    moved: toTransform(options.moved),
    stiffness: options.stiffness ?? 2,
    damping: options.damping ?? 0.5,
    drag: options.drag ?? 2,
    max_angle: maxAngle,
    inertia: options.inertia ?? 1,
    weight: options.weight ?? 1,
  });
  const run = () => runtime.check(c.sinew_spring(job, error), "swing a chain");
  withState(runtime, options.state, "spring", state, stateSize, run);
}
