// The example game's hero walks at 1.4 m/s, with a step every 0.45 s, and runs at 4 m/s.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { EXAMPLES, studioTest } from "./harness.js";
import { eventually, type Session, TOOL } from "./session.js";
import { type Stop, walkThrough } from "./walk_through.js";

const HERO = {
  file: join(EXAMPLES, "game/project/hero.glb"),
  walk: "walk",
  run: "run",
  jump: "jump",
  rootMotion: "Joint root",
};

interface Inspection {
  readonly partitions: { name: string; parent: string | null; assets: string[] }[];
  readonly assets: { path: string; sync_points?: number[] }[];
}

interface Run {
  readonly frames: {
    actors: [{ position: [number, number, number]; states: { player: string } }];
  }[];
}

function sinew<Output>({ folder }: Session, ...words: string[]): Output {
  const options = { cwd: folder, encoding: "utf8", maxBuffer: 1e8 } as const;
  return JSON.parse(execFileSync(TOOL, [...words, "--json"], options));
}

function assertNear(actual: number, expected: number, tolerance: number): void {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not about ${expected}.`);
}

function checkPartitions(studio: Session): void {
  const { partitions, assets } = sinew<Inspection>(studio, "inspect", "packed");
  const homesOf = (path: string) =>
    partitions.filter(({ assets }) => assets.includes(path)).map(({ name }) => name);
  assert.equal(partitions.length, 2);
  for (const path of ["player", "move", "hero/walk", "hero/run", "hero/jump"])
    assert.deepEqual(homesOf(path), ["base"], path);
  for (const path of ["scene", "hero/character"]) assert.deepEqual(homesOf(path), ["level"], path);
  assert.deepEqual(homesOf("hero/shoot"), []);

  const [left = 0, right = 0] = assets.find(({ path }) => path === "hero/walk")?.sync_points ?? [];
  assertNear(Math.abs(right - left), 0.45, 0.02);
}

/** It walks for a second, runs for two, and jumps. */
function checkPlay(studio: Session): void {
  const inputs = [
    { frame: 60, controls: { "key.KeyW": 1 } },
    { frame: 180, controls: { "key.Space": 1 } },
  ];
  studio.write({ ".inputs.json": JSON.stringify(inputs) });
  const flags = ["--scene", "scene", "--frames", "330", "--inputs", ".inputs.json"];
  const heroes = sinew<Run>(studio, "play", "packed", ...flags).frames.map(
    ({ actors }) => actors[0],
  );
  const speedBefore = (frame: number) =>
    2 * ((heroes[frame - 1]?.position[2] ?? 0) - (heroes[frame - 31]?.position[2] ?? 0));
  assertNear(speedBefore(60), 1.4, 0.02);
  assertNear(speedBefore(180), 4, 0.05);
  const states = heroes.map(({ states }) => states.player);
  assert.deepEqual(
    states.filter((state, frame) => state !== states[frame - 1]),
    ["move", "jump", "move"],
  );
  assert.equal(states.indexOf("jump"), 180);
}

studioTest("An empty folder becomes a game, through the page alone", {}, async (studio) => {
  const expectState = (name: string) =>
    eventually(async () =>
      assert.equal(await studio.page.getByLabel("State of player").textContent(), name),
    );
  const expectBlend = (walk: string) =>
    studio.expectEntry("move", {
      type: "blend_array",
      parameter: "speed",
      children: [
        { controller: walk, at: 1.4 },
        { controller: "hero/run", at: 4 },
      ],
    });
  let beforeRenaming = "";
  const checks: Partial<Record<Stop, () => unknown>> = {
    blend: () => expectBlend("hero/walk"),
    running: () => expectState("move"),
    jumping: () => expectState("jump"),
    landed() {
      beforeRenaming = studio.read();
      return expectState("move");
    },
    renamed: () => expectBlend("hero/stroll"),
    undone: () => assert.equal(studio.read(), beforeRenaming),
  };
  await walkThrough(studio, HERO, async (stop) => checks[stop]?.());
  checkPartitions(studio);
  checkPlay(studio);
});
