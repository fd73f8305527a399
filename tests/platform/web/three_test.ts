import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { describe, test } from "node:test";
import type { Character, Sinew } from "sinew";
import { attach, detach, showMesh } from "sinew/full";
import { createObject, Rig } from "sinew/three";
import {
  AnimationMixer,
  DoubleSide,
  Group,
  type Mesh,
  type MeshStandardMaterial,
  Object3D,
  Texture,
  Vector3,
} from "three";
import { clone } from "three/addons/utils/SkeletonUtils.js";
import {
  assertNear,
  error,
  first,
  loadGltf,
  open,
  PROJECT,
  packAndOpen,
  scratchFolder,
} from "./support.js";

function meshesOf(root: Object3D): Mesh[] {
  return root.getObjectsByProperty("isMesh", true) as Mesh[];
}

/** Each mesh's triangles in the world, morphed and skinned by three.js, after a renderer's update. */
function drawn(root: Object3D): number[][] {
  (root.parent ?? root).updateMatrixWorld();
  const point = new Vector3();
  return meshesOf(root).map((mesh) => {
    const { index, attributes } = mesh.geometry;
    const corners = index?.array ?? Array(attributes.position?.count).keys();
    return [...corners].flatMap((i) =>
      mesh.getVertexPosition(i, point).applyMatrix4(mesh.matrixWorld).toArray(),
    );
  });
}

/** The meshes may come in any order. */
function assertSameMeshes(actual: number[][], expected: number[][]): void {
  assert.equal(actual.length, expected.length);
  const gap = (a: number[], b: number[]) =>
    a.length === b.length
      ? a.reduce((most, x, i) => Math.max(most, Math.abs(x - (b[i] as number))), 0)
      : 9;
  for (const mesh of expected)
    assertNear([Math.min(...actual.map((each) => gap(each, mesh)))], [0], 0.004);
}

/** Somewhere that is turned, stretched and away from the origin. */
function placed(root: Object3D): Object3D {
  const parent = new Group().add(root).translateX(3).rotateY(1);
  parent.scale.set(1, 1.5, 0.8);
  return root.translateZ(2).rotateX(0.3);
}

async function assertSkinsAsThreeDoes(sinew: Sinew, file: string, stem: string, clip: string) {
  const gltf = await loadGltf(file);
  gltf.scene.traverse((object) => {
    const index = gltf.parser.associations.get(object)?.nodes;
    if (index !== undefined) object.userData.name ??= `node${index}`;
  });
  const character = sinew.character(`${stem}/character`);
  const models = [clone(gltf.scene), clone(await createObject(character))];
  const rigs = models.map((model) => new Rig(placed(model), character.skeleton));
  const pose = sinew.createPose(character);
  const mixer = new AnimationMixer(placed(gltf.scene));
  const source = gltf.animations.find(({ name }) => name === clip) ?? first(gltf.animations);
  mixer.clipAction(source).play();
  const atRest = drawn(gltf.scene);
  for (const time of [0.2, 0.6].map((share) => share * source.duration)) {
    mixer.setTime(time);
    const expected = drawn(gltf.scene);
    assert.throws(() => assertSameMeshes(atRest, expected));
    for (const rig of rigs) {
      rig.update(pose.sample(sinew.clip(`${stem}/${clip}`), time));
      assertSameMeshes(drawn(rig.root), expected);
    }
  }
}

/** The leg with what trips an adapter up: odd names, shear, two materials and a rigid mesh. */
function writeAwkwardLeg(): string {
  const gltf = JSON.parse(readFileSync(`${PROJECT}/leg.gltf`, "utf8"));
  const [hip, knee, skin] = gltf.nodes;
  const [primitive] = gltf.meshes[0].primitives;
  Object.assign(hip, { name: "mixamorig:Hip bone", scale: [2, 1, 0.5] });
  Object.assign(knee, { name: "knee.l", children: [3] });
  skin.name = "the.skin";
  gltf.nodes.push({ name: "kneecap", mesh: 1, translation: [0.5, 0, 1], scale: [-1, 1, 1] });
  gltf.meshes[0].primitives.push({ ...primitive, material: undefined });
  gltf.meshes[0].extras = { targetNames: ["bulge"] };
  gltf.meshes.push({ primitives: [{ attributes: { POSITION: 0 } }] });
  const file = `${scratchFolder()}/awkward.gltf`;
  writeFileSync(file, JSON.stringify(gltf));
  return file;
}

