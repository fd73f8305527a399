// Edits of one entry.

import type { Json, Pointer } from "../protocol.js";

/** An `Edit` without its path. */
export type Change =
  | { readonly op: "set"; readonly at: Pointer; readonly value?: Json }
  | { readonly op: "insert"; readonly at: Pointer; readonly value: Json }
  | { readonly op: "reorder"; readonly at: Pointer; readonly to: number }
  | { readonly op: "rename_key"; readonly at: Pointer; readonly to: string };

export const set = (at: Pointer, value: Json): Change => ({ op: "set", at, value });
export const remove = (at: Pointer): Change => ({ op: "set", at });
export const insert = (at: Pointer, value: Json): Change => ({ op: "insert", at, value });

/** Nothing if it is so already. */
export function update(at: Pointer, old: Json | undefined, value: Json | undefined): Change[] {
  if (old === value) return [];
  return [value === undefined ? remove(at) : set(at, value)];
}
