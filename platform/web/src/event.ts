import type { Runtime } from "./internal/runtime.js";
import { SINEW_EVENT_, type sinew_event } from "./internal/structs.js";

/** Something that happened during a step. The C++ calls it Event, a name that browsers have taken. */
export interface ActorEvent {
  /**
   * An event with a duration begins, and then ends or is interrupted. What a slot plays finishes or
   * is stopped, and then `name` is the slot's. New kinds may be added.
   */
  readonly kind: "instant" | "begin" | "end" | "interrupted" | "finished" | "stopped";
  readonly name: bigint;
  readonly clip: bigint;
  /** In seconds from the step's start. */
  readonly time: number;
  /** The clip's share of the pose, from 0 to 1. */
  readonly weight: number;
  /** A number, or the hash of a text. */
  readonly payload: number | bigint;
  /**
   * Its place in its clip's `getClipEvents()`, which has the payload's whole text. It means nothing
   * for "finished" and "stopped".
   */
  readonly index: number;
}

/** @internal */
export function toEvent({ c }: Runtime, event: ReturnType<typeof sinew_event.read>): ActorEvent {
  return {
    kind: SINEW_EVENT_[event.kind] as ActorEvent["kind"],
    name: event.name,
    clip: event.clip,
    time: c.sinew_ticks_to_seconds(event.time),
    weight: event.weight,
    payload: event.text || event.number,
    index: event.index,
  };
}
