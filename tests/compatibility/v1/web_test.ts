// A game on the npm package. stored/project/sinew.json tells how its figures come about.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import type * as core from "sinew";
import { hash, Sinew, SinewError } from "sinew";
import * as full from "sinew/full";
import type * as adapter from "sinew/three";
import { createObject, Rig } from "sinew/three";
import { near, raisedHand, STORED } from "./support.js";

// biome-ignore format: a list.
export type EveryType = [
  core.Actor, core.ActorEvent, core.BlendLayer, core.Blueprint, core.BlueprintOptions, core.Character,
  core.Clip, core.ErrorCode, core.Ground, core.Input, core.Joint, core.LoadOptions, core.MachineState,
  core.Mask, core.Material, core.Matrices, core.Mesh, core.MeshData, core.MeshPart, core.MorphTarget,
  core.Name, core.OpenOptions, core.Palette, core.Partition, core.Placement, core.Pose, core.Posed,
  core.Progress, core.Quaternion, core.RootMotion, core.Skeleton, core.SlotOptions, core.Source,
  core.Stage, core.Transform, core.Vector3, full.ActorMesh, full.AimOptions, full.AngleRange,
  full.BodyMotion, full.Box, full.FullBodyIkOptions, full.IkEffector, full.IkJoint, full.Replaceable,
  full.TwoBoneIkOptions, full.Vector4, adapter.ObjectOptions, adapter.RigOptions,
  full.AssetType, full.AttitudeOptions, full.BlendWeightsOptions, full.Channel, full.ClipEvent,
  full.FootContact, full.FootPlantingOptions, full.Gaze, full.GroundPlane, full.HeadTrackingOptions,
  full.InertializeOptions, full.Leg, full.Phase, full.Playhead, full.PlayResult, full.PostureJoint,
  full.PostureLeg, full.RagdollBody, full.RagdollOptions, full.Retargeter, full.SinceLastRun,
  full.SkinningOptions, full.SpringCollider, full.SpringOptions, full.SyncedClip, full.SyncedTime,
  full.Vector2, full.Vertices, full.WarpStepOptions,
];

async function open(order = "little"): Promise<Sinew> {
  const sinew = await Sinew.open(`${STORED}/${order}`, { full: true });
  await sinew.load("town");
  await sinew.load("lab");
  return sinew;
}

function failsWith(code: core.ErrorCode, call: () => unknown): void {
  assert.throws(call, (error) => error instanceof SinewError && error.code === code);
}

test("The small runtime loads and unloads", async () => {
  const { signal } = new AbortController();
  const sinew = await Sinew.open((file) => readFile(`${STORED}/big/${file}`), {
    simd: false,
    signal,
    locateWasm: (file) => new URL(import.meta.resolve(`sinew/wasm/${file}`)),
  });
  await sinew.load("town", { signal });
  const town = sinew.partitions.find(({ name }) => name === hash("town"));
  assert.deepEqual(
    [town?.parent?.name, town?.size],
    [hash("base"), (await readFile(`${STORED}/big/${town?.file}`)).length],
  );
  assert.ok(!sinew.simd && sinew.isLoaded("base") && sinew.memory.used <= sinew.memory.reserved);
  assert.equal(new TextDecoder().decode(sinew.data("props/hint")), "Mind the gap.");
  const { duration, wrap, isAdditive } = sinew.clip(0x0123456789abcdefn);
  assert.deepEqual([duration, wrap, isAdditive], [1, "ping-pong", false]);
  sinew.unload("town");
  failsWith("not-found", () => sinew.data("props/hint"));
  sinew.dispose();
  assert.ok(sinew.disposed);
  failsWith("disposed", () => sinew.clip("walk"));
});

