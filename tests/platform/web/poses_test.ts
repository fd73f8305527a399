import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { hash, type Pose } from "sinew";
import { assertNear, error, first, open, PROJECT, packAndOpen, scratchFolder } from "./support.js";

const aboutZ = (degrees: number) =>
  [0, 0, Math.sin((degrees * Math.PI) / 360), Math.cos((degrees * Math.PI) / 360)] as const;
const assertKnee = (pose: Pose, degrees: number, within?: number) =>
  assertNear(pose.transform("knee").rotation, aboutZ(degrees), within);

async function openLeg() {
  const sinew = await open();
  const skeleton = sinew.skeleton("leg/skeleton");
  return { sinew, skeleton, bend: sinew.clip("leg/bend"), pose: sinew.createPose(skeleton) };
}

describe("Poses", () => {
  test("clips and skeletons are their sources'", async () => {
    const { sinew, skeleton, bend } = await openLeg();
    assert.deepEqual([bend.duration, bend.wrap, bend.isAdditive], [1, "clamp", false]);
    assert.deepEqual(
      [sinew.clip("figure/idle").wrap, sinew.clip("flex").isAdditive],
      ["loop", true],
    );
    assert.deepEqual(skeleton.joints[skeleton.indexOf("knee")], {
      name: hash("knee"),
      parent: skeleton.indexOf("hip"),
      rest: { translation: [1, 0, 0], rotation: [0, 0, 0, 1], scale: [1, 1, 1] },
    });
    assert.equal(skeleton.indexOf("tail"), -1);
    assert.ok(skeleton.matches(sinew.character("giant").skeleton));
    assert.ok(!skeleton.matches(sinew.skeleton("figure/skeleton")));
  });

  test("sampling sets joints and values, and the matrices follow", async () => {
    const { skeleton, bend, pose } = await openLeg();
    const knee = skeleton.indexOf("knee");
    assertNear(pose.model.get(knee), [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 1, 1, 0, 1]);
    assertKnee(pose.sample(bend, 0.5), 45);
    assertNear([pose.value("skin/0")], [0.5]);
    assertNear(
      pose.sample(bend, 9).model.get(knee),
      [0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, 1, 1, 0, 1],
    );
    assertKnee(pose.reset(), 0);
  });

  test("an edit changes only what it names", async () => {
    const { sinew, skeleton, pose } = await openLeg();
    pose.setTransform("hip", { rotation: aboutZ(90) }).setValue("skin/0", 0.25);
    const copy = sinew.createPose(skeleton).copy(pose);
    assertNear(copy.model.position(skeleton.indexOf("knee")), [0, 2, 0]);
    assert.equal(copy.value("skin/0"), 0.25);
    assert.deepEqual(copy.transform(skeleton.indexOf("hip")).translation, [0, 1, 0]);
    const neverMoves = sinew.createPose(sinew.skeleton("figure/skeleton")).transform("body");
    assert.deepEqual(neverMoves.scale, [1, 1, 1]);
  });

  test("another pose may stand in for the rest pose", async () => {
    const { sinew, skeleton, bend, pose } = await openLeg();
    const turned = sinew.createPose(skeleton).setTransform("hip", { rotation: aboutZ(90) });
    const hip = () => pose.transform("hip").rotation;
    assertKnee(pose.sample(bend, 0.5, turned), 45);
    assertNear(hip(), aboutZ(90));
    assertKnee(pose.sample(bend, 1, pose), 90);
    assertNear(hip(), aboutZ(90));
    assertKnee(pose.reset().blend([{ pose, weight: 0.05 }], [], turned), 0);
    assertNear(hip(), aboutZ(45));
  });

  test("a transform channel needs no joint", async () => {
    const project = join(scratchFolder(), "project");
    mkdirSync(project);
    copyFileSync(join(PROJECT, "leg.gltf"), join(project, "leg.gltf"));
    const set = { type: "channels", extends: "leg/channels", channels: { prop: "translation" } };
    const file = { import: { channels: "set" }, assets: { set } };
    writeFileSync(join(project, "sinew.json"), JSON.stringify(file));
    const sinew = await packAndOpen(project);
    const pose = sinew.createPose(sinew.skeleton("leg/skeleton"));
    assert.deepEqual(pose.transform("prop").translation, [0, 0, 0]);
    pose.setTransform("prop", { translation: [1, 2, 3] });
    assert.deepEqual(pose.transform("prop").translation, [1, 2, 3]);
    assert.deepEqual(pose.transform("knee").translation, [1, 0, 0]);
  });

  test("a character's pose has its joints' scales", async () => {
    const { sinew, skeleton } = await openLeg();
    const pose = sinew.createPose(sinew.character("giant"));
    assertNear(pose.model.position(skeleton.indexOf("knee")), [2, 1, 0]);
  });

  test("blending weighs layers, masks them, and adds", async () => {
    const { sinew, skeleton, bend, pose } = await openLeg();
    const straight = sinew.createPose(skeleton);
    const bent = sinew.createPose(skeleton).sample(bend, 1);
    assertKnee(pose.blend([{ pose: straight }, { pose: bent }]), 45);
    assertNear(
      [pose.blend([{ pose: straight, weight: 3 }, { pose: bent }]).value("skin/0")],
      [0.25],
    );
    assertKnee(
      pose.blend([{ pose: straight }, { pose: bent, weight: 2, mask: sinew.mask("shin") }]),
      45,
    );
    const flex = sinew.createPose(skeleton).sample(sinew.clip("flex"), 0.5);
    assertKnee(pose.blend([{ pose }], [{ pose: flex }]), 90);
  });

  test("a mask tells each joint's weight, on a skeleton that it fits", async () => {
    const { sinew, skeleton } = await openLeg();
    const shin = sinew.mask("shin");
    assert.deepEqual([shin.weight(skeleton, "hip"), shin.weight(skeleton, "knee")], [0, 0.5]);
    assert.throws(() => shin.weight(sinew.skeleton("figure/skeleton"), 0), { code: "mismatch" });
  });

  test("a texture is its source's file", async () => {
    const { sinew } = await openLeg();
    assert.deepEqual(sinew.texture("leg/textures/0"), {
      mimeType: "image/png",
      bytes: new Uint8Array(Buffer.from("iVBORw0KGgo=", "base64")),
    });
  });

  test("a mesh is its source's", async () => {
    const { sinew } = await openLeg();
    const mesh = first(sinew.character("leg/character").meshes);
    const { joints, inverseBinds, morphChannels, parts } = mesh.read();
    assert.deepEqual(
      [mesh.name, ...joints, ...morphChannels],
      ["skin", "hip", "knee", "skin/0"].map(hash),
    );
    assertNear(inverseBinds.subarray(28), [-1, -1, 0, 1], 0);
    const { material, morphTargets, ...part } = first(parts);
    assert.deepEqual(part, {
      indices: Uint32Array.of(0, 1, 2),
      positions: Float32Array.of(0, 1, 0, 2, 1, 0, 1, 2, 0),
      normals: Float32Array.of(1, 0, 0, 1, 0, 0, 1, 0, 0),
      tangents: Float32Array.of(0, 1, 0, -1, 0, 1, 0, -1, 0, 1, 0, -1),
      uvs: Float32Array.of(0, 0, 1, 0, 0.5, 1),
      influences: 2,
      joints: part.joints,
      weights: Float32Array.of(1, 0, 1, 0, 0.75, 0.25),
    });
    assert.deepEqual(
      [0, 2, 4, 5].map((i) => part.joints[i]),
      [0, 1, 0, 1],
    );
    assert.deepEqual(first(morphTargets).positions, Float32Array.of(0, 0, 0, 0, 0, 0, 0, 0, 2));
    assert.deepEqual(material, {
      name: "paint",
      baseColor: [1, 0.5, 0.25, 1],
      doubleSided: true,
      texture: {
        mimeType: "image/png",
        bytes: new Uint8Array(Buffer.from("iVBORw0KGgo=", "base64")),
      },
    });
  });

  test("a palette has each instance's skinning matrices in turn", async () => {
    const { sinew, skeleton, bend, pose } = await openLeg();
    const palette = sinew.createPalette(sinew.mesh("leg/meshes/skin"), skeleton, 2);
    palette.update(pose).update(pose.sample(bend, 1), 1);
    assert.deepEqual([palette.jointCount, palette.matrices.array.length], [2, 64]);
    assertNear(palette.matrices.get(1), [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]);
    // A quarter turn about (1, 1, 0).
    assertNear(palette.matrices.get(3), [0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, 2, 0, 0, 1]);
    assert.throws(() => palette.update(pose, 2), error("invalid-argument", /from 0 to 1, not 2/));
  });

  test("mistakes throw, and say what they are", async () => {
    const { sinew, skeleton, bend, pose } = await openLeg();
    const other = await openLeg();
    const figure = sinew.createPose(sinew.skeleton("figure/skeleton"));
    const mesh = sinew.mesh("leg/meshes/skin");
    const cases: [() => unknown, ...Parameters<typeof error>][] = [
      [() => sinew.clip("leg/skeleton"), "not-found", /the clip 'leg\/skeleton'/],
      [() => figure.sample(bend, 0), "mismatch", /Could not sample a clip/],
      [() => pose.sample(bend, Number.NaN), "invalid-argument", /NaN is not a time/],
      [() => pose.sample(other.bend, 0), "invalid-argument", /another Sinew/],
      [() => pose.sample("leg/bend" as never, 0), "invalid-argument", /Expected Clip/],
      [() => pose.sample(skeleton as never, 0), "invalid-argument", /Expected Clip/],
      [() => pose.sample(bend, 0, figure), "mismatch"],
      [() => pose.sample(bend, 0, other.pose), "invalid-argument", /another Sinew/],
      [() => pose.blend([{ pose }], [], figure), "mismatch"],
      [() => pose.blend([{ pose: figure }]), "mismatch"],
      [() => pose.blend([{ pose, weight: -1 }]), "invalid-argument"],
      [() => pose.blend(Array(9999).fill({ pose })), "invalid-argument"],
      [() => figure.blend([{ pose: figure, mask: sinew.mask("shin") }]), "mismatch", /mask/],
      [() => pose.transform("tail"), "not-found", /no joint 'tail'/],
      [() => pose.transform("skin/0"), "invalid-argument"],
      [() => figure.setTransform("body", {}), "invalid-argument"],
      [() => pose.value("skin/1"), "not-found", /no channel 'skin\/1'/],
      [() => pose.model.get(-1), "invalid-argument"],
      [() => sinew.createPalette(mesh, figure.skeleton), "not-found"],
      [() => sinew.createPalette(mesh, skeleton).update(figure), "mismatch"],
      [() => sinew.createPalette(mesh, skeleton, 2 ** 30), "out-of-memory"],
    ];
    for (const [mistake, ...expected] of cases)
      assert.throws(mistake, error(...expected), `${mistake}`);
    assertKnee(pose.sample(bend, 1), 90);
  });
});
