/// <reference lib="esnext.disposable" preserve="true" />

import { SinewError } from "./error.js";
import type { Runtime } from "./internal/runtime.js";

/** Something that holds WebAssembly memory until it, or whatever made it, is disposed. */
export abstract class Resource {
  /** @internal */
  readonly runtime: Runtime;
  /** @internal */
  readonly owned = new Set<Resource>();
  readonly #kind: string;
  readonly #owner: Resource | undefined;
  #disposed = false;

  /** @internal */
  constructor(kind: string, runtime: Runtime, owner?: Resource) {
    this.runtime = runtime;
    this.#kind = kind;
    this.#owner = owner;
    if (owner) owner.owned.add(this);
  }

  get disposed(): boolean {
    return this.#disposed;
  }

  /** Frees it, and all that was made from it. Any other use then throws. */
  dispose(): void {
    this.#end();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  #end(): void {
    if (this.#disposed) return;
    for (const owned of this.owned) owned.#end();
    this.#disposed = true;
    if (this.#owner) this.#owner.owned.delete(this);
    this.release();
  }

  /** @internal */
  protected release(): void {}

  /** @internal Follows a change in what is loaded. */
  refresh(): void {
    for (const owned of this.owned) owned.refresh();
  }

  /** @internal */
  checkAlive(): void {
    if (this.#disposed) throw new SinewError("disposed", `This ${this.#kind} has been disposed.`);
  }
}

/**
 * @internal An address means nothing to another instance, or as another kind of thing. A kind spells
 * out its `name`, which minifying would lose.
 */
export function checked<T extends { runtime: Runtime }>(
  thing: T,
  kind: { prototype: T; name: string },
  runtime: Runtime,
): T {
  if (!Object.prototype.isPrototypeOf.call(kind.prototype, thing)) {
    throw new SinewError("invalid-argument", `Expected ${kind.name}, but got ${thing}.`);
  }
  if (thing.runtime === runtime) return thing;
  throw new SinewError("invalid-argument", `That ${kind.name} belongs to another Sinew.`);
}