test("Poses sample, blend and reach", async () => {
  using sinew = await open();
  const man = sinew.skeleton("man/skeleton");
  const hand = man.indexOf("LeftHand");
  const { name, parent, rest } = man.joints[hand] as core.Joint;
  assert.deepEqual([name, parent], [hash("LeftHand"), man.indexOf("LeftForeArm")]);
  near([...rest.translation, ...rest.rotation, ...rest.scale], [0.3, 0, 0, 0, 0, 0, 1, 1, 1, 1]);
  assert.ok(man.hasChannel("Head") && man.matches(man));
  assert.equal(sinew.mask("arm").weight(man, hand), 1);

  using raised = sinew.createPose(man).sample(sinew.clip("wave"), 1);
  using pose = sinew.createPose(man);
  pose.blend([{ pose }, { pose: raised, weight: 2, mask: sinew.mask("arm") }, { pose }], []);
  near(pose.model.position(hand), raisedHand(45));
  near(pose.reset().blend([], [], raised).model.position(hand), raisedHand(90));
  near(pose.sample(sinew.clip("wave"), 1, pose).model.position(hand), raisedHand(90));
  near(pose.copy(raised).model.get(hand).slice(12, 15), raisedHand(90));
  assert.equal(pose.model.array.length, 16 * pose.model.count);
  near(
    pose.setTransform("Hips", { translation: [1, 2, 3] }).transform("Hips").translation,
    [1, 2, 3],
  );

  const target = [0.6, 1.4, 0.3] as const;
  assert.ok(
    full.twoBoneIk(pose.reset(), {
      start: "LeftArm",
      middle: "LeftForeArm",
      end: hand,
      target,
      pole: [0, -1, 0],
      hinge: [0, 1, 0],
      twist: 0,
      softness: 0,
      weight: 1,
    }),
  );
  near(pose.model.position(hand), [...target]);
  assert.ok(
    full.aim(pose.reset(), {
      joint: "LeftArm",
      target: [0.2, 1.4, 5],
      forward: [1, 0, 0],
      offset: [0, 0, 0],
      up: [0, 1, 0],
      pole: [0, 1, 0],
      twist: 0,
      weight: 1,
    }),
  );
  near(pose.model.position(hand), [0.2, 1.4, 0.6]);
  const elbow: full.IkJoint = {
    joint: "LeftForeArm",
    bone: [1, 0, 0],
    hinge: [0, -1, 0],
    bend: [0, 2],
    twist: [0, 0],
    tilt: [0, 0],
    origin: "rest",
    neutral: [0, 0, 0, 1],
    travel: [0, 0, 0],
    mobility: 1,
  };
  const effector: full.IkEffector = {
    joint: hand,
    target: [0.5, 1.4, 0.3],
    weight: 1,
    rotation: [0, 0, 0, 1],
    rotationWeight: 0,
    isAnchor: false,
  };
  near(
    [
      full.fullBodyIk(pose.reset(), {
        joints: [elbow],
        effectors: [effector],
        weight: 1,
        iterations: 400,
        state: new full.JobState(),
        step: 0,
      }),
    ],
    [0],
  );
  near(pose.model.position(hand), [0.5, 1.4, 0.3]);
});

test("Clips play with no actor", async () => {
  using sinew = await open();
  const [walk, run, bend] = [sinew.clip("walk"), sinew.clip("run"), sinew.clip("leg/bend")];
  assert.deepEqual(full.getClipEvents(bend)[0], {
    name: hash("kick"),
    time: 0.25,
    duration: 0.5,
    payload: 7,
  });
  assert.deepEqual([full.getSyncPoints(bend), full.hasRootMotion(walk)], [[0.25, 0.75], true]);
  const playhead: full.Playhead = { time: 0, arrival: 0n };
  const { sampleTime, rootMotion, events, lostEvents, hasEnded } = full.play(
    walk,
    playhead,
    2,
    "clamp",
  );
  assert.deepEqual([sampleTime, events[0]?.name, lostEvents, hasEnded], [1, hash("step"), 0, true]);
  const phase = { segment: 0, fraction: 0 };
  const [, synced] = full.sync([{ clip: walk }, { clip: run, weight: 1 }], phase, 1.25, {
    restarts: false,
  });
  near(
    [synced?.time ?? 0, synced?.sampleTime ?? 0, phase.segment, phase.fraction],
    [1.25, 0.25, 1, 0.25],
  );

  const start = { position: [1, 0, 0], rotation: [0, 0, 0, 1] } as const;
  const end = full.moved(sinew, start, full.appendMotion(sinew, rootMotion, rootMotion));
  near(end.position, [1, 0, 2]);
  const target = full.motionBetween(sinew, start, end);
  near(
    full.warpStep(sinew, { step: rootMotion, remaining: rootMotion, target, timeShare: 1 })
      .translation,
    [0, 0, 2],
  );
  const points = [0, 4].map((x) => [x, 0] as const);
  near(
    full.findBlendWeights(sinew, { points, position: [1, 0], geometry: "line", period: 360 }),
    [0.75, 0.25],
  );
});

