// A clip's time, events and root motion, for a game that plays it with no actor. Times are in seconds.

import { Clip } from "../assets.js";
import { SinewError } from "../error.js";
import { type ActorEvent, toEvent } from "../event.js";
import type { Pointer } from "../internal/functions.js";
import { f32, i32, i64 } from "../internal/layout.js";
import { SINEW_WRAP_, sinew_event } from "../internal/structs.js";
import { checked } from "../resource.js";
import type { RootMotion } from "../types.js";
import { callsFor, choice, readAll } from "./internal/calls.js";
import {
  sinew_clip_event,
  sinew_phase,
  sinew_play_job,
  sinew_play_result,
  sinew_playhead,
  sinew_sync_job,
} from "./internal/structs.js";

const EVENT_CAPACITY = 128;

/** An event as a clip holds it. */
export interface ClipEvent {
  readonly name: bigint;
  readonly time: number;
  readonly duration: number;
  readonly payload: number | string;
}

export function getClipEvents(clip: Clip): ClipEvent[] {
  const { runtime, c, error } = callsFor(clip, Clip);
  const seconds = c.sinew_ticks_to_seconds;
  return Array.from({ length: c.sinew_animation_event_count(clip.address) }, (_, i) => {
    const read = (out: Pointer) => c.sinew_animation_get_event(clip.address, i, out, error);
    const event = runtime.get(sinew_clip_event, read, "read an event");
    return {
      name: event.name,
      time: seconds(event.time),
      duration: seconds(event.duration),
      payload: runtime.text(event.text) || event.number,
    };
  });
}

/** They rise, so in a loop those after the seam are above the duration. */
export function getSyncPoints(clip: Clip): number[] {
  const { runtime, c } = callsFor(clip, Clip);
  const count = c.sinew_animation_sync_point_count(clip.address);
  const points = readAll(runtime, i64, c.sinew_animation_sync_points(clip.address), count);
  return points.map((point) => c.sinew_ticks_to_seconds(point));
}

export function hasRootMotion(clip: Clip): boolean {
  return callsFor(clip, Clip).c.sinew_animation_has_root_motion(clip.address) !== 0;
}

/** Where a clip is being played. To start or to jump, make a new one with only a `time`. */
export interface Playhead {
  /** It runs on through the laps of a loop, and below 0 going backward. */
  time: number;
  /** `play`'s note of how it got there, so that no event fires twice. */
  arrival?: bigint;
}

export interface PlayResult {
  /** For `Pose.sample`. */
  readonly sampleTime: number;
  readonly rootMotion: RootMotion;
  /** Up to 128, in playing order. Their `clip` is 0. */
  readonly events: ActorEvent[];
  /** How many more there were. */
  readonly lostEvents: number;
  /** A clamped clip is at the end that it was going towards. */
  readonly hasEnded: boolean;
}

/**
 * Moves a playhead along a clip, by up to 18 days either way, and reports what lies on the way.
 * Events fire from the step's start up to its end, but not at its end, unless a clamped clip stops
 * there. `wrap` replaces the clip's own.
 */
export function play(
  clip: Clip,
  playhead: Playhead,
  seconds: number,
  wrap?: Clip["wrap"],
): PlayResult {
  const { runtime, c, error } = callsFor(clip, Clip);
  const { time, arrival = 0n } = playhead;
  const events = runtime.room(EVENT_CAPACITY * sinew_event.size);
  sinew_event.write(runtime.view, events, {});
  const job = {
    animation: clip.address,
    playhead: runtime.pass(sinew_playhead, { time: runtime.ticks(time), arrival }),
    events,
    event_capacity: EVENT_CAPACITY,
    step: runtime.ticks(seconds),
    wrap: choice(SINEW_WRAP_, wrap ?? "as-packed", "A wrap"),
  };
  const run = (result: Pointer) =>
    c.sinew_play(runtime.pass(sinew_play_job, { ...job, result }), error);
  const result = runtime.get(sinew_play_result, run, "play a clip");
  const now = sinew_playhead.read(runtime.view, job.playhead);
  playhead.time = c.sinew_ticks_to_seconds(now.time);
  playhead.arrival = now.arrival;
  const fired = readAll(runtime, sinew_event, events, result.event_count);
  return {
    sampleTime: c.sinew_ticks_to_seconds(result.sample_time),
    rootMotion: result.root_motion,
    events: fired.map((event) => toEvent(runtime, event)),
    lostEvents: result.lost_events,
    hasEnded: result.has_ended,
  };
}

/** A place in the cycle that some clips share. With both at 0, each is at its first sync point. */
export interface Phase {
  /** A whole number. A segment runs from one sync point to the next, and on through the laps. */
  segment: number;
  /** From 0 to 1. */
  fraction: number;
}

export interface SyncedClip {
  readonly clip: Clip;
  /** From 0 to 1,000,000, and not 0 for all. 1 by default. */
  readonly weight?: number;
}

export interface SyncedTime {
  /** That of the clip's playhead. Start one there, and from then on `play` the difference. */
  readonly time: number;
  /** The same within the clip, for `Pose.sample`. */
  readonly sampleTime: number;
}

/**
 * Moves a phase on, so that from 1 to 64 clips pass their sync points together, and tells where each
 * then is. The pace is such that the blend's root motion has the blended speed. With `restarts`, it
 * starts afresh, as a blend does: where the heaviest clip is at its time 0.
 */
export function sync(
  clips: readonly SyncedClip[],
  phase: Phase,
  seconds: number,
  { restarts = false }: { readonly restarts?: boolean } = {},
): SyncedTime[] {
  if (!clips[0]) throw new SinewError("invalid-argument", "There is no clip to sync.");
  const { runtime, c, error } = callsFor(clips[0].clip, Clip);
  const { segment, fraction } = phase;
  if (!Number.isSafeInteger(segment)) {
    throw new SinewError("invalid-argument", `A segment must be a whole number, not ${segment}.`);
  }
  const animations = clips.map(({ clip }) => checked(clip, Clip, runtime).address);
  const weights = clips.map(({ weight = 1 }) => weight);
  const job = {
    animations: runtime.passAll(i32, animations),
    weights: runtime.passAll(f32, weights),
    times: runtime.room(clips.length * i64.size),
    count: clips.length,
    phase: runtime.pass(sinew_phase, { segment: BigInt(segment), fraction }),
    step: runtime.ticks(seconds),
    restarts,
    sample_times: runtime.room(clips.length * i64.size),
  };
  runtime.check(c.sinew_sync(runtime.pass(sinew_sync_job, job), error), "sync clips");
  const now = sinew_phase.read(runtime.view, job.phase);
  phase.segment = Number(now.segment);
  phase.fraction = now.fraction;
  const read = (times: Pointer, i: number) =>
    c.sinew_ticks_to_seconds(i64.read(runtime.view, times + i * i64.size));
  return clips.map((_, i) => ({ time: read(job.times, i), sampleTime: read(job.sample_times, i) }));
}
