import { SinewError, type Vector3 } from "sinew";
import type { Cast, FiredEvent, States } from "./cast.js";
import type { Cue, PlaybackState } from "./playback.js";

export const FRAMES_A_SECOND = 60;
const FRAMES_A_SNAPSHOT = 60;

type Parameters = PlaybackState["parameters"];

/** What is done to the first actor as a frame begins. */
interface Direction {
  readonly parameters: Parameters;
  readonly cues: readonly Cue[];
}

/** What came of a frame. */
export interface Outcome {
  /** Where the first actor began it. */
  readonly position: Vector3;
  readonly events: readonly FiredEvent[];
  readonly states: States;
}

/** The frame that a time lies in, forgiving the rounding of one that is on a frame's start. */
export function frameAt(time: number): number {
  return Math.floor(time * FRAMES_A_SECOND + 1e-4);
}

/** Whether the runtime took it. What it refuses changes nothing. */
function attempt(action: () => void): boolean {
  try {
    action();
    return true;
  } catch (error) {
    if (error instanceof SinewError) return false;
    throw error;
  }
}

/**
 * Lets a cast go to any time, backward too. It plays whole frames, remembers what was done in each,
 * and replays them from a snapshot. So what it shows does not depend on how it got there.
 */
export class Recording {
  readonly #cast: Cast;
  /** In seconds: how much of the past it keeps, at least. */
  readonly #memory: number;
  readonly #fresh: Uint8Array;
  /** The number of the oldest frame that is kept, with which the three lists begin. */
  #first = 0;
  #directions: Direction[] = [];
  #outcomes: Outcome[] = [];
  #snapshots: Uint8Array[] = [];
  /** The present frame's place in the lists, and the cast as it began. */
  #index = 0;
  #present: Uint8Array;
  #states: States = {};

  constructor(cast: Cast, parameters: Parameters, memory: number) {
    this.#cast = cast;
    this.#memory = memory;
    this.#present = this.#fresh = cast.save();
    this.restart(parameters);
  }

  /** The earliest time that it can go to. */
  get start(): number {
    return this.#first / FRAMES_A_SECOND;
  }

  /** The latest that it has been to. */
  get end(): number {
    return (this.#first + this.#directions.length - 1) / FRAMES_A_SECOND;
  }

  /** One for each frame from `start` that has been played. */
  get outcomes(): readonly Outcome[] {
    return this.#outcomes;
  }

  get parameters(): Parameters {
    return this.#direction.parameters;
  }

  get states(): States {
    return this.#states;
  }

  get #direction(): Direction {
    return this.#directions[this.#index] as Direction;
  }

  /** Forgets everything. */
  restart(parameters: Parameters): void {
    this.#begin(0, [{ parameters, cues: [] }], this.#fresh);
  }

  /** Takes over what was done in another, to see what an edited asset makes of it. */
  inherit(other: Recording): void {
    const oldest = other.#snapshots[0] as Uint8Array;
    // A graph of another shape refuses the snapshot, and starts afresh at its time.
    const goesOn = other.#first > 0 && attempt(() => this.#cast.restore(oldest));
    this.#begin(other.#first, [...other.#directions], goesOn ? oldest : this.#fresh);
  }

  #begin(first: number, directions: Direction[], snapshot: Uint8Array): void {
    this.#first = first;
    this.#directions = directions;
    this.#outcomes = [];
    this.#snapshots = [snapshot];
    this.#index = 0;
    this.#present = snapshot;
  }

  /** Counts from the present frame on, in place of all that was done later. Seek to see it. */
  direct(parameters: Parameters, ...cues: Cue[]): void {
    const index = this.#index;
    this.#directions[index] = { parameters, cues: [...this.#direction.cues, ...cues] };
    this.#directions.length = index + 1;
    this.#outcomes.length = index;
    this.#snapshots.length = Math.floor(index / FRAMES_A_SNAPSHOT) + 1;
  }

  /** Poses the cast at a time, which may lie between frames. */
  seek(time: number): void {
    const target = Math.max(0, frameAt(time) - this.#first);
    this.#rewindFor(target);
    let applied: Parameters | undefined;
    for (; this.#index < target; this.#index++) {
      applied = this.#apply(applied);
      this.#playFrame();
    }
    this.#present = this.#cast.save();

    // The next seek takes this part of a frame back.
    this.#apply(applied);
    this.#cast.update(Math.max(0, time - (this.#first + target) / FRAMES_A_SECOND));
    this.#states = this.#cast.states(0, this.#outcomes[target - 1]?.states ?? {});
    this.#forgetOldest();
  }

  /** Goes to the latest known frame that is not after the target. */
  #rewindFor(target: number): void {
    const nearest = Math.min(Math.floor(target / FRAMES_A_SNAPSHOT), this.#snapshots.length - 1);
    if (target < this.#index || nearest * FRAMES_A_SNAPSHOT > this.#index) {
      this.#index = nearest * FRAMES_A_SNAPSHOT;
      this.#present = this.#snapshots[nearest] as Uint8Array;
    }
    this.#cast.restore(this.#present);
  }

  /** An edit may have taken away what a direction names, and a typed value may be too large. */
  #apply(applied: Parameters | undefined): Parameters {
    const [actor] = this.#cast.actors;
    const { parameters, cues } = this.#direction;
    if (parameters !== applied) {
      for (const [name, value] of Object.entries(parameters)) attempt(() => actor.set(name, value));
    }
    for (const cue of cues) {
      attempt(() =>
        "trigger" in cue ? actor.trigger(cue.trigger) : actor.forceState(cue.machine, cue.enter),
      );
    }
    return parameters;
  }

  #playFrame(): void {
    const cast = this.#cast;
    const index = this.#index;
    const { position } = cast.actors[0].placement;
    cast.update(1 / FRAMES_A_SECOND);
    this.#outcomes[index] ??= {
      position,
      events: cast.events(0, (this.#first + index) / FRAMES_A_SECOND),
      states: cast.states(0, this.#outcomes[index - 1]?.states ?? {}),
    };
    this.#directions[index + 1] ??= { parameters: this.parameters, cues: [] };
    if ((index + 1) % FRAMES_A_SNAPSHOT === 0) {
      this.#snapshots[(index + 1) / FRAMES_A_SNAPSHOT] ??= cast.save();
    }
  }

  #forgetOldest(): void {
    const snapshots = Math.floor(
      (this.#index - this.#memory * FRAMES_A_SECOND) / FRAMES_A_SNAPSHOT,
    );
    if (snapshots <= 0) return;
    const frames = snapshots * FRAMES_A_SNAPSHOT;
    this.#snapshots.splice(0, snapshots);
    this.#directions.splice(0, frames);
    this.#outcomes.splice(0, frames);
    this.#first += frames;
    this.#index -= frames;
  }
}
