import type { Ground } from "sinew";
import { BoxGeometry, Group, MathUtils, Mesh, MeshStandardMaterial } from "three";

const LENGTH = 2;
const SLATS = 8;
const HALF_WIDTH = 0.55;
const THICKNESS = 0.07;
/** Of its middle, over the floor. */
export const TREADMILL_HEIGHT = 0.42;

/** Two rows of slats along Z, which lean sideways together, and of which the left can be higher. */
export class Treadmill extends Group {
  readonly #slats: { mesh: Mesh; side: number; index: number }[] = [];
  #slope = 0;
  #step = 0;

  constructor() {
    super();
    const shape = new BoxGeometry(HALF_WIDTH, THICKNESS, 1).translate(0, -THICKNESS / 2, 0);
    const woods = [0xc99a5f, 0xb9864c].map((color) => new MeshStandardMaterial({ color }));
    for (const side of [1, -1]) {
      for (let index = 0; index <= SLATS; index++) {
        const mesh = new Mesh(shape, woods[side > 0 ? 0 : 1]);
        mesh.castShadow = mesh.receiveShadow = true;
        this.#slats.push({ mesh, side, index });
        this.add(mesh);
      }
    }
  }

  readonly ground: Ground = (x) => ({
    height: this.#heightAt(x),
    normal: [-Math.sin(this.#slope), Math.cos(this.#slope), 0],
  });

  /** `slope` is in radians. The slats go by as the walker travels. */
  set(slope: number, step: number, travelled: number): void {
    this.#slope = slope;
    this.#step = step;
    const pitch = LENGTH / SLATS;
    for (const { mesh, side, index } of this.#slats) {
      const start = index * pitch - MathUtils.euclideanModulo(travelled, pitch);
      const [back, front] = [Math.max(start, 0), Math.min(start + 0.94 * pitch, LENGTH)];
      const x = (side * HALF_WIDTH * Math.cos(slope)) / 2;
      mesh.visible = front > back;
      mesh.position.set(x, this.#heightAt(x), (back + front - LENGTH) / 2);
      mesh.rotation.z = slope;
      mesh.scale.z = front - back;
    }
  }

  #heightAt(x: number): number {
    return x * Math.tan(this.#slope) + (Math.sign(x) * this.#step) / 2;
  }
}
