import { type Input, Sinew } from "sinew";
import { FollowCamera } from "./follow_camera.js";
import { Level } from "./level.js";
import type { Outdoors } from "./outdoors.js";
import { PLACES, type Place } from "./places.js";

/** A slow frame is played in several steps, so that the game keeps its speed and its rules. */
const LONGEST_STEP = 1 / 50;

/** Plays one scene at a time, with only that scene's partition loaded below the root. */
export class Game {
  sinew: Sinew | undefined;
  level: Level | undefined;
  showsSkeletons = false;
  readonly #outdoors: Outdoors;
  readonly #camera: FollowCamera;
  #journey: { readonly to: Place; readonly controller: AbortController } | undefined;

  constructor(outdoors: Outdoors) {
    this.#outdoors = outdoors;
    this.#camera = new FollowCamera(outdoors.camera);
  }

  /** The place that is being fetched. */
  get destination(): Place | undefined {
    return this.#journey?.to;
  }

  /** The present scene plays on until the next is ready, or if that fails. The last call wins. */
  async enter(place: Place): Promise<void> {
    this.#journey?.controller.abort();
    const controller = new AbortController();
    const { signal } = controller;
    this.#journey = { to: place, controller };
    try {
      this.sinew ??= await Sinew.open("packed", {
        full: true,
        locateWasm: (file) => `wasm/${file}`,
        signal,
      });
      await this.sinew.load(place.partition, { signal });
      const level = await Level.create(this.sinew, place);
      if (signal.aborted) level.dispose();
      else this.#play(level);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) this.#endJourney();
    }
  }

  #play(level: Level): void {
    const outdoors = this.#outdoors;
    this.level?.object.removeFromParent();
    outdoors.scene.add(level.object);
    outdoors.daylight.set(level.place.weather);
    outdoors.compile();
    this.level?.dispose();
    this.level = level;
    this.#camera.follow(...level.shot, Number.POSITIVE_INFINITY);
  }

  #endJourney(): void {
    this.#journey = undefined;
    for (const place of PLACES) {
      if (place !== this.level?.place) this.sinew?.unload(place.partition);
    }
  }

  update(seconds: number, readInput: () => Input): void {
    const { level } = this;
    if (!level) return;
    for (const { figure } of level.fighters) figure.overlay.visible = this.showsSkeletons;
    const steps = Math.ceil(seconds / LONGEST_STEP);
    for (let i = 0; i < steps; i++) level.step(seconds / steps, readInput());
    this.#camera.follow(...level.shot, seconds);
  }
}
