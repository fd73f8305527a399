// Poses, palettes, blueprints and stages size their memory and their lists when they are made. One
// can go on after a reload only if what it was sized for is the same.

import { Character } from "../../assets.js";
import type { Blueprint } from "../../blueprint.js";
import { SinewError } from "../../error.js";
import { Palette } from "../../palette.js";
import { Pose } from "../../pose.js";
import type { Resource } from "../../resource.js";
import { Stage } from "../../stage.js";

function shapeOfPose({ runtime: { c }, skeleton, body }: Pose): unknown[] {
  const isScaled = body instanceof Character && c.sinew_character_has_joint_scales(body.address);
  return [skeleton.signature, skeleton.channelsHash, isScaled];
}

function shapeOfPalette({ runtime, skeleton, mesh }: Palette): unknown[] {
  const names = runtime.c.sinew_mesh_joint_names(mesh.address);
  return [skeleton.signature, runtime.names(names, runtime.c.sinew_mesh_joint_count(mesh.address))];
}

function shapeOfBlueprint({ runtime: { c }, skeleton, address }: Blueprint): unknown[] {
  return [skeleton.signature, c.sinew_blueprint_character(address) !== 0];
}

function shapeOfStage({ runtime: { c }, actors, address }: Stage): unknown[] {
  // Actors that share a blueprint also share the objects for its skeleton and its character.
  const firstUsers = new Map<number, number>();
  const cast = actors.map(({ skeleton }, i) => {
    const blueprint = c.sinew_stage_blueprint(address, i);
    if (!firstUsers.has(blueprint)) firstUsers.set(blueprint, i);
    const hasCharacter = c.sinew_blueprint_character(blueprint) !== 0;
    return [skeleton.signature, hasCharacter, firstUsers.get(blueprint)];
  });
  return [c.sinew_stage_actor_count(address), cast];
}

function orUndefined<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof SinewError) return undefined;
    throw error;
  }
}

/** Of something that a Sinew made. Undefined if it lacks an asset. */
export function shapeOf(thing: Resource): string | undefined {
  return orUndefined(() => {
    if (thing instanceof Pose) return shapeOfPose(thing);
    if (thing instanceof Palette) return shapeOfPalette(thing);
    return thing instanceof Stage ? shapeOfStage(thing) : shapeOfBlueprint(thing as Blueprint);
  })?.join();
}

/** Moves it on to the new assets, and tells whether that could be done. */
export function follow(thing: Resource, shape: string | undefined): boolean {
  const isSame = orUndefined(() => {
    thing.refresh();
    return shape !== undefined && shapeOf(thing) === shape;
  });
  if (isSame && thing instanceof Pose) {
    const { runtime, body, scales, model } = thing;
    thing.edit();
    if (scales !== 0) {
      runtime.c.sinew_character_get_joint_scales(body.address, scales, model.count, runtime.error);
    }
  }
  return isSame ?? false;
}
