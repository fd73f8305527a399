import type { Character, Name, Posed, Skeleton } from "sinew";
import { createObject, type ObjectOptions, Rig } from "sinew/three";
import {
  Box3,
  type Group,
  InstancedMesh,
  Mesh,
  type MeshStandardMaterial,
  type Object3D,
  Vector3,
} from "three";
import { SkeletonOverlay } from "./skeleton_overlay.js";

/** A packed material has only a colour, so its name decides its finish. */
const METALS = new Set(["steel", "gold", "iron"]);

/** A packed character as three.js draws it. */
export class Figure {
  readonly object: Group;
  readonly overlay: SkeletonOverlay;
  #rig: Rig;

  static async create(
    character: Pick<Character, "skeleton" | "meshes">,
    options?: ObjectOptions,
  ): Promise<Figure> {
    return new Figure(await createObject(character, options), character.skeleton);
  }

  private constructor(object: Group, skeleton: Skeleton) {
    object.traverse((part) => {
      if (!(part instanceof Mesh)) return;
      const material: MeshStandardMaterial = part.material;
      const isMetal = METALS.has(material.name);
      material.metalness = isMetal ? 0.4 : 0;
      material.roughness = isMetal ? 0.34 : 0.68;
      part.castShadow = part.receiveShadow = true;
    });
    this.object = object;
    this.#rig = new Rig(object, skeleton);
    this.overlay = new SkeletonOverlay(skeleton);
    this.overlay.visible = false;
    object.add(this.overlay);
  }

  /** Moves to the same skeleton in another `Sinew`, and lets go of the last. */
  refit(skeleton: Skeleton): void {
    this.#rig.dispose();
    this.#rig = new Rig(this.object, skeleton);
  }

  update(posed: Posed): void {
    this.#rig.update(posed);
    if (this.overlay.visible) this.overlay.update(posed);
  }

  /** The object that follows a joint. */
  joint(name: Name): Object3D {
    return this.#rig.joint(name);
  }

  /** Where a joint was in the world at the last update. */
  locate(joint: Name): Vector3 {
    return new Vector3().setFromMatrixPosition(this.joint(joint).matrixWorld);
  }

  /** The box round its meshes in the world. It skins every vertex, so is too slow for each frame. */
  measure(): Box3 {
    const bounds = new Box3();
    this.object.updateMatrixWorld(true);
    this.object.traverse((part) => {
      if (part instanceof Mesh && !(part instanceof InstancedMesh))
        bounds.expandByObject(part, true);
    });
    return bounds;
  }
}
