import type { Pointer } from "./internal/functions.js";
import { checkIndex, type Runtime } from "./internal/runtime.js";
import type { Vector3 } from "./types.js";

/**
 * A view of 4x4 matrices in WebAssembly memory, column-major as in WebGL and three.js. It is safe
 * to keep: it follows the memory as that grows, and throws once its owner is disposed.
 */
export class Matrices {
  readonly count: number;
  readonly #runtime: Runtime;
  readonly #find: () => Pointer;
  #array = new Float32Array(0);

  /** @internal */
  constructor(runtime: Runtime, count: number, find: () => Pointer) {
    this.count = count;
    this.#runtime = runtime;
    this.#find = find;
  }

  /** @internal */
  get address(): Pointer {
    return this.#find();
  }

  /**
   * All of them, with no copy. Ask for it in each frame: JavaScript empties a typed array when its
   * memory grows, which loading or creating anything may cause.
   */
  get array(): Float32Array<ArrayBuffer> {
    const at = this.#find();
    if (this.#array.length === 0 || this.#array.byteOffset !== at) {
      this.#array = new Float32Array(this.#runtime.bytes.buffer, at, this.count * 16);
    }
    return this.#array;
  }

  /** A copy of one. */
  get(index: number): Float32Array<ArrayBuffer> {
    const first = checkIndex(index, this.count, "A matrix's index") * 16;
    return this.array.slice(first, first + 16);
  }

  /** The translation of one. */
  position(index: number): Vector3 {
    const [x = 0, y = 0, z = 0] = this.get(index).subarray(12);
    return [x, y, z];
  }
}
