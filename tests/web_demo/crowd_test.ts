// The page Crowd is fair only if its two crowds do the same work.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { Sinew } from "sinew";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { CLIPS, MEMBERS } from "../../web_demo/gallery/crowd/formation.js";
import { MixerCrowd } from "../../web_demo/gallery/crowd/mixer_crowd.js";
import { SinewCrowd } from "../../web_demo/gallery/crowd/sinew_crowd.js";
import { ABOVE_SITE } from "./browser.js";

const FOLDER = join(ABOVE_SITE, "site/crowd");

async function open(): Promise<Sinew> {
  const sinew = await Sinew.open(join(FOLDER, "packed"), { full: true });
  await sinew.load();
  return sinew;
}

describe("the crowd", () => {
  test("has the skinning matrices that AnimationMixer gives, but for its root motion", async () => {
    const actors = new SinewCrowd(await open());
    const file = new Uint8Array(readFileSync(join(FOLDER, "figure.glb"))).buffer;
    const mixers = new MixerCrowd(await new GLTFLoader().parseAsync(file, ""));
    for (const crowd of [actors, mixers]) {
      for (const count of [300, 20, 200]) crowd.resize(count);
      for (let frame = 0; frame < 40; frame++) crowd.update(1 / 7);
    }
    assert.equal(mixers.models.length, 200);
    assert.deepEqual(new Set(MEMBERS.slice(0, 200).map(({ clip }) => clip)), new Set(CLIPS));
    const size = 16 * actors.palette.jointCount;
    for (const [member, { skeleton }] of mixers.models.entries()) {
      const ours = actors.palette.matrices.array.subarray(member * size, (member + 1) * size);
      const gaps = ours.map((number, i) => (skeleton.boneMatrices?.[i] ?? Number.NaN) - number);
      // The mixer leaves the travel along Z in the pose, where it moves all joints alike.
      const errors = gaps.map((gap, i) => Math.abs(gap - (i % 16 === 14 ? (gaps[14] ?? 0) : 0)));
      assert.ok(Math.max(...errors) < 0.01, `Member ${member} is off by ${Math.max(...errors)}`);
    }
  });

  test("travels as fast as its clips were made to", async () => {
    const actors = new SinewCrowd(await open());
    const speeds = CLIPS.map((clip) => Number(actors.speedOf(clip).toFixed(2)));
    assert.deepEqual(speeds, [1.2, 0, 3.5, 0]);
  });
});
