import { type Camera, MathUtils, Vector3 } from "three";

/** From the point that is watched to the camera, for each metre between them. */
const BACKWARDS = new Vector3(0, 0.17, 1).normalize();
const EAGERNESS = 4;

/** Looks along -Z at a point, and glides after it. */
export class FollowCamera {
  readonly #camera: Camera;
  readonly #focus = new Vector3();
  #distance = 0;

  constructor(camera: Camera) {
    this.#camera = camera;
  }

  /** An infinite time cuts straight there. */
  follow(focus: Vector3, distance: number, seconds: number): void {
    const share = 1 - Math.exp(-EAGERNESS * seconds);
    this.#focus.lerp(focus, share);
    this.#distance = MathUtils.lerp(this.#distance, distance, share);
    this.#camera.position.copy(this.#focus).addScaledVector(BACKWARDS, this.#distance);
    this.#camera.lookAt(this.#focus);
  }
}
