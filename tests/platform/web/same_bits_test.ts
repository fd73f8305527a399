import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { describe, test } from "node:test";
import { hash } from "sinew";
import { open, PACKED, scratchFolder, tool } from "./support.js";

// JSON has no need to keep the sign of a zero.
const floats = (values: Iterable<number>) => Float32Array.from(values, (value) => value + 0);

interface Played {
  position: number[];
  rotation: number[];
  events: string[];
  model: number[][];
}

const SCRIPT = [
  { frame: 5, controls: { "key.KeyW": 1 } },
  { frame: 70, controls: { "key.KeyW": 0, "key.Space": 1 } },
];

for (const simd of [true, false]) {
  describe(`${simd ? "With" : "Without"} SIMD, the same bits as the native tool`, () => {
    for (const full of [false, true]) {
      const build = full ? "the full runtime" : "the playback runtime";

      test(`come from sampling in ${build}`, async () => {
        using sinew = await open("base", { simd, full });
        const times = [0, 0.013, 0.25, 0.6999, 5];
        const { joints, frames } = tool<{ joints: string[]; frames: { model: number[][] }[] }>(
          ...["sample", PACKED, "--animation", "figure/run", "--time", times.join()],
        );
        const pose = sinew.createPose(sinew.skeleton("figure/skeleton"));
        assert.deepEqual(
          pose.skeleton.joints.map(({ name }) => name),
          joints.map(hash),
        );
        assert.deepEqual(
          times.map((time) => floats(pose.sample(sinew.clip("figure/run"), time).model.array)),
          frames.map(({ model }) => floats(model.flat())),
        );
      });

      test(`come from a scene in ${build}`, async () => {
        const [partition, scene] = full ? ["hills", "hike"] : ["arena", "duel"];
        using sinew = await open(partition, { simd, full });
        const script = `${scratchFolder()}/inputs.json`;
        writeFileSync(script, JSON.stringify(SCRIPT));
        const { frames } = tool<{ frames: { actors: Played[] }[] }>(
          ...["play", PACKED, "--scene", scene, "--frames", "100", "--inputs", script],
        );
        assert.equal(frames.length, 100);
        const stage = sinew.createStage(scene);
        const input = {};
        for (const [i, { actors }] of frames.entries()) {
          Object.assign(input, SCRIPT.find(({ frame }) => frame === i)?.controls);
          stage.update(1 / 60, input);
          assert.deepEqual(
            stage.actors.map(({ placement, events, model }) => [
              placement.position.map((value) => value + 0),
              floats(placement.rotation),
              events.map(({ name }) => name),
              floats(model.array),
            ]),
            actors.map(({ position, rotation, events, model }) => [
              position.map((value) => value + 0),
              floats(rotation),
              events.map(hash),
              floats(model.flat()),
            ]),
          );
        }
      });
    }
  });
}
