// The jobs of "sinew/full" that correct a pose. support.ts describes the leg. At rest the figure
// stands on the floor and faces +Z, and none of its joints is turned.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import type { Pose } from "sinew";
import {
  attitude,
  type FullBodyIkOptions,
  fullBodyIk,
  getRetargeter,
  JobState,
  placeRagdollBody,
  plantFeet,
  ragdoll,
  retarget,
  type SpringCollider,
  spring,
  trackHead,
} from "sinew/full";
import { assertNear, error, jointOf, open } from "./support.js";

const sinew = await open("hills", { full: true });
const poseOf = (body: string) => sinew.createPose(sinew.skeleton(`${body}/skeleton`));
const QUARTER_TURN = [0, 0, Math.SQRT1_2, Math.SQRT1_2] as const;
const LEGS = ["l", "r"].map((side) => ({
  hip: `upperleg.${side}`,
  knee: `lowerleg.${side}`,
  ankle: `foot.${side}`,
}));
const CHAIN = { joints: ["hip", "knee"], step: 0.25 };

function shiftOf(pose: Pose, joint: string): number[] {
  using rest = sinew.createPose(pose.skeleton);
  const before = jointOf(rest, joint);
  return jointOf(pose, joint).map((x, i) => x - (before[i] as number));
}