test("Jobs correct a pose", async () => {
  using sinew = await open();
  const man = sinew.skeleton("man/skeleton");
  const pose = sinew.createPose(man);
  const at = (joint: string) => pose.model.position(man.indexOf(joint));
  const state = new full.JobState();
  const since = { state, step: 0.25, moved: { translation: [0, 0, 0] }, weight: 1 } as const;
  const leg = { hip: "LeftUpLeg", knee: "LeftLeg", ankle: "LeftFoot" };
  const feet: full.FootPlantingOptions = {
    ...since,
    legs: [{ ...leg, toes: "LeftToeBase", ankleHeight: 0.1, toesHeight: 0 }],
    pelvis: "Hips",
    grounds: [{ point: [0, 0.1, 0], normal: [0, 1, 0] }],
    contactHeight: 0.03,
    contactSpeed: 1,
    maxSlip: 0,
    maxStep: 0.4,
    maxTilt: 0.6,
    smoothing: 0,
  };
  assert.deepEqual(full.plantFeet(pose, feet), ["none"]);
  near(at("LeftFoot"), [0.1, 0.2, 0]);

  state.copy(new full.JobState());
  const { direction, attention } = full.trackHead(pose.reset(), {
    ...since,
    joints: ["Head"],
    shares: [1],
    target: [3, 1.5, 4],
    forward: [0, 0, 1],
    offset: [0, 0, 0],
    maxYaw: 1,
    maxPitch: 1,
    limitsFrom: "pose",
    smoothing: 0,
  });
  near([...direction, attention], [0.6, 0, 0.8, 1]);

  const chain: full.SpringOptions = {
    ...since,
    joints: ["LeftForeArm"],
    tip: [0.3, 0, 0],
    stiffness: 0,
    damping: 1,
    drag: 1,
    maxAngle: Math.PI / 6,
    gravity: [0, -50, 0],
    wind: [0, 0, 0],
    radius: 0.01,
    inertia: 1,
    colliders: [
      { shape: "sphere", radius: 0.1 },
      { shape: "capsule", joint: "Hips", point: [0, 0, 0], end: [0, 0.1, 0], radius: 0.1 },
      { shape: "plane", normal: [0, 1, 0] },
    ],
  };
  state.reset();
  for (let frame = 0; frame < 8; ++frame) full.spring(pose.reset(), chain);
  near(at("LeftHand"), [0.76, 1.25, 0]);

  full.attitude(pose.reset(), {
    posture: [{ joint: "Hips", turn: [0, 0, 0], offset: [0, -0.1, 0] }],
    pelvis: "Hips",
    legs: [{ ...leg, hinge: [1, 0, 0] }],
    weight: 1,
  });
  near([...at("Hips"), ...at("LeftFoot")], [0, 0.8, 0, 0.1, 0.1, 0]);

  const body = { joint: "Hips", offset: { translation: [0, 0.1, 0] } } as const;
  near(full.placeRagdollBody(pose.reset(), body).translation, [0, 1, 0]);
  full.ragdoll(pose, { bodies: [{ ...body, transform: { translation: [1, 0.3, 2] } }], weight: 1 });
  near(at("Hips"), [1, 0.2, 2]);

  const last = sinew.createPose(man).sample(sinew.clip("wave"), 1);
  const times = { gap: 0, sinceLast: 0, sinceCut: 0, duration: 1 };
  full.inertialize(pose.reset(), { beforeLast: last, last, ...times, mask: sinew.mask("arm") });
  near(at("LeftHand"), raisedHand(90));

  const child = sinew.createPose(sinew.skeleton("rigs/child/skeleton"));
  const shrink = full.getRetargeter(sinew, "lab/shrink");
  full.retarget(child, last, shrink);
  near(
    [shrink.scale, ...child.model.position(child.skeleton.indexOf("LeftHand"))],
    [0.5, 0.1, 1, 0],
  );
});

test("What is loaded is listed, bound and skinned", async () => {
  using sinew = await open();
  assert.deepEqual(full.listAssets(sinew, "retargeter"), [hash("lab/shrink")]);
  assert.deepEqual(full.getGroup(sinew, "props/kit"), ["props/hint", "leg/meshes/skin"].map(hash));
  const skeleton = sinew.skeleton("leg/skeleton");
  assert.deepEqual(full.getChannels(skeleton).at(-1), { name: hash("skin/0"), type: "weight" });
  assert.deepEqual(full.getChannelSet(sinew, "leg/channels"), full.getChannels(skeleton));
  assert.equal(full.getChannelsHash(sinew.clip("leg/bend")), full.getChannelsHash(skeleton));
  assert.ok(sinew.partitions.every(({ name, size }) => full.getMemoryNeeded(sinew, name) >= size));

  const blueprint = sinew.createBlueprint({ body: "leg/character" });
  const actor = blueprint.createActor();
  full.bind(blueprint, { parameters: ["own"] });
  assert.deepEqual([full.getParameters(blueprint), full.isPoseDue(actor)], [[hash("own")], true]);
  full.toModel(actor, sinew.createPose(skeleton).sample(sinew.clip("leg/bend"), 1));

  const mesh = sinew.mesh("leg/meshes/skin");
  near(full.getJointBounds(mesh)[1]?.max, [2, 2, 2]);
  const vertices = full.morph(mesh, 0, [1]);
  near(vertices.positions.slice(6), [1, 2, 2]);
  const palette = full.makePalette(actor, 0);
  full.skin(mesh, 0, { palette, morphWeights: [0], normalMode: "unit" }, vertices);
  near(vertices.positions.slice(3, 6), [1, 2, 0]);
  assert.deepEqual([vertices.normals?.length, vertices.tangents?.length], [9, 12]);
});

