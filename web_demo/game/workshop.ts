import { type BufferGeometry, Color, Euler, MathUtils, Vector3 } from "three";
import { Facets, type Paint } from "./facets.js";
import type { Colors, Place } from "./places.js";
import type { Circle } from "./terrain.js";

type Triple = readonly [x: number, y: number, z: number];

/** What the parts of the scenery are made with, and gathered in. */
export class Workshop {
  readonly colors: Colors;
  /** These cast shadows. */
  readonly solids = new Facets();
  /** These are too small or too far off to. */
  readonly trimmings = new Facets();
  readonly obstacles: Circle[] = [];
  #seed: number;

  constructor({ colors, seed }: Place) {
    this.colors = colors;
    this.#seed = seed;
  }

  /** The same sequence each time that a place is built. */
  random(low = 0, high = 1): number {
    return MathUtils.lerp(low, high, MathUtils.seededRandom(this.#seed++ * 7919));
  }

  between([from, to]: readonly [number, number], share = this.random()): Color {
    return new Color(from).lerp(new Color(to), share);
  }

  /** A colour that varies a little by facet, with that share of the cover on what faces up. */
  paint(color: Color, covered = 0): Paint {
    const cover = new Color(this.colors.cover);
    return (_, normal) =>
      color
        .clone()
        .lerp(cover, covered * MathUtils.smoothstep(normal.y, 0.45, 0.8))
        .multiplyScalar(this.random(0.95, 1.05));
  }

  /** Adds a shape to the solids: scaled, turned and then moved. */
  put(shape: BufferGeometry, at: Triple, size: Triple, turn: Triple, paint: Paint): void {
    const [offset, scale, angles] = [new Vector3(...at), new Vector3(...size), new Euler(...turn)];
    const place = (corner: Vector3) => corner.multiply(scale).applyEuler(angles).add(offset);
    this.solids.addShape(shape, place, paint);
  }
}
