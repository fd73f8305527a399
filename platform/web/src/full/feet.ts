import { SinewError } from "../error.js";
import { i32 } from "../internal/layout.js";
import { Pose } from "../pose.js";
import type { Name, Vector3 } from "../types.js";
import { callsFor } from "./internal/calls.js";
import { optionalJoint, passBody, toTransform } from "./internal/corrections.js";
import {
  SINEW_FOOT_CONTACT_,
  sinew_foot_planting_job,
  sinew_foot_state,
  sinew_ground_plane,
  sinew_leg,
} from "./internal/structs.js";
import { type SinceLastRun, withState } from "./job_state.js";

export interface Leg {
  /** Joints, by name or index. Each is below the one before. */
  readonly hip: Name | number;
  readonly knee: Name | number;
  readonly ankle: Name | number;
  readonly toes?: Name | number;
  /** How high these joints are when the foot stands flat, in metres. By default, as at rest. */
  readonly ankleHeight?: number;
  readonly toesHeight?: number;
}

/** In model space. */
export interface GroundPlane {
  readonly point: Vector3;
  /** Of unit length. +Y by default. */
  readonly normal?: Vector3;
}

/** Lengths are in metres, and no setting is below 0. The defaults suit a person. */
export interface FootPlantingOptions extends SinceLastRun {
  /** Up to 16. */
  readonly legs: readonly Leg[];
  /** An ancestor of every hip, which rises and sinks. */
  readonly pelvis?: Name | number;
  /** One for each leg. Where there is none, the floor stands in for it. */
  readonly grounds?: readonly (GroundPlane | undefined)[];
  /** A foot locks within this of its standing height, 0.03 by default, */
  readonly contactHeight?: number;
  /** and below this many m/s, 1 by default. */
  readonly contactSpeed?: number;
  /** A lock breaks this far from the animated foot. 0.2 by default. With 0, none is made. */
  readonly maxSlip?: number;
  /** Ground that is farther above or below the floor counts as none. 0.4 by default. */
  readonly maxStep?: number;
  /** How far an ankle turns to the slope, in radians. 0.61 by default. */
  readonly maxTilt?: number;
  /** The seconds that a foot takes to leave a lock, or to move to other ground. 0.2 by default. */
  readonly smoothing?: number;
  /** From 0, which leaves the pose alone, to 1, which is the default. */
  readonly weight?: number;
}

/** What a foot is locked by. */
export type FootContact = "none" | "heel" | "toes";

/**
 * Fits a pose that was made for a level floor at y = 0 to the real ground, and keeps a foot that is
 * down from sliding. Tells each leg's contact.
 */
export function plantFeet(pose: Pose, options: FootPlantingOptions): FootContact[] {
  const { runtime, c, error } = callsFor(pose, Pose);
  const { skeleton } = pose;
  const legs = options.legs.map((leg) => ({
    hip: skeleton.joint(leg.hip),
    knee: skeleton.joint(leg.knee),
    ankle: skeleton.joint(leg.ankle),
    toes: optionalJoint(pose, leg.toes),
    ankle_height: leg.ankleHeight ?? -1,
    toes_height: leg.toesHeight ?? -1,
  }));
  const grounds = options.grounds?.map((ground) =>
    ground
      ? { point: ground.point, normal: ground.normal ?? ([0, 1, 0] as const), exists: true }
      : {},
  );
  if (grounds && grounds.length !== legs.length) {
    const message = `There are ${legs.length} legs, but ${grounds.length} grounds.`;
    throw new SinewError("invalid-argument", message);
  }
  const stateSize = legs.length * sinew_foot_state.size;
  const feet = runtime.room(stateSize);
  const job = runtime.pass(sinew_foot_planting_job, {
    body: passBody(pose),
    legs: runtime.passAll(sinew_leg, legs),
    grounds: grounds ? runtime.passAll(sinew_ground_plane, grounds) : 0,
    feet,
    leg_count: legs.length,
    step: runtime.ticks(options.step),
    smoothing: runtime.ticks(options.smoothing ?? 0.2),
    moved: toTransform(options.moved),
    pelvis: optionalJoint(pose, options.pelvis),
    contact_height: options.contactHeight ?? 0.03,
    contact_speed: options.contactSpeed ?? 1,
    max_slip: options.maxSlip ?? 0.2,
    max_step: options.maxStep ?? 0.4,
    max_tilt: options.maxTilt ?? 0.61,
    weight: options.weight ?? 1,
  });
  const run = () => runtime.check(c.sinew_plant_feet(job, error), "plant feet");
  withState(runtime, options.state, "plantFeet", feet, stateSize, run);
  // A foot's state begins with its contact.
  const contactOf = (leg: number) => i32.read(runtime.view, feet + leg * sinew_foot_state.size);
  return legs.map((_, leg) => SINEW_FOOT_CONTACT_[contactOf(leg)] as FootContact);
}