test("An actor plays", async () => {
  using sinew = await open();
  using blueprint = sinew.createBlueprint({
    body: "man/skeleton",
    controller: "gestures",
    transformations: [],
    details: ["arm"],
    parameters: ["own"],
    eventCapacity: 8,
    attachmentCapacity: 1,
    sweeps: true,
  });
  using actor = blueprint.createActor(7);
  const hand = blueprint.skeleton.indexOf("LeftHand");
  const snapshot = actor.save();
  actor.set("speed", 1);
  actor.set("own", [1, 2, 3]);
  actor.play("gestures", "wave", { fadeIn: 0, fadeOut: 0, speed: 1, holds: true });
  sinew.update([actor], 0.5);
  near([actor.get("speed"), ...actor.getVector("own")], [1, 1, 2, 3]);
  near(actor.model.position(hand), raisedHand(45));
  near([...actor.rootMotion.translation, actor.rootMotion.yaw], [0, 0, 0.5, 0]);
  near(full.sampleJoint(actor, "Hips", 0.25).slice(12, 15), [0, 0.9, 0.25]);
  const step = actor.events.find(({ name }) => name === hash("step")) as core.ActorEvent;
  assert.deepEqual(
    [step.kind, step.clip, step.payload, actor.lostEvents],
    ["instant", hash("walk"), hash("left"), 0],
  );
  assert.equal(full.getClipEvents(sinew.clip("walk"))[step.index]?.payload, "left");
  near([step.time, step.weight], [0.21, 1]);
  const state = actor.state("moods");
  const progress = actor.progress("walk");
  assert.deepEqual(
    [state.name, progress.loops, full.playing(actor, "gestures")],
    [hash("going"), true, hash("wave")],
  );
  near([state.time, state.weight, progress.time, progress.duration], [0.5, 1, 0.5, 1]);

  actor.stop("gestures", 0);
  actor.setTime("walk", 0);
  near(full.predict(actor, 1).translation, [0, 0, 1]);
  full.warp(actor, { position: [1, 0, 2], rotation: [0, 0, 0, 1] }, 1);
  actor.update(1);
  near(actor.placement.position, [1, 0, 2]);
  actor.place({ position: [5, 0, 0] });
  actor.carry({ position: [6, 0, 0] });
  actor.teleport({ position: [7, 0, 0], rotation: [0, 0, 0, 1] });
  actor.setClipSet("hasty", 0);
  actor.setDetail(1, 1);
  actor.advance(0.5);
  actor.move();
  near([...actor.placement.position, ...actor.placement.rotation], [7, 0, 1, 0, 0, 0, 1]);

  actor.restore(snapshot);
  actor.forceState("moods", "going", 0);
  actor.trigger("greet");
  actor.advance(0.5);
  using pose = sinew.createPose(actor.skeleton);
  actor.evaluate(pose);
  actor.correct(pose);
  near(actor.model.position(hand), raisedHand(45));
});

