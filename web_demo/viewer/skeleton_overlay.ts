import type { Posed, Skeleton } from "sinew";
import {
  BufferAttribute,
  BufferGeometry,
  Group,
  LineBasicMaterial,
  LineSegments,
  Points,
  PointsMaterial,
} from "three";

const ON_TOP = { depthTest: false, transparent: true, toneMapped: false, fog: false };

/** Joints and bones, drawn over everything. It belongs in the model's own space. */
export class SkeletonOverlay extends Group {
  readonly #positions: BufferAttribute;

  constructor({ joints }: Skeleton) {
    super();
    this.#positions = new BufferAttribute(new Float32Array(joints.length * 3), 3);
    const dots = new BufferGeometry().setAttribute("position", this.#positions);
    const lines = new BufferGeometry().setAttribute("position", this.#positions);
    lines.setIndex(joints.flatMap(({ parent }, joint) => (parent < 0 ? [] : [parent, joint])));
    this.add(
      new LineSegments(lines, new LineBasicMaterial({ ...ON_TOP, color: 0xffffff })),
      new Points(dots, new PointsMaterial({ ...ON_TOP, color: 0xffd75e, size: 0.08 })),
    );
    for (const child of this.children) child.frustumCulled = false;
  }

  update({ model }: Posed): void {
    for (let joint = 0; joint < model.count; joint++) {
      this.#positions.setXYZ(joint, ...model.position(joint));
    }
    this.#positions.needsUpdate = true;
  }
}
