// The leg's hip is at (0, 1, 0), and its knee 1 m along X. In `bend`, which takes 1 s, the knee
// turns by 90 degrees about Z and the morph weight "skin/0" goes from 0 to 1.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type ErrorCode, type OpenOptions, type Posed, Sinew, SinewError } from "sinew";
import { type GLTF, GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

export const PROJECT = "tests/platform/web/project";
export const PACKED = "tests/platform/web/packed";

export async function open(partition?: string, options?: OpenOptions): Promise<Sinew> {
  const sinew = await Sinew.open(PACKED, options);
  await sinew.load(partition);
  return sinew;
}

export const jointOf = (posed: Posed, name: string) =>
  posed.model.position(posed.skeleton.indexOf(name));

export function scratchFolder(): string {
  return mkdtempSync(join(process.env.TEST_TMPDIR ?? tmpdir(), "sinew-"));
}

/** Runs the native tool, and gives what it prints. */
export function tool<T>(...words: string[]): T {
  const options = { encoding: "utf8", maxBuffer: 2 ** 28, stdio: "pipe" } as const;
  return JSON.parse(execFileSync("packer/sinew", [...words, "--json"], options));
}

export async function packAndOpen(file: string, folder = scratchFolder()): Promise<Sinew> {
  tool("pack", file, "-o", join(folder, "packed"), "--cache", join(folder, "cache"));
  const sinew = await Sinew.open(join(folder, "packed"));
  await sinew.load();
  return sinew;
}

/** Without its images, which Node can't decode. */
export function loadGltf(file: string): Promise<GLTF> {
  Object.assign(globalThis, { ProgressEvent: Event });
  const withoutImages = () => ({ name: "without images", loadTexture: async () => null as never });
  const bytes = new Uint8Array(readFileSync(file)).buffer;
  return new GLTFLoader().register(withoutImages).parseAsync(bytes, "");
}

/** For assert.throws and assert.rejects. */
export function error(code: ErrorCode, message = /./): (thrown: unknown) => true {
  return (thrown) => {
    assert.ok(thrown instanceof SinewError, `${thrown}`);
    assert.equal(thrown.code, code, thrown.message);
    assert.match(thrown.message, message);
    return true;
  };
}

export function assertNear(actual: Iterable<number>, expected: Iterable<number>, within = 1e-3) {
  const [a, b] = [[...actual], [...expected]];
  assert.equal(a.length, b.length);
  for (const [i, value] of a.entries()) {
    const wanted = b[i] as number;
    if (!(Math.abs(value - wanted) <= within)) assert.fail(`[${i}] is ${value}, not ${wanted}`);
  }
}

export function first<T>(items: Iterable<T>): T {
  const [item] = items;
  assert.ok(item !== undefined);
  return item;
}
