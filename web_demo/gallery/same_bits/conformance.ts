import { download } from "../download.js";
import { type Report, readReport } from "./report.js";

/** Those of web_demo/conformance/module.cc. */
interface Exports {
  readonly memory: WebAssembly.Memory;
  sinew_run_conformance(): number;
}

/** What the native program printed when the site was built. */
export async function nativeReport(): Promise<Report> {
  const path = "conformance/native.txt";
  return readReport(new TextDecoder().decode(await download(path)), path);
}

/** Runs the program in this browser. */
export async function runConformance(simd: boolean): Promise<Report> {
  const path = `conformance/${simd ? "simd" : "no-simd"}.wasm`;
  let output = "";
  const textFrom = (at: number, end: number) =>
    new TextDecoder().decode(exports.memory.buffer.slice(at, end));
  const print = (at: number, size: number) => {
    output += textFrom(at, at + size);
  };
  const module = await WebAssembly.compile(await download(path)).catch((cause: Error) => {
    throw new Error(`Could not compile ${path}: ${cause.message}.`, { cause });
  });
  const instance = await WebAssembly.instantiate(module, { sinew: { print } });
  const exports = instance.exports as unknown as Exports;
  const failure = exports.sinew_run_conformance();
  if (failure === 0) return readReport(output, path);
  const why = textFrom(failure, new Uint8Array(exports.memory.buffer).indexOf(0, failure));
  throw new Error(`The conformance program failed: ${why}.`);
}
