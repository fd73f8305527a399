// The structs and enumerations of platform/c that only "sinew/full" uses. They are tested as the
// others are.

import {
  bool,
  f32,
  f64,
  i32,
  i64,
  type Layout,
  type Struct,
  sized,
  struct,
  tuple,
  u64,
} from "../../internal/layout.js";
import {
  sinew_float3,
  sinew_float4,
  sinew_location,
  sinew_root_motion,
  sinew_transform,
  sinew_vertices,
} from "../../internal/structs.js";

const pointer = i32;
const count = i32;
const joint = i32;
const ticks = i64;

/** As a field, a struct is written whole. */
const whole = <T>(layout: Struct<T>): Layout<T> => layout;
const transform = whole(sinew_transform);
const motion = whole(sinew_root_motion);

export const sinew_float2 = tuple<readonly [number, number]>(f32, 2);
export const sinew_box = struct({ min: sinew_float3, max: sinew_float3 });
export const sinew_angle_range = tuple<readonly [number, number]>(f32, 2);
export const sinew_body_motion = struct({
  location: whole(sinew_location),
  velocity: sinew_float3,
  angular_velocity: sinew_float3,
});

export const sinew_user_channel_job = sized({
  animation: pointer,
  output: pointer,
  channel: u64,
  time: ticks,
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
  step: ticks,
});

export const sinew_leg = sized({
  hip: joint,
  knee: joint,
  ankle: joint,
  toes: joint,
  ankle_height: f32,
  toes_height: f32,
});
export const sinew_ground_plane = sized({
  point: sinew_float3,
  normal: sinew_float3,
  exists: bool,
});
export const sinew_foot_state = struct({ contact: i32, opaque: tuple(i32, 63) });
export const sinew_foot_planting_job = sized({
  body: pointer,
  legs: pointer,
  grounds: pointer,
  feet: pointer,
  leg_count: count,
  step: ticks,
  smoothing: ticks,
  moved: transform,
  pelvis: joint,
  contact_height: f32,
  contact_speed: f32,
  max_slip: f32,
  max_step: f32,
  max_tilt: f32,
  weight: f32,
});
export const sinew_gaze_state = struct({
  direction: sinew_float3,
  attention: f32,
  opaque: tuple(i32, 12),
});
export const sinew_head_tracking_job = sized({
  body: pointer,
  joints: pointer,
  shares: pointer,
  joint_count: count,
  state: pointer,
  step: ticks,
  smoothing: ticks,
  moved: transform,
  target: sinew_float3,
  forward: sinew_float3,
  offset: sinew_float3,
  max_yaw: f32,
  max_pitch: f32,
  limits_from: i32,
  weight: f32,
});
export const sinew_spring_collider = sized({
  shape: i32,
  joint,
  point: sinew_float3,
  end: sinew_float3,
  normal: sinew_float3,
  radius: f32,
});
export const sinew_spring_job = sized({
  body: pointer,
  joints: pointer,
  joint_count: count,
  colliders: pointer,
  collider_count: count,
  state: pointer,
  state_count: count,
  step: ticks,
  moved: transform,
  tip: sinew_float3,
  gravity: sinew_float3,
  wind: sinew_float3,
  stiffness: f32,
  damping: f32,
  drag: f32,
  max_angle: f32,
  radius: f32,
  inertia: f32,
  weight: f32,
});
export const sinew_posture_joint = sized({ joint, turn: sinew_float3, offset: sinew_float3 });
export const sinew_posture_leg = sized({
  hip: joint,
  knee: joint,
  ankle: joint,
  hinge: sinew_float3,
});
export const sinew_attitude_job = sized({
  body: pointer,
  posture: pointer,
  posture_count: count,
  legs: pointer,
  leg_count: count,
  pelvis: joint,
  weight: f32,
  scratch: pointer,
  scratch_size: count,
});
export const sinew_ragdoll_body = sized({ joint, offset: transform, transform });
export const sinew_ragdoll_job = sized({
  body: pointer,
  bodies: pointer,
  body_count: count,
  weight: f32,
});

export const sinew_clip_event = sized({
  text: pointer,
  name: u64,
  time: ticks,
  duration: ticks,
  number: f32,
});
export const sinew_playhead = struct({ time: ticks, arrival: i64 });
export const sinew_play_result = sized({
  event_count: count,
  lost_events: count,
  sample_time: ticks,
  root_motion: motion,
  has_ended: bool,
});
export const sinew_play_job = sized({
  animation: pointer,
  playhead: pointer,
  result: pointer,
  events: pointer,
  event_capacity: count,
  step: ticks,
  wrap: i32,
});
export const sinew_phase = struct({ segment: i64, fraction: f64 });
export const sinew_sync_job = sized({
  animations: pointer,
  weights: pointer,
  times: pointer,
  count,
  phase: pointer,
  step: ticks,
  restarts: bool,
  sample_times: pointer,
});
export const sinew_warp_job = sized({
  step: motion,
  remaining: motion,
  target: motion,
  output: pointer,
  time_share: f32,
});

export const sinew_blend_weights_job = sized({
  points: pointer,
  weights: pointer,
  count,
  position: sinew_float2,
  geometry: i32,
  period: f32,
});
export const sinew_inertialize_job = sized({
  before_last: pointer,
  last: pointer,
  pose: pointer,
  gap: ticks,
  since_last: ticks,
  since_cut: ticks,
  duration: ticks,
  channel_shares: pointer,
  channel_share_count: count,
});
export const sinew_retarget_job = sized({ retargeter: pointer, source: pointer, output: pointer });

export const sinew_vertex_output = sinew_vertices;
export const sinew_morph_job = sized({
  targets: pointer,
  weights: pointer,
  weight_count: count,
  input: pointer,
  output: pointer,
});
export const sinew_skinning_job = sized({
  palette: pointer,
  palette_count: count,
  input: pointer,
  output: pointer,
  influences: count,
  joints: pointer,
  weights: pointer,
  joints_stride: count,
  weights_stride: count,
  normal_mode: i32,
});

export const SINEW_RANGE_ORIGIN_ = ["rest", "pose"] as const;
export const SINEW_FOOT_CONTACT_ = ["none", "heel", "toes"] as const;
export const SINEW_GAZE_LIMITS_FROM_ = ["body", "pose"] as const;
export const SINEW_COLLIDER_ = ["sphere", "capsule", "plane"] as const;
export const SINEW_GEOMETRY_ = ["line", "plane", "wrapped", "polar"] as const;
export const SINEW_NORMALS_ = ["fast", "unit", "any-scale"] as const;
export const SINEW_CHANNEL_ = [
  "float",
  "weight",
  "translation",
  "scale",
  "rotation",
  "rotation-translation",
  "scale-rotation-translation",
] as const;
