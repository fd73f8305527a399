// Things that point at what a page is about.

import {
  CylinderGeometry,
  IcosahedronGeometry,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  Vector3,
} from "three";

const UP = new Vector3(0, 1, 0);

function glowing(color: number, opacity = 1): MeshBasicMaterial {
  return new MeshBasicMaterial({
    color,
    opacity,
    transparent: opacity < 1,
    depthWrite: opacity === 1,
    toneMapped: false,
  });
}

/** A target. */
export function createOrb(radius: number): Mesh {
  const orb = new Mesh(new IcosahedronGeometry(radius, 3), glowing(0xffd75e));
  orb.castShadow = true;
  return orb.add(new Mesh(new IcosahedronGeometry(2 * radius, 3), glowing(0xffc94a, 0.25)));
}

/** A target that shows through the fist that reaches it. */
export function createHandhold(): Mesh {
  const material = Object.assign(glowing(0xffd75e, 0.9), { depthTest: false });
  return createOrb(0.085).add(new Mesh(new IcosahedronGeometry(0.055, 3), material));
}

/** A line of sight. */
export class Beam extends Mesh {
  constructor(radius: number) {
    super(new CylinderGeometry(radius, radius, 1, 6).translate(0, 0.5, 0), glowing(0xffd75e, 0.6));
  }

  point(from: Vector3, direction: Vector3, length: number): void {
    this.position.copy(from);
    this.quaternion.setFromUnitVectors(UP, direction);
    this.scale.y = length;
  }
}

/** A dotted path. */
export class Beads extends InstancedMesh {
  readonly #radius: number;
  readonly #points: Vector3[] = [];

  constructor(radius: number, capacity: number) {
    super(new IcosahedronGeometry(radius, 1), glowing(0xf5b942), capacity);
    this.#radius = radius;
    this.count = 0;
    this.frustumCulled = false;
  }

  show(points: readonly Vector3[], sizeOf: (index: number) => number = () => 1): void {
    this.count = points.length;
    for (const [i, point] of points.entries()) {
      this.setMatrixAt(
        i,
        new Matrix4().makeScale(sizeOf(i), sizeOf(i), sizeOf(i)).setPosition(point),
      );
    }
    this.instanceMatrix.needsUpdate = true;
  }

  /** Leaves an evenly spaced trail behind a point that moves. Its tail dwindles away. */
  trail(to: Vector3): void {
    const points = this.#points;
    const spacing = 5 * this.#radius;
    const capacity = this.instanceMatrix.count;
    if (points.length === 0) points.push(to.clone());
    for (let [last = to] = points; last.distanceTo(to) > spacing; points.unshift(last)) {
      last = to.clone().sub(last).setLength(spacing).add(last);
    }
    points.splice(capacity);
    this.show(points, (i) => Math.min(1, 2 - (2 * i) / capacity));
  }
}
