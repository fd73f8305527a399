import type { Actor, Blueprint, Palette, Sinew } from "sinew";
import { CLIPS, type ClipName, MEMBERS, MOST_MEMBERS } from "./formation.js";

const pathOf = (clip: ClipName) => `figure/${clip}`;

/** Actors, and one palette with all of their skinning matrices. No three.js object is posed. */
export class SinewCrowd {
  readonly palette: Palette;
  readonly #sinew: Sinew;
  readonly #blueprints: Readonly<Record<ClipName, Blueprint>>;
  readonly #actors: Actor[] = [];

  constructor(sinew: Sinew) {
    const body = "figure/skeleton";
    const mesh = sinew.mesh("figure/meshes/body");
    this.palette = sinew.createPalette(mesh, sinew.skeleton(body), MOST_MEMBERS);
    this.#sinew = sinew;
    this.#blueprints = Object.fromEntries(
      CLIPS.map((clip) => [clip, sinew.createBlueprint({ body, controller: pathOf(clip) })]),
    ) as Record<ClipName, Blueprint>;
  }

  resize(count: number): void {
    for (const actor of this.#actors.splice(count)) actor.dispose();
    for (const { clip, phase } of MEMBERS.slice(this.#actors.length, count)) {
      const actor = this.#blueprints[clip].createActor();
      actor.setTime(pathOf(clip), phase * this.#sinew.clip(pathOf(clip)).duration);
      this.#actors.push(actor);
    }
  }

  /** All that the page times. */
  update(seconds: number): void {
    this.#sinew.update(this.#actors, seconds);
    this.#actors.forEach((actor, instance) => void this.palette.update(actor, instance));
  }

  /** In metres a second, by the clip's root motion. */
  speedOf(clip: ClipName): number {
    const { duration } = this.#sinew.clip(pathOf(clip));
    const actor = this.#blueprints[clip].createActor();
    actor.update(duration);
    const distance = Math.hypot(...actor.placement.position);
    actor.dispose();
    return distance / duration;
  }
}
