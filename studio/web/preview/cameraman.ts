import type { Posed, Sinew } from "sinew";
import { Box3, Vector3 } from "three";
import type { OrbitCamera } from "../../../web_demo/viewer/orbit_camera.js";
import type { Puppet } from "./puppet.js";

/** How far a figure may stray from its root before the camera goes along, in its own radii. */
const SLACK = 0.3;
/** A figure that an edit makes this many times larger or smaller is framed again. */
const RESIZE = 1.5;

interface Measure {
  readonly box: Box3;
  readonly middle: Vector3;
}

/** At rest, so that all its clips get one framing, unless its rest pose is not on the floor. */
function measure(puppet: Puppet, sinew: Sinew): Measure {
  const { character, skeleton, placement } = puppet.actor;
  const rest = sinew.createPose(character ?? skeleton);
  const inPose = (posed: Posed) => {
    puppet.update(false, posed);
    return { box: puppet.measure(), middle: puppet.middle(posed) };
  };
  const resting = inPose(rest);
  rest.dispose();
  const { min, max } = resting.box;
  const stands = Math.abs(min.y - placement.position[1]) < 0.2 * (max.y - min.y);
  return stands ? resting : inPose(puppet.actor);
}

/** Frames some puppets, and follows the first of them wherever it goes. */
export class Cameraman {
  readonly #orbit: OrbitCamera;
  #subject = "";
  /** To the picture's centre: from the puppet's joints, from its root when framed, and now. */
  readonly #fromJoints = new Vector3();
  readonly #fromRootAtFirst = new Vector3();
  readonly #fromRoot = new Vector3();
  #isCutting = false;

  constructor(orbit: OrbitCamera) {
    this.#orbit = orbit;
  }

  /**
   * Leaves the camera as the user has it, if `subject` is the same as before and is about as large.
   * `room` is the share of the puppets' size that is left free on each side.
   */
  frame(subject: string, puppets: readonly Puppet[], sinew: Sinew, room: number): void {
    const measures = puppets.map((puppet) => measure(puppet, sinew));
    const [lead, own] = [puppets[0], measures[0]];
    if (!lead || !own) return;
    const box = measures.reduce((all, { box }) => all.union(box), new Box3());
    box.expandByVector(box.getSize(new Vector3()).multiplyScalar(room));
    const ratio = box.getSize(new Vector3()).length() / 2 / this.#orbit.radius;
    if (subject === this.#subject && ratio < RESIZE && ratio > 1 / RESIZE) return;

    this.#subject = subject;
    this.#orbit.frame(box);
    this.#fromJoints.subVectors(this.#orbit.centre, own.middle);
    this.#fromRootAtFirst.subVectors(this.#orbit.centre, lead.object.position);
    this.cut();
  }

  /** The next `frame` starts afresh. */
  forget(): void {
    this.#subject = "";
  }

  /** The puppet now plays something else, and may be anywhere. */
  cut(): void {
    this.#fromRoot.copy(this.#fromRootAtFirst);
    this.#isCutting = true;
  }

  /** Keeps to the root, and gives way only to a clip that carries the joints off from it. */
  follow(puppet: Puppet): void {
    const root = puppet.object.position;
    const stray = puppet.middle().add(this.#fromJoints).sub(root).sub(this.#fromRoot);
    const excess = stray.length() - SLACK * this.#orbit.radius;
    if (excess > 0) this.#fromRoot.add(this.#isCutting ? stray : stray.setLength(excess));
    this.#isCutting = false;
    const centre = root.clone().add(this.#fromRoot);
    if (Number.isFinite(centre.length())) this.#orbit.follow(centre);
  }
}
