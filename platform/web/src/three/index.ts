export { createObject, type ObjectOptions } from "./object.js";
export { Rig, type RigOptions } from "./rig.js";
