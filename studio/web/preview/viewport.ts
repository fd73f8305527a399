import type { Object3D } from "three";
import { dispose } from "../../../web_demo/viewer/dispose.js";
import { Showroom } from "../../../web_demo/viewer/showroom.js";
import { Cameraman } from "./cameraman.js";
import type { Cast } from "./cast.js";
import { Puppet } from "./puppet.js";

/** A longer gap between frames, as when the window was hidden, counts as this many seconds. */
const LONGEST_FRAME = 0.25;

/** Moves things on before a picture, and tells whether they keep moving. */
type Animate = (seconds: number) => boolean;

/** What the camera shows: some actors by their indices, of which it follows the first. */
export interface Shot {
  readonly subject: string;
  readonly actors: readonly number[];
  readonly room: number;
}

/** Draws a cast in a canvas of its own, and only when something has changed. */
export class Viewport {
  readonly canvas = document.createElement("canvas");
  readonly #showroom: Showroom;
  readonly #cameraman: Cameraman;
  readonly #animate: Animate;
  readonly #sizes = new ResizeObserver(() => this.invalidate());
  readonly #props: Object3D[] = [];
  #cast: Cast | undefined;
  #puppets: readonly Puppet[] = [];
  #shot: Shot | undefined;
  #hasNewLooks = false;
  #showsSkeletons = false;
  /** Counts the calls of `show`, of which only the last may finish. */
  #turn = 0;
  #isFrameAsked = false;
  #lastFrame: number | undefined;
  #isDisposed = false;

  /** Throws if the browser has no WebGL 2. */
  constructor(holder: HTMLElement, animate: Animate) {
    this.#showroom = new Showroom(this.canvas);
    this.#cameraman = new Cameraman(this.#showroom.orbit);
    this.#animate = animate;
    this.#showroom.orbit.controls.addEventListener("change", () => this.invalidate());
    this.canvas.addEventListener("webglcontextrestored", () => this.invalidate());
    this.#sizes.observe(this.canvas);
    holder.append(this.canvas);
  }

  get puppets(): readonly Puppet[] {
    return this.#puppets;
  }

  set showsSkeletons(shows: boolean) {
    this.#showsSkeletons = shows;
    this.invalidate();
  }

  /** It is disposed of with the viewport. */
  add(prop: Object3D): void {
    this.#props.push(prop);
    this.#showroom.scene.add(prop);
  }

  /** Keeps the puppets that still look right. False if a later call has overtaken it. */
  async show(cast: Cast | undefined): Promise<boolean> {
    const turn = ++this.#turn;
    const spare = [...this.#puppets];
    const puppets = await Promise.all(cast?.actors.map((_, i) => dress(cast, i, spare)) ?? []);
    if (turn !== this.#turn) return false;

    for (const [i, puppet] of puppets.entries()) {
      puppet.actor = cast?.actors[i] ?? puppet.actor;
      if (this.#puppets.includes(puppet)) continue;
      this.#hasNewLooks = true;
      this.#showroom.scene.add(puppet.object);
    }
    if (spare.length > 0) this.#showroom.compile();
    for (const { object } of spare) dispose(object);
    this.#cast = cast;
    this.#puppets = puppets;
    this.invalidate();
    return true;
  }

  /** Call it once the cast is posed. It leaves the camera alone if the subject is the same. */
  aim(shot: Shot): void {
    const isKnown = shot.subject === this.#shot?.subject && !this.#hasNewLooks;
    this.#shot = shot;
    this.#hasNewLooks = false;
    if (!isKnown) this.#frame();
  }

  /** The cast has jumped to something else. */
  cut(): void {
    this.#cameraman.cut();
    this.invalidate();
  }

  resetCamera(): void {
    this.#cameraman.forget();
    this.#frame();
  }

  #frame(): void {
    if (!this.#shot || !this.#cast) return;
    const { subject, actors, room } = this.#shot;
    const puppets = actors.flatMap((index) => this.#puppets[index] ?? []);
    this.#cameraman.frame(subject, puppets, this.#cast.pack.sinew, room);
    this.invalidate();
  }

  /** Asks for a picture. */
  invalidate(): void {
    if (this.#isFrameAsked || this.#isDisposed) return;
    this.#isFrameAsked = true;
    requestAnimationFrame((now) => this.#draw(now));
  }

  #draw(now: number): void {
    const seconds = Math.min((now - (this.#lastFrame ?? now)) / 1000, LONGEST_FRAME);
    let keepsMoving = false;
    try {
      if (this.#isDisposed || this.canvas.clientWidth === 0) return;
      keepsMoving = this.#animate(seconds);
      for (const puppet of this.#puppets) puppet.update(this.#showsSkeletons);
      const lead = this.#puppets[this.#shot?.actors[0] ?? 0];
      if (lead) this.#cameraman.follow(lead);
      this.#showroom.draw();
    } finally {
      // Only now, since this picture already has whatever changed while it was made.
      this.#isFrameAsked = false;
      this.#lastFrame = keepsMoving ? now : undefined;
    }
    if (keepsMoving) this.invalidate();
  }

  dispose(): void {
    this.#isDisposed = true;
    this.#turn++;
    this.#sizes.disconnect();
    for (const object of [...this.#props, ...this.#puppets.map(({ object }) => object)]) {
      dispose(object);
    }
    this.#showroom.dispose();
    // A browser has few contexts to give, and would keep this one until it is collected.
    this.canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
    this.canvas.remove();
  }
}

/** An actor's puppet: one that is taken out of `spare`, or a new one. A mesh is shown alone. */
function dress(cast: Cast, index: number, spare: Puppet[]): Puppet | Promise<Puppet> {
  const { node, preview, sinew, bodies } = cast.pack;
  const actor = cast.actors[index] ?? cast.actors[0];
  const isMesh = node.type === "mesh";
  const looks = isMesh ? node.path + preview.key : preview.looks[bodies[index] ?? ""];
  const kept = spare.findIndex((puppet) => looks !== undefined && puppet.looks === looks);
  if (kept >= 0) return spare.splice(kept, 1)[0] as Puppet;
  const meshes = isMesh ? [sinew.mesh(node.path)] : (actor.character?.meshes ?? []);
  return Puppet.create(actor, meshes, looks);
}
