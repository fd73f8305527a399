import { Box3, MathUtils, type PerspectiveCamera, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

/** In degrees. With both at 0, the camera looks a character in the face. */
export interface Angle {
  /** Round to the character's left. */
  readonly around?: number;
  readonly above?: number;
}

const PERSON = new Box3(new Vector3(-0.5, 0, -0.5), new Vector3(0.5, 1.8, 0.5));
const MARGIN = 1.1;

/** Circles a subject of any size, under the mouse, the wheel or fingers. */
export class OrbitCamera {
  /** For its "change" event, and to switch it off while something else is dragged. */
  readonly controls: OrbitControls;
  readonly #camera: PerspectiveCamera;
  readonly #subject = new Box3();
  /** The shape of picture that the subject was fitted to. */
  #aspect = 0;
  /** From how far it just fitted. */
  #distance = 1;

  constructor(camera: PerspectiveCamera, element: HTMLElement) {
    this.#camera = camera;
    this.controls = new OrbitControls(camera, element);
    this.controls.maxPolarAngle = 0.52 * Math.PI;
    this.frame(PERSON);
  }

  /** Of the sphere round the subject. */
  get radius(): number {
    return this.#subject.getSize(new Vector3()).length() / 2;
  }

  get centre(): Vector3 {
    return this.#subject.getCenter(new Vector3());
  }

  /** Fills the picture with a box. One that is empty or has no size counts as a person's. */
  frame(subject: Box3, { around = 28, above = 12 }: Angle = {}): void {
    this.#subject.copy(subject);
    if (!(this.radius > 0 && Number.isFinite(this.radius))) this.#subject.copy(PERSON);
    this.controls.target.copy(this.centre);
    this.#camera.position
      .setFromSphericalCoords(1, MathUtils.degToRad(90 - above), MathUtils.degToRad(around))
      .add(this.centre);
    this.#fit(1);
  }

  /** Goes along with a subject that travels, keeping the angle and distance that the user chose. */
  follow(centre: Vector3): void {
    const move = centre.clone().sub(this.centre);
    this.#subject.translate(move);
    this.controls.target.add(move);
    this.#camera.position.add(move);
  }

  /** Call it before each picture. One of another shape keeps the user's zoom. */
  update(): void {
    const { aspect, position } = this.#camera;
    if (aspect !== this.#aspect)
      this.#fit(position.distanceTo(this.controls.target) / this.#distance);
    this.controls.update();
  }

  dispose(): void {
    this.controls.dispose();
  }

  /** Backs away to that share of the distance at which every corner of the subject is in sight. */
  #fit(share: number): void {
    const camera = this.#camera;
    const { target } = this.controls;
    camera.lookAt(target);
    const toView = camera.quaternion.clone().invert();
    const slope = Math.tan(MathUtils.degToRad(camera.getEffectiveFOV() / 2)) / MARGIN;
    const { min, max } = this.#subject;
    let distance = 0;
    for (let i = 0; i < 8; i++) {
      const corner = new Vector3(
        (i & 1 ? max : min).x,
        (i & 2 ? max : min).y,
        (i & 4 ? max : min).z,
      );
      const { x, y, z } = corner.sub(this.centre).applyQuaternion(toView);
      distance = Math.max(distance, z + Math.max(Math.abs(x) / camera.aspect, Math.abs(y)) / slope);
    }
    camera.position
      .set(0, 0, share * distance)
      .applyQuaternion(camera.quaternion)
      .add(target);
    camera.near = distance / 100;
    camera.far = distance * 50;
    camera.updateProjectionMatrix();
    this.controls.minDistance = distance / 25;
    this.controls.maxDistance = distance * 8;
    this.#aspect = camera.aspect;
    this.#distance = distance;
  }
}
