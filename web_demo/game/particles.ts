import {
  Color,
  IcosahedronGeometry,
  InstancedMesh,
  Matrix4,
  MeshBasicMaterial,
  Vector3,
} from "three";

export interface Burst {
  readonly count: number;
  readonly speed: number;
  readonly size: number;
  readonly seconds: number;
}

interface Particle {
  readonly position: Vector3;
  readonly velocity: Vector3;
  readonly color: Color;
  readonly burst: Burst;
  age: number;
}

const CAPACITY = 128;
const DRAG = 5;

/** Dust and sparks, which fly out, slow down and shrink away. */
export class Particles extends InstancedMesh {
  #live: Particle[] = [];

  constructor() {
    super(new IcosahedronGeometry(), new MeshBasicMaterial(), CAPACITY);
    this.setColorAt(0, new Color()); // The shader must know from the start that there are colours.
    this.frustumCulled = false;
  }

  emit(at: Vector3, burst: Burst, color: number): void {
    for (let i = 0; i < burst.count && this.#live.length < CAPACITY; i++) {
      const velocity = new Vector3().randomDirection().multiplyScalar(burst.speed);
      velocity.y = 0.6 * Math.abs(velocity.y);
      this.#live.push({ position: at.clone(), velocity, color: new Color(color), burst, age: 0 });
    }
  }

  update(seconds: number): void {
    for (const particle of this.#live) particle.age += seconds / particle.burst.seconds;
    this.#live = this.#live.filter(({ age }) => age < 1);
    const matrix = new Matrix4();
    for (const [i, { position, velocity, color, burst, age }] of this.#live.entries()) {
      position.addScaledVector(velocity.multiplyScalar(Math.exp(-DRAG * seconds)), seconds);
      const size = burst.size * (1 - age * age);
      this.setMatrixAt(i, matrix.makeScale(size, size, size).setPosition(position));
      this.setColorAt(i, color);
    }
    this.count = this.#live.length;
    this.instanceMatrix.needsUpdate = true;
    if (this.instanceColor) this.instanceColor.needsUpdate = true;
  }
}
