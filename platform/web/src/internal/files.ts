// Reads files, in browsers, workers and Node.

import { SinewError } from "../error.js";

// What is used of Node. It is not imported, so that bundlers have nothing to leave out.
interface Node {
  getBuiltinModule(name: "fs/promises"): {
    readFile(url: URL, options: { signal: AbortSignal | undefined }): Promise<Uint8Array>;
  };
  getBuiltinModule(name: "url"): { pathToFileURL(path: string): URL };
}

const { process } = globalThis as { process?: Partial<Node> };
const node = process?.getBuiltinModule && (process as Node);

/** A string is relative to the page or the worker. Under Node it may be a path. */
export function toUrl(place: string | URL): URL {
  const base = globalThis.document?.baseURI ?? globalThis.location?.href;
  if (node && !base && typeof place === "string" && !/^[a-z][a-z\d+.-]+:/i.test(place)) {
    return node.getBuiltinModule("url").pathToFileURL(place);
  }
  try {
    return new URL(place, base);
  } catch (cause) {
    throw new SinewError("invalid-argument", `'${place}' is not a URL.`, { cause });
  }
}

export interface ReadOptions {
  readonly signal?: AbortSignal | undefined;
  readonly cache?: RequestCache;
}

export async function readUrl(url: URL, { signal, cache }: ReadOptions = {}): Promise<Uint8Array> {
  if (node && url.protocol === "file:") {
    return node.getBuiltinModule("fs/promises").readFile(url, { signal });
  }
  const response = await fetch(url, { signal: signal ?? null, cache: cache ?? "default" });
  if (response.ok) return new Uint8Array(await response.arrayBuffer());
  await response.body?.cancel();
  throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());
}

/** Calls share a download that is under way, unless one of them could abort it. */
export function share<Key, T>(
  underWay: Map<Key, Promise<T>>,
  key: Key,
  signal: AbortSignal | undefined,
  start: () => Promise<T>,
): Promise<T> {
  const shared = signal ? undefined : underWay;
  const download = shared?.get(key) ?? start();
  shared?.set(key, download);
  const forget = () => shared?.delete(key);
  download.then(forget, forget);
  return download;
}

/** The error for a file that did not come. */
export function unreadable(what: string, cause: unknown): SinewError {
  const reasons = [cause, (cause as Error | undefined)?.cause].filter(Boolean);
  const why = reasons.map((each) => (each instanceof Error ? each.message : each)).join(": ");
  return new SinewError("io-error", `Could not read ${what}: ${why}.`, { cause });
}

/** Servers for single-page sites answer with their page when a file is missing. */
export function webPageHint(file: Uint8Array): string {
  const isPage = /^\s*<(!doctype|html)/i.test(new TextDecoder().decode(file.subarray(0, 64)));
  return isPage ? " A web page came in its place: check the address." : "";
}
