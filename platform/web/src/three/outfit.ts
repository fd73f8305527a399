// Draws what attach() and showMesh() of "sinew/full" do to an actor.

import {
  Bone,
  Group,
  Matrix4,
  type Mesh,
  type MeshStandardMaterial,
  type Object3D,
  Skeleton,
} from "three";
import { type ActorMesh, getMeshes, makePalette } from "../full/index.js";
import type { Actor, MeshData } from "../index.js";
import { addPart, type Image, type ObjectOptions, textureCache } from "./object.js";

/** An attached mesh. Its bones are its own, and take the matrices that skin it. */
class Attachment {
  readonly group = new Group();
  /** Where its mesh was, which tells it from others until the partitions change. */
  readonly address: number;
  readonly #skin: Skeleton;
  readonly #palette: Float32Array;
  readonly #morphChannels: readonly bigint[];
  readonly #parts: Mesh[];

  constructor(address: number, data: MeshData, paint: Paint) {
    const bones = data.joints.map(() => new Bone());
    for (const bone of bones) {
      bone.matrixAutoUpdate = false;
      this.group.add(bone);
    }
    this.address = address;
    this.#skin = new Skeleton(
      bones,
      bones.map(() => new Matrix4()),
    );
    this.#palette = new Float32Array(bones.length * 16);
    this.#morphChannels = data.morphChannels;
    this.#parts = data.parts.map((part) => {
      const mesh = addPart(this.group, this.#skin, part, null);
      paint(mesh.material as MeshStandardMaterial, part.material.texture);
      return mesh;
    });
  }

  update(actor: Actor, index: number): void {
    makePalette(actor, index, this.#palette);
    for (const [i, bone] of this.#skin.bones.entries()) {
      bone.matrix.fromArray(this.#palette, i * 16);
      bone.matrixWorldNeedsUpdate = true;
    }
    for (const [target, channel] of this.#morphChannels.entries()) {
      const weight = actor.skeleton.hasChannel(channel) ? actor.value(channel) : 0;
      for (const { morphTargetInfluences } of this.#parts) {
        if (morphTargetInfluences) morphTargetInfluences[target] = weight;
      }
    }
  }

  dispose(): void {
    this.group.removeFromParent();
    this.#skin.dispose();
    for (const part of this.#parts) {
      const material = part.material as MeshStandardMaterial;
      part.geometry.dispose();
      material.map?.dispose();
      material.dispose();
    }
  }
}

type Paint = (material: MeshStandardMaterial, image: Image | undefined) => void;

/** @internal */
export class Outfit {
  readonly #root: Object3D;
  /** The model's meshes, by the name of the character's mesh that each is a part of. */
  readonly #partsOf: (name: bigint) => Object3D[];
  readonly #options: ObjectOptions;
  /** With the layers that each had. Unlike `visible`, those leave its children to be drawn. */
  readonly #hidden = new Map<bigint, [Object3D, number][]>();
  #attachments: (Attachment | undefined)[] = [];
  #runtime: Actor["runtime"] | undefined;
  #epoch = 0;
  #failure: { error: unknown } | undefined;

  constructor(root: Object3D, partsOf: (name: bigint) => Object3D[], options: ObjectOptions) {
    this.#root = root;
    this.#partsOf = partsOf;
    this.#options = options;
  }

  /** Also throws, once, if a texture could not be decoded. */
  update(actor: Actor): void {
    const { runtime, character } = actor;
    if (this.#runtime !== runtime || this.#epoch !== runtime.epoch) this.dispose();
    this.#runtime = runtime;
    this.#epoch = runtime.epoch;
    if (!runtime.isFull) return;
    const meshes = getMeshes(actor);
    const own = character ? runtime.c.sinew_character_mesh_count(character.address) : 0;
    for (const { mesh, isVisible } of meshes.slice(0, own)) {
      if (mesh) this.#show(mesh.name, isVisible);
    }
    this.#match(meshes.slice(own));
    for (const [i, attachment] of this.#attachments.entries()) {
      if (attachment?.group.visible) attachment.update(actor, own + i);
    }
    const failure = this.#failure;
    this.#failure = undefined;
    if (failure) throw failure.error;
  }

  #show(name: bigint, isVisible: boolean): void {
    const hidden = this.#hidden.get(name);
    if (hidden && isVisible) {
      for (const [part, layers] of hidden) part.layers.mask = layers;
      this.#hidden.delete(name);
    } else if (!hidden && !isVisible) {
      const parts = this.#partsOf(name);
      this.#hidden.set(
        name,
        parts.map((part) => [part, part.layers.mask]),
      );
      for (const part of parts) part.layers.disableAll();
    }
  }

  /** Keeps those that are still attached, wherever they now are in the list. */
  #match(attached: readonly ActorMesh[]): void {
    const old = this.#attachments;
    this.#attachments = attached.map(({ mesh, isVisible }) => {
      if (!mesh) return undefined;
      const kept = old.findIndex((each) => each?.address === mesh.address);
      const attachment = kept < 0 ? this.#add(mesh.address, mesh.read()) : old.splice(kept, 1)[0];
      if (attachment) attachment.group.visible = isVisible;
      return attachment;
    });
    for (const attachment of old) attachment?.dispose();
  }

  #add(address: number, data: MeshData): Attachment {
    const textureOf = textureCache(this.#options);
    const attachment = new Attachment(address, data, async (material, image) => {
      if (!image) return;
      try {
        material.map = await textureOf(image);
        material.needsUpdate = true;
      } catch (error) {
        this.#failure = { error };
      }
    });
    this.#root.add(attachment.group);
    return attachment;
  }

  /** Leaves the model as it was. */
  dispose(): void {
    for (const name of this.#hidden.keys()) this.#show(name, true);
    this.#match([]);
  }
}
