// What a timeline shows of a clip, and the changes that it makes. Times count from the clip's `from`.

import type { Facts, Json, JsonObject } from "../../protocol.js";
import { asList, asObject, numberOf, textOf } from "../../store/json.js";
import { type Change, insert, remove, set, update } from "../changes.js";
import { clamp, tidy } from "../scale.js";

export interface ClipEvent {
  readonly name: string;
  readonly time: number;
  readonly duration: number;
}

export interface Range {
  readonly from: number;
  readonly to: number;
}

/** How near two marks may be dragged, in seconds. */
export const LEAST_GAP = 0.001;

/** Down to a whole millisecond, so that a mark at a clip's end stays within it. */
const floored = (seconds: number) => Math.floor(tidy(seconds * 1000)) / 1000;

export class Clip {
  /** Where it lies in the uncut clip. */
  readonly slice: Range;
  readonly uncutDuration: number;
  readonly events: readonly ClipEvent[];
  readonly syncPoints: readonly number[];
  /** The joints from which the packer finds the sync points. */
  readonly feet: readonly string[];
  readonly loops: boolean;
  readonly #entry: JsonObject;
  readonly #inherited: JsonObject;

  constructor(entry: JsonObject, inherited: JsonObject, facts: Facts | undefined) {
    this.#entry = entry;
    this.#inherited = inherited;
    const keys = { ...inherited, ...entry };
    this.events = asList(keys.events).map((item) => {
      const { name, time, duration } = asObject(item);
      return {
        name: textOf(name) ?? "",
        time: numberOf(time) ?? 0,
        duration: numberOf(duration) ?? 0,
      };
    });
    // The facts lag behind an edit, so they count only for what the entry leaves to the packer.
    const isDerived = "clip" in entry;
    const isGiven = isDerived || "sync_feet" in keys || "sync_points" in keys;
    this.syncPoints = this.ownsSyncPoints
      ? asList(entry.sync_points).map((time) => numberOf(time) ?? 0)
      : (isGiven && facts?.syncPoints) || [];
    this.feet = this.ownsSyncPoints ? [] : asList(keys.sync_feet).map(String);
    const packedLoops = isDerived && facts?.exports.traits?.includes("loops") === true;
    this.loops = keys.loop === undefined ? packedLoops && !keys.ping_pong : keys.loop === true;

    // Until it compiles its length is unknown, so there is room for whatever has to be mended.
    const from = numberOf(entry.from) ?? 0;
    const to = numberOf(entry.to);
    const times = [...this.events.map(({ time }) => time), ...this.syncPoints];
    this.uncutDuration =
      facts?.uncutDuration ??
      facts?.duration ??
      Math.max(to ?? 0, from + 1, ...times.map((time) => from + time));
    this.slice = { from, to: Math.min(to ?? Number.POSITIVE_INFINITY, this.uncutDuration) };
  }

  get duration(): number {
    return Math.max(0, this.slice.to - this.slice.from);
  }

  get ownsEvents(): boolean {
    return "events" in this.#entry;
  }

  get ownsSyncPoints(): boolean {
    return "sync_points" in this.#entry;
  }

  /** The nearest time that a mark can have. */
  within(time: number): number {
    return clamp(tidy(Math.round(time * 1000) / 1000), 0, floored(this.duration));
  }

  setLoop(loops: boolean): Change[] {
    const mayInherit = "clip" in this.#entry || "loop" in this.#inherited;
    return [
      ...update(["ping_pong"], this.#entry.ping_pong, undefined),
      loops || mayInherit ? set(["loop"], loops) : remove(["loop"]),
    ];
  }

  // Events ----------------------------------------------------------------------------------------

  /** A list replaces the inherited one whole, so that is copied before it is changed. */
  ownEvents(): Change[] {
    const { events } = this.#inherited;
    return this.ownsEvents || events === undefined ? [] : [set(["events"], events)];
  }

  addEvent(name: string, time: number): Change[] {
    const event = { name, time: this.within(time) };
    return [...this.ownEvents(), insert(["events", this.events.length], event)];
  }

  moveEvent(index: number, time: number): Change[] {
    return this.#changeEvent(index, "time", this.events[index]?.time, this.within(time));
  }

  stretchEvent(index: number, duration: number): Change[] {
    const { time = 0, duration: old } = this.events[index] ?? {};
    const kept = this.within(this.loops ? duration : Math.min(duration, this.duration - time));
    return this.#changeEvent(index, "duration", old || undefined, kept || undefined);
  }

  #changeEvent(index: number, key: string, old: Json | undefined, value: Json | undefined) {
    const changes = update(["events", index, key], old, value);
    return changes.length > 0 ? [...this.ownEvents(), ...changes] : [];
  }

