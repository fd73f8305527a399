// The worker that packs, so that the page goes on playing meanwhile.

import { MEMORY_LIMIT, type Outcome, outOfMemory, pack, type Settings } from "./instance.js";

export interface Job extends Settings {
  readonly source: File;
  /** The buffers and images that a .gltf may name. */
  readonly sideFiles: readonly File[];
}

let module: WebAssembly.Module | undefined;

async function download(): Promise<WebAssembly.Module> {
  const response = await fetch("wasm/packer.wasm");
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

async function run({ source, sideFiles, ...settings }: Job): Promise<Outcome> {
  const files = [...sideFiles, source];
  if (files.reduce((sum, { size }) => sum + size, 0) >= MEMORY_LIMIT / 2) {
    return { errors: [outOfMemory(source.name)] };
  }
  const inputs = new Map<string, Uint8Array>();
  let doing = "load the packer, wasm/packer.wasm";
  try {
    module ??= await download();
    for (const file of files) {
      doing = `read ${file.name}`;
      inputs.set(file.name, new Uint8Array(await file.arrayBuffer()));
    }
  } catch (error) {
    return { errors: [`Could not ${doing}: ${error instanceof Error ? error.message : error}`] };
  }
  return pack(module, source.name, inputs, settings);
}

self.onmessage = async ({ data }: MessageEvent<Job>) => postMessage(await run(data));
