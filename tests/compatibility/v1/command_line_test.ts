// A build farm's scripts. stored/project/sinew.json tells how their figures come about.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { createInterface } from "node:readline";
import { before, describe, test } from "node:test";
import { copyFolder, HERE, near, raisedHand, STORED, scratchFolder } from "./support.js";

const TOOL = "studio/sinew";
const LITTLE = `${STORED}/little`;
const scratch = scratchFolder();
const project = copyFolder(`${STORED}/project`, `${scratch}/project`);

function run(...words: string[]) {
  return spawnSync(TOOL, words, { encoding: "utf8", maxBuffer: 2 ** 28 });
}

function json(...words: string[]) {
  const { status, stdout, stderr } = run(...words, "--json");
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}

/** The first document of a command that goes on until it is stopped. */
async function firstJson(...words: string[]) {
  const child = spawn(TOOL, [...words, "--json"], { stdio: ["ignore", "pipe", "inherit"] });
  try {
    for await (const line of createInterface(child.stdout)) return JSON.parse(line);
    assert.fail(`${words[0]} printed nothing`);
  } finally {
    child.kill("SIGKILL");
  }
}

function hasKeys(object: object, keys: string): void {
  for (const key of keys.split(" ")) assert.ok(key in object, `There is no key "${key}"`);
}

interface Actor {
  name: string;
  position: number[];
  rotation: number[];
  events: string[];
  ended: string[];
  states: Record<string, string>;
  model: number[][];
}

function play(folder: string, scene: string, frames: number, ...flags: string[]) {
  const played = json("play", folder, "--scene", scene, "--frames", `${frames}`, ...flags);
  assert.match(played.hash, /^[0-9a-f]{16}$/);
  return (name: string, frame = frames - 1): Actor =>
    played.frames[frame].actors.find((actor: Actor) => actor.name === name);
}

function sample(folder: string, clip: string, time: number, ...flags: string[]) {
  const { joints, frames } = json(
    "sample",
    folder,
    "--animation",
    clip,
    "--time",
    `0,${time}`,
    ...flags,
  );
  assert.equal(frames[1].time, time);
  const at = (joint: string) => frames[1].model[joints.indexOf(joint)].slice(12, 15);
  return { joints: joints as string[], values: frames[1].values, at };
}

