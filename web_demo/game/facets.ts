import {
  BufferAttribute,
  BufferGeometry,
  type Color,
  Mesh,
  MeshLambertMaterial,
  Triangle,
  Vector3,
} from "three";

/** The colour of a triangle, from its centre and its normal. */
export type Paint = (centre: Vector3, normal: Vector3) => Color;

/** An attribute that grows. A place has 100,000 corners, and plain arrays make entering it slow. */
class Triples {
  #numbers = new Float32Array(3 * 1024);
  #length = 0;

  push(x: number, y: number, z: number): void {
    if (this.#length === this.#numbers.length) {
      const larger = new Float32Array(2 * this.#length);
      larger.set(this.#numbers);
      this.#numbers = larger;
    }
    this.#numbers[this.#length++] = x;
    this.#numbers[this.#length++] = y;
    this.#numbers[this.#length++] = z;
  }

  toAttribute(): BufferAttribute {
    return new BufferAttribute(this.#numbers.slice(0, this.#length), 3);
  }
}

/** Gathers flat, coloured triangles into one mesh. */
export class Facets {
  readonly #positions = new Triples();
  readonly #normals = new Triples();
  readonly #colors = new Triples();

  /** The corners go anticlockwise. `facing` lights it as if that were its normal. */
  addTriangle(a: Vector3, b: Vector3, c: Vector3, paint: Paint, facing?: Vector3): void {
    const normal = facing ?? Triangle.getNormal(a, b, c, new Vector3());
    const color = paint(a.clone().add(b).add(c).divideScalar(3), normal);
    for (const corner of [a, b, c]) {
      this.#positions.push(corner.x, corner.y, corner.z);
      this.#normals.push(normal.x, normal.y, normal.z);
      this.#colors.push(color.r, color.g, color.b);
    }
  }

  /** Adds a copy of a shape, with each corner where `place` moves it. */
  addShape(shape: BufferGeometry, place: (corner: Vector3) => Vector3, paint: Paint): void {
    const positions = shape.getAttribute("position");
    const corner = (i: number) =>
      place(new Vector3().fromBufferAttribute(positions, shape.index?.getX(i) ?? i));
    for (let i = 0; i < (shape.index ?? positions).count; i += 3) {
      this.addTriangle(corner(i), corner(i + 1), corner(i + 2), paint);
    }
  }

  /** It receives shadows, and casts none unless told to. */
  toMesh(): Mesh {
    const geometry = new BufferGeometry()
      .setAttribute("position", this.#positions.toAttribute())
      .setAttribute("normal", this.#normals.toAttribute())
      .setAttribute("color", this.#colors.toAttribute());
    const mesh = new Mesh(geometry, new MeshLambertMaterial({ vertexColors: true }));
    mesh.receiveShadow = true;
    return mesh;
  }
}
