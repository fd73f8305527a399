import type { DefinableType } from "../protocol.js";

const SUMMARIES = new Map(
  Object.entries({
    aim: "Points a joint at a target",
    animation: "A slice or a mirror image of a clip",
    attitude: "Leans the body into slopes and turns",
    blend: "Mixes clips, each by its own weight",
    blend_array: "From walk to run, along one parameter",
    blend_space: "Over two parameters, as for strafing",
    channels: "A set of things that can move",
    character: "A skeleton with meshes from any sources",
    clip_set: "Swaps clips for one actor",
    data: "Any file, as bytes",
    foot_planting: "Keeps the feet on the ground",
    full_body_ik: "Reaches with the whole body",
    group: "Assets that the game asks for by id",
    head_tracking: "Looks at a target",
    layers: "One clip over another, as a wave on a walk",
    locomotion: "Walks, runs and turns as a velocity asks",
    mask: "Chooses joints for a layer",
    playback: "Plays at another speed",
    ragdoll: "Lets the body fall limp",
    random: "Plays clips by chance",
    retarget: "A clip baked for another skeleton",
    retargeter: "Plays one skeleton's motion on another",
    scene: "Actors and controls, for the testbed",
    sequence: "Plays clips one after another",
    slot: "Plays whatever the game asks for",
    springs: "Swings hair, tails and cloth",
    state_machine: "Switches clips on triggers and conditions",
    two_bone_ik: "Reaches with an arm or a leg",
  }),
);

/** A line for the list of types. One of another module has the help of its first required field. */
export function summaryOf(type: DefinableType): string {
  return SUMMARIES.get(type.name) ?? type.fields.find((field) => field.required)?.help ?? "";
}
