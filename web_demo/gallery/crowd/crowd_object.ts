import type { Character, MeshData, Palette, Skeleton } from "sinew";
import { createObject } from "sinew/three";
import {
  type BufferGeometry,
  Color,
  DataTexture,
  Float32BufferAttribute,
  FloatType,
  Group,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  LineBasicMaterial,
  LineSegments,
  Matrix4,
  Mesh,
  MeshDepthMaterial,
  MeshLambertMaterial,
  RGBAFormat,
  Vector3,
} from "three";
import { type ClipName, MEMBERS } from "./formation.js";
import { instanced, type Uniforms } from "./instancing.js";

/** It divides the most members, and keeps the texture within the 2,048 texels of any GPU. */
const INSTANCES_IN_A_ROW = 25;
/** A shadow skins every vertex again, and those of a larger crowd are too small to see. */
const MOST_SHADOWS = 2500;

const COLORS: Readonly<Record<ClipName, number>> = {
  walk: 0xf5b942,
  wave: 0x6fb4ff,
  run: 0xff7a66,
  idle: 0xd9e2f0,
};

function createBodies(source: BufferGeometry): InstancedBufferGeometry {
  const colors = MEMBERS.flatMap(({ clip, phase }) =>
    new Color(COLORS[clip]).multiplyScalar(0.55 + 0.45 * phase).toArray(),
  );
  return new InstancedBufferGeometry()
    .setIndex(source.index)
    .setAttribute("position", source.getAttribute("position"))
    .setAttribute("normal", source.getAttribute("normal"))
    .setAttribute("joints", source.getAttribute("skinIndex"))
    .setAttribute("weights", source.getAttribute("skinWeight"))
    .setAttribute("color", new InstancedBufferAttribute(new Float32Array(colors), 3));
}

/** A vertex at each joint, skinned to that joint alone, and a line from it to its parent's. */
function createBones(mesh: MeshData, skeleton: Skeleton): InstancedBufferGeometry {
  const attribute = (size: number, of: (joint: number) => number[]) =>
    new Float32BufferAttribute(
      mesh.joints.flatMap((_, joint) => of(joint)),
      size,
    );
  const bindOf = (joint: number) => new Matrix4().fromArray(mesh.inverseBinds, 16 * joint).invert();
  const lines = skeleton.joints
    .map((joint) => [joint, skeleton.joints[joint.parent]])
    .map((ends) => ends.map((end) => (end ? mesh.joints.indexOf(end.name) : -1)))
    .filter((ends) => !ends.includes(-1));
  const positions = attribute(3, (joint) => new Vector3().applyMatrix4(bindOf(joint)).toArray());
  const joints = attribute(4, (joint) => [joint, 0, 0, 0]);
  const weights = attribute(4, () => [1, 0, 0, 0]);
  return new InstancedBufferGeometry()
    .setIndex(lines.flat())
    .setAttribute("position", positions)
    .setAttribute("joints", joints)
    .setAttribute("weights", weights);
}

/** Those who travel go round their ring at their clip's speed, and the rest face the middle. */
function createOrbits(speeds: Readonly<Record<ClipName, number>>): InstancedBufferAttribute {
  const orbits = MEMBERS.flatMap(({ clip, ring, radius, angle }) => {
    const way = ring % 4 < 2 ? 1 : -1;
    const heading = speeds[clip] > 0 ? (way * Math.PI) / 2 : Math.PI;
    return [radius, angle, (way * speeds[clip]) / radius, heading];
  });
  return new InstancedBufferAttribute(new Float32Array(orbits), 4);
}

/** Draws a palette's instances, for a character of one mesh with one material. */
export class CrowdObject extends Group {
  readonly bones: LineSegments<InstancedBufferGeometry>;
  readonly #bodies: Mesh<InstancedBufferGeometry>;
  readonly #palette: Palette;
  readonly #uniforms: Uniforms;

  static async create(
    character: Character,
    palette: Palette,
    speeds: Readonly<Record<ClipName, number>>,
  ): Promise<CrowdObject> {
    const body = (await createObject(character)).getObjectByProperty("isSkinnedMesh", true);
    const mesh = character.meshes[0]?.read();
    if (!(mesh && body instanceof Mesh)) throw new Error("The crowd's figure has no skinned mesh.");
    const bones = createBones(mesh, character.skeleton);
    return new CrowdObject(palette, createBodies(body.geometry), bones, createOrbits(speeds));
  }

  private constructor(
    palette: Palette,
    bodies: InstancedBufferGeometry,
    bones: InstancedBufferGeometry,
    orbits: InstancedBufferAttribute,
  ) {
    super();
    const uniforms = {
      palette: { value: null },
      jointCount: { value: palette.jointCount },
      time: { value: 0 },
    };
    const skin = new MeshLambertMaterial({ vertexColors: true });
    const lines = new LineBasicMaterial({ depthTest: false, transparent: true, toneMapped: false });
    this.#palette = palette;
    this.#uniforms = uniforms;
    this.#bodies = new Mesh(bodies, instanced(skin, uniforms));
    this.#bodies.customDepthMaterial = instanced(new MeshDepthMaterial(), uniforms);
    this.bones = new LineSegments(bones, instanced(lines, uniforms));
    for (const part of [this.#bodies, this.bones]) {
      part.geometry.setAttribute("orbit", orbits);
      part.frustumCulled = false;
      this.add(part);
    }
  }

  /** The texture has only the rows that are in use, as all of it is uploaded in each frame. */
  resize(count: number): void {
    const width = 4 * this.#palette.jointCount * INSTANCES_IN_A_ROW;
    const height = Math.ceil(count / INSTANCES_IN_A_ROW);
    this.#uniforms.palette.value?.dispose();
    this.#uniforms.palette.value = new DataTexture(null, width, height, RGBAFormat, FloatType);
    this.#bodies.geometry.instanceCount = this.bones.geometry.instanceCount = count;
    this.#bodies.castShadow = count <= MOST_SHADOWS;
  }

  /** The GPU reads the matrices straight from WebAssembly's memory. */
  update(seconds: number): void {
    const texture = this.#uniforms.palette.value;
    if (!texture) return;
    texture.image.data = this.#palette.matrices.array;
    texture.needsUpdate = true;
    this.#uniforms.time.value += seconds;
  }
}
