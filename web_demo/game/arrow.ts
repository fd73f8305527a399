import { ConeGeometry, CylinderGeometry, Group, Mesh, MeshBasicMaterial, Vector3 } from "three";

/** From the clip's event "loose" to its "arrow_lands". */
const FLIGHT_SECONDS = 0.2;

/** Only a picture: the scene's bindings decide whether a shot hurts. */
export class Arrow extends Group {
  readonly #velocity = new Vector3();
  #age = 0;

  constructor() {
    super();
    const parts = [
      [new CylinderGeometry(0.014, 0.014, 0.7, 5).translate(0, -0.4, 0), 0x5e4432],
      [new ConeGeometry(0.04, 0.12, 4).translate(0, -0.05, 0), 0xe8eef5],
      [new ConeGeometry(0.055, 0.2, 3).translate(0, -0.68, 0), 0xd9482b],
    ] as const;
    for (const [shape, color] of parts) {
      this.add(new Mesh(shape.rotateX(Math.PI / 2), new MeshBasicMaterial({ color })));
    }
    this.visible = false;
  }

  loose(from: Vector3, to: Vector3): void {
    this.position.copy(from);
    this.lookAt(to);
    this.#velocity.subVectors(to, from).divideScalar(FLIGHT_SECONDS);
    this.#age = 0;
    this.visible = true;
  }

  /** It stops at the target, or flies on a little if that has moved away. */
  update(seconds: number, target: Vector3): void {
    if (!this.visible) return;
    this.#age += seconds;
    this.position.addScaledVector(this.#velocity, seconds);
    const hasHit = this.#age >= FLIGHT_SECONDS && this.position.distanceTo(target) < 0.6;
    this.visible = !hasHit && this.#age < 3 * FLIGHT_SECONDS;
  }
}
