import { SinewError } from "./error.js";
import { readUrl, toUrl, unreadable, webPageHint } from "./internal/files.js";

type Bytes = ArrayBuffer | ArrayBufferView;

/**
 * Where the output of `sinew pack` is: the URL of its folder, under Node also its path, or a
 * function that gives the bytes of a file in it.
 */
export type Source =
  | string
  | URL
  | ((file: string, signal?: AbortSignal) => Bytes | undefined | Promise<Bytes | undefined>);

/** @internal */
export const INDEX_FILE = "index.sinew";

/** @internal Reads from a source, and says which file was at fault. */
export class Folder {
  readonly #source: URL | Exclude<Source, string | URL>;
  // The index changes with each build. Other files are named by their content, and a browser may
  // keep them, unless they turn out to be damaged.
  readonly #cache = new Map<string, RequestCache>([[INDEX_FILE, "no-cache"]]);

  constructor(source: Source) {
    this.#source = typeof source === "function" ? source : toUrl(source);
    if (this.#source instanceof URL && !this.#source.pathname.endsWith(`/${INDEX_FILE}`)) {
      this.#source.pathname = this.#source.pathname.replace(/\/?$/, "/");
    }
  }

  /** Keeps the folder's query, which may be what lets the download through. */
  #urlOf(file: string, folder: URL): URL {
    return new URL(encodeURIComponent(file) + folder.search, folder);
  }

  #describe(file: string): string {
    return this.#source instanceof URL ? this.#urlOf(file, this.#source).href : file;
  }

  async read(file: string, signal?: AbortSignal): Promise<Uint8Array> {
    const source = this.#source;
    try {
      if (source instanceof URL) {
        const cache = this.#cache.get(file) ?? "default";
        return await readUrl(this.#urlOf(file, source), { signal, cache });
      }
      const bytes = await source(file, signal);
      if (bytes instanceof ArrayBuffer) return new Uint8Array(bytes);
      if (!ArrayBuffer.isView(bytes)) throw new Error("the source gave no bytes for it");
      return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    } catch (cause) {
      signal?.throwIfAborted();
      throw unreadable(this.#describe(file), cause);
    }
  }

  /** Adds what is known of a file to the error with which the runtime refused it. */
  blame(error: unknown, file: string, bytes: Uint8Array, expectedSize = bytes.length): unknown {
    if (!(error instanceof SinewError)) return error;
    this.#cache.set(file, "reload");
    const sizes =
      bytes.length === expectedSize ? "" : `, with ${bytes.length} bytes and not ${expectedSize}`;
    const message = `${error.message} The file is ${this.#describe(file)}${sizes}.`;
    return new SinewError(error.code, message + webPageHint(bytes));
  }
}
