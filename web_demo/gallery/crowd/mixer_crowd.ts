import { AnimationMixer, type Object3D, type Skeleton, SkinnedMesh } from "three";
import type { GLTF } from "three/addons/loaders/GLTFLoader.js";
import { clone } from "three/addons/utils/SkeletonUtils.js";
import { MEMBERS, type Member } from "./formation.js";

interface Model {
  readonly root: Object3D;
  readonly mixer: AnimationMixer;
  readonly skeleton: Skeleton;
}

/** The same crowd as three.js would play it, from the file that was packed. It is never drawn. */
export class MixerCrowd {
  readonly models: Model[] = [];
  readonly #gltf: GLTF;

  constructor(gltf: GLTF) {
    this.#gltf = gltf;
  }

  resize(count: number): void {
    this.models.splice(count);
    for (const member of MEMBERS.slice(this.models.length, count)) {
      this.models.push(this.#create(member));
    }
  }

  /** All that the page times. The last two calls are those that three.js's renderer makes. */
  update(seconds: number): void {
    for (const { mixer, root, skeleton } of this.models) {
      mixer.update(seconds);
      root.updateMatrixWorld();
      skeleton.update();
    }
  }

  #create(member: Member): Model {
    const root = clone(this.#gltf.scene);
    const mesh = root.getObjectByProperty("isSkinnedMesh", true);
    const clip = this.#gltf.animations.find(({ name }) => name === member.clip);
    if (!(clip && mesh instanceof SkinnedMesh)) {
      throw new Error(`The figure's file has no skinned mesh, or no clip '${member.clip}'.`);
    }
    const mixer = new AnimationMixer(root);
    mixer.clipAction(clip).play().time = member.phase * clip.duration;
    return { root, mixer, skeleton: mesh.skeleton };
  }
}
