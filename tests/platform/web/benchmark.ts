// Times 1,000 characters in Sinew and in three.js's AnimationMixer, on the same clips:
//
//   ./bazelw run //tests/platform/web:benchmark -- [FILE.glb [CLIP...]]

import { rmSync } from "node:fs";
import { parse, resolve } from "node:path";
import { type Mesh, Sinew } from "sinew";
import { Rig } from "sinew/three";
import { AnimationMixer, type Object3D } from "three";
import { clone } from "three/addons/utils/SkeletonUtils.js";
import { first, loadGltf, PROJECT, packAndOpen, scratchFolder } from "./support.js";

const COUNT = 1000;
const STEP = 1 / 60;
// The clips don't loop, so each round starts them again, and is over before the shortest is.
const FRAMES = 10;
const ROUNDS = 12;

const [given, ...chosen] = process.argv.slice(2);
const file = given
  ? resolve(process.env.BUILD_WORKING_DIRECTORY ?? "", given)
  : `${PROJECT}/figure.glb`;
const stem = parse(file).name;
const gltf = await loadGltf(file);
const clips = gltf.animations.filter(({ name, duration }) =>
  chosen.length > 0 ? chosen.includes(name) : duration > 0.5,
);

const folder = scratchFolder();
const withSimd = await packAndOpen(file, folder);
const withoutSimd = await Sinew.open(`${folder}/packed`, { simd: false });
await withoutSimd.load();
rmSync(folder, { recursive: true });

const cast = Array.from({ length: COUNT }, (_, i) => {
  const clip = first(clips.slice(i % clips.length));
  const start = (i / COUNT) * (clip.duration - FRAMES * STEP);
  return { clip, path: `${stem}/${clip.name}`, start };
});

interface Contestant {
  rewind(): void;
  frame(): void;
}

function mixers(): Contestant {
  const all = cast.map(({ clip, start }) => {
    const root = clone(gltf.scene);
    const mixer = new AnimationMixer(root);
    return { root, mixer, start, action: mixer.clipAction(clip).play() };
  });
  return {
    rewind() {
      for (const { action, start } of all) action.time = start;
    },
    frame() {
      for (const { mixer, root } of all) {
        mixer.update(STEP);
        root.updateMatrixWorld();
      }
    },
  };
}

function actors(sinew: Sinew, model?: Object3D, mesh?: Mesh): Contestant {
  const blueprintOf = (controller: string) =>
    sinew.createBlueprint({ body: `${stem}/skeleton`, controller });
  const blueprints = clips.map(({ name }) => blueprintOf(`${stem}/${name}`));
  const all = cast.map(({ path, start }, i) => {
    const actor = first(blueprints.slice(i % clips.length)).createActor(i);
    return { actor, path, start, rig: model && new Rig(clone(model), actor.skeleton) };
  });
  const crowd = all.map(({ actor }) => actor);
  const palette = mesh && sinew.createPalette(mesh, first(crowd).skeleton, COUNT);
  return {
    rewind() {
      for (const { actor, path, start } of all) actor.setTime(path, start);
    },
    frame() {
      sinew.update(crowd, STEP);
      if (palette) crowd.forEach((actor, i) => void palette.update(actor, i));
      if (!model) return;
      for (const { actor, rig } of all) {
        rig?.update(actor);
        rig?.root.updateMatrixWorld();
      }
    },
  };
}

const largestSkin = withSimd
  .character(`${stem}/character`)
  .meshes.reduce((a, b) => (b.read().joints.length > a.read().joints.length ? b : a));

const rows = Object.entries({
  "AnimationMixer and updateMatrixWorld": mixers(),
  Sinew: actors(withSimd),
  "Sinew and a palette": actors(withSimd, undefined, largestSkin),
  "Sinew without SIMD": actors(withoutSimd),
  "Sinew, a Rig each and updateMatrixWorld": actors(withSimd, gltf.scene),
}).map(([name, contestant]) => ({ name, contestant, times: [] as number[] }));

// They take turns, and the clock is the CPU's, so that a busy machine treats all alike.
for (let round = 0; round < ROUNDS; round++) {
  for (const { contestant, times } of rows) {
    contestant.rewind();
    const start = process.cpuUsage();
    for (let frame = 0; frame < FRAMES; frame++) contestant.frame();
    const { user, system } = process.cpuUsage(start);
    times.push((user + system) / 1000 / FRAMES);
  }
}

const median = (times: number[]) => first(times.sort((a, b) => a - b).slice(ROUNDS / 2));
const joints = withSimd.skeleton(`${stem}/skeleton`).joints.length;
console.log(`${COUNT} of ${stem}, with ${joints} joints, playing ${clips.length} clips`);
for (const { name, times } of rows) {
  const ratio = median(first(rows).times) / median(times);
  console.log(
    `${name.padEnd(40)}${median(times).toFixed(2).padStart(7)} ms${ratio.toFixed(1).padStart(7)}x`,
  );
}
