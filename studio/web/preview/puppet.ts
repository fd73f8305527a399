import type { Actor, Mesh, Posed } from "sinew";
import { type Box3, Group, Vector3 } from "three";
import { Figure } from "../../../web_demo/viewer/figure.js";
import { SkeletonOverlay } from "../../../web_demo/viewer/skeleton_overlay.js";
import { JointMarks } from "./joint_marks.js";

/** What draws an actor: its meshes if it has any, its skeleton, and marks on its joints. */
export class Puppet {
  /** Another actor with the same `looks` can take it over. */
  readonly looks: string | undefined;
  readonly object: Group;
  readonly marks: JointMarks;
  readonly #figure: Figure | undefined;
  readonly #overlay: SkeletonOverlay;
  #actor: Actor;

  static async create(actor: Actor, meshes: Mesh[], looks: string | undefined): Promise<Puppet> {
    if (meshes.length === 0) return new Puppet(actor, undefined, looks);
    const body = { skeleton: actor.skeleton, meshes };
    // The packer passes images through, and one that the browser cannot decode need not hide all.
    const figure = await Figure.create(body).catch(() =>
      Figure.create(body, { decodeTexture: async () => null }),
    );
    return new Puppet(actor, figure, looks);
  }

  private constructor(actor: Actor, figure: Figure | undefined, looks: string | undefined) {
    this.looks = looks;
    this.marks = new JointMarks(actor.skeleton.joints.length);
    this.#actor = actor;
    this.#figure = figure;
    this.#overlay = figure?.overlay ?? new SkeletonOverlay(actor.skeleton);
    this.object = (figure?.object ?? new Group()).add(this.#overlay, this.marks);
  }

  get actor(): Actor {
    return this.#actor;
  }

  set actor(actor: Actor) {
    this.#actor = actor;
    this.#figure?.refit(actor.skeleton);
    this.marks.marks = [];
  }

  /** It stands where its actor does, in that one's pose or another. */
  update(showsSkeleton: boolean, posed: Posed = this.#actor): void {
    const { position, rotation } = this.#actor.placement;
    this.object.position.set(...position);
    this.object.quaternion.set(...rotation);
    this.#overlay.visible = showsSkeleton || !this.#figure || this.marks.marks.length > 0;
    if (this.#figure) this.#figure.update(posed);
    else this.#overlay.update(posed);
    this.marks.update(posed, this.#overlay.bounds.getSize(new Vector3()).length() || 1);
  }

  /** The box round it in the world, as of the last update. It is slow. */
  measure(): Box3 {
    this.object.updateMatrixWorld(true);
    return (
      this.#figure?.measure() ?? this.#overlay.bounds.clone().applyMatrix4(this.object.matrixWorld)
    );
  }

  /** The mean of its joints in the world, which one stray joint hardly moves. */
  middle({ model }: Posed = this.#actor): Vector3 {
    const { array, count } = model;
    const [sum, joint] = [new Vector3(), new Vector3()];
    for (let i = 0; i < count; i++) sum.add(joint.fromArray(array, 16 * i + 12));
    return sum
      .divideScalar(count)
      .applyQuaternion(this.object.quaternion)
      .add(this.object.position);
  }
}
