import type { Control, Panel } from "../panel.js";

/** The controls of a clip's time. Dragging the time stops the playing. */
export class Transport {
  #duration = 1;
  /** How long it has waited at an end. */
  #waited = 0;
  readonly #pause: number;
  readonly #share: Control<number>;
  readonly #speed: Control<number>;
  readonly #isPlaying: Control<boolean>;

  /** It waits for `pause` seconds at each end. */
  constructor(panel: Panel, speed: number, pause = 0) {
    this.#pause = pause;
    const format = (share: number) => `${(share * this.#duration).toFixed(2)} s`;
    this.#share = panel.slider("Time", { value: 0, step: 0.001, format });
    this.#speed = panel.slider("Speed", { min: -2, max: 2, step: 0.05, value: speed, unit: "×" });
    this.#isPlaying = panel.toggle("Playing", true);
    this.#share.onChange(() => {
      this.#isPlaying.value = false;
    });
  }

  /** Returns the time in a clip that long. */
  advance(seconds: number, duration: number): number {
    const step = this.#isPlaying.value ? (this.#speed.value * seconds) / duration : 0;
    this.#duration = duration;
    this.#share.value = this.#next(this.#share.value, step, seconds);
    return this.#share.value * duration;
  }

  #next(share: number, step: number, seconds: number): number {
    const next = share + step;
    if (step === 0) return share;
    if (this.#pause === 0) return next - Math.floor(next);
    if (share > 0 && share < 1) return next;
    this.#waited += seconds;
    if (this.#waited < this.#pause) return share;
    this.#waited = 0;
    return next < 0 ? 1 : next > 1 ? 0 : next;
  }
}
