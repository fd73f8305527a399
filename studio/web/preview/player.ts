import type { Clip } from "sinew";
import { type Cast, type FiredEvent, ifFound } from "./cast.js";
import type { Cue, Playback, PlaybackState } from "./playback.js";
import { FRAMES_A_SECOND, frameAt, Recording } from "./recording.js";

/** In seconds: how far back a controller can be scrubbed, and how far its bar reaches at first. */
const MEMORY = 30;
const SHORTEST_BAR = 5;
/** What does not loop rests this long at its end, and then starts again. */
const REST = 0.5;
/** A loop's very end is its start, so a hair before it is shown. */
const HAIR = 1e-5;

/** A clip that plays by itself, and so has a time of its own. */
function findLoneClip({ pack }: Cast): Clip | undefined {
  const { controller, parameters, triggers } = pack.preview;
  if (controller === undefined || parameters.length + triggers.length > 0) return undefined;
  return ifFound(() => pack.sinew.clip(controller));
}

/** Each parameter starts within its range, as near to 0 as it can. */
function withDefaults(cast: Cast, given: PlaybackState["parameters"]): PlaybackState["parameters"] {
  const { scene, parameters } = cast.pack.preview;
  if (scene !== undefined) return given;
  const missing = parameters
    .filter(({ name, isVector }) => !isVector && !Object.hasOwn(given, name))
    .map(({ name, minimum, maximum }) => [name, Math.min(Math.max(0, minimum), maximum)]);
  return missing.length === 0 ? given : { ...given, ...Object.fromEntries(missing) };
}

/** Keeps a cast where the playback says that it is, and moves that on. It draws nothing. */
export class Player {
  readonly cast: Cast;
  readonly recording: Recording;
  readonly #playback: Playback;
  readonly #clip: Pick<Clip, "duration" | "wrap"> | undefined;
  /** When, in the recording, the clip's present lap began, and the time since. */
  #lapStart = 0;
  #time = 0;
  #rested = 0;
  /** What it last told the playback. Anything else there is someone's wish. */
  #told: Pick<PlaybackState, "time" | "parameters">;

  /** `earlier` played the same asset before an edit. */
  constructor(cast: Cast, playback: Playback, earlier?: Player) {
    const clip = findLoneClip(cast);
    const { time, parameters } = playback.state;
    this.cast = cast;
    this.#playback = playback;
    this.#clip = clip && { duration: clip.duration, wrap: clip.wrap };
    this.#told = { time, parameters };

    const start = withDefaults(cast, parameters);
    this.recording = new Recording(cast, start, MEMORY + 2 * (clip?.duration ?? 0));
    if (earlier && !earlier.#clip && !clip) this.recording.inherit(earlier.recording);
    this.#lookAhead();
    this.#scrub(time);
    const now = withDefaults(cast, this.recording.parameters);
    if (now !== this.recording.parameters) this.#direct(now);
    this.#tell();
  }

  /** Whether time changes nothing. */
  get isStill(): boolean {
    const { controller, scene, transformations = [] } = this.cast.pack.preview;
    if (this.#clip) return this.#clip.duration === 0;
    return controller === undefined && scene === undefined && transformations.length === 0;
  }

  /** Whether it comes to an end by itself, where a game would stay. */
  get playsOnce(): boolean {
    return !this.isStill && this.#timeToEnd() < Infinity;
  }

  /** The times that can be scrubbed to. */
  get range(): readonly [start: number, end: number] {
    if (this.#clip) return [0, this.#clip.duration];
    const { start, end } = this.recording;
    return [start, Math.max(end, this.#time, SHORTEST_BAR)];
  }

  get isClip(): boolean {
    return this.#clip !== undefined;
  }

  /** Those fired in the last so many seconds, the oldest first. */
  recentEvents(seconds: number): FiredEvent[] {
    const now = this.#lapStart + this.#time;
    const { outcomes, start } = this.recording;
    return outcomes
      .slice(Math.max(0, frameAt(now - seconds - start)), frameAt(now - start) + 1)
      .flatMap(({ events }) => events)
      .filter(({ time }) => time <= now + HAIR);
  }

  /** Follows a scrub or a parameter that someone else has set. Tells whether there was one. */
  obey(): boolean {
    const { time, parameters } = this.#playback.state;
    const told = this.#told;
    if (time === told.time && parameters === told.parameters) return false;
    if (time !== told.time) this.#scrub(time);
    if (parameters !== told.parameters) this.#direct(parameters);
    this.#tell();
    return true;
  }

  cue(cue: Cue): void {
    this.#direct(this.recording.parameters, cue);
    this.#tell();
  }

  advance(seconds: number): void {
    this.#time += seconds;
    const period = this.#period;
    if (period > 0 && this.#time >= period) {
      this.#lapStart += this.#time - (this.#time % period);
      this.#time %= period;
      this.#lookAhead();
    }
    this.#seek();
    this.#rested = this.#timeToEnd() <= 0 ? this.#rested + seconds : 0;
    if (this.#rested > REST) this.restart();
    else this.#tell();
  }

  /** Pauses on the next frame's start, or the last one's. A clip goes round. */
  step(direction: 1 | -1): void {
    const { time } = this.#told;
    const frame = direction > 0 ? frameAt(time) + 1 : -frameAt(-time) - 1;
    const end = this.#clip?.duration ?? Infinity;
    if (this.#clip && frame < 0) this.#playback.scrub(end);
    else this.#playback.scrub(direction > 0 && time >= end ? 0 : frame / FRAMES_A_SECOND);
  }

  /** The parameters stay as they are. */
  restart(): void {
    this.#lapStart = this.#rested = 0;
    this.recording.restart(this.recording.parameters);
    this.#lookAhead();
    this.#scrub(0);
    this.#tell();
  }

  /** After how long a clip comes round, or 0. */
  get #period(): number {
    if (!this.#clip || this.#clip.wrap === "clamp") return 0;
    return this.#clip.duration * (this.#clip.wrap === "loop" ? 1 : 2);
  }

  /** A state machine or a scene may always be given more to do. */
  #timeToEnd(): number {
    const { controller, machines } = this.cast.pack.preview;
    if (controller === undefined || machines.length > 0) return Infinity;
    const { time, duration, loops } = this.cast.actors[0].progress(controller);
    return loops ? Infinity : duration - time - HAIR;
  }

  /** Plays a clip's lap through, so that its whole path shows. */
  #lookAhead(): void {
    if (this.#clip) this.recording.seek(this.#lapStart + this.#clip.duration);
  }

  #scrub(time: number): void {
    const earliest = this.#clip ? 0 : this.recording.start;
    this.#time = Math.min(Math.max(time, earliest), this.#clip?.duration ?? Infinity);
    this.#seek();
  }

  #direct(parameters: PlaybackState["parameters"], ...cues: Cue[]): void {
    this.recording.direct(parameters, ...cues);
    this.#seek();
  }

  #seek(): void {
    const latest = this.#period > 0 ? this.#period - HAIR : Infinity;
    this.recording.seek(this.#lapStart + Math.min(this.#time, latest));
  }

  #tell(): void {
    const end = this.#clip?.duration ?? Infinity;
    const isReturning = this.#clip?.wrap === "ping-pong" && this.#time > end;
    const time = isReturning ? 2 * end - this.#time : Math.min(this.#time, end);
    const { parameters, states } = this.recording;
    const shown = this.#playback.state.states;
    this.#told = { time, parameters };
    const isSame = JSON.stringify(states) === JSON.stringify(shown);
    this.#playback.set({ time, parameters, states: isSame ? shown : states });
  }
}
