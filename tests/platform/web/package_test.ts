import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { before, describe, test } from "node:test";
import { Worker } from "node:worker_threads";
import { gzipSync } from "node:zlib";
import { assertNear, PACKED, scratchFolder } from "./support.js";

const GAME = `
import { Sinew } from "sinew";
import { getBounds } from "sinew/full";
using sinew = await Sinew.open(${JSON.stringify(resolve(PACKED))});
await sinew.load("arena");
const stage = sinew.createStage("duel");
stage.update(1);
const hero = stage.actor("hero");
export const hips: readonly number[] = hero.model.position(hero.skeleton.indexOf("hips"));
export const top = (): number => getBounds(hero).max[1];
export const simd: boolean = sinew.simd;
// @ts-expect-error: A clip is no skeleton.
export const mistake = () => sinew.createPose(sinew.clip("figure/walk"));
// @ts-expect-error: What is internal has no type.
export const hidden = () => sinew.runtime;
`;

describe("Installed from its tarball in an empty folder, the package", () => {
  const game = scratchFolder();
  const installed = join(game, "node_modules/sinew");
  const run = (program: string, ...words: string[]) =>
    execFileSync(program, words, { cwd: game, encoding: "utf8" });
  const report = "import('./game.mjs').then((game) => console.log(JSON.stringify(game)))";
  const play = (...flags: string[]) => JSON.parse(run("node", ...flags, "-e", report));

  before(() => {
    writeFileSync(join(game, "package.json"), "{}");
    run("npm", "install", "--no-audit", resolve("platform/web/sinew.tgz"));
    writeFileSync(join(game, "game.mts"), GAME);
    const tsc = `${process.env.SINEW_TOOL_NPM_PACKAGES}/node_modules/typescript/bin/tsc`;
    run("node", tsc, "--strict", "--target", "es2022", "--module", "nodenext", "game.mts");
  });

  test("has sound types, and plays a partition without three.js", () => {
    assert.ok(!existsSync(join(game, "node_modules/three")));
    const { hips, simd } = play();
    assertNear(hips, [0, 0.98, 0], 0.06);
    assert.equal(simd, true);
  });

  test("falls back by itself where there is no SIMD", () => {
    // V8 has none on a CPU without SSE4.1.
    assert.deepEqual(play("--no-enable-sse4-1"), { ...play(), simd: false });
  });

  test("runs in a worker", async () => {
    writeFileSync(
      join(game, "worker.mjs"),
      `import { parentPort } from "node:worker_threads";
       parentPort.postMessage((await import("./game.mjs")).hips);`,
    );
    const [hips] = await once(new Worker(join(game, "worker.mjs")), "message");
    assert.deepEqual(hips, play().hips);
  });

  test("needs no JavaScript of Emscripten's", () => {
    for (const file of readdirSync(join(installed, "wasm")).filter((f) => f.endsWith(".wasm"))) {
      const module = new WebAssembly.Module(readFileSync(join(installed, "wasm", file)));
      assert.deepEqual(
        WebAssembly.Module.imports(module).map(({ name }) => name),
        ["read"],
      );
    }
  });

  test("has a playback runtime of at most 100 KB gzipped", (t) => {
    // A server compresses each file by itself.
    const gzipped = (file: string) =>
      gzipSync(readFileSync(join(installed, file)), { level: 9 }).length;
    const scripts = readdirSync(installed, { recursive: true, encoding: "utf8" }).filter((file) =>
      /^src\/(?!three\/|full\/).*\.js$/.test(file),
    );
    // Those two folders are downloaded only by a page that imports them.
    for (const file of scripts) {
      assert.doesNotMatch(readFileSync(join(installed, file), "utf8"), /"\.\/(three|full)\//);
    }
    const script = scripts.reduce((sum, file) => sum + gzipped(file), 0);
    assert.ok(script > 5000);
    t.diagnostic(`JavaScript: ${script} bytes, and ${gzipped("src/full/index.js")} for sinew/full`);
    const sizeOf = (name: string) => gzipped(`wasm/${name}.wasm`);
    for (const name of ["playback", "playback-no-simd", "full", "full-no-simd"]) {
      t.diagnostic(`${name}.wasm: ${sizeOf(name)} bytes`);
    }
    for (const name of ["playback", "playback-no-simd"]) {
      assert.ok(sizeOf(name) + script <= 100_000, `${name}.wasm and the JavaScript`);
    }
  });
});