  deleteEvent(index: number): Change[] {
    if (this.events.length <= 1) return [this.#emptied("events")];
    return [...this.ownEvents(), remove(["events", index])];
  }

  /** An empty list is only needed to keep an inherited one away. */
  #emptied(key: string, ...rivals: string[]): Change {
    const mayInherit = "clip" in this.#entry || [key, ...rivals].some((k) => k in this.#inherited);
    return mayInherit ? set([key], []) : remove([key]);
  }

  // Sync points -----------------------------------------------------------------------------------

  /** Turns those that were found or inherited into times of its own. */
  ownSyncPoints(): Change[] {
    if (this.ownsSyncPoints) return [];
    const times = this.syncPoints.map((time) => this.within(time));
    return [
      ...update(["sync_feet"], this.#entry.sync_feet, undefined),
      set(["sync_points"], times),
    ];
  }

  /** Where a new one belongs in the list. A loop's cycle goes on starting with the same point. */
  placeOfSyncPoint(time: number): number {
    const start = this.loops ? (this.syncPoints[0] ?? 0) : 0;
    const phase = (t: number) => (t < start ? t + this.duration : t);
    return this.syncPoints.filter((other) => phase(other) < phase(time)).length;
  }

  /** Nothing if there is one already. */
  addSyncPoint(time: number): Change[] {
    const at = this.within(time);
    if (this.syncPoints.some((other) => this.within(other) === at)) return [];
    return [...this.ownSyncPoints(), insert(["sync_points", this.placeOfSyncPoint(at)], at)];
  }

  /** It stops at its neighbours, which keeps the order. */
  moveSyncPoint(index: number, time: number): Change[] {
    const old = this.syncPoints[index] ?? 0;
    const before = this.syncPoints.filter((other) => other < old).map((t) => t + LEAST_GAP);
    const after = this.syncPoints.filter((other) => other > old).map((t) => t - LEAST_GAP);
    const moved = this.within(clamp(time, Math.max(...before), Math.min(...after)));
    return moved === old ? [] : [...this.ownSyncPoints(), set(["sync_points", index], moved)];
  }

  deleteSyncPoint(index: number): Change[] {
    if (this.syncPoints.length > 1)
      return [...this.ownSyncPoints(), remove(["sync_points", index])];
    return [...this.ownSyncPoints(), this.#emptied("sync_points", "sync_feet")];
  }

  findSyncPoints(feet: readonly string[]): Change[] {
    if (feet.length === 0) return [this.#emptied("sync_feet", "sync_points")];
    return [
      ...update(["sync_points"], this.#entry.sync_points, undefined),
      set(["sync_feet"], feet),
    ];
  }

  // Its slice -------------------------------------------------------------------------------------

  /** Its own events and sync points stay with their poses, and go if those are cut off. */
  trim({ from, to }: Range): Change[] {
    const { events, sync_points, from: oldFrom, to: oldTo } = this.#entry;
    const shift = this.slice.from - from;
    const follow = (at: readonly [string, number], rest: string[], time: number): Change[] => {
      const moved = tidy(time + shift);
      if (moved < 0 || moved > tidy(to - from)) return [remove(at)];
      return update([...at, ...rest], time, shift === 0 ? time : moved);
    };
    const marks = [
      ...(events ? this.events : []).map(({ time }, i) => follow(["events", i], ["time"], time)),
      ...(sync_points ? this.syncPoints : []).map((time, i) =>
        follow(["sync_points", i], [], time),
      ),
    ];
    const ends = [
      ...update(["from"], oldFrom, from > 0 ? from : undefined),
      ...update(["to"], oldTo, to < floored(this.uncutDuration) ? to : undefined),
    ];
    // Backward, so that a removal moves none of those that are still to come.
    return ends.length > 0 ? [...ends, ...marks.reverse().flat()] : [];
  }
}
