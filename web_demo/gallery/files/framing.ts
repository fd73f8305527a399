import { Box3, MathUtils, Vector3 } from "three";
import type { AssetInfo } from "../../packer/contents.js";
import type { OrbitCamera } from "../../viewer/orbit_camera.js";
import type { Puppet } from "./puppet.js";

/** How many vertices may be skinned to find a clip's extent. */
const VERTEX_BUDGET = 150_000;
const MOST_SAMPLES = 32;

const sizeOf = (box: Box3) => box.getSize(new Vector3()).length();

/** The spot of the floor under the mean of its joints. */
function spotOf(puppet: Puppet): Vector3 {
  const joints = puppet.joints();
  const sum = joints.reduce((sum, joint) => sum.add(joint), new Vector3());
  return sum.divideScalar(joints.length || 1).setY(0);
}

/** Keeps a clip in the picture, whatever its size and however far it goes. */
export class Framing {
  /** What one puppet fills. If it travels, that is relative to its spot. */
  readonly #extent = new Box3();
  readonly #travels: boolean;

  /** Leaves the puppet in some pose of the clip. */
  constructor(puppet: Puppet, clip: AssetInfo | undefined, duration: number) {
    const count = MathUtils.clamp(Math.floor(VERTEX_BUDGET / puppet.vertexCount), 3, MOST_SAMPLES);
    const [whole, following] = [new Box3(), new Box3()];
    for (let i = 0; i < (duration > 0 ? count : 1); i++) {
      puppet.strike(clip, (duration * i) / (count - 1));
      const box = puppet.measure();
      whole.union(box);
      following.union(box.translate(spotOf(puppet).negate()));
    }
    this.#travels = sizeOf(following) > 0 && sizeOf(whole) > 1.4 * sizeOf(following);
    this.#extent.copy(this.#travels ? following : whole);
  }

  /** Stands the puppets side by side, and fills the picture with them from the present angle. */
  arrange(puppets: readonly Puppet[], orbit: OrbitCamera): void {
    const { x, y, z } = this.#extent.getSize(new Vector3());
    const step = 1.1 * Math.max(x, 0.6 * y, 0.6 * z);
    const half = (step * (puppets.length - 1)) / 2;
    for (const [i, { object }] of puppets.entries()) object.position.x = i * step - half;
    orbit.controls.update();
    orbit.frame(this.#extent.clone().expandByVector(new Vector3(half, 0, 0)), {
      around: MathUtils.radToDeg(orbit.controls.getAzimuthalAngle()),
      above: 90 - MathUtils.radToDeg(orbit.controls.getPolarAngle()),
    });
  }

  /** Call it in each frame. */
  follow(puppet: Puppet, orbit: OrbitCamera): void {
    if (this.#travels) orbit.follow(this.#centre(puppet));
  }

  /** Where a caption goes, in the world. */
  above(puppet: Puppet): Vector3 {
    return this.#centre(puppet)
      .add(puppet.object.position)
      .setY(this.#extent.max.y + 0.05 * sizeOf(this.#extent));
  }

  #centre(puppet: Puppet): Vector3 {
    const centre = this.#extent.getCenter(new Vector3());
    return this.#travels ? centre.add(spotOf(puppet)) : centre;
  }
}
