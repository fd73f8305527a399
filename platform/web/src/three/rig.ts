/// <reference lib="esnext.disposable" preserve="true" />

import type { Bone, Mesh, Object3D } from "three";
import { type Actor, hash, type Name, type Posed, SinewError, type Skeleton } from "../index.js";
import { marksOf } from "./marks.js";
import type { ObjectOptions } from "./object.js";
import { Outfit } from "./outfit.js";

/** `decodeTexture` is for the meshes that are attached to an actor. */
export interface RigOptions extends ObjectOptions {
  /** An object's name in Sinew, where that is not the one that its file gave it. */
  readonly nameOf?: (object: Object3D) => string | undefined;
}

interface Driven {
  readonly object: Object3D;
  readonly matrixAutoUpdate: boolean;
  readonly matrixWorldAutoUpdate: boolean;
}

interface Morph {
  readonly mesh: Mesh;
  readonly target: number;
  readonly channel: bigint;
}

type NameOf = (object: Object3D) => string;

/** A bone has the first claim to a name, as a skin's joint has in the packer. */
function findJoints(root: Object3D, skeleton: Skeleton, nameOf: NameOf): Map<number, Driven> {
  const joints = new Map<number, Driven>();
  for (const child of root.children) {
    child.traverse((object) => {
      const marks = marksOf(object);
      const joint = skeleton.indexOf(marks ? BigInt(marks.joint ?? 0) : nameOf(object));
      const rival = joints.get(joint)?.object as Bone | undefined;
      if (joint < 0 || (rival && (rival.isBone || !(object as Bone).isBone))) return;
      const { matrixAutoUpdate, matrixWorldAutoUpdate } = object;
      joints.set(joint, { object, matrixAutoUpdate, matrixWorldAutoUpdate });
    });
  }
  return joints;
}

function findMorphs(root: Object3D, skeleton: Skeleton, nameOf: NameOf): Morph[] {
  const morphs: Morph[] = [];
  root.traverse((object) => {
    const mesh = object as Mesh;
    // GLTFLoader makes a node with several materials into a group of meshes.
    const nodes = [mesh, mesh.parent ?? mesh].map(nameOf);
    for (const [name, target] of Object.entries(mesh.morphTargetDictionary ?? {})) {
      const marked = marksOf(mesh)?.morphChannels?.[target];
      const names = marked ? [BigInt(marked)] : nodes.map((node) => hash(`${node}/${name}`));
      const channel = names.find((each) => skeleton.hasChannel(each));
      if (channel !== undefined) morphs.push({ mesh, target, channel });
    }
  });
  return morphs;
}

function findParts(root: Object3D, name: bigint, nameOf: NameOf): Object3D[] {
  const isNamed = (object: Object3D | null) => object && hash(nameOf(object)) === name;
  return root.getObjectsByProperty("isMesh", true).filter((mesh) => {
    const marks = marksOf(mesh);
    if (marks) return marks.mesh === String(name);
    // GLTFLoader keeps a name only for a node, and not for the parts that it splits one into.
    return isNamed(mesh) || (mesh.userData.name === undefined && isNamed(mesh.parent));
  });
}

/**
 * Poses a three.js model from Sinew: its bones, other animated nodes and morph targets. It writes
 * each joint's `matrixWorld`, and three's own `position`, `quaternion` and `scale` go unused.
 */
export class Rig {
  /** What holds the model: a glTF's `scene`, what `createObject` made, or a clone of either. */
  readonly root: Object3D;
  readonly #skeleton: Skeleton;
  readonly #joints: Map<number, Driven>;
  readonly #morphs: Morph[];
  readonly #outfit: Outfit;
  #disposed = false;

  constructor(root: Object3D, skeleton: Skeleton, options: RigOptions = {}) {
    // GLTFLoader takes dots and spaces out of `name`, and keeps the file's own in `userData`.
    const nameOf: NameOf = (each) => options.nameOf?.(each) ?? each.userData.name ?? each.name;
    this.root = root;
    this.#skeleton = skeleton;
    this.#joints = findJoints(root, skeleton, nameOf);
    this.#morphs = findMorphs(root, skeleton, nameOf);
    this.#outfit = new Outfit(root, (name) => findParts(root, name, nameOf), options);
    if (this.#joints.size === 0) {
      throw new SinewError(
        "mismatch",
        "Nothing in the model has the name of one of the joints. If its nodes are unnamed, give nameOf.",
      );
    }
    for (const { object } of this.#joints.values()) {
      object.matrixAutoUpdate = false;
      object.matrixWorldAutoUpdate = false;
    }
  }

  /** The object that follows a joint. Add a sword or a hat to it. */
  joint(name: Name): Object3D {
    this.#checkAlive();
    const object = this.#joints.get(this.#skeleton.indexOf(name))?.object;
    if (object) return object;
    throw new SinewError("not-found", `The model has no joint '${name}'.`);
  }

  /**
   * Call it in each frame, after moving `root` or its ancestors. An actor also puts `root` at its
   * placement, and brings what `attach` and `showMesh` of "sinew/full" have done to it.
   */
  update(posed: Posed | Actor): void {
    this.#checkAlive();
    if (!posed.skeleton.matches(this.#skeleton)) {
      throw new SinewError("mismatch", "The rig was made for another skeleton.");
    }
    const { root } = this;
    const model = posed.model.array;
    if ("placement" in posed) {
      const { position, rotation } = posed.placement;
      root.position.set(...position);
      root.quaternion.set(...rotation);
    }
    root.updateWorldMatrix(true, false);
    for (const [joint, { object }] of this.#joints) {
      object.matrixWorld.fromArray(model, joint * 16).premultiply(root.matrixWorld);
      object.matrixWorldNeedsUpdate = true; // So that its children follow.
    }
    for (const { mesh, target, channel } of this.#morphs) {
      if (mesh.morphTargetInfluences) mesh.morphTargetInfluences[target] = posed.value(channel);
    }
    if ("runtime" in posed && "placement" in posed) this.#outfit.update(posed);
    else this.#outfit.dispose();
  }

  /** Gives the joints back to three.js, and takes off what was attached. */
  dispose(): void {
    for (const { object, ...flags } of this.#joints.values()) Object.assign(object, flags);
    this.#joints.clear();
    this.#outfit.dispose();
    this.#disposed = true;
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  #checkAlive(): void {
    if (this.#disposed) throw new SinewError("disposed", "This rig has been disposed.");
  }
}
