// Runs the packer's WebAssembly module. packer/web/module.cc is the other side.

import type { Contents } from "./contents.js";

/** In bytes. */
export const MEMORY_LIMIT = 2 ** 31;
const PAGE = 2 ** 16;

export interface Settings {
  /** In millimetres. */
  readonly precision: number;
  /** A BVH file's metres for each unit. */
  readonly scale: number;
}

export interface Packed {
  /** The index and the partition, by their names. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly contents: Contents;
  readonly warnings: readonly string[];
}

export type Outcome = Packed | { readonly errors: readonly string[] };

interface Exports {
  readonly memory: WebAssembly.Memory;
  __wasm_call_ctors(): void;
  pack(precision: number, scale: number): void;
}

/** Leaves the module, once the errors are known. */
class Stop extends Error {}

export function outOfMemory(source: string): string {
  return `${source}: there is not enough memory to pack the file here\n  The \`sinew\` tool can use more.`;
}

/**
 * Packs `source`, which is among `inputs` with any buffers and images that it names. Each call has
 * an instance of its own, so a crash spoils nothing and all memory is given back.
 */
export async function pack(
  module: WebAssembly.Module,
  source: string,
  inputs: ReadonlyMap<string, Uint8Array>,
  { precision, scale }: Settings,
  memoryLimit = MEMORY_LIMIT,
): Promise<Outcome> {
  const files = new Map<string, Uint8Array>();
  const errors: string[] = [];
  const warnings: string[] = [];
  let contents: Contents | undefined;
  let exports: Exports;

  const bytesAt = (address: number) => {
    const [data, size] = new Uint32Array(exports.memory.buffer, address, 2);
    return new Uint8Array(exports.memory.buffer, data, size);
  };
  const textAt = (address: number) =>
    new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytesAt(address));
  // Dropped files have no folders.
  const input = (path: string) =>
    path ? inputs.get(path.slice(path.lastIndexOf("/") + 1)) : new TextEncoder().encode(source);
  const stop = (...more: string[]) => {
    errors.push(...more);
    throw new Stop();
  };

  const page = {
    size: (name: number) => input(textAt(name))?.length ?? -1,
    read: (name: number, out: number) =>
      new Uint8Array(exports.memory.buffer).set(input(textAt(name)) ?? [], out),
    write: (name: number, bytes: number) => files.set(textAt(name), bytesAt(bytes).slice()),
    say: (isError: number, message: number) => (isError ? errors : warnings).push(textAt(message)),
    describe: (json: number) => {
      contents = JSON.parse(textAt(json));
    },
    stop: () => stop(),
    outOfMemory: () => stop(outOfMemory(source)),
  };
  const env = {
    emscripten_resize_heap(signedBytes: number): number {
      const [needed, size] = [signedBytes >>> 0, exports.memory.buffer.byteLength];
      if (needed > memoryLimit) page.outOfMemory();
      const wanted = Math.min(Math.max(needed, 1.25 * size), memoryLimit);
      try {
        exports.memory.grow(Math.ceil((wanted - size) / PAGE));
      } catch {
        page.outOfMemory();
      }
      return 1;
    },
  };

  try {
    const instance = await WebAssembly.instantiate(module, { page, env });
    exports = instance.exports as unknown as Exports;
    exports.__wasm_call_ctors();
    exports.pack(precision, scale);
  } catch (error) {
    if (!(error instanceof Stop)) errors.push(`${source}: the packer crashed: ${error}`);
  }
  return contents && errors.length === 0 ? { files, contents, warnings } : { errors };
}