describe("The stored project", () => {
  before(() => {
    const packed = json("pack", project, "-o", `${scratch}/packed`, "--no-cache");
    assert.deepEqual(packed.warnings, []);
    assert.deepEqual(packed.linked.sort(), ["base", "lab", "town"]);
  });

  test("keeps its constants", () => {
    const constants = (file: string) =>
      readFileSync(file, "utf8").match(/^#define SINEW_.*/gm) ?? [""];
    for (const header of [`${scratch}/packed/sinew_assets.h`, `${HERE}/generated/sinew_assets.h`]) {
      const now = new Set(constants(header));
      for (const line of constants(`${LITTLE}/sinew_assets.h`)) assert.ok(now.has(line), line);
    }
  });

  for (const [how, folder] of Object.entries({
    "as it was stored": LITTLE,
    "as it was stored big-endian": `${STORED}/big`,
    "packed again": `${scratch}/packed`,
    "packed by sinew_pack": `${HERE}/packed`,
  })) {
    test(`${how}, plays every controller and transformation`, () => {
      const actor = play(folder, "lab/parade", 5, "--step", "0.1");
      const speeds = {
        playback: 3,
        blend: (1 + 3 * 2) / 4,
        blend_array: 1.25,
        blend_space: 1.5,
        layers: 1,
        sequence: (1 + 2) / 2,
        random: 1,
        clip_set: 2,
        retargeter: 0.5,
        retarget: 0.5,
      };
      for (const [name, speed] of Object.entries(speeds))
        near(actor(name).position, [0, 0, speed / 2], name);
      const lastStep =
        (actor("locomotion").position[2] ?? 0) - (actor("locomotion", 3).position[2] ?? 0);
      near([lastStep], [0.15], "locomotion");
      near(actor("turn").rotation, [0, Math.sin(Math.PI / 8), 0, Math.cos(Math.PI / 8)], "turn");

      const { joints } = sample(folder, "man/clip", 1, "--skeleton", "man/skeleton");
      const column = (name: string, joint: string, first: number) =>
        actor(name).model[joints.indexOf(joint)]?.slice(first, first + 3);
      const hands = {
        layers: raisedHand(45),
        additive: raisedHand(45),
        pinned: raisedHand(45),
        mirror: raisedHand(0),
        retargeter: raisedHand(45).map((x) => x / 2),
        two_bone_ik: [0.5, 1.4, 0.3],
        aim: [0.2, 1.4, 0.6],
        springs: [0.5 + 0.3 * Math.cos(Math.PI / 6), 1.4 - 0.15, 0], // At its limit of 30 degrees.
        full_body_ik: [0.6, 1.4, 0.3],
        attitude: [0.8, 1.3, 0],
      };
      for (const [name, place] of Object.entries(hands))
        near(column(name, "LeftHand", 12), place, name);
      near(column("mirror", "RightHand", 12), [
        -0.2 - 0.6 * Math.SQRT1_2,
        1.4 + 0.6 * Math.SQRT1_2,
        0,
      ]);
      near(column("head_tracking", "Head", 8), [0.6, 0, 0.8], "head_tracking");
      near(column("attitude", "LeftFoot", 12), [0.1, 0.1, 0], "attitude");
    });

    test(`${how}, follows the stored inputs`, () => {
      const actor = play(folder, "game", 161, "--inputs", `${STORED}/inputs.json`);
      const moods = (name: string, frames: number[]) =>
        frames.map((frame) => actor(name, frame).states.moods);
      assert.deepEqual(moods("hero", [9, 10, 89, 90]), ["calm", "going", "going", "waving"]);
      near(actor("hero", 69).position, [0, 0, 1]);
      near(actor("hero", 79).model[5]?.slice(12, 15), raisedHand(90));
      assert.deepEqual(actor("hero", 80).ended, ["gestures"]);
      // The step comes 0.21 s into the walk, and the fan hears of it a frame later.
      assert.deepEqual(actor("hero", 22).events, ["step"]);
      assert.deepEqual(moods("fan", [22, 23, 160]), ["calm", "waving", "going"]);
      near(actor("fan", 0).position, [3, 0, 4]);
      near([(actor("fan", 160).position[0] ?? 0) - (actor("fan", 148).position[0] ?? 0)], [0.2]);
    });

    test(`${how}, has each source as its settings left it`, () => {
      near(sample(folder, "props/lift/rise", 0.5).at("cabin"), [0, 1, 0]);
      near([sample(folder, "leg/bend", 0.25).values["skin/0"]], [0.25]);
      near(
        sample(folder, "rigs/arm/clip", 1, "--skeleton", "man/skeleton").at("LeftHand"),
        raisedHand(-90),
      );
      const hop = json("inspect", folder, "--why", "rigs/hopper/clip");
      assert.ok(Math.abs(hop.speed - 1) < 0.1 && Math.abs(hop.sync_points[0] - 0.4) < 0.05);
      const crane = sample(folder, "rigs/crane/hoist", 1);
      assert.deepEqual(crane.joints, ["base", "tip"]);
      near(crane.at("tip"), [0, 4, 0]);
    });
  }

  for (const order of ["little", "big"]) {
    test(`is patched against its ${order}-endian build`, () => {
      const patch = copyFolder(project, scratchFolder());
      const file = `${patch}/props/sinew.json`;
      const text = readFileSync(file, "utf8").replace('"members": ["hint", ', '"members": [');
      writeFileSync(file, text);
      const output = scratchFolder();
      json(
        "pack",
        patch,
        "-o",
        output,
        "--no-cache",
        "--endian",
        order,
        "--baseline",
        `${STORED}/${order}`,
      );
      const [{ partition, why }] = json("inspect", output, "--why", "props/hint").placed;
      assert.deepEqual([partition, why], ["town", "kept"]);
    });
  }
});

describe("The rare project", () => {
  before(() => {
    const copy = copyFolder(`${STORED}/rare_project`, `${scratch}/rare_project`);
    assert.deepEqual(json("pack", copy, "-o", `${scratch}/rare`, "--no-cache").warnings, []);
  });

  for (const [how, folder] of Object.entries({
    "as it was stored": `${STORED}/rare_little`,
    "as it was stored big-endian": `${STORED}/rare_big`,
    "packed again": `${scratch}/rare`,
  })) {
    test(`${how}, plays the other ways of each controller and transformation`, () => {
      const actor = play(folder, "parade", 5, "--step", "0.1");
      const speeds = {
        // The position is on the arc from the walk to the run, a third of the way round.
        polar: 1 + 1 / 3,
        plane: 1 + (1 + 1 / 2 - Math.sqrt(3) / 2) / 2, // By its shadow on their chord.
        line: 2,
        twin: 1,
        rewind: -1,
        clamped: 1 / 0.5,
        over: 1.25,
        twice: 0.4 / 0.5,
        gears: 2,
      };
      for (const [name, speed] of Object.entries(speeds))
        near(actor(name).position, [0, 0, speed / 2], name);
      near(
        [(actor("legs").position[2] ?? 0) - (actor("legs", 3).position[2] ?? 0)],
        [0.15],
        "legs",
      );

      const { joints } = sample(folder, "man/clip", 1, "--skeleton", "man/skeleton");
      const at = (name: string, joint: string) =>
        actor(name).model[joints.indexOf(joint)]?.slice(12, 15);
      const held = [0.5 + 0.3 * Math.cos(Math.PI / 6), 1.4 - 0.15, 0];
      const spine = Math.PI / 18; // A third of the 30 degrees.
      const hands = {
        empty: raisedHand(0),
        reach: [0.5, 1.4, 0.3],
        ball: held,
        rail: held,
        table: held,
        glance: [0.8 * Math.cos(spine), 1.4, -0.8 * Math.sin(spine)],
        strain: [0.6, 1.4, 0.3],
      };
      for (const [name, place] of Object.entries(hands)) near(at(name, "LeftHand"), place, name);
      for (const [name, y] of Object.entries({ stand: 0.1, strain: 0.1, sink: 0 }))
        near(at(name, "LeftFoot"), [0.1, y, 0], name);
    });
  }
});

describe("The command line", () => {
  const arm = `${project}/rigs/arm.bvh`;

  test("packs files, with a cache", () => {
    const output = scratchFolder();
    const words = ["pack", arm, "--output", output, "--precision", "0.5", "--scale", "0.02"];
    const cache = ["--cache", scratchFolder(), "--cache-size", "10"];
    assert.equal(json(...words, ...cache, "-j", "1").compiled, 3);
    assert.equal(json(...words, ...cache, "--jobs", "2").cached, 3);
    near(sample(output, "arm/clip", 1).at("LeftArm"), [0.4, 1, 0]);
    near(sample(`${HERE}/packed_files`, "arm/clip", 1).at("LeftArm"), [0.4, 1, 0]);
  });

  test("compiles and links", () => {
    const folder = scratchFolder();
    const flags = ["--precision", "0.5", "--scale", "0.02", "--endian", "big", "-j", "1"];
    writeFileSync(`${folder}/sources`, `a/b.bvh\t${arm}\n`);
    writeFileSync(`${folder}/objects`, `a/b.bvh\t${arm}\t${folder}/object\n`);
    json("compile", `${folder}/sources`, "--source", "a/b.bvh", "-o", `${folder}/object`, ...flags);
    json("link", `${folder}/objects`, "-o", `${folder}/packed`, ...flags);
    near(sample(`${folder}/packed`, "a/b/clip", 1).at("LeftArm"), [0.4, 1, 0]);
  });

  test("inspects", () => {
    const { partitions, assets, duplicates } = json("inspect", LITTLE);
    const asset = (path: string) => assets.find((one: { path: string }) => one.path === path);
    hasKeys(partitions[0], "name parent file bytes budget memory memory_with_ancestors assets");
    assert.equal(partitions[0].bytes, statSync(`${LITTLE}/${partitions[0].file}`).size);
    assert.equal(partitions[0].budget, 1_000_000);
    assert.deepEqual([assets.length, duplicates], [69, []]);
    hasKeys(asset("leg/bend"), "path id type bytes duration error_mm source references placed");
    assert.deepEqual(asset("leg/bend").sync_points, [0.25, 0.75]);
    assert.equal(asset("renamed").id, "0123456789abcdef");
    near([asset("run").speed, asset("run").take_duration, asset("left").turn_degrees], [2, 4, 90]);
    assert.ok(asset("walk").traits.includes("loops") && asset("walk").events.includes("step"));
    assert.deepEqual(asset("field")["range of y"], [1, 2]);
    assert.equal(asset("rigs/child/channels").placed[0].same_as, "man/channels");
    const [{ why, chains }] = asset("props/hint").placed;
    assert.deepEqual([why, chains], ["needed", [["props/kit", "props/hint"]]]);
  });

  test("exports", () => {
    const file = `${scratchFolder()}/giant.glb`;
    const exported = json("export", LITTLE, "--character", "props/giant", "-o", file);
    assert.deepEqual(
      [exported.file, exported.bytes, exported.joints, exported.meshes],
      [file, statSync(file).size, 3, 2],
    );
    assert.deepEqual([exported.clips[0].name, exported.clips[0].path], ["bend", "leg/bend"]);
    assert.equal(readFileSync(file).toString("latin1", 0, 4), "glTF");
  });

  test("benches", () => {
    const bench = json("bench", `${HERE}/packed_files`);
    hasKeys(bench, "simd sample_ns local_to_model_ns clips targets");
    hasKeys(bench.sample_ns, "forward backward random");
    assert.equal(json("bench", `${HERE}/packed_files`, "--simd", bench.simd).targets.length, 1);
  });

  test("watches, and serves Studio", async () => {
    const watched = await firstJson("pack", arm, "-o", scratchFolder(), "--no-cache", "--watch");
    assert.deepEqual(watched.linked, ["base"]);
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const { port } = server.address() as AddressInfo;
    await once(server.close(), "close");
    const { address } = await firstJson(
      "studio",
      scratchFolder(),
      "-o",
      scratchFolder(),
      "--port",
      `${port}`,
    );
    assert.ok(address.startsWith(`http://127.0.0.1:${port}/#`), address);
  });

  test("tells of itself, and of failures", () => {
    hasKeys(json("schema").properties, "partitions partition import assets");
    assert.match(run("--version").stdout, /^sinew \d+\.\d+\.\d+/);
    assert.equal(run("pack", "--help").status, 0);
    assert.equal(run("pack", arm).status, 2);

    const folder = scratchFolder();
    writeFileSync(`${folder}/sinew.json`, '{\n"assets": {"a": {"type": "no such type"}}}');
    const words = ["pack", folder, "-o", scratchFolder(), "--no-cache"];
    assert.match(run(...words).stderr, /sinew\.json:2: error: /);
    const failed = run(...words, "--json");
    const { errors, warnings } = JSON.parse(failed.stdout);
    assert.deepEqual(
      [failed.status, typeof errors[0], Array.isArray(warnings)],
      [1, "string", true],
    );
  });
});