describe("On a pose, sinew/full", () => {
  test("plants each foot on its own ground, and holds it there", () => {
    const pose = poseOf("figure");
    const grounds = [{ point: [0, 0.1, 0] as const }, undefined];
    const feet = { legs: LEGS, pelvis: "hips", grounds, state: new JobState(), step: 0.1 };
    for (let i = 0; i < 20; i++) plantFeet(pose.reset(), feet);
    assertNear([...shiftOf(pose, "foot.l"), ...shiftOf(pose, "foot.r")], [0, 0.1, 0, 0, 0, 0]);

    const onward = { ...feet, moved: { translation: [0, 0, -0.05] as const } };
    assert.deepEqual(plantFeet(pose.reset(), onward), ["heel", "heel"]);
    assertNear(shiftOf(pose, "foot.l"), [0, 0.1, -0.05]);

    feet.state.reset();
    assert.deepEqual(plantFeet(pose.reset(), { ...onward, maxSlip: 0 }), ["none", "none"]);
    assertNear(shiftOf(pose, "foot.r"), [0, 0, 0]);
  });

  test("turns a head as far as its limit, by the joints' shares", () => {
    const pose = poseOf("figure");
    const ahead = (joint: string) => pose.model.get(pose.skeleton.indexOf(joint)).subarray(8, 11);
    const target = [1000, jointOf(pose, "head")[1], 0] as const;
    const gaze = trackHead(pose, { joints: ["neck", "head"], shares: [1, 3], target, maxYaw: 0.8 });
    assertNear(ahead("neck"), [Math.sin(0.2), 0, Math.cos(0.2)]);
    assertNear(ahead("head"), [Math.sin(0.8), 0, Math.cos(0.8)]);
    assertNear([...gaze.direction, gaze.attention], [...ahead("head"), 1]);
  });

  test("makes 96% of a head's turn in the smoothing time", () => {
    const pose = poseOf("figure");
    const [, y] = jointOf(pose, "head");
    const head = { joints: ["head"], state: new JobState(), step: 0.3 };
    trackHead(pose, { ...head, target: [0, y, 1000] });
    const [x, , z] = trackHead(pose.reset(), { ...head, target: [1000, y, 1000] }).direction;
    assertNear([Math.atan2(x, z) / (Math.PI / 4)], [0.96], 0.005);
  });

  test("lets a spring fall until it meets a collider or its limit", () => {
    const pose = poseOf("leg");
    const fall = (colliders: SpringCollider[], maxAngle = Math.PI) => {
      const limp = { ...CHAIN, stiffness: 0, damping: 1, gravity: [0, -5, 0] as const, maxAngle };
      const state = new JobState();
      for (let i = 0; i < 40; i++) spring(pose.reset(), { ...limp, colliders, state });
      return jointOf(pose, "knee");
    };
    assertNear(fall([], Math.PI / 6), [Math.sqrt(0.75), 0.5, 0]);
    assertNear(fall([{ shape: "plane", point: [0, 0.4, 0], normal: [0, 1, 0] }]), [0.8, 0.4, 0]);
    // (0.8, 0.4) is 1 from the hip, and 0.5 from (0.8, -0.1).
    assertNear(fall([{ shape: "sphere", point: [0.8, -0.1, 0], radius: 0.5 }]), [0.8, 0.4, 0]);
    const ends = { point: [0.8, -0.1, -1], end: [0.8, -0.1, 1] } as const;
    assertNear(fall([{ shape: "capsule", ...ends, radius: 0.5 }]), [0.8, 0.4, 0]);
  });

  test("rolls a job's state back, and takes no memory in a frame", () => {
    const pose = poseOf("leg");
    const state = new JobState();
    const swing = () => {
      spring(pose.reset(), { ...CHAIN, step: 0.05, gravity: [0, -9, 0], state });
      return jointOf(pose, "knee");
    };
    const start = [swing(), swing()];
    const { used } = sinew.memory;
    const saved = new JobState().copy(state);
    const onward = [swing(), swing()];
    assert.notDeepEqual(onward, start);
    state.copy(saved);
    assert.deepEqual([swing(), swing()], onward);
    state.reset();
    assert.deepEqual([swing(), swing()], start);
    assert.equal(sinew.memory.used, used);
  });

  test("moves full-body IK on from its state", () => {
    const pose = poseOf("leg");
    const joints = [{ joint: "hip", bone: [1, 0, 0], hinge: [0, 0, 1], bend: [-2, 2] }] as const;
    const reach = (y: number, more: Partial<FullBodyIkOptions>) => {
      const effectors = [{ joint: "knee", target: [-1, y, 0] }] as const;
      fullBodyIk(pose.reset(), { joints, effectors, ...more });
      return jointOf(pose, "knee");
    };
    // As the target passes behind the hip, the other limit becomes the nearer.
    const limit = (angle: number) => [Math.cos(angle), 1 + Math.sin(angle), 0];
    const since = { state: new JobState(), step: 0.001 };
    assertNear(reach(1.01, since), limit(2), 0.005);
    assertNear(reach(0.99, {}), limit(-2), 0.005);
    assertNear(reach(0.99, since), limit(2), 0.2);
  });

  test("crouches with the feet in place", () => {
    const pose = poseOf("figure");
    const posture = [{ joint: "hips", offset: [0, -0.2, 0] }] as const;
    const legs = LEGS.map((leg) => ({ ...leg, hinge: [1, 0, 0] as const }));
    attitude(pose, { posture, pelvis: "hips", legs, weight: 0.5 });
    assertNear([...shiftOf(pose, "head"), ...shiftOf(pose, "foot.r")], [0, -0.1, 0, 0, 0, 0]);
  });

  test("takes a posture of any length", () => {
    const pose = poseOf("leg");
    attitude(pose, { posture: Array(1000).fill({ joint: "hip", turn: [0, 0, Math.PI / 2000] }) });
    assertNear(jointOf(pose, "knee"), [0, 2, 0]);
  });

  test("follows a ragdoll's body, and finds where a pose has one", () => {
    const pose = poseOf("leg");
    const thigh = { joint: "hip", offset: { translation: [0.5, 0, 0] } } as const;
    assertNear(placeRagdollBody(pose, thigh).translation, [0.5, 1, 0]);
    const transform = { translation: [3, 3, 3], rotation: QUARTER_TURN } as const;
    ragdoll(pose, { bodies: [{ ...thigh, transform }] });
    assertNear([...jointOf(pose, "hip"), ...jointOf(pose, "knee")], [3, 2.5, 3, 3, 3.5, 3]);
    const { translation, rotation } = placeRagdollBody(pose, { joint: "knee" });
    assertNear([...translation, ...rotation], [3, 3.5, 3, ...QUARTER_TURN]);
  });

  test("retargets the joints that a retargeter maps", () => {
    const [source, pose] = [poseOf("leg"), poseOf("leg")];
    for (const joint of ["hip", "knee"]) source.setTransform(joint, { rotation: QUARTER_TURN });
    assertNear(jointOf(pose, "knee"), [1, 1, 0]);
    retarget(pose, source, getRetargeter(sinew, "stiff"));
    assertNear(
      [...jointOf(pose, "knee"), ...pose.transform("knee").rotation],
      [0, 2, 0, 0, 0, 0, 1],
    );
  });

  test("throws at mistakes, and leaves the pose alone", () => {
    const [leg, figure] = [poseOf("leg"), poseOf("figure")];
    const used = new JobState();
    spring(leg, { ...CHAIN, state: used });
    const before = [...leg.model.array, ...figure.model.array];
    const chain = { ...CHAIN, state: new JobState() };
    const feet = { legs: LEGS, state: new JobState(), step: 0 };
    const head = { joints: ["head"], target: [1, 1, 1] } as const;
    const stiff = getRetargeter(sinew, "stiff");
    const cases: [() => unknown, ...Parameters<typeof error>][] = [
      [() => plantFeet(figure, { ...feet, state: used }), "mismatch", /that of spring\(\)/],
      [() => spring(leg, { ...CHAIN, joints: ["hip"], state: used }), "mismatch", /other lengths/],
      [() => spring(leg, CHAIN as never), "invalid-argument", /Expected JobState/],
      [() => spring(leg, { ...chain, step: -1 }), "invalid-argument"],
      [() => spring(leg, { ...chain, maxAngle: 0 }), "invalid-argument", /maxAngle/],
      [
        () => spring(leg, { ...chain, colliders: [{ shape: "box" } as never] }),
        "invalid-argument",
        /one of sphere, capsule, plane, not box/,
      ],
      [() => plantFeet(figure, { ...feet, grounds: [undefined] }), "invalid-argument", /2 legs/],
      [() => plantFeet(leg, feet), "not-found", /no joint 'upperleg.l'/],
      [() => trackHead(figure, { ...head, shares: [1, 1] }), "invalid-argument", /shares/],
      [() => trackHead(figure, { ...head, maxYaw: 4 }), "invalid-argument"],
      [() => attitude(figure, { posture: [], legs: LEGS }), "invalid-argument", /pelvis/],
      [() => ragdoll(leg, { bodies: [{ joint: 9, transform: {} }] }), "invalid-argument", /index/],
      [() => retarget(leg, figure, stiff), "mismatch"],
      [() => retarget(leg, leg, stiff), "invalid-argument", /same memory/],
      [() => retarget(leg, leg, "stiff" as never), "invalid-argument", /Expected Retargeter/],
      [() => getRetargeter(sinew, "shin"), "not-found", /retargeter 'shin'/],
    ];
    for (const [mistake, ...expected] of cases)
      assert.throws(mistake, error(...expected), `${mistake}`);
    assert.deepEqual([...leg.model.array, ...figure.model.array], before);
  });
});
