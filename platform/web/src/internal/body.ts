// What blueprints and stages share.

import { Character, Skeleton } from "../assets.js";
import { SinewError } from "../error.js";
import type { Pointer, Status } from "./functions.js";
import type { Runtime } from "./runtime.js";
import { SINEW_ } from "./structs.js";

export interface Body {
  readonly skeleton: Skeleton;
  readonly character: Character | undefined;
}

export function bodyOf(runtime: Runtime, blueprint: () => Pointer): Body {
  const { c } = runtime;
  const loaded = (find: (blueprint: Pointer) => Pointer) => () => {
    const asset = find(blueprint());
    if (asset !== 0) return asset;
    throw new SinewError("not-found", "An asset that the actor needs is not loaded.");
  };
  const hasCharacter = c.sinew_blueprint_character(blueprint()) !== 0;
  return {
    skeleton: new Skeleton(runtime, loaded(c.sinew_blueprint_skeleton)),
    character: hasCharacter
      ? new Character(runtime, loaded(c.sinew_blueprint_character))
      : undefined,
  };
}

/** Whether a refresh worked. What lacks an asset waits until that is loaded again. */
export function isRefreshed(runtime: Runtime, status: Status): boolean {
  if (SINEW_[status] === "not-found") return false;
  runtime.check(status, "follow a change of partitions");
  return true;
}

export function toSeed(seed: number | bigint): bigint {
  if (typeof seed === "bigint" || Number.isInteger(seed)) return BigInt(seed);
  throw new SinewError("invalid-argument", `A seed must be a whole number, not ${seed}.`);
}
