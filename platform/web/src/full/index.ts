// What a page that only plays need not download. All of it needs `Sinew.open(..., {full: true})`.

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
export {
  type ActorMesh,
  attach,
  type Box,
  detach,
  getBounds,
  getMeshes,
  makePalette,
  setJointScale,
  showMesh,
} from "./looks.js";
export { playing, predict, sampleJoint, warp } from "./motion.js";
export { type BodyMotion, getBodies, setBodies } from "./ragdoll.js";
export { type Replaceable, reload } from "./reload.js";
export { getUserChannel, sampleUserChannel, type Vector4 } from "./user_channels.js";