test("A stage follows input, the ground and physics", async () => {
  using sinew = await open("big");
  using game = sinew.createStage("game", 1n);
  const snapshot = game.save();
  game.update(0.5, { "key.KeyW": true });
  near(game.actor("hero").placement.position, [0, 0, 0.5]);
  game.restore(snapshot);
  game.drive(0.5, { "key.KeyW": 1 });
  near([game.actors[0]?.get("speed") ?? 0, ...game.actor("hero").placement.position], [2, 0, 0, 0]);

  using actor = sinew
    .createBlueprint({ body: "man/skeleton", transformations: ["lab/plant", "lab/doll"] })
    .createActor();
  for (let frame = 0; frame < 60; ++frame) {
    actor.update(1 / 30);
    actor.answerGround(() => ({ height: 0.1, normal: [0, 1, 0] }));
  }
  near(actor.model.position(actor.skeleton.indexOf("LeftFoot")), [0.1, 0.2, 0]);
  actor.set("limp", true);
  full.setBodies(actor, "lab/doll", [{ position: [1, 0.3, 2], rotation: [0, 0, 0, 1] }]);
  actor.update(0.1);
  actor.update(0.1);
  const body = full.getBodies(actor, "lab/doll")[0] as full.BodyMotion;
  near(
    [...body.position, ...body.velocity, ...body.angularVelocity],
    [1, 0.3, 2, 0, 0, 0, 0, 0, 0],
  );

  const child = sinew
    .createBlueprint({ body: "rigs/child/skeleton", controller: "walk", retargeter: "lab/shrink" })
    .createActor();
  assert.deepEqual(await full.reload(sinew), []);
  child.update(1);
  near(child.placement.position, [0, 0, 0.5]);
});

test("Meshes are read, worn and drawn with three.js", async () => {
  using sinew = await open();
  const character = sinew.character("leg/character");
  const mesh = sinew.mesh("leg/meshes/skin");
  const { joints, inverseBinds, morphChannels, parts } = mesh.read();
  assert.deepEqual(
    [joints, morphChannels, character.meshes[0]?.name],
    [[hash("hip"), hash("knee")], [hash("skin/0")], mesh.name],
  );
  near(inverseBinds.slice(28, 31), [-1, -1, 0]);
  const part = parts[0] as core.MeshPart;
  near([...part.indices, ...part.positions], [0, 1, 2, 0, 1, 0, 2, 1, 0, 1, 2, 0]);
  near(part.morphTargets[0]?.positions?.slice(6), [0, 0, 2]);
  assert.deepEqual(
    [part.normals, part.tangents, part.uvs].map((array) => array?.length),
    [9, 12, 6],
  );
  assert.deepEqual(
    [part.joints.length, part.weights.length],
    [3 * part.influences, 3 * part.influences],
  );
  const { name, baseColor, doubleSided, texture } = part.material;
  assert.deepEqual(
    [name, baseColor, doubleSided, texture?.mimeType],
    ["paint", [1, 0.5, 0.25, 1], true, "image/png"],
  );
  assert.equal(sinew.texture("leg/textures/0").bytes.length, 67);
  assert.equal(sinew.createPose(character).setValue("skin/0", 0.5).value("skin/0"), 0.5);

  const blueprint = sinew.createBlueprint({ body: "leg/character", controller: "leg/bend" });
  const actor = blueprint.createActor();
  assert.ok(blueprint.character && actor.character);
  actor.update(1);
  near([actor.value("skin/0"), full.getUserChannel(actor, "grip")[0]], [1, 4]);
  near([full.sampleUserChannel(sinew.clip("leg/bend"), "grip", 0.25)[0]], [1]);
  using palette = sinew.createPalette(mesh, character.skeleton, 2).update(actor, 1);
  assert.deepEqual([palette.jointCount, palette.instanceCount], [2, 2]);
  // A quarter turn about (1, 1, 0) takes the origin to (2, 0, 0).
  near(palette.matrices.position(3), [2, 0, 0]);
  near(full.makePalette(actor, 0).slice(28, 31), [2, 0, 0]);

  const model = await createObject(character, { decodeTexture: async () => null });
  using rig = new Rig(model, actor.skeleton, {
    nameOf: (object) => object.userData.name ?? object.name,
    decodeTexture: async () => null,
  });
  rig.update(actor);
  assert.equal(rig.root, model);
  near(rig.joint("knee").matrixWorld.elements, [0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, 1, 1, 0, 1]);

  full.showMesh(actor, "skin", false);
  full.attach(actor, "props/flag/meshes/cloth", "hip", { translation: [0, 0, 1] });
  full.setJointScale(actor, "hip", [2, 2, 2]);
  actor.update(0);
  assert.deepEqual(
    full.getMeshes(actor).map(({ mesh, isVisible }) => [mesh?.name, isVisible]),
    [
      [hash("skin"), false],
      [hash("cloth"), true],
    ],
  );
  rig.update(actor);
  assert.equal(model.getObjectsByProperty("isMesh", true).length, 2);
  const { min, max } = full.getBounds(actor);
  near([...min, ...max], [0, 1, 2, 2, 3, 2]);
  full.detach(actor, "props/flag/meshes/cloth", "hip");
  assert.equal(full.getMeshes(actor).length, 1);
});
