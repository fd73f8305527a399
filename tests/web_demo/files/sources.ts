// Files for the tests of the user's own, and the native tool that says what they should become.

import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Contents } from "../../../web_demo/packer/contents.js";

export type Files = Readonly<Record<string, string | Uint8Array>>;

const TOOL = resolve("packer/sinew");
export const SITE = fileURLToPath(new URL("../../../web_demo/site", import.meta.url));
export const HERO = readFileSync(join(SITE, "samples/hero.glb"));
/** It may be part of a file's name. */
export const HOSTILE = `<img src=x onerror="window.injected=1">&amp; 'é' $(x) #?%41`;

/** An arm, `length` units to a bone, which waves for a second while it goes `travel` units along X. */
export function arm({ length = 50, travel = 0, frames = 31, joint = "elbow" } = {}): string {
  const rows = Array.from({ length: frames }, (_, i) => {
    const share = i / (frames - 1);
    return `${share * travel} ${length} 0 ${40 * Math.sin(7 * share)} ${70 * Math.sin(11 * share)} 0`;
  });
  return `HIERARCHY
ROOT shoulder {
  OFFSET 0 0 0
  CHANNELS 4 Xposition Yposition Zposition Zrotation
  JOINT ${joint} {
    OFFSET 0 ${length} 0
    CHANNELS 1 Zrotation
    JOINT wrist {
      OFFSET 0 ${length} 0
      CHANNELS 1 Xrotation
      End Site { OFFSET 0 1 0 }
    }
  }
}
MOTION
Frames: ${frames}
Frame Time: ${1 / 30}
${rows.join("\n")}
`;
}

/** A textured triangle that rises. It needs RISE as data/rise.bin, and would like skin.png. */
export function triangle(clip = "rise", node = "sail"): string {
  const accessor = (byteOffset: number, count: number, type: string) => ({
    bufferView: 0,
    componentType: 5126,
    byteOffset,
    count,
    type,
  });
  return JSON.stringify({
    asset: { version: "2.0" },
    scenes: [{ nodes: [0] }],
    nodes: [{ name: node, mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 3 }, material: 0 }] }],
    materials: [{ doubleSided: true, pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
    textures: [{ source: 0 }],
    images: [{ uri: "skin.png" }],
    animations: [
      {
        name: clip,
        samplers: [{ input: 1, output: 2 }],
        channels: [{ sampler: 0, target: { node: 0, path: "translation" } }],
      },
    ],
    accessors: [
      accessor(0, 3, "VEC3"),
      accessor(36, 2, "SCALAR"),
      accessor(44, 2, "VEC3"),
      accessor(0, 3, "VEC2"),
    ],
    bufferViews: [{ buffer: 0, byteLength: RISE.length }],
    buffers: [{ uri: "data/rise.bin", byteLength: RISE.length }],
  });
}

const CORNERS = [0, 0, 0, 1, 0, 0, 0, 1, 0];
export const RISE = new Uint8Array(new Float32Array([...CORNERS, 0, 2, 0, 0, 0, 0, 0.5, 0]).buffer);
/** Only its first bytes are a PNG's. */
export const BROKEN_PNG = Buffer.from("\x89PNG\r\n\x1a\nand no more", "latin1");

export function scratchFolder(files: Files = {}): string {
  const folder = mkdtempSync(join(process.env.TEST_TMPDIR ?? tmpdir(), "files-"));
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  return folder;
}

/** What the native tool makes of the first file. */
export function packNatively(files: Files, ...flags: string[]) {
  const cwd = scratchFolder(files);
  const run = (...words: string[]) =>
    spawnSync(TOOL, words, { cwd, encoding: "utf8", maxBuffer: 2 ** 28 });
  const { status, stdout, stderr } = run(
    "pack",
    Object.keys(files)[0] ?? "",
    "-o",
    "out",
    "--no-cache",
    "--json",
    ...flags,
  );
  if (status !== 0) return { stderr };
  const names = readdirSync(join(cwd, "out")).filter((name) =>
    /^index\.sinew$|\.partition$/.test(name),
  );
  return {
    files: new Map(
      names.map((name) => [name, new Uint8Array(readFileSync(join(cwd, "out", name)))]),
    ),
    warnings: JSON.parse(stdout).warnings as string[],
    contents: JSON.parse(run("inspect", "out", "--json").stdout) as Contents,
  };
}
