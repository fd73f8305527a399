// The structs and enumerations of platform/c that only "sinew/full" uses. They are tested as the
// others are.

import {
  bool,
  f32,
  i32,
  i64,
  type Layout,
  sized,
  struct,
  tuple,
  u64,
} from "../../internal/layout.js";
import { sinew_float3, sinew_float4, sinew_location } from "../../internal/structs.js";

const pointer = i32;
const count = i32;
const joint = i32;

export const sinew_box = struct({ min: sinew_float3, max: sinew_float3 });
export const sinew_angle_range = tuple<readonly [number, number]>(f32, 2);
export const sinew_body_motion = struct({
  location: sinew_location as Layout<ReturnType<typeof sinew_location.read>>,
  velocity: sinew_float3,
  angular_velocity: sinew_float3,
});

export const sinew_user_channel_job = sized({
  animation: pointer,
  output: pointer,
  channel: u64,
  time: i64,
});
export const sinew_posed_skeleton = sized({
  skeleton: pointer,
  pose: pointer,
  model: pointer,
  model_count: count,
  joint_scales: pointer,
  joint_scale_count: count,
});
export const sinew_two_bone_ik_job = sized({
  body: pointer,
  reached: pointer,
  start: joint,
  middle: joint,
  end: joint,
  target: sinew_float3,
  pole: sinew_float3,
  hinge: sinew_float3,
  twist: f32,
  softness: f32,
  weight: f32,
});
export const sinew_aim_job = sized({
  body: pointer,
  reached: pointer,
  joint,
  target: sinew_float3,
  forward: sinew_float3,
  offset: sinew_float3,
  up: sinew_float3,
  pole: sinew_float3,
  twist: f32,
  weight: f32,
});
export const sinew_ik_joint = sized({
  joint,
  bone: sinew_float3,
  hinge: sinew_float3,
  twist: sinew_angle_range,
  bend: sinew_angle_range,
  tilt: sinew_angle_range,
  origin: i32,
  neutral: sinew_float4,
  travel: sinew_float3,
  mobility: f32,
});
export const sinew_ik_effector = sized({
  joint,
  target: sinew_float3,
  weight: f32,
  rotation: sinew_float4,
  rotation_weight: f32,
  is_anchor: bool,
});
export const sinew_full_body_ik_job = sized({
  body: pointer,
  joints: pointer,
  joint_count: count,
  effectors: pointer,
  effector_count: count,
  scratch: pointer,
  scratch_size: count,
  miss: pointer,
  weight: f32,
  iterations: i32,
  state: pointer,
  state_count: count,
  step: i64,
});

export const SINEW_RANGE_ORIGIN_ = ["rest", "pose"] as const;
