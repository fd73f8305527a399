import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { Sinew } from "sinew";
import { reload } from "sinew/full";
import { assertNear, error, first, PROJECT, scratchFolder, tool } from "./support.js";

interface Edit {
  /** Of the walk, in m/s. */
  readonly speed?: number;
  readonly scale?: number;
  readonly body?: string;
  readonly actors?: number;
  readonly level?: string;
}

/** A project that an artist edits while the game runs. */
async function start() {
  const folder = scratchFolder();
  const [art, packed] = [join(folder, "art"), join(folder, "packed")];
  mkdirSync(art);
  copyFileSync(`${PROJECT}/leg.gltf`, join(art, "leg.gltf"));
  const bvh = "HIERARCHY ROOT a { OFFSET 0 0 0 CHANNELS 1 Xposition }\nMOTION\nFrames: 2\n";
  writeFileSync(join(art, "dot.bvh"), `${bvh}Frame Time: 1\n0\n1\n`);

  const pack = ({ speed = 1, scale = 2, body = "leg", actors = 1, level = "level" }: Edit) => {
    const walker = { character: "giant", controller: "walk" };
    const assets = {
      walk: {
        type: "animation",
        clip: "leg/bend",
        loop: true,
        root_motion: { velocity: [0, 0, speed] },
      },
      giant: {
        type: "character",
        skeleton: "leg/skeleton",
        meshes: ["leg/meshes/*"],
        joint_scales: { hip: scale },
      },
      extra: { type: "character", skeleton: `${body}/skeleton`, meshes: [] },
      race: { type: "scene", partition: level, actors: Array(actors).fill(walker) },
    };
    const partitions = { base: {}, [level]: { parent: "base" } };
    writeFileSync(
      join(art, "sinew.json"),
      JSON.stringify({ partitions, partition: "base", assets }),
    );
    tool("pack", art, "-o", packed, "--cache", join(folder, "cache"));
  };
  pack({});
  const network = { spoil: (bytes: Uint8Array, _file: string) => bytes };
  const read = (file: string) => network.spoil(readFileSync(join(packed, file)), file);
  const sinew = await Sinew.open(read, { full: true });
  await sinew.load("level");
  return { sinew, pack, network };
}

describe("A reload", () => {
  test("lets actors play on with the new assets, and leaks nothing", async () => {
    const { sinew, pack } = await start();
    const stage = sinew.createStage("race");
    const alone = sinew.createBlueprint({ body: "giant", controller: "walk" }).createActor();
    const pose = sinew.createPose(sinew.character("giant"));
    const palette = sinew.createPalette(sinew.mesh("leg/meshes/skin"), pose.skeleton);
    const actors = [first(stage.actors), alone];
    const knee = () => pose.model.position(pose.skeleton.indexOf("knee"));
    sinew.update(actors, 0.5);
    assertNear(knee(), [2, 1, 0]);
    assert.deepEqual(await reload(sinew), []);

    pack({ speed: 4, scale: 3 });
    assert.deepEqual(await reload(sinew), []);
    sinew.update(actors, 0.25);
    for (const actor of actors) {
      assertNear([...actor.placement.position, actor.progress("walk").time], [0, 0, 1.5, 0.75]);
    }
    assertNear(knee(), [3, 1, 0]);
    assertNear(palette.update(pose).matrices.get(0).subarray(0, 3), [3, 0, 0]);

    const { used } = sinew.memory;
    pack({});
    assert.deepEqual(await Promise.all([reload(sinew), reload(sinew)]), [[], []]);
    assert.equal(sinew.memory.used, used);
    sinew.unload("level");
    await sinew.load("level");
    stage.update(1);
    assertNear(first(stage.actors).placement.position, [0, 0, 2.5]);
  });

  test("disposes what was made for other joints or another cast", async () => {
    const { sinew, pack } = await start();
    const extra = sinew.character("extra");
    const kept = sinew.createPose(sinew.character("giant"));
    const blueprint = sinew.createBlueprint({ body: "extra" });
    const actor = blueprint.createActor();
    const ending = [
      blueprint,
      sinew.createStage("race"),
      sinew.createPose(extra),
      sinew.createPalette(sinew.mesh("leg/meshes/skin"), extra.skeleton),
    ];
    assert.equal(extra.skeleton.joints.length, 3);

    pack({ body: "dot", actors: 2 });
    const ended = await reload(sinew);
    assert.deepEqual(
      ended.map((thing) => ending.indexOf(thing)),
      [0, 1, 2, 3],
    );
    assert.deepEqual([kept.disposed, extra.skeleton.joints.length], [false, 1]);
    assert.throws(() => actor.update(1), error("disposed"));
    assert.equal(sinew.createStage("race").actors.length, 2);
  });

  test("that fails leaves the old build, and may be tried again", async () => {
    const { sinew, pack, network } = await start();
    const stage = sinew.createStage("race");
    const speed = () => {
      stage.update(1);
      return first(stage.actors).rootMotion.translation[2];
    };
    speed();
    const { used } = sinew.memory;

    pack({ speed: 4, level: "other" });
    await assert.rejects(reload(sinew), error("failed-precondition", /Unload it first/));
    pack({ speed: 4 });
    let spoilt = "";
    for (const spoil of [
      (bytes: Uint8Array) => bytes.subarray(1),
      (bytes: Uint8Array) => bytes.fill(7, bytes.length - 9),
    ]) {
      // The child's file, which is the smaller and comes last.
      network.spoil = (bytes, file) => {
        if (file === "index.sinew" || bytes.length > 2 * (sinew.partitions[1]?.size ?? 0))
          return bytes;
        spoilt = file;
        return spoil(bytes);
      };
      await assert.rejects(reload(sinew), (thrown) =>
        error("corrupt", RegExp(`file is ${spoilt}`))(thrown),
      );
    }
    assertNear([speed(), sinew.memory.used], [1, used]);

    network.spoil = (bytes) => bytes;
    await reload(sinew);
    assertNear([speed()], [4]);
  });
});
