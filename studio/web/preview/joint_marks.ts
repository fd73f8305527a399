import type { Posed } from "sinew";
import { Color, IcosahedronGeometry, InstancedMesh, Matrix4, MeshBasicMaterial } from "three";

export interface Mark {
  readonly joint: number;
  readonly color: Color;
  /** As a share of the skeleton's size. */
  readonly radius: number;
}

/** From no weight to all of it. preview.css has the same, for the legend. */
const [NONE, HALF, WHOLE] = [new Color("#3a57c9"), new Color("#d45fb0"), new Color("#ffd24a")];
const HIGHLIGHT = new Color("#4dffd2");

export function weightMark(joint: number, weight: number): Mark {
  const [from, to, share] = weight < 0.5 ? [NONE, HALF, 2 * weight] : [HALF, WHOLE, 2 * weight - 1];
  return { joint, color: from.clone().lerp(to, share), radius: 0.011 + 0.005 * weight };
}

export function highlightMark(joint: number): Mark {
  return { joint, color: HIGHLIGHT, radius: 0.021 };
}

/** Coloured dots on some joints, over the skeleton. It belongs in the model's own space. */
export class JointMarks extends InstancedMesh {
  marks: readonly Mark[] = [];

  /** A joint may have a weight and a highlight. */
  constructor(jointCount: number) {
    const material = { depthTest: false, transparent: true, toneMapped: false };
    super(new IcosahedronGeometry(1, 2), new MeshBasicMaterial(material), 2 * jointCount);
    this.setColorAt(0, HIGHLIGHT);
    this.frustumCulled = false;
    this.renderOrder = 4;
  }

  update({ model }: Posed, size: number): void {
    const matrix = new Matrix4();
    for (const [i, { joint, color, radius }] of this.marks.entries()) {
      const scale = radius * size;
      this.setMatrixAt(
        i,
        matrix.makeScale(scale, scale, scale).setPosition(...model.position(joint)),
      );
      this.setColorAt(i, color);
    }
    this.count = this.marks.length;
    this.visible = this.count > 0;
    this.instanceMatrix.needsUpdate = true;
    if (this.instanceColor) this.instanceColor.needsUpdate = true;
  }
}
