/** Browsers blur their clocks to as much as a millisecond, so it takes the mean of many frames. */
const FRAMES = 30;

/** Times a piece of work that is done in each frame. */
export class Stopwatch {
  readonly #laps: number[] = [];

  time(work: () => void): void {
    const start = performance.now();
    work();
    if (this.#laps.push(performance.now() - start) > FRAMES) this.#laps.shift();
  }

  reset(): void {
    this.#laps.length = 0;
  }

  /** In milliseconds. */
  get mean(): number {
    return this.#laps.reduce((sum, lap) => sum + lap, 0) / Math.max(1, this.#laps.length);
  }
}
