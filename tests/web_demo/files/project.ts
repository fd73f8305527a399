// A project on disk, and the demo's command run on it.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import type { TestContext } from "node:test";
import { fileURLToPath } from "node:url";
import { arm, HERO, HOSTILE, RISE, triangle } from "./sources.js";

const MAIN = fileURLToPath(new URL("../../../web_demo/server/main.js", import.meta.url));

/** The arms share their channels, and the sail's texture is missing. */
export const PROJECT = {
  "-my game/sinew.json": JSON.stringify({
    partitions: { base: {}, arms: { parent: "base" }, sea: { parent: "arms" } },
    assets: {
      "hero/run": { id: "0123456789abcdef" },
      flinch: { type: "animation", clip: "hero/hurt", additive: {} },
    },
  }),
  "-my game/hero.glb": HERO,
  "-my game/arms/sinew.json": '{"partition": "arms"}',
  "-my game/arms/long.bvh": arm({ length: 80 }),
  "-my game/arms/short.bvh": arm({ length: 20 }),
  "-my game/sea/sinew.json": '{"partition": "sea"}',
  "-my game/sea/sail.gltf": triangle(HOSTILE),
  "-my game/sea/data/rise.bin": RISE,
};

/** As Bazel would run it for a user who stands in `from`. */
const environment = (from: string, more = {}) => ({
  ...process.env,
  BUILD_WORKING_DIRECTORY: from,
  ...more,
});

/** Gives the address that it prints. */
export async function startDemo(
  context: TestContext,
  from: string,
  project: string,
  more = {},
): Promise<string> {
  const program = spawn(process.execPath, [MAIN, `--project=${project}`], {
    env: environment(from, more),
  });
  context.after(() => program.kill());
  let errors = "";
  program.stderr.on("data", (text) => {
    errors += text;
  });
  const [output] = await Promise.race([once(program.stdout, "data"), once(program, "close")]);
  return /http:\/\/127\.0\.0\.1:\S+/.exec(String(output))?.[0] ?? assert.fail(errors);
}

/** Gives what it says as it fails. */
export function refusal(from: string, project: string, more = {}): string {
  const options = { env: environment(from, more), encoding: "utf8", timeout: 120_000 } as const;
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [MAIN, `--project=${project}`],
    options,
  );
  assert.deepEqual({ status, stdout }, { status: 1, stdout: "" });
  return stderr;
}
