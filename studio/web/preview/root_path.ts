import {
  BufferAttribute,
  BufferGeometry,
  Group,
  Line,
  LineBasicMaterial,
  Points,
  PointsMaterial,
} from "three";
import type { Outcome } from "./recording.js";

const MOST_DOTS = 2048;
const FRAMES_A_DOT = 6;
const COLOR = 0xf5b942;

/** Where root motion has taken an actor. The dots are evenly spaced in time, so show its pace. */
export class RootPath extends Group {
  readonly #positions = new BufferAttribute(new Float32Array(3 * MOST_DOTS), 3);
  readonly #geometry = new BufferGeometry().setAttribute("position", this.#positions);

  constructor() {
    super();
    const paint = { color: COLOR, toneMapped: false };
    this.add(
      new Line(this.#geometry, new LineBasicMaterial(paint)),
      new Points(this.#geometry, new PointsMaterial({ ...paint, size: 4, sizeAttenuation: false })),
    );
    for (const child of this.children) child.frustumCulled = false;
    this.trace([]);
  }

  trace(outcomes: readonly Outcome[]): void {
    const stride = Math.max(FRAMES_A_DOT, Math.ceil(outcomes.length / (MOST_DOTS - 1)));
    const dots = outcomes.filter((_, i) => i % stride === 0 || i === outcomes.length - 1);
    for (const [i, { position }] of dots.entries()) this.#positions.setXYZ(i, ...position);
    this.#positions.needsUpdate = true;
    this.#geometry.setDrawRange(0, dots.length);
  }
}
