// Actors and stages save in the same way, through the scratch memory.

import { SinewError } from "../error.js";
import type { Pointer, Status } from "./functions.js";
import type { Runtime } from "./runtime.js";

type Transfer = (object: Pointer, snapshot: Pointer, size: number, error: Pointer) => Status;

export function save(
  runtime: Runtime,
  object: Pointer,
  write: Transfer,
  size: number,
  into: Uint8Array = new Uint8Array(size),
): Uint8Array {
  if (into.length !== size) {
    throw new SinewError("invalid-argument", `The snapshot has ${size} bytes, not ${into.length}.`);
  }
  const { at } = runtime.reserveScratch(size);
  runtime.check(write(object, at, size, runtime.error), "save a snapshot");
  into.set(runtime.bytes.subarray(at, at + size));
  return into;
}

export function restore(runtime: Runtime, object: Pointer, read: Transfer, from: Uint8Array): void {
  if (!(from instanceof Uint8Array)) {
    throw new SinewError("invalid-argument", "A snapshot must be a Uint8Array.");
  }
  const { at } = runtime.reserveScratch(from.length);
  runtime.bytes.set(from, at);
  runtime.check(read(object, at, from.length, runtime.error), "restore a snapshot");
}
