// Chooses, downloads and compiles a build of the runtime.

import { SinewError } from "../error.js";
import { readUrl, share, toUrl, unreadable, webPageHint } from "./files.js";

// (module (func (local v128)))
const USES_SIMD = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11,
];

export function hasSimd(): boolean {
  return WebAssembly.validate(new Uint8Array(USES_SIMD));
}

// Each URL is spelt out, which is how bundlers find the files. The package has this code in
// src/index.js.
export function builtInUrl(simd: boolean, full: boolean): URL {
  if (full) {
    return simd
      ? new URL("../wasm/full.wasm", import.meta.url)
      : new URL("../wasm/full-no-simd.wasm", import.meta.url);
  }
  return simd
    ? new URL("../wasm/playback.wasm", import.meta.url)
    : new URL("../wasm/playback-no-simd.wasm", import.meta.url);
}

async function download(url: URL, signal: AbortSignal | undefined): Promise<WebAssembly.Module> {
  const file = await readUrl(url, { signal }).catch((cause) => {
    signal?.throwIfAborted();
    throw unreadable(`Sinew's runtime from ${url}`, cause);
  });
  return WebAssembly.compile(file as BufferSource).catch((cause: Error) => {
    const message = `Could not compile ${url}: ${cause.message}.${webPageHint(file)}`;
    throw new SinewError("corrupt", message, { cause });
  });
}

const compiled = new Map<string, WebAssembly.Module>();
const underWay = new Map<string, Promise<WebAssembly.Module>>();

/** Compiles each file once. One that failed is tried again. */
export async function compile(
  place: string | URL,
  signal: AbortSignal | undefined,
): Promise<WebAssembly.Module> {
  const url = toUrl(place);
  const module =
    compiled.get(url.href) ??
    (await share(underWay, url.href, signal, () => download(url, signal)));
  compiled.set(url.href, module);
  return module;
}
