// The figure walks at 1.2 m/s. The leg's vertices are (0 1 0) on the hip, (2 1 0) on the knee and
// (1 2 0) on both, which the morph target moves by 2 along Z.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { type Actor, type BlueprintOptions, hash, type Sinew } from "sinew";
import {
  aim,
  attach,
  bind,
  detach,
  fullBodyIk,
  getBodies,
  getBounds,
  getChannelSet,
  getChannels,
  getChannelsHash,
  getGroup,
  getJointBounds,
  getMemoryNeeded,
  getMeshes,
  getParameters,
  getUserChannel,
  isPoseDue,
  listAssets,
  makePalette,
  playing,
  predict,
  sampleJoint,
  sampleUserChannel,
  setBodies,
  setJointScale,
  showMesh,
  toModel,
  twoBoneIk,
  warp,
} from "sinew/full";
import { assertNear, error, first, jointOf, open, PACKED, tool } from "./support.js";

const openFull = (partition = "hills") => open(partition, { full: true });

function actorOf(sinew: Sinew, options: Partial<BlueprintOptions> = {}): Actor {
  const actor = sinew.createBlueprint({ body: "leg/character", ...options }).createActor();
  actor.update(0);
  return actor;
}

const WALKER = { body: "figure/character", controller: "figure/walk" };
const ARM = { start: "upperarm.r", middle: "lowerarm.r", end: "hand.r" };