describe("The three.js adapter", () => {
  test("skins and morphs as three's own mixer does", async () => {
    using sinew = await open("arena");
    await assertSkinsAsThreeDoes(sinew, `${PROJECT}/leg.gltf`, "leg", "bend");
    await assertSkinsAsThreeDoes(sinew, `${PROJECT}/figure.glb`, "figure", "wave");
  });

  test("does so with odd names, shear, several materials and a rigid mesh", async () => {
    const file = writeAwkwardLeg();
    await assertSkinsAsThreeDoes(await packAndOpen(file), file, "awkward", "bend");
  });

  const real = "../sinew_test_data/data/gltf/samples/RiggedFigure.glb";
  test("does so with a real file, whose nodes have no names", {
    skip: !existsSync(real),
  }, async () => {
    await assertSkinsAsThreeDoes(await packAndOpen(real), real, "RiggedFigure", "clip0");
  });

  test("follows an actor's placement, and carries what is added to a joint", async () => {
    using sinew = await open();
    const actor = sinew
      .createBlueprint({ body: "leg/character", controller: "leg/bend" })
      .createActor();
    const { scene } = await loadGltf(`${PROJECT}/leg.gltf`);
    const rig = new Rig(scene, actor.skeleton);
    const spur = new Object3D().translateX(1);
    rig.joint("knee").add(spur);
    actor.place({ position: [10, 0, 0], rotation: [0, 1, 0, 0] });
    actor.update(1);
    rig.update(actor);
    assertNear(spur.getWorldPosition(new Vector3()), [9, 2, 0]);

    rig.dispose();
    assertNear(spur.getWorldPosition(new Vector3()), [8, 1, 0]);
    assert.throws(() => rig.update(actor), error("disposed"));
  });

  test("draws what is attached to an actor, and hides what is not shown", async () => {
    using sinew = await open("base", { full: true });
    const leg = { body: "leg/character", controller: "leg/bend" };
    const { scene } = await loadGltf(`${PROJECT}/leg.gltf`);
    for (const model of [scene, await createObject(sinew.character(leg.body))]) {
      const actor = sinew.createBlueprint(leg).createActor();
      const rig = new Rig(model, actor.skeleton);
      const seen = () => {
        rig.update(actor);
        const meshes = meshesOf(model);
        return drawn(model).filter((_, i) => meshes[i]?.layers.isEnabled(0));
      };
      actor.place({ position: [10, 0, 0] });
      actor.update(1);
      const bent = [10, 1, 0, 11, 2, 0, 10.75, 1.75, 2];
      // The knee is at (11, 1, 0), and has turned X to Y.
      const held = [10, 1, 5, 10, 3, 5, 9, 2, 7];
      showMesh(actor, "skin", false);
      assert.deepEqual(seen(), []);
      attach(actor, "leg/meshes/skin");
      assertSameMeshes(seen(), [bent]);
      attach(actor, "leg/meshes/skin", "knee", { translation: [0, 0, 5] });
      assertSameMeshes(seen(), [bent, held]);

      const before = meshesOf(model);
      let freed = 0;
      for (const { geometry } of before) geometry.addEventListener("dispose", () => freed++);
      seen();
      assert.ok(freed === 0 && meshesOf(model).every((mesh, i) => mesh === before[i]));
      detach(actor, "leg/meshes/skin", "knee");
      assertSameMeshes(seen(), [bent]);
      assert.equal(freed, 1);
      rig.dispose();
      assert.deepEqual(
        meshesOf(model).map(({ layers }) => layers.mask),
        [1],
      );
      assert.equal(freed, 2);
    }
  });

  test("textures an attached mesh when it can, and reports once when it can't", async () => {
    using sinew = await open("base", { full: true });
    const actor = sinew.createBlueprint({ body: "leg/skeleton" }).createActor();
    attach(actor, "leg/meshes/skin", "hip");
    actor.update(0);
    const dress = async (decodeTexture: () => Promise<Texture>) => {
      const model = await createObject({ skeleton: actor.skeleton, meshes: [] });
      const rig = new Rig(model, actor.skeleton, { decodeTexture });
      rig.update(actor);
      await new Promise(setImmediate);
      return rig;
    };
    const texture = new Texture();
    const { root } = await dress(async () => texture);
    assert.equal((first(meshesOf(root)).material as MeshStandardMaterial).map, texture);
    const rig = await dress(() => Promise.reject(new Error("smudged")));
    assert.throws(() => rig.update(actor), /smudged/);
    rig.update(actor);
  });

  test("makes materials, and decodes a texture with what it is given", async () => {
    using sinew = await open();
    const texture = new Texture();
    const decodeTexture = async ({ type, size }: Blob) =>
      type === "image/png" && size === 8 ? texture : null;
    const object = await createObject(sinew.character("leg/character"), { decodeTexture });
    const { name, color, side, map } = first(meshesOf(object)).material as MeshStandardMaterial;
    assert.deepEqual([name, ...color, side], ["paint", 1, 0.5, 0.25, DoubleSide]);
    assert.equal(map, texture);
  });

  test("keeps the four heaviest of a vertex's joints", async () => {
    using sinew = await open();
    const { skeleton, meshes } = sinew.character("leg/character");
    const data = first(meshes).read();
    const weights = [
      [0.05, 0.32, 0.08, 0.15, 0.24, 0.16],
      [0, 0, 0, 0, 0, 1],
      [0.6, 0, 0, 0.4, 0, 0],
    ];
    const part = {
      ...first(data.parts),
      influences: 6,
      joints: Uint16Array.from({ length: 18 }, (_, i) => i % 6),
      weights: Float32Array.from(weights.flat()),
    };
    const mesh = Object.assign(first(meshes), { read: () => ({ ...data, parts: [part] }) });
    const object = await createObject({ skeleton, meshes: [mesh] } as unknown as Character);
    const { geometry } = first(meshesOf(object));
    const shares = new Float32Array(18);
    for (const [i, joint] of geometry.getAttribute("skinIndex").array.entries()) {
      shares[6 * (i >> 2) + joint] = geometry.getAttribute("skinWeight").array[i] ?? 0;
    }
    const heaviest = [0, 0.32, 0, 0.15, 0.24, 0.16].map((weight) => weight / 0.87);
    assertNear([...shares], [heaviest, ...weights.slice(1)].flat());
  });

  test("refuses another model, unless it is told the names", async () => {
    using sinew = await open();
    const leg = sinew.skeleton("leg/skeleton");
    const bone = new Object3D();
    const root = new Group().add(bone);
    assert.throws(() => new Rig(root, leg), error("mismatch"));
    const rig = new Rig(root, leg, { nameOf: () => "knee" });
    assert.equal(rig.joint("knee"), bone);
    assert.throws(() => rig.joint("hip"), error("not-found"));
    const figure = sinew.createPose(sinew.skeleton("figure/skeleton"));
    assert.throws(() => rig.update(figure), error("mismatch"));
  });
});
