// The structs and enumerations of platform/c, by their own names. A test has the C compiler check
// each one against the headers.

import type { Quaternion, Vector3 } from "../types.js";
import { bool, f32, f64, i32, i64, sized, struct, tuple, u64 } from "./layout.js";

const pointer = i32;
const count = i32;
const name = u64;
const ticks = i64;

export const sinew_float3 = tuple<Vector3>(f32, 3);
export const sinew_float4 = tuple<Quaternion>(f32, 4);
export const sinew_matrix = tuple(f32, 16);

export const sinew_transform = struct({
  translation: sinew_float3,
  rotation: sinew_float4,
  scale: sinew_float3,
});
export const sinew_root_motion = struct({ translation: sinew_float3, yaw: f32 });
export const sinew_location = struct({ x: f64, y: f64, z: f64, rotation: sinew_float4 });
export const sinew_input = struct({ control: name, value: f32 });
export const sinew_ground_query = struct({
  x: f64,
  y: f64,
  z: f64,
  height: f64,
  normal: sinew_float3,
  has_ground: i32,
});

export const sinew_error = sized({
  message: pointer,
  asset: name,
  // Reads as where the text is.
  asset_type: { size: 32, alignment: 1, read: (_: DataView, at: number) => at, write() {} },
});
export const sinew_partition_info = sized({
  file: pointer,
  file_size: u64,
  id: name,
  parent: name,
  alignment: u64,
  asset_count: u64,
});

export const sinew_vertices = sized({
  count,
  positions: pointer,
  normals: pointer,
  tangents: pointer,
  position_stride: count,
  normal_stride: count,
  tangent_stride: count,
});
export const sinew_morph_targets = sized({
  target_count: count,
  starts: pointer,
  entry_count: count,
  vertices: pointer,
  positions: pointer,
  normals: pointer,
  tangents: pointer,
});
export const sinew_mesh_part = sized({
  vertex_count: count,
  uvs: pointer,
  index_count: count,
  indices: pointer,
  influences: count,
  joints: pointer,
  weights: pointer,
  material_name: pointer,
  base_color: sinew_float4,
  texture: pointer,
  double_sided: bool,
});

export const sinew_sample_job = sized({
  animation: pointer,
  rest: pointer,
  output: pointer,
  time: ticks,
});
export const sinew_blend_layer = sized({
  pose: pointer,
  weight: f32,
  channel_weights: pointer,
  channel_weight_count: count,
});
export const sinew_blend_job = sized({
  layers: pointer,
  layer_count: count,
  rest: pointer,
  output: pointer,
  additive_layers: pointer,
  additive_layer_count: count,
  threshold: f32,
});
export const sinew_local_to_model_job = sized({
  skeleton: pointer,
  pose: pointer,
  output: pointer,
  output_count: count,
  root: pointer,
  joint_scales: pointer,
  joint_scale_count: count,
  from: pointer,
  to: pointer,
});
export const sinew_palette_job = sized({
  model: pointer,
  model_count: count,
  joints: pointer,
  inverse_binds: pointer,
  joint_count: count,
  output: pointer,
  output_count: count,
  format: pointer,
  mesh_is_converted: bool,
});

export const sinew_blueprint_options = sized({
  body: name,
  controller: name,
  parameters: pointer,
  parameter_count: count,
  details: pointer,
  detail_count: count,
  transformations: pointer,
  transformation_count: count,
  retargeter: name,
  event_capacity: count,
  attachment_capacity: count,
  sweeps: bool,
});
export const sinew_crowd_job = sized({
  actors: pointer,
  actor_count: count,
  scratch: pointer,
  scratch_size: count,
  part: count,
  part_count: count,
  step: ticks,
});
export const sinew_event = sized({
  name,
  clip: name,
  time: ticks,
  text: name,
  number: f32,
  weight: f32,
  index: i32,
  kind: i32,
});
export const sinew_machine_state = sized({ name, time: ticks, weight: f32 });
export const sinew_progress = sized({ time: ticks, duration: ticks, loops: bool });
export const sinew_slot_options = sized({
  fade_in: pointer,
  fade_out: pointer,
  speed: f32,
  holds: bool,
});

// An enumeration is its constants in order, each after SINEW_ and the prefix in its name here.

export const SINEW_ = [
  "ok",
  "invalid-argument",
  "out-of-memory",
  "io-error",
  "corrupt",
  "unsupported",
  "not-found",
  "mismatch",
  "failed-precondition",
] as const;
export const SINEW_EVENT_ = [
  "instant",
  "begin",
  "end",
  "interrupted",
  "finished",
  "stopped",
] as const;
export const SINEW_WRAP_ = ["as-packed", "clamp", "loop", "ping-pong"] as const;
