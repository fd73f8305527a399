export type { Actor, Ground, MachineState, Progress, SlotOptions } from "./actor.js";
export type { Character, Clip, Joint, Mask, Mesh, Skeleton } from "./assets.js";
export type { Blueprint, BlueprintOptions } from "./blueprint.js";
export { type ErrorCode, SinewError } from "./error.js";
export type { ActorEvent } from "./event.js";
export { hash } from "./hash.js";
export type { Matrices } from "./matrices.js";
export type { Material, MeshData, MeshPart, MorphTarget } from "./mesh_data.js";
export type { Palette } from "./palette.js";
export type { BlendLayer, Pose, Posed } from "./pose.js";
export { type LoadOptions, type OpenOptions, Sinew } from "./sinew.js";
export type { Source } from "./source.js";
export type { Input, Stage } from "./stage.js";
export type {
  Name,
  Partition,
  Placement,
  Quaternion,
  RootMotion,
  Transform,
  Vector3,
} from "./types.js";
