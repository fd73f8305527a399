import { SinewError } from "./error.js";
import type { Name } from "./types.js";

// A game uses the same few names in every frame, and bigints are slow.
const known = new Map<string, bigint>();
const MOST_KNOWN = 4096;

/**
 * The 64-bit FNV-1a of a name's UTF-8 bytes. Partitions hold no names, so this is how the runtime
 * reports one: `event.name === hash("step")`.
 */
export function hash(name: Name): bigint {
  if (typeof name === "bigint") return BigInt.asUintN(64, name);
  let result = known.get(name);
  if (result !== undefined) return result;
  if (typeof name !== "string") {
    throw new SinewError("invalid-argument", `${name} is not a name: give a string or a bigint.`);
  }
  result = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(name)) {
    result = BigInt.asUintN(64, (result ^ BigInt(byte)) * 0x100000001b3n);
  }
  if (known.size === MOST_KNOWN) known.clear();
  known.set(name, result);
  return result;
}

/** @internal A name for a message. A hash is in hex, as `sinew inspect` prints it. */
export function quote(name: Name): string {
  return typeof name === "string" ? `'${name}'` : hash(name).toString(16).padStart(16, "0");
}
