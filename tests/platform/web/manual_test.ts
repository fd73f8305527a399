// docs/web.md quotes this file and three_test.ts.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { hash, Sinew, SinewError } from "sinew";
import { attach, JobState, reload, spring, twoBoneIk } from "sinew/full";
import { createObject, Rig } from "sinew/three";
import { Object3D, Scene } from "three";
import { assertNear, loadGltf, open, PACKED, PROJECT } from "./support.js";

const folder = PACKED;
const seconds = 0.75;

const linesOf = (text: string) => `\n${text.replace(/^\s+/gm, "")}`;

describe("The manual", () => {
  test("quotes only code that is compiled", () => {
    const source = linesOf(
      readFileSync("tests/platform/web/manual_test.ts", "utf8") +
        readFileSync("tests/platform/web/three_test.ts", "utf8"),
    );
    const blocks = [...readFileSync("docs/web.md", "utf8").matchAll(/^```(?:ts|js)\n(.*?)^```/gms)];
    assert.ok(blocks.length > 5);
    for (const [, code = ""] of blocks) assert.ok(source.includes(linesOf(code)), code);
  });

  test("plays a character in three.js", async () => {
    const scene = new Scene();
    const sinew = await Sinew.open(folder);
    await sinew.load("base");

    const blueprint = sinew.createBlueprint({ body: "figure/character", controller: "move" });
    const actor = blueprint.createActor();
    const model = await createObject(sinew.character("figure/character"));
    const rig = new Rig(model, actor.skeleton);
    scene.add(model);

    function frame(seconds: number) {
      actor.set("speed", 1.2);
      actor.update(seconds);
      rig.update(actor);
    }
    frame(1);
    assertNear(model.position, [0, 0, 1.2]);

    const footsteps: unknown[] = [];
    actor.update(seconds);
    for (const event of actor.events) {
      if (event.name === hash("step")) footsteps.push(event.payload === hash("left") ? "L" : "R");
    }
    assert.deepEqual(footsteps, ["L", "R"]);
  });

  test("reports a failed download", async () => {
    const index = readFileSync(`${PACKED}/index.sinew`);
    const sinew = await Sinew.open((file) => (file === "index.sinew" ? index : undefined));
    const shown: string[] = [];
    const showMessage = (text: string) => shown.push(text);
    try {
      await sinew.load("arena");
    } catch (error) {
      if (!(error instanceof SinewError)) throw error;
      showMessage(error.message);
    }
    assert.match(shown.join(), /^Could not read \w+\.partition: /);
  });

  test("blends poses", async () => {
    const sinew = await open();
    const skeleton = sinew.skeleton("figure/skeleton");
    using walk = sinew.createPose(skeleton);
    using pose = sinew.createPose(skeleton);
    walk.sample(sinew.clip("figure/walk"), 0.5);
    pose.sample(sinew.clip("figure/idle"), 2).blend([{ pose }, { pose: walk, weight: 3 }]);
    const [x, y, z] = pose.model.position(skeleton.indexOf("hips"));
    assertNear([x, y, z], [0, 0.98, 0], 0.08);
  });

  test("skins a crowd", async () => {
    const sinew = await open();
    const blueprint = sinew.createBlueprint({ body: "figure/character", controller: "move" });
    const uploads: number[] = [];
    const upload = (floats: Float32Array) => uploads.push(floats.length);
    const crowd = Array.from({ length: 1000 }, (_, seed) => blueprint.createActor(seed));
    const palette = sinew.createPalette(sinew.mesh("figure/meshes/body"), blueprint.skeleton, 1000);

    sinew.update(crowd, seconds);
    for (const [i, actor] of crowd.entries()) palette.update(actor, i);
    upload(palette.matrices.array);
    assert.deepEqual(uploads, [1000 * palette.jointCount * 16]);
  });

  test("drives a stage, over ground, and rolls it back", async () => {
    const window = new EventTarget() as Window;
    const heightAt = (x: number, z: number) => 0.01 * (x + z);
    const sinew = await Sinew.open(folder, { full: true });
    await sinew.load("hills");
    const stage = sinew.createStage("hike");

    const input: Record<string, number> = {};
    window.addEventListener("keydown", ({ code }) => (input[`key.${code}`] = 1));
    window.addEventListener("keyup", ({ code }) => (input[`key.${code}`] = 0));

    function frame(seconds: number) {
      stage.update(seconds, input);
      for (const actor of stage.actors) {
        const [x, , z] = actor.placement.position;
        actor.place({ position: [x, heightAt(x, z), z] });
        actor.answerGround((x, _y, z) => ({ height: heightAt(x, z) }));
      }
    }
    window.dispatchEvent(Object.assign(new Event("keydown"), { code: "KeyW" }));
    frame(1);
    assertNear([stage.actor("0").get("speed")], [2]);

    const snapshot = stage.save();
    stage.update(seconds, input);
    stage.restore(snapshot);
    assert.deepEqual(stage.save(), snapshot);
  });

  test("reaches, holds and reloads", async () => {
    const sinew = await open("base", { full: true });
    const blueprint = sinew.createBlueprint({ body: "figure/character", controller: "move" });
    const actor = blueprint.createActor();
    const pose = sinew.createPose(actor.skeleton);
    const target = [-0.25, 1.25, 0.25] as const;
    attach(actor, "leg/meshes/skin", "hand.r");
    actor.advance(seconds);
    actor.evaluate(pose);
    twoBoneIk(pose, { start: "upperarm.r", middle: "lowerarm.r", end: "hand.r", target });
    actor.correct(pose);
    assertNear(actor.model.position(actor.skeleton.indexOf("hand.r")), target);

    const restart = () => assert.fail("Nothing has changed.");
    const ended = await reload(sinew);
    if (ended.includes(blueprint)) restart();
  });

  test("swings a chain", async () => {
    const sinew = await open("base", { full: true });
    const pose = sinew.createPose(sinew.skeleton("leg/skeleton"));
    const clip = sinew.clip("leg/bend");
    const state = new JobState();

    function frame(time: number, step: number) {
      pose.sample(clip, time);
      spring(pose, { joints: ["hip", "knee"], stiffness: 0, gravity: [0, -9.81, 0], state, step });
    }
    for (let i = 0; i < 60; i++) frame(0, 0.25);
    assertNear(pose.model.position(pose.skeleton.indexOf("knee")), [0, 0, 0]);
  });

  test("drives a model from GLTFLoader", async () => {
    const sinew = await open();
    const gltf = await loadGltf(`${PROJECT}/figure.glb`);
    const sword = new Object3D();
    const rig = new Rig(gltf.scene, sinew.skeleton("figure/skeleton"));
    rig.joint("hand.r").add(sword);
    assert.equal(sword.parent?.name, "handr");
  });
});
