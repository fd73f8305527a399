import { SinewError } from "../error.js";
import type { Pointer } from "../internal/functions.js";
import type { Runtime } from "../internal/runtime.js";
import type { Transform } from "../types.js";

/**
 * What a job remembers from one frame to the next. Give each chain of springs, each head and each
 * set of legs its own. It holds no WebAssembly memory, so needs no disposing.
 */
export class JobState {
  /** @internal Whose it is, once it has been used. */
  job: string | undefined;
  /** @internal */
  bytes = new Uint8Array(0);

  /** Forgets it all, so that the next run starts on the animation. Any job may then use it. */
  reset(): this {
    this.job = undefined;
    return this;
  }

  /** Becomes the same as another, for rollback. */
  copy(other: JobState): this {
    const { job, bytes } = checkState(other);
    this.keep(job, bytes);
    return this;
  }

  /** @internal */
  keep(job: string | undefined, bytes: Uint8Array): void {
    if (this.bytes.length !== bytes.length) this.bytes = new Uint8Array(bytes.length);
    this.bytes.set(bytes);
    this.job = job;
  }
}

/** What a job that moves on from its last run is told of that run. */
export interface SinceLastRun {
  readonly state: JobState;
  /** In seconds, from 0. */
  readonly step: number;
  /**
   * Takes a point that stood still in the world from that run's model space to this one's. Its scale
   * is ignored. Leave out teleports, shifts of the origin and moving platforms.
   */
  readonly moved?: Partial<Transform>;
}

function checkState(state: JobState): JobState {
  if (state instanceof JobState) return state;
  throw new SinewError("invalid-argument", `Expected JobState, but got ${state}.`);
}

/** @internal Runs a job with its state in zeroed memory at `at`. One that throws changes none. */
export function withState<T>(
  runtime: Runtime,
  state: JobState,
  job: string,
  at: Pointer,
  size: number,
  run: () => T,
): T {
  if (checkState(state).job !== undefined) {
    if (state.job !== job || state.bytes.length !== size) {
      const other = state.job === job ? `${job}() with lists of other lengths` : `${state.job}()`;
      throw new SinewError("mismatch", `The state is that of ${other}. Reset it, or make another.`);
    }
    runtime.bytes.set(state.bytes, at);
  }
  const result = run();
  state.keep(job, runtime.bytes.subarray(at, at + size));
  return result;
}
