import { type ErrorCode, SinewError } from "../error.js";
import { quote } from "../hash.js";
import type { Name } from "../types.js";
import type { Functions, Pointer, Status } from "./functions.js";
import { i32, type Layout, type Struct } from "./layout.js";
import { SINEW_, sinew_error } from "./structs.js";

/** Some of the module's memory. */
export interface Block {
  readonly at: Pointer;
  readonly size: number;
}

// Arguments go round a ring, so none needs freeing. No call has enough to meet its own first one.
const RING_SIZE = 65536;
const LARGEST_ARGUMENT = RING_SIZE / 8;

/** One instance of the module: its functions, its memory, and how values get in and out. */
export class Runtime {
  readonly c: Functions;
  /** The last argument of each call that can fail. */
  readonly error: Pointer;
  /** For any one call. */
  scratch: Block = { at: 0, size: 0 };
  /** Rises with each unload and reload, which end the addresses of assets. */
  epoch = 0;

  #bytes = new Uint8Array(0);
  #view = new DataView(this.#bytes.buffer);
  readonly #ring: Pointer;
  #ringUsed = 0;

  static async create(module: WebAssembly.Module): Promise<Runtime> {
    const read = (to: Pointer, size: number): number => runtime.#readFile(to, size);
    const { exports } = await WebAssembly.instantiate(module, { sinew: { read } });
    const runtime = new Runtime(exports as unknown as Functions);
    return runtime;
  }

  private constructor(functions: Functions) {
    this.c = functions;
    this.#ring = this.allocate(RING_SIZE).at;
    this.error = this.allocate(sinew_error.size).at;
    sinew_error.write(this.view, this.error, {});
  }

  /** Whether it has the transformations, and the functions that "sinew/full" calls. */
  get isFull(): boolean {
    return "sinew_web_files" in this.c;
  }

  /** Growth empties the views of the old buffer, so never keep this across a call. */
  get bytes(): Uint8Array<ArrayBuffer> {
    if (this.#bytes.length === 0) this.#renewViews();
    return this.#bytes;
  }

  get view(): DataView {
    if (this.#bytes.length === 0) this.#renewViews();
    return this.#view;
  }

  #renewViews(): void {
    this.#bytes = new Uint8Array(this.c.memory.buffer);
    this.#view = new DataView(this.#bytes.buffer);
  }

  /** Zeroed, and aligned for any type. */
  allocate(size: number): Block {
    const at = size < 2 ** 31 ? this.c.sinew_web_allocate(size) : 0;
    if (at === 0) throw new SinewError("out-of-memory", `There is no memory for ${size} bytes.`);
    this.bytes.fill(0, at, at + size);
    return { at, size };
  }

  free(block: Block): void {
    if (block.at !== 0) this.c.sinew_web_free(block.at, block.size);
  }

  reserveScratch(size: number): Block {
    if (size > this.scratch.size) {
      const larger = this.allocate(size);
      this.free(this.scratch);
      this.scratch = larger;
    }
    return this.scratch;
  }

  /** Puts an argument where the next call can read or write it. What is left out is zero. */
  pass<T>(layout: Struct<T>, value: Partial<T>): Pointer;
  pass<T>(layout: Layout<T>, value: T): Pointer;
  pass<T>(layout: Layout<T>, value: T): Pointer {
    const at = this.room(layout.size);
    layout.write(this.view, at, value);
    return at;
  }

  passAll<T>(layout: Struct<T>, values: readonly Partial<T>[]): Pointer;
  passAll<T>(layout: Layout<T>, values: readonly T[]): Pointer;
  passAll<T>(layout: Layout<T>, values: readonly T[]): Pointer {
    const at = this.room(layout.size * values.length);
    for (const [i, value] of values.entries()) layout.write(this.view, at + i * layout.size, value);
    return at;
  }

  room(size: number): Pointer {
    if (size > LARGEST_ARGUMENT) throw new SinewError("invalid-argument", "A list is too long.");
    if (this.#ringUsed + size > RING_SIZE) this.#ringUsed = 0;
    const at = this.#ring + this.#ringUsed;
    this.#ringUsed += (size + 15) & ~15;
    this.bytes.fill(0, at, at + size);
    return at;
  }

  /** What a call writes through a pointer. */
  get<T>(
    layout: Omit<Layout<T>, "write">,
    call: (out: Pointer) => Status,
    action: string,
    name?: Name,
  ): T {
    const out = this.room(layout.size);
    if ("fields" in layout) (layout as Struct<T>).write(this.view, out, {});
    this.check(call(out), action, name);
    return layout.read(this.view, out);
  }

  /** The object that a call makes. */
  make(call: (out: Pointer) => Status, action: string, name?: Name): Pointer {
    return this.get(i32, call, action, name);
  }

  /** Throws "Could not ACTION NAME: why." if a call failed. */
  check(status: Status, action: string, name?: Name): void {
    if (status === 0) return;
    const { message, asset, asset_type } = sinew_error.read(this.view, this.error);
    const what = name === undefined ? action : `${action} ${quote(name)}`;
    const blamed = asset === 0n ? "" : ` (the ${this.text(asset_type)} ${quote(asset)})`;
    const code = SINEW_[status] as ErrorCode;
    throw new SinewError(code, `Could not ${what}: ${this.text(message)}${blamed}.`);
  }

  names(at: Pointer, count: number): bigint[] {
    return [...new BigUint64Array(this.copy(at, count * 8))];
  }

  text(at: Pointer): string {
    return new TextDecoder().decode(this.bytes.subarray(at, this.bytes.indexOf(0, at)));
  }

  copy(at: Pointer, size: number): ArrayBuffer {
    return this.bytes.buffer.slice(at, at + size);
  }

  ticks(seconds: number): bigint {
    if (Number.isFinite(seconds)) return this.c.sinew_seconds_to_ticks(seconds);
    throw new SinewError("invalid-argument", `${seconds} is not a time in seconds.`);
  }

  /** What the stream has yet to give. */
  file: Uint8Array = new Uint8Array(0);

  /** Gives a call a sinew_stream of the file, which is copied only to where it will stay. */
  withStream<T>(file: Uint8Array, call: (stream: Pointer) => T): T {
    this.file = file;
    try {
      return call(this.c.sinew_web_stream());
    } finally {
      this.file = new Uint8Array(0);
    }
  }

  #readFile(to: Pointer, size: number): number {
    const part = this.file.subarray(0, size);
    this.bytes.set(part, to);
    this.file = this.file.subarray(part.length);
    return part.length;
  }
}

/** Throws unless a value is a whole number from `first` up to `end`. C would take 1.5 or NaN. */
export function checkIndex(value: number, end: number, what: string, first = 0): number {
  if (Number.isInteger(value) && value >= first && value < end) return value;
  throw new SinewError(
    "invalid-argument",
    `${what} must be from ${first} to ${end - 1}, not ${value}.`,
  );
}
