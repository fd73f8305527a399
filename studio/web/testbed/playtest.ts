import type { Vector3 } from "sinew";
import { Devices } from "../../../web_demo/viewer/devices.js";
import { Cast, EVENT_LIFE, type FiredEvent, type States } from "../preview/cast.js";
import type { Pack } from "../preview/pack.js";
import { Viewport } from "../preview/viewport.js";
import { Cell } from "../store/cell.js";

/** The share of an actor's size that the camera leaves free round it. */
const ROOM = 0.35;

/** The watched actor, as of the last step. */
export interface Live {
  readonly position: Vector3;
  readonly states: States;
  readonly events: readonly FiredEvent[];
  /** The controls that are away from rest. */
  readonly active: ReadonlySet<string>;
  readonly valueOf: (parameter: string) => Vector3;
}

/** Plays a scene from the devices, for as long as its element has the keyboard. */
export class Playtest {
  readonly viewport: Viewport;
  readonly isPlaying = new Cell(false);
  readonly live = new Cell<Live | undefined>(undefined);
  /** The cast that is playing. */
  readonly cast = new Cell<Cast | undefined>(undefined);
  readonly #holder: HTMLElement;
  readonly #devices: Devices;
  readonly #listening = new AbortController();
  #start: Uint8Array | undefined;
  #watched = 0;
  #time = 0;

  constructor(holder: HTMLElement) {
    this.viewport = new Viewport(holder, (seconds) => this.#animate(seconds));
    this.#holder = holder;
    this.#devices = new Devices(this.viewport.canvas);
    const options = { signal: this.#listening.signal };
    holder.addEventListener("focus", () => this.#setPlaying(true), options);
    holder.addEventListener("blur", () => this.#setPlaying(false), options);
    holder.addEventListener("keydown", (event) => this.#onKey(event, true), options);
    holder.addEventListener("keyup", (event) => this.#onKey(event, false), options);
  }

  /** Starts the scene afresh, since an edit may have changed how it begins. */
  async show(pack: Pack | undefined): Promise<void> {
    const cast = pack && Cast.create(pack);
    const start = cast?.save();
    cast?.update(0);
    if (!(await this.viewport.show(cast))) return;
    this.#start = start;
    this.cast.set(cast);
    this.watch(this.#watched);
    this.restart();
  }

  /** Chooses the actor that the camera follows and `live` tells of. */
  watch(index: number): void {
    this.#watched = index;
    this.live.set(undefined);
    const pack = this.cast.get()?.pack;
    this.viewport.aim({ subject: `${pack?.bodies[index]}`, actors: [index], room: ROOM });
    this.viewport.cut();
    this.#report(new Set(), []);
  }

  play(): void {
    this.#holder.focus();
  }

  restart(): void {
    const cast = this.cast.get();
    if (!cast || !this.#start) return;
    cast.restore(this.#start);
    cast.update(0);
    this.#time = 0;
    this.live.set(undefined);
    this.viewport.cut();
    this.#report(new Set(), []);
  }

  dispose(): void {
    this.#listening.abort();
    this.viewport.dispose();
  }

  #setPlaying(isPlaying: boolean): void {
    // What was pressed in order to come here is not for the game.
    this.#devices.release();
    this.#devices.read();
    this.isPlaying.set(isPlaying);
    this.#report(new Set(), []);
    this.viewport.invalidate();
  }

  /** Tab and Escape lead out. Shortcuts and the function keys also keep their usual meaning. */
  #onKey(event: KeyboardEvent, isDown: boolean): void {
    if (event.code === "Tab" || event.code === "Escape") return;
    // A Mac tells of no key that comes up under Command.
    if (event.key === "Meta" && !isDown) this.#devices.release();
    this.#devices.set(`key.${event.code}`, isDown);
    if (event.ctrlKey || event.metaKey || event.altKey || /^F\d+$/.test(event.code)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  #animate(seconds: number): boolean {
    const cast = this.cast.get();
    if (!cast || !this.isPlaying.get()) return false;
    // The first frame has no length, and would use up a tap.
    if (seconds === 0) return true;
    const input = this.#devices.read();
    cast.update(seconds, input);
    const fired = cast.events(this.#watched, this.#time);
    this.#time += seconds;
    this.#report(new Set(Object.keys(input).filter((control) => input[control])), fired);
    return true;
  }

  #report(active: ReadonlySet<string>, fired: readonly FiredEvent[]): void {
    const cast = this.cast.get();
    const actor = cast?.actors[this.#watched];
    const before = this.live.get();
    if (!cast || !actor) return;
    const events = [...(before?.events ?? []), ...fired];
    this.live.set({
      position: actor.placement.position,
      states: cast.states(this.#watched, before?.states ?? {}),
      events: events.filter(({ time }) => time > this.#time - EVENT_LIFE),
      active,
      valueOf: (parameter) => actor.getVector(parameter),
    });
  }
}
