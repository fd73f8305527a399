import type { Posed, Skeleton } from "sinew";
import {
  Box3,
  type BufferGeometry,
  Color,
  Float32BufferAttribute,
  Group,
  IcosahedronGeometry,
  InstancedMesh,
  Matrix4,
  MeshBasicMaterial,
  OctahedronGeometry,
  Quaternion,
  Vector3,
} from "three";

const UP = new Vector3(0, 1, 0);
/** As shares of the skeleton's size. */
const JOINT_RADIUS = 0.008;
const WIDEST_BONE = 0.016;

/** From the origin to (0, 1, 0), and widest near its start. Its facets need no light. */
function createBone(): BufferGeometry {
  const bone = new OctahedronGeometry();
  const positions = bone.getAttribute("position");
  const shades: number[] = [];
  for (let i = 0; i < positions.count; i++) {
    const y = Math.round(positions.getY(i));
    positions.setY(i, y === 0 ? 0.18 : (y + 1) / 2);
    const shade = 1 - 0.2 * (Math.floor(i / 3) % 4);
    shades.push(shade, shade, shade);
  }
  return bone.setAttribute("color", new Float32BufferAttribute(shades, 3));
}

function createInstances(shape: BufferGeometry, color: number, count: number): InstancedMesh {
  const material = new MeshBasicMaterial({
    color: new Color(color),
    vertexColors: shape.hasAttribute("color"),
    depthTest: false,
    transparent: true,
    toneMapped: false,
    fog: false,
  });
  const instances = new InstancedMesh(shape, material, count);
  instances.frustumCulled = false;
  instances.renderOrder = 2;
  return instances;
}

/** Joints and bones, of any size, drawn over everything. It belongs in the model's own space. */
export class SkeletonOverlay extends Group {
  /** Of the joints at the last update, in the model's space. */
  readonly bounds = new Box3();
  readonly #parents: readonly number[];
  readonly #bones: InstancedMesh;
  readonly #joints: InstancedMesh;

  constructor({ joints }: Skeleton) {
    super();
    this.#parents = joints.map(({ parent }) => parent);
    this.#bones = createInstances(createBone(), 0xffffff, joints.length);
    this.#joints = createInstances(new IcosahedronGeometry(1, 1), 0xffd75e, joints.length);
    this.#joints.renderOrder++;
    this.add(this.#bones, this.#joints);
  }

  update({ model }: Posed): void {
    const points = this.#parents.map((_, joint) => new Vector3(...model.position(joint)));
    const size = this.bounds.setFromPoints(points).getSize(new Vector3()).length() || 1;
    const radius = JOINT_RADIUS * size;
    const matrix = new Matrix4();
    for (const [joint, end] of points.entries()) {
      this.#joints.setMatrixAt(joint, matrix.makeScale(radius, radius, radius).setPosition(end));
      const start = points[this.#parents[joint] ?? -1] ?? end;
      const length = start.distanceTo(end);
      // What stands at the origin is a root on the ground, and no part of the body.
      const width = Math.min(
        0.12 * length,
        (start.length() < radius ? 0.12 : 1) * WIDEST_BONE * size,
      );
      const turn = new Quaternion().setFromUnitVectors(UP, end.clone().sub(start).normalize());
      this.#bones.setMatrixAt(
        joint,
        matrix.compose(start, turn, new Vector3(width, length, width)),
      );
    }
    this.#bones.instanceMatrix.needsUpdate = this.#joints.instanceMatrix.needsUpdate = true;
  }
}
