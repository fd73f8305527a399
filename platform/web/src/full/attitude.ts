import { Pose } from "../pose.js";
import type { Name, Vector3 } from "../types.js";
import { callsFor, reserve, writeAll } from "./internal/calls.js";
import { optionalJoint, passBody } from "./internal/corrections.js";
import { sinew_attitude_job, sinew_posture_joint, sinew_posture_leg } from "./internal/structs.js";

/**
 * What a posture does to one joint. Both vectors are in the model space of the rest pose, and the
 * joint's parent carries them along. To mix postures, add their vectors, each times its weight.
 */
export interface PostureJoint {
  readonly joint: Name | number;
  /** Along the axis. Its length is the angle in radians. */
  readonly turn?: Vector3;
  /** In metres. */
  readonly offset?: Vector3;
}

export interface PostureLeg {
  /** Joints, by name or index. Each is below the one before. */
  readonly hip: Name | number;
  readonly knee: Name | number;
  readonly ankle: Name | number;
  /** As for `twoBoneIk`. */
  readonly hinge?: Vector3;
}

export interface AttitudeOptions {
  readonly posture: readonly PostureJoint[];
  /** It carries its own vectors. Legs need one, and are its descendants. */
  readonly pelvis?: Name | number;
  /** Up to 8. Their feet keep their places and rotations. */
  readonly legs?: readonly PostureLeg[];
  /** From 0, which leaves the pose alone, to 1, which is the default. */
  readonly weight?: number;
}

/** Lays a posture over a pose. */
export function attitude(pose: Pose, options: AttitudeOptions): void {
  const { runtime, c, error } = callsFor(pose, Pose);
  const { skeleton } = pose;
  const posture = options.posture.map((each) => ({ ...each, joint: skeleton.joint(each.joint) }));
  const legs = (options.legs ?? []).map((leg) => ({
    ...leg,
    hip: skeleton.joint(leg.hip),
    knee: skeleton.joint(leg.knee),
    ankle: skeleton.joint(leg.ankle),
  }));
  const scratchSize = c.sinew_attitude_scratch_size(posture.length);
  const [at, scratch] = reserve(runtime, [posture.length * sinew_posture_joint.size, scratchSize]);
  const job = runtime.pass(sinew_attitude_job, {
    body: passBody(pose),
    posture: writeAll(runtime, sinew_posture_joint, at, posture),
    posture_count: posture.length,
    legs: runtime.passAll(sinew_posture_leg, legs),
    leg_count: legs.length,
    pelvis: optionalJoint(pose, options.pelvis),
    weight: options.weight ?? 1,
    scratch,
    scratch_size: scratchSize,
  });
  runtime.check(c.sinew_attitude(job, error), "take an attitude");
}
