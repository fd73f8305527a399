import type { Actor, Posed, Vector3 as Triple } from "sinew";
import { Color, Group, MathUtils, Matrix4, Mesh, MeshStandardMaterial, Vector3 } from "three";
import type { Figure } from "../../viewer/figure.js";

const CLAY = new Color(0xb9c4dc);

/** An actor, and the figure that draws it. */
export class Performer {
  readonly actor: Actor;
  readonly figure: Figure;
  /** Where the actor's world is in the showroom. */
  readonly spot = new Group();
  /** Otherwise it is drawn on its spot, as on a treadmill, while its cape still feels it move. */
  travels = false;
  readonly #unplaced: Posed;

  constructor(actor: Actor, figure: Figure) {
    this.actor = actor;
    this.figure = figure;
    this.spot.add(figure.object);
    this.#unplaced = {
      skeleton: actor.skeleton,
      model: actor.model,
      value: (name) => actor.value(name),
    };
  }

  /** `yaw` is in degrees, to its left. */
  stand(x: number, z = 0, yaw = 0): this {
    this.spot.position.set(x, 0, z);
    this.spot.rotation.y = MathUtils.degToRad(yaw);
    this.spot.updateMatrixWorld();
    return this;
  }

  /** Takes its colours away. On every page, grey is what goes without the feature. */
  grey(): this {
    this.figure.object.traverse((part) => {
      if (!(part instanceof Mesh && part.material instanceof MeshStandardMaterial)) return;
      const { color } = part.material;
      color.copy(CLAY.clone().multiplyScalar(0.22 + 0.25 * (color.r + color.g + color.b)));
    });
    return this;
  }

  /** Sets parameters, takes a step and draws. */
  play(seconds: number, parameters: Record<string, number | boolean | Triple> = {}): void {
    for (const [name, value] of Object.entries(parameters)) this.actor.set(name, value);
    this.actor.update(seconds);
    this.draw();
  }

  draw(): void {
    this.figure.update(this.travels ? this.actor : this.#unplaced);
  }

  /** From a joint's space to the model's. */
  matrix(joint: string): Matrix4 {
    return new Matrix4().fromArray(this.actor.model.get(this.actor.skeleton.indexOf(joint)));
  }

  /** In the model's space. */
  locate(joint: string): Vector3 {
    return new Vector3().setFromMatrixPosition(this.matrix(joint));
  }

  /** How far the last step's root motion went, in metres. */
  get stride(): number {
    return Math.hypot(...this.actor.rootMotion.translation);
  }
}

/** The farthest that any of those joints is from its place on the other, in metres. */
export function apart(one: Performer, other: Performer, ...joints: string[]): number {
  return Math.max(...joints.map((joint) => one.locate(joint).distanceTo(other.locate(joint))));
}