describe("sinew/full", () => {
  test("predicts root motion, and warps it onto a target", async () => {
    const actor = actorOf(await openFull(), WALKER);
    assertNear(predict(actor, 2).translation, [0, 0, 2.4]);
    const rotation = [0, Math.SQRT1_2, 0, Math.SQRT1_2] as const;
    warp(actor, { position: [1, 0, 2], rotation }, 1);
    for (let i = 0; i < 4; i++) actor.update(0.25);
    assertNear([...actor.placement.position, ...actor.placement.rotation], [1, 0, 2, ...rotation]);
  });

  test("samples a joint within the last step", async () => {
    const actor = actorOf(await openFull(), { controller: "leg/bend", sweeps: true });
    actor.place({ position: [5, 0, 0] });
    actor.update(1);
    const knee = sampleJoint(actor, "knee", 0.5);
    // The packer keeps a point 30 mm from the joint within 0.1 mm.
    assertNear(knee.subarray(0, 3), [Math.SQRT1_2, Math.SQRT1_2, 0], 0.1 / 30);
    assertNear(knee.subarray(12), [6, 1, 0, 1]);
  });

  test("tells what a slot plays, and a blueprint takes the game's parameters", async () => {
    const options = { body: "figure/skeleton", controller: "hero", parameters: ["mood"] };
    const actor = actorOf(await openFull(), options);
    assert.equal(playing(actor, "hero"), undefined);
    for (const clip of ["figure/run", "figure/idle", "move"]) {
      actor.play("hero", clip);
      assert.equal(playing(actor, "hero"), hash(clip));
    }
    actor.set("mood", 3);
    assert.equal(actor.get("mood"), 3);
  });

  test("reads a user channel of a clip and of an actor", async () => {
    const sinew = await openFull();
    assertNear(sampleUserChannel(sinew.clip("kick"), "grip", 0.25), [0.25, 12.5, 0, 0]);
    const actor = actorOf(sinew, { controller: "kick" });
    actor.update(0.5);
    assertNear(getUserChannel(actor, "grip"), [0.5, 15, 0, 0]);
  });

  test("hands a ragdoll's bodies to the game and back", async () => {
    const actor = actorOf(await openFull(), { transformations: ["doll"] });
    const standing = getBodies(actor, "doll");
    assertNear(
      standing.flatMap(({ position }) => position),
      [0, 1, 0, 1, 1, 0],
    );
    const pushed = standing.map(({ position: [x, y], rotation }) => ({
      position: [x, y, 1] as const,
      rotation,
    }));
    setBodies(actor, "doll", pushed);
    actor.update(0.5);
    assertNear(jointOf(actor, "knee"), [1, 1, 1]);
    const { velocity, angularVelocity } = first(getBodies(actor, "doll"));
    assertNear([...velocity, ...angularVelocity], [0, 0, 2, 0, 0, 0]);
  });

  test("attaches, hides and bounds meshes", async () => {
    const sinew = await openFull();
    const actor = actorOf(sinew, { attachmentCapacity: 1 });
    const corners = () => Object.values(getBounds(actor)).flat();
    assertNear(corners(), [0, 1, 0, 2, 2, 2]);
    showMesh(actor, "skin", false);
    assertNear(corners(), [0, 0, 0, 1, 1, 0]);

    attach(actor, "leg/meshes/skin", "knee", { translation: [0, 0, 5] });
    assert.deepEqual(
      getMeshes(actor).map(({ mesh, isVisible }) => [mesh?.name, isVisible]),
      [
        [hash("skin"), false],
        [hash("skin"), true],
      ],
    );
    const palette = makePalette(actor, 1);
    assertNear(palette.subarray(0, 16), [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 1, 1, 5, 1]);
    assert.equal(makePalette(actor, 0, palette), palette);
    assertNear(palette.subarray(12, 15), [0, 0, 0]);
    assert.throws(() => attach(actor, "leg/meshes/skin"), error("failed-precondition"));
    detach(actor, "leg/meshes/skin");
    assert.equal(getMeshes(actor).length, 1);

    setJointScale(actor, "hip", [3, 1, 1]);
    actor.update(0);
    assertNear(jointOf(actor, "knee"), [3, 1, 0]);

    const { mesh } = first(getMeshes(actor));
    sinew.unload("base");
    assert.throws(() => mesh?.read(), error("not-found"));
    assert.throws(() => getBounds(actor), error("not-found"));
  });

  test("bends a limb onto a target, and the pose keeps it", async () => {
    const sinew = await openFull();
    const skeleton = sinew.skeleton("figure/skeleton");
    const pose = sinew.createPose(skeleton).sample(sinew.clip("figure/idle"), 0);
    assert.equal(twoBoneIk(pose, { ...ARM, target: [-0.25, 1.25, 0.25], pole: [0, -1, 0] }), true);
    assertNear(jointOf(pose, "hand.r"), [-0.25, 1.25, 0.25]);
    assertNear(jointOf(sinew.createPose(skeleton).copy(pose), "hand.r"), [-0.25, 1.25, 0.25]);
    assert.equal(twoBoneIk(pose, { ...ARM, target: [-9, 0, 0] }), false);
  });

  test("aims a joint of a character that is scaled", async () => {
    const sinew = await openFull();
    const pose = sinew.createPose(sinew.character("giant"));
    assert.equal(aim(pose, { joint: "hip", forward: [1, 0, 0], target: [0, 1, 7] }), true);
    assertNear(jointOf(pose, "knee"), [0, 1, 2]);
  });

  test("solves full-body IK as far as the limits allow", async () => {
    const sinew = await openFull();
    const pose = sinew.createPose(sinew.skeleton("leg/skeleton"));
    const hip = { joint: "hip", bone: [1, 0, 0], hinge: [0, 0, 1] } as const;
    const effectors = [{ joint: "knee", target: [0, 2, 0] }] as const;
    const reach = (most: number) =>
      fullBodyIk(pose.reset(), { joints: [{ ...hip, bend: [0, most] }], effectors });
    assertNear([reach(2), ...jointOf(pose, "knee")], [0, 0, 2, 0], 0.005);
    // It stops 60 degrees short, which is a chord of 1 m.
    assertNear([reach(Math.PI / 6), ...jointOf(pose, "knee")], [1, Math.sqrt(0.75), 1.5, 0], 0.005);
  });

  test("lists what is loaded, and once an asset that two partitions hold", async () => {
    const sinew = await openFull("yard");
    await sinew.load("arena");
    await sinew.load("hills");
    const { assets } = tool<{ assets: { path: string; type: string }[] }>("inspect", PACKED);
    const packed = (...types: string[]) =>
      assets
        .filter(({ type }) => types.includes(type))
        .map(({ path }) => hash(path))
        .sort();
    const kinds = [
      "animation",
      "channels",
      "character",
      "group",
      "mask",
      "mesh",
      "retargeter",
      "skeleton",
      "texture",
    ] as const;
    for (const type of kinds) assert.deepEqual(listAssets(sinew, type).sort(), packed(type), type);
    const controllers = packed("animation", "blend_array", "state_machine", "slot");
    assert.deepEqual(listAssets(sinew, "controller").sort(), controllers);
    const transformations = ["plant_feet", "reach", "watch", "limp_arm", "doll"];
    assert.deepEqual(listAssets(sinew, "transformation").sort(), transformations.map(hash).sort());
    assert.deepEqual(listAssets(sinew, "data"), []);
    assert.deepEqual(getGroup(sinew, "drills"), [hash("figure/turn")]);
  });

  test("tells a skeleton's channels, and the bounds of a mesh's joints", async () => {
    const sinew = await openFull();
    const channels = getChannels(sinew.skeleton("leg/skeleton"));
    assert.deepEqual(channels.at(-1), { name: hash("skin/0"), type: "weight" });
    assert.ok(channels.some(({ name, type }) => name === hash("knee") && /rotation/.test(type)));
    const boxes = getJointBounds(sinew.mesh("leg/meshes/skin"));
    assertNear(
      boxes.flatMap(({ min, max }) => [...min, ...max]),
      [0, 1, 0, 1, 2, 2, 1, 1, 0, 2, 2, 2],
    );
  });

  test("tells which assets share their channels", async () => {
    const sinew = await openFull();
    const leg = sinew.skeleton("leg/skeleton");
    assert.deepEqual(getChannelSet(sinew, "leg/channels"), getChannels(leg));
    assert.throws(() => getChannelSet(sinew, "leg/skeleton"), error("not-found"));
    const others = [sinew.clip("leg/bend"), sinew.mask("shin"), sinew.clip("figure/walk")];
    assert.deepEqual(
      others.map((asset) => getChannelsHash(asset) === getChannelsHash(leg)),
      [true, true, false],
    );
  });

  test("tells the memory that a partition needs, before it is loaded", async () => {
    const sinew = await open("base", { full: true });
    const needed = getMemoryNeeded(sinew, "arena");
    await sinew.load("arena");
    const { used } = sinew.memory;
    sinew.unload("arena");
    // The heap adds a header, and rounds up.
    const overhead = used - sinew.memory.used - needed;
    assert.ok(overhead >= 0 && overhead <= 128, `${overhead}`);
    assert.throws(() => getMemoryNeeded(sinew, "cellar"), error("not-found", /'cellar'/));
  });

  test("binds a blueprint anew, and its actors stay where they are", async () => {
    const sinew = await openFull();
    const blueprint = sinew.createBlueprint({ body: "figure/character" });
    const actor = blueprint.createActor();
    actor.place({ position: [5, 0, 0] });
    assert.deepEqual(getParameters(blueprint), []);
    bind(blueprint, { controller: "move" });
    assert.throws(() => bind(blueprint, { controller: "leg/bend" }), error("mismatch"));
    assert.deepEqual(getParameters(blueprint), [hash("speed")]);
    actor.set("speed", 1.2);
    actor.update(1);
    assertNear(actor.placement.position, [5, 0, 1.2]);
  });

  test("tells when a pose is due, and makes the model of any", async () => {
    const sinew = await openFull();
    const actor = actorOf(sinew);
    actor.setDetail(0, 3);
    let due = 0;
    for (let i = 0; i < 9; i++) {
      actor.advance(0.1);
      if (isPoseDue(actor)) due++;
    }
    assert.equal(due, 3);
    toModel(
      actor,
      sinew.createPose(actor.skeleton).setTransform("hip", { translation: [0, 4, 0] }),
    );
    assertNear(jointOf(actor, "knee"), [1, 4, 0]);
  });

  test("throws at mistakes, and says what they are", async () => {
    const sinew = await openFull();
    const actor = actorOf(sinew, { transformations: ["doll"] });
    const pose = sinew.createPose(actor.skeleton);
    const small = actorOf(await open());
    const target = [0, 0, 0] as const;
    const cases: [() => unknown, ...Parameters<typeof error>][] = [
      [() => getBounds(small), "unsupported", /\{full: true\}/],
      [() => getBounds(pose as never), "invalid-argument", /Expected Actor/],
      [() => getBounds(undefined as never), "invalid-argument", /Expected Actor/],
      [() => listAssets(sinew, "clip" as never), "invalid-argument", /list 'clip'/],
      [() => getGroup(sinew, "drills"), "not-found", /group 'drills'/],
      [() => bind(actor as never, {}), "invalid-argument", /Expected Blueprint/],
      [() => getBodies(actor, "dull"), "not-found", /'dull'/],
      [() => setBodies(actor, "doll", []), "invalid-argument", /number of bodies/],
      [() => attach(actor, "leg/meshes/skin", "tail"), "not-found"],
      [() => makePalette(actor, 1), "invalid-argument", /index/],
      [() => makePalette(actor, 0, new Float32Array(16)), "invalid-argument", /32 numbers/],
      [() => sampleUserChannel(sinew.clip("kick"), "grin", 0), "not-found", /'grin'/],
      [() => twoBoneIk(pose, { ...ARM, target }), "not-found", /no joint 'upperarm.r'/],
      [() => aim(pose, { joint: "hip", target: [Number.NaN, 0, 0] }), "invalid-argument"],
      [
        () => fullBodyIk(pose, { joints: Array(129).fill({ joint: "hip" }), effectors: [] }),
        "invalid-argument",
      ],
    ];
    for (const [mistake, ...expected] of cases)
      assert.throws(mistake, error(...expected), `${mistake}`);
  });
});
