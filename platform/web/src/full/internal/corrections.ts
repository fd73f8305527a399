// What the jobs that correct a pose share.

import type { Pointer } from "../../internal/functions.js";
import { i32 } from "../../internal/layout.js";
import type { Pose } from "../../pose.js";
import type { Name, Quaternion, Transform } from "../../types.js";
import { sinew_posed_skeleton } from "./structs.js";

export const NO_TURN: Quaternion = [0, 0, 0, 1];

export function toTransform(parts: Partial<Transform> = {}): Transform {
  const { translation = [0, 0, 0], rotation = NO_TURN, scale = [1, 1, 1] } = parts;
  return { translation, rotation, scale };
}

/** The jobs keep the pose's matrices in step with it. */
export function passBody(pose: Pose): Pointer {
  const { count, address } = pose.model;
  return pose.runtime.pass(sinew_posed_skeleton, {
    skeleton: pose.skeleton.address,
    pose: pose.address,
    model: address,
    model_count: count,
    joint_scales: pose.scales,
    joint_scale_count: pose.scales === 0 ? 0 : count,
  });
}

export function passJoints(pose: Pose, joints: readonly (Name | number)[]): Pointer {
  const indices = joints.map((joint) => pose.skeleton.joint(joint));
  return pose.runtime.passAll(i32, indices);
}

export function optionalJoint(pose: Pose, joint: Name | number | undefined): number {
  return joint === undefined ? -1 : pose.skeleton.joint(joint);
}
