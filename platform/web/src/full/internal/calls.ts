import { SinewError } from "../../error.js";
import type { Pointer } from "../../internal/functions.js";
import type { Layout, Struct } from "../../internal/layout.js";
import type { Runtime } from "../../internal/runtime.js";
import { checked } from "../../resource.js";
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
  if (runtime.isFull) {
    return { runtime, c: runtime.c as FullFunctions, error: runtime.error };
  }
  throw new SinewError("unsupported", 'To use "sinew/full", open Sinew with {full: true}.');
}

/** The number that C has for one of an enumeration's names. */
export function choice<T extends string>(names: readonly T[], name: T, what: string): number {
  if (names.includes(name)) return names.indexOf(name);
  const message = `${what} must be one of ${names.join(", ")}, not ${name}.`;
  throw new SinewError("invalid-argument", message);
}

/**
 * Zeroed places of these sizes in the scratch memory, for what may be too long for an argument. They
 * last until something else uses the scratch.
 */
export function reserve<const Sizes extends readonly number[]>(
  runtime: Runtime,
  sizes: Sizes,
): { [Index in keyof Sizes]: Pointer } {
  let end = 0;
  const offsets = sizes.map((size) => {
    const offset = end;
    end += Math.ceil(size / 16) * 16;
    return offset;
  });
  const { at } = runtime.reserveScratch(end);
  runtime.bytes.fill(0, at, at + end);
  return offsets.map((offset) => at + offset) as { [Index in keyof Sizes]: Pointer };
}

export function writeAll<T>(
  { view }: Runtime,
  layout: Struct<T>,
  at: Pointer,
  values: readonly Partial<T>[],
): Pointer {
  for (const [i, value] of values.entries()) layout.write(view, at + i * layout.size, value);
  return at;
}

export function readAll<T>(
  { view }: Runtime,
  layout: Omit<Layout<T>, "write">,
  at: Pointer,
  length: number,
): T[] {
  return Array.from({ length }, (_, i) => layout.read(view, at + i * layout.size));
}

/** Throws unless an array that the game gave has that many numbers. */
export function checkLength<T extends ArrayLike<number>>(
  numbers: T | undefined,
  count: number,
  what: string,
): T {
  if (numbers?.length === count) return numbers;
  const message = `${what} must have ${count} numbers, not ${numbers?.length ?? "none"}.`;
  throw new SinewError("invalid-argument", message);
}
