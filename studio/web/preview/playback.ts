// What the preview is playing. The preview and the editors under it both read and write it.

import type { Path } from "../protocol.js";

export type ParameterValue = number | readonly [x: number, y: number, z: number];

export interface LiveState {
  /** The state that the machine is in, or is fading to. */
  readonly name: string;
  /** The state before it, if it has had another. */
  readonly previous: string | undefined;
  /** How far it has faded in, from 0 to 1. */
  readonly weight: number;
}

/** A part keeps its identity until it changes, so it may be compared with `===`. */
export interface PlaybackState {
  readonly playing: boolean;
  /** 1 is real time. */
  readonly speed: number;
  /** In seconds: within a clip as it is packed, or since a controller began. Set it to scrub. */
  readonly time: number;
  /** Those that are left out are at 0. */
  readonly parameters: Readonly<Record<string, ParameterValue>>;
  /** By name. The preview marks them on the skeleton. */
  readonly highlightedJoints: readonly string[];
  /** By each state machine's path. Only the preview sets it. */
  readonly states: Readonly<Record<Path, LiveState>>;
  /** A mask's, by name, as the runtime has them. Only the preview sets it. */
  readonly jointWeights: ReadonlyMap<string, number>;
}

/** Something that happens once, at the present time. */
export type Cue = { readonly trigger: string } | { readonly machine: Path; readonly enter: string };

export class Playback {
  #state: PlaybackState;
  readonly #listeners = new Set<() => void>();
  readonly #cueListeners = new Set<(cue: Cue) => void>();

  constructor(playing: boolean) {
    this.#state = {
      playing,
      speed: 1,
      time: 0,
      parameters: {},
      highlightedJoints: [],
      states: {},
      jointWeights: new Map(),
    };
  }

  get state(): PlaybackState {
    return this.#state;
  }

  /** Gives the function that ends it, as React's `useSyncExternalStore` wants. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  set(changes: Partial<PlaybackState>): void {
    const keys = Object.keys(changes) as (keyof PlaybackState)[];
    if (keys.every((key) => changes[key] === this.#state[key])) return;
    this.#state = { ...this.#state, ...changes };
    for (const listener of [...this.#listeners]) listener();
  }

  /** Pauses at a time. */
  scrub(time: number): void {
    this.set({ playing: false, time: Math.max(0, time) });
  }

  setParameter(name: string, value: ParameterValue): void {
    this.set({ parameters: { ...this.#state.parameters, [name]: value } });
  }

  cue(cue: Cue): void {
    for (const listener of this.#cueListeners) listener(cue);
  }

  onCue(listener: (cue: Cue) => void): () => void {
    this.#cueListeners.add(listener);
    return () => this.#cueListeners.delete(listener);
  }
}

/** The page's one playback. It starts paused for those who have asked for less motion. */
export const playback = new Playback(
  !globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches,
);
