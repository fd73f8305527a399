import type { Outcome } from "./instance.js";
import type { Job } from "./worker.js";

/** The packer, in a worker. It does one job at a time. */
export class Packer {
  #worker: Worker | undefined;
  #settle: ((outcome: Outcome | undefined) => void) | undefined;

  /** A job that is still running is given up, and its call gives undefined. */
  pack(job: Job): Promise<Outcome | undefined> {
    if (this.#settle) this.#abandon(undefined);
    this.#worker ??= this.#start();
    this.#worker.postMessage(job);
    return new Promise((resolve) => {
      this.#settle = resolve;
    });
  }

  #start(): Worker {
    const worker = new Worker("packer_worker.js", { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Outcome>) => this.#finish(data);
    worker.onerror = (event) => {
      event.preventDefault();
      const why = event.message || "packer_worker.js could not be loaded";
      this.#abandon({ errors: [`The packer stopped: ${why}`] });
    };
    worker.onmessageerror = () =>
      this.#abandon({ errors: ["The packer's answer did not fit in memory."] });
    return worker;
  }

  #abandon(outcome: Outcome | undefined): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#finish(outcome);
  }

  #finish(outcome: Outcome | undefined): void {
    this.#settle?.(outcome);
    this.#settle = undefined;
  }
}
