// What a page that only plays need not download. All of it needs `Sinew.open(..., {full: true})`.

export { type AttitudeOptions, attitude, type PostureJoint, type PostureLeg } from "./attitude.js";
export {
  type BlendWeightsOptions,
  findBlendWeights,
  type InertializeOptions,
  inertialize,
  type Vector2,
} from "./blending.js";
export { bind, getParameters } from "./blueprints.js";
export {
  type ClipEvent,
  getClipEvents,
  getSyncPoints,
  hasRootMotion,
  type Phase,
  type Playhead,
  type PlayResult,
  play,
  type SyncedClip,
  type SyncedTime,
  sync,
} from "./clips.js";
export {
  type AssetType,
  type Channel,
  getChannelSet,
  getChannels,
  getChannelsHash,
  getGroup,
  getMemoryNeeded,
  listAssets,
} from "./contents.js";
export {
  type FootContact,
  type FootPlantingOptions,
  type GroundPlane,
  type Leg,
  plantFeet,
} from "./feet.js";
export { isPoseDue, toModel } from "./frame.js";
export { type Gaze, type HeadTrackingOptions, trackHead } from "./head.js";
export {
  type AimOptions,
  type AngleRange,
  aim,
  type FullBodyIkOptions,
  fullBodyIk,
  type IkEffector,
  type IkJoint,
  type TwoBoneIkOptions,
  twoBoneIk,
} from "./ik.js";
export { JobState, type SinceLastRun } from "./job_state.js";
export {
  type ActorMesh,
  attach,
  type Box,
  detach,
  getBounds,
  getJointBounds,
  getMeshes,
  makePalette,
  setJointScale,
  showMesh,
} from "./looks.js";
export { playing, predict, sampleJoint, warp } from "./motion.js";
export {
  type BodyMotion,
  getBodies,
  placeRagdollBody,
  type RagdollBody,
  type RagdollOptions,
  ragdoll,
  setBodies,
} from "./ragdoll.js";
export { type Replaceable, reload } from "./reload.js";
export { getRetargeter, type Retargeter, retarget } from "./retarget.js";
export {
  appendMotion,
  motionBetween,
  moved,
  type WarpStepOptions,
  warpStep,
} from "./root_motion.js";
export { type SpringCollider, type SpringOptions, spring } from "./spring.js";
export { getUserChannel, sampleUserChannel, type Vector4 } from "./user_channels.js";
export { morph, type SkinningOptions, skin, type Vertices } from "./vertices.js";
