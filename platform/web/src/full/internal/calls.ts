import { SinewError } from "../../error.js";
import type { Pointer } from "../../internal/functions.js";
import type { Runtime } from "../../internal/runtime.js";
import { checked } from "../../resource.js";
import type { Placement } from "../../types.js";
import type { FullFunctions } from "./functions.js";

export interface Calls {
  readonly runtime: Runtime;
  readonly c: FullFunctions;
  readonly error: Pointer;
}

/** Throws unless the thing is of that kind, and has the full runtime under it. */
export function callsFor<T extends { runtime: Runtime }>(
  thing: T,
  kind: { prototype: T; name: string },
): Calls {
  const { runtime } = checked(thing, kind, thing?.runtime);
  if ("sinew_web_files" in runtime.c) {
    return { runtime, c: runtime.c as FullFunctions, error: runtime.error };
  }
  throw new SinewError("unsupported", 'To use "sinew/full", open Sinew with {full: true}.');
}

/** As a sinew_location. */
export function toLocation({ position, rotation }: Placement) {
  const [x = Number.NaN, y = Number.NaN, z = Number.NaN] = position;
  return { x, y, z, rotation };
}
