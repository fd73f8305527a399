// The jobs of "sinew/full" on clips, blends and vertices. The figure walks at 1.2 m/s, with a step
// every half second, and runs with one every 0.35 s. full_test.ts describes the leg's vertices, whose
// normals are all +X. The third has a quarter of its weight on the knee.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { hash } from "sinew";
import {
  appendMotion,
  findBlendWeights,
  getClipEvents,
  getSyncPoints,
  hasRootMotion,
  inertialize,
  morph,
  motionBetween,
  moved,
  play,
  skin,
  sync,
  warpStep,
} from "sinew/full";
import { assertNear, error, open } from "./support.js";

const sinew = await open("arena", { full: true });
const [walk, run, wave] = [
  sinew.clip("figure/walk"),
  sinew.clip("figure/run"),
  sinew.clip("figure/wave"),
];
const leg = sinew.skeleton("leg/skeleton");
const mesh = sinew.mesh("leg/meshes/skin");

describe("With no actor, sinew/full", () => {
  test("tells what a clip holds", () => {
    assert.deepEqual(getClipEvents(walk), [
      { name: hash("step"), time: 0, duration: 0, payload: "left" },
      { name: hash("step"), time: 0.5, duration: 0, payload: "right" },
    ]);
    assert.deepEqual(getClipEvents(wave), [
      { name: hash("grin"), time: 0.25, duration: 0.5, payload: 7 },
    ]);
    assert.deepEqual([getSyncPoints(walk), getSyncPoints(wave)], [[0, 0.5], []]);
    assert.deepEqual([walk, wave].map(hasRootMotion), [true, false]);
  });

  test("plays a loop, with its events and root motion", () => {
    const playhead = { time: 0.25 };
    const { events, rootMotion, sampleTime, hasEnded } = play(walk, playhead, 1.125);
    assert.deepEqual(
      events.map(({ time, payload }) => [time, payload]),
      [
        [0.25, hash("right")],
        [0.75, hash("left")],
      ],
    );
    assert.deepEqual([playhead.time, sampleTime, hasEnded], [1.375, 0.375, false]);
    assertNear(play(walk, playhead, -1).rootMotion.translation, [0, 0, -1.2]);
    assertNear(rootMotion.translation, [0, 0, 1.35], 0.02);
    const long = play(walk, { time: 0 }, 100);
    assert.deepEqual([long.events.length, long.lostEvents], [128, 72]);
  });

  test("stops a clamped clip at its end", () => {
    const playhead = { time: 0 };
    const { sampleTime, hasEnded } = play(walk, playhead, 5, "clamp");
    assert.deepEqual([sampleTime, hasEnded], [1, true]);
    assert.deepEqual(play(walk, playhead, 5, "clamp").events, []);
  });

  test("keeps a run in step with a walk", () => {
    const phase = { segment: 0, fraction: 0 };
    const clips = [{ clip: walk }, { clip: run, weight: 0 }];
    const times = (seconds: number, restarts = false) =>
      sync(clips, phase, seconds, { restarts }).flatMap(({ time, sampleTime }) => [
        time,
        sampleTime,
      ]);
    assertNear(times(0.25), [0.25, 0.25, 0.175, 0.175]);
    assertNear(times(1), [1.25, 0.25, 0.875, 0.175]);
    assertNear([phase.segment, phase.fraction], [2, 0.5]);
    assertNear(times(0, true), [0, 0, 0, 0]);
  });

  test("adds up root motion, and warps a step of it", () => {
    // A metre forward, a turn to face +X, and two metres more.
    const turn = { translation: [0, 0, 1], yaw: Math.PI / 2 } as const;
    const sum = appendMotion(sinew, turn, { translation: [0, 0, 2], yaw: 0 });
    assertNear([...sum.translation, sum.yaw], [2, 0, 1, Math.PI / 2]);
    const start = { position: [10, 0, 0], rotation: [0, 0, 0, 1] } as const;
    const end = moved(sinew, start, sum);
    assertNear([...end.position, ...end.rotation], [12, 0, 1, 0, Math.SQRT1_2, 0, Math.SQRT1_2]);
    const back = motionBetween(sinew, end, start);
    assertNear([...back.translation, back.yaw], [1, 0, -2, -Math.PI / 2]);

    // Half of the way takes half of the shift, and a quarter of the time a quarter of the turn.
    const step = warpStep(sinew, {
      step: { translation: [0, 0, 1], yaw: 0 },
      remaining: { translation: [0, 0, 2], yaw: 0 },
      target: { translation: [3, 0, 2], yaw: 1 },
      timeShare: 0.25,
    });
    assertNear([...step.translation, step.yaw], [1.5, 0, 1, 0.25]);
  });

  test("shares weights among points", () => {
    const points = [0, 120, 240].map((x) => [x, 0] as const);
    const line = findBlendWeights(sinew, { points, position: [30, 0], geometry: "line" });
    assertNear(line, [0.75, 0.25, 0]);
    const ring = { points, position: [300, 0], geometry: "wrapped" } as const;
    assertNear(findBlendWeights(sinew, ring), [0.5, 0, 0.5]);
    assertNear(findBlendWeights(sinew, { ...ring, period: 300 }), [1, 0, 0]);
  });

  test("carries the old motion on through a cut, where a mask lets it", () => {
    const at = (z: number) =>
      sinew
        .createPose(leg)
        .setTransform("hip", { translation: [0, 1, z] })
        .setTransform("knee", { translation: [1, 0, z] });
    // It was going at 10 m/s, so 0.02 s later it is 0.2 m on.
    const cut = { beforeLast: at(0.2), last: at(0.3), gap: 0.01, sinceLast: 0.02, duration: 100 };
    const shown = (options: Parameters<typeof inertialize>[1]) => {
      const pose = at(1);
      assertNear(pose.model.position(leg.indexOf("knee")), [1, 1, 2]);
      inertialize(pose, options);
      return pose.model.position(leg.indexOf("knee"));
    };
    assertNear(shown({ ...cut, sinceCut: 0.01 }), [1, 1, 0.5 + 0.5]);
    assertNear(shown({ ...cut, sinceCut: 0.01, mask: sinew.mask("thigh") }), [1, 1, 0.5 + 1]);
    assertNear(shown({ ...cut, sinceCut: 100 }), [1, 1, 2]);
  });

  test("morphs and skins vertices", () => {
    assertNear(morph(mesh, 0, [0.5]).positions, [0, 1, 0, 2, 1, 0, 1, 2, 1]);
    const pose = sinew.createPose(leg).sample(sinew.clip("leg/bend"), 1);
    const palette = sinew.createPalette(mesh, leg).update(pose).matrices.array.slice();
    const skinned = skin(mesh, 0, { palette, morphWeights: [1] });
    assertNear(skinned.positions, [0, 1, 0, 1, 2, 0, 0.75, 1.75, 2], 0.004);
    assertNear(skinned.normals ?? [], [1, 0, 0, 0, 1, 0, 0.75, 0.25, 0], 0.004);
    assertNear(skinned.tangents?.subarray(4, 8) ?? [], [-1, 0, 0, -1], 0.004);

    const { used } = sinew.memory;
    assert.equal(skin(mesh, 0, { palette, normalMode: "unit" }, skinned), skinned);
    assertNear(skinned.positions.subarray(6), [0.75, 1.75, 0], 0.004);
    assertNear(
      skinned.normals?.subarray(6) ?? [],
      [3 / Math.sqrt(10), 1 / Math.sqrt(10), 0],
      0.004,
    );
    const { positions } = skin(mesh, 0, { palette }, { positions: new Float32Array(9) });
    assert.deepEqual([positions, sinew.memory.used], [skinned.positions, used]);
  });

  test("skins with one instance of a palette, where that lies", () => {
    const pose = sinew.createPose(leg).setTransform("hip", { translation: [0, 1, 5] });
    const palette = sinew.createPalette(mesh, leg, 2).update(pose, 1).matrices.array.subarray(32);
    assertNear(skin(mesh, 0, { palette }).positions, [0, 1, 5, 2, 1, 5, 1, 2, 5]);
  });

  test("throws at mistakes, and says what they are", () => {
    const phase = { segment: 0, fraction: 0 };
    const palette = new Float32Array(32);
    const last = sinew.createPose(leg);
    const other = sinew.createPose(sinew.skeleton("figure/skeleton"));
    const cut = { beforeLast: last, last, gap: 0, sinceLast: 0, sinceCut: 0, duration: 1 };
    const spot = { points: [[0, 0]], position: [0, 0] } as const;
    const cases: [() => unknown, ...Parameters<typeof error>][] = [
      [() => play(walk, {} as never, 1), "invalid-argument", /not a time/],
      [() => play(walk, { time: 0 }, 1, "twice" as never), "invalid-argument", /not twice/],
      [() => sync([], phase, 1), "invalid-argument", /no clip/],
      [() => sync(Array(65).fill({ clip: walk }), phase, 1), "invalid-argument"],
      [() => sync([{ clip: walk }], { ...phase, segment: 0.5 }, 1), "invalid-argument", /whole/],
      [() => findBlendWeights(sinew, { ...spot, points: [] }), "invalid-argument"],
      [() => findBlendWeights(sinew, { ...spot, period: 0 }), "invalid-argument", /period/],
      [() => inertialize(last, { ...cut, gap: -1 }), "invalid-argument", /negative/],
      [() => inertialize(other, cut), "mismatch"],
      [() => morph(mesh, 1, [0]), "invalid-argument", /part's index/],
      [() => morph(mesh, 0, [0, 0]), "invalid-argument", /weights must have 1/],
      [() => skin(mesh, 0, {} as never), "invalid-argument", /palette must have 32/],
      [() => skin(mesh, 0, { palette }, { positions: palette }), "invalid-argument", /have 9/],
    ];
    for (const [mistake, ...expected] of cases)
      assert.throws(mistake, error(...expected), `${mistake}`);
  });
});
