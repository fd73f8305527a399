// Each of these changes a pose. Points and directions are in model space, angles are in radians,
// and a weight runs from 0, which leaves the pose alone, to 1, which is the default.

import { SinewError } from "../error.js";
import type { Pointer } from "../internal/functions.js";
import { bool, f32 } from "../internal/layout.js";
import { checkIndex } from "../internal/runtime.js";
import { Pose } from "../pose.js";
import type { Name, Quaternion, Vector3 } from "../types.js";
import { callsFor, choice, reserve, writeAll } from "./internal/calls.js";
import { NO_TURN, passBody } from "./internal/corrections.js";
import {
  SINEW_RANGE_ORIGIN_,
  sinew_aim_job,
  sinew_full_body_ik_job,
  sinew_ik_effector,
  sinew_ik_joint,
  sinew_two_bone_ik_job,
} from "./internal/structs.js";
import { type JobState, withState } from "./job_state.js";

const X: Vector3 = [1, 0, 0];
const Y: Vector3 = [0, 1, 0];
const Z: Vector3 = [0, 0, 1];

export interface TwoBoneIkOptions {
  /** Joints, by name or index. Each is below the one before. */
  readonly start: Name | number;
  readonly middle: Name | number;
  readonly end: Name | number;
  readonly target: Vector3;
  /** The way that the middle joint should stick out. Without it, the limb swings the short way. */
  readonly pole?: Vector3;
  /** The axis that `middle` bends about, in its own space, for a limb that is all but straight. */
  readonly hinge?: Vector3;
  /** Turns the limb further about the line to the target. */
  readonly twist?: number;
  /** The share of the limb's length, from 0 to 1, over which it eases towards straight. */
  readonly softness?: number;
  readonly weight?: number;
}

/** Bends a limb so that its end lies on a target, or as near as it can. Tells whether it does. */
export function twoBoneIk(pose: Pose, options: TwoBoneIkOptions): boolean {
  const { runtime, c, error } = callsFor(pose, Pose);
  const { skeleton } = pose;
  const job = {
    ...options,
    start: skeleton.joint(options.start),
    middle: skeleton.joint(options.middle),
    end: skeleton.joint(options.end),
    weight: options.weight ?? 1,
    body: passBody(pose),
  };
  const run = (reached: Pointer) =>
    c.sinew_two_bone_ik(runtime.pass(sinew_two_bone_ik_job, { ...job, reached }), error);
  return runtime.get(bool, run, "bend a limb");
}

export interface AimOptions {
  readonly joint: Name | number;
  readonly target: Vector3;
  /** The axis that aims, in the joint's own space, as the next two are. +Z by default. */
  readonly forward?: Vector3;
  /** Where the line of sight starts: an eye, or a muzzle. */
  readonly offset?: Vector3;
  /** The axis that turns towards `pole`. +Y by default. */
  readonly up?: Vector3;
  /** Without it, the joint turns the short way. */
  readonly pole?: Vector3;
  /** Turns it further about the line to the target. */
  readonly twist?: number;
  readonly weight?: number;
}

/** Turns a joint so that an axis of it points at a target. False if that is too near for `offset`. */
export function aim(pose: Pose, options: AimOptions): boolean {
  const { runtime, c, error } = callsFor(pose, Pose);
  const { forward = Z, up = Y, weight = 1 } = options;
  const joint = pose.skeleton.joint(options.joint);
  const job = { ...options, joint, forward, up, weight, body: passBody(pose) };
  const run = (reached: Pointer) =>
    c.sinew_aim(runtime.pass(sinew_aim_job, { ...job, reached }), error);
  return runtime.get(bool, run, "aim a joint");
}

/** From -pi to pi. */
export type AngleRange = readonly [min: number, max: number];

/** A joint that full-body IK may move, and how far. What is left out does not move. */
export interface IkJoint {
  readonly joint: Name | number;
  /** In the joint's own space, and not in line. +Y and +X by default. */
  readonly bone?: Vector3;
  readonly hinge?: Vector3;
  /** About `bone`, about `hinge`, and about their cross product. */
  readonly twist?: AngleRange;
  readonly bend?: AngleRange;
  readonly tilt?: AngleRange;
  /** The angles are all zero at this rotation, by default that at rest, times `neutral`. */
  readonly origin?: "rest" | "pose";
  readonly neutral?: Quaternion;
  /** How far it may leave its place, either way along each axis. */
  readonly travel?: Vector3;
  /** How readily it moves, from 0 for never to 1, which is the default. */
  readonly mobility?: number;
}

/** Where a joint should be. Each weight takes the goal from where the pose has it to the target. */
export interface IkEffector {
  readonly joint: Name | number;
  readonly target: Vector3;
  readonly weight?: number;
  readonly rotation?: Quaternion;
  /** 0 by default, which leaves the rotation free. */
  readonly rotationWeight?: number;
  /** An anchor wins when not all targets can be met, and stays put at a weight of 0. */
  readonly isAnchor?: boolean;
}

export interface FullBodyIkOptions {
  /** Up to 128, each once. */
  readonly joints: readonly IkJoint[];
  /** Up to 16. */
  readonly effectors: readonly IkEffector[];
  readonly weight?: number;
  /** At most, from 1 to 1,024. 400 by default. */
  readonly iterations?: number;
  /** With one, the body moves on from the last run. Without, a small change can make it jump. */
  readonly state?: JobState;
  /** With a `state`, the seconds since the last run. */
  readonly step?: number;
}

/**
 * Moves many joints at once, within their limits, to bring effectors to their targets. Tells how far
 * the farthest ends from its goal.
 */
export function fullBodyIk(pose: Pose, options: FullBodyIkOptions): number {
  const { runtime, c, error } = callsFor(pose, Pose);
  const { skeleton } = pose;
  const { weight = 1, iterations = 400, state, step = 0 } = options;
  if (iterations === 0) throw new SinewError("invalid-argument", "IK needs an iteration.");
  const joints = options.joints.map((each) => ({
    ...each,
    joint: skeleton.joint(each.joint),
    bone: each.bone ?? Y,
    hinge: each.hinge ?? X,
    origin: choice(SINEW_RANGE_ORIGIN_, each.origin ?? "rest", "An origin"),
    mobility: each.mobility ?? 1,
  }));
  const effectors = options.effectors.map((each) => ({
    joint: skeleton.joint(each.joint),
    target: each.target,
    weight: each.weight ?? 1,
    rotation: each.rotation ?? NO_TURN,
    rotation_weight: each.rotationWeight ?? 0,
    is_anchor: each.isAnchor ?? false,
  }));

  const scratchSize = c.sinew_full_body_ik_scratch_size(joints.length, effectors.length);
  const stateCount = state ? c.sinew_full_body_ik_state_count(joints.length, effectors.length) : 0;
  const stateSize = stateCount * f32.size;
  const [jointsAt, stateAt, scratch] = reserve(runtime, [
    joints.length * sinew_ik_joint.size,
    stateSize,
    scratchSize,
  ]);
  const job = {
    body: passBody(pose),
    joints: writeAll(runtime, sinew_ik_joint, jointsAt, joints),
    joint_count: joints.length,
    effectors: runtime.passAll(sinew_ik_effector, effectors),
    effector_count: effectors.length,
    scratch,
    scratch_size: scratchSize,
    weight,
    iterations: checkIndex(iterations, 2 ** 31, "A count of iterations"),
    state: stateAt,
    state_count: stateCount,
    step: runtime.ticks(step),
  };
  const run = (miss: Pointer) =>
    c.sinew_full_body_ik(runtime.pass(sinew_full_body_ik_job, { ...job, miss }), error);
  const solve = () => runtime.get(f32, run, "solve full-body IK");
  return state ? withState(runtime, state, "fullBodyIk", stateAt, stateSize, solve) : solve();
}
