import { type Actor, type Input, SinewError } from "sinew";
import type { Path } from "../protocol.js";
import type { Pack } from "./pack.js";
import type { LiveState, PlaybackState } from "./playback.js";

export type States = PlaybackState["states"];

export interface FiredEvent {
  readonly time: number;
  readonly text: string;
}

/** An event stays in the list for this many seconds. */
export const EVENT_LIFE = 1.5;

const EVENT_CAPACITY = 256;
const EVENT_KINDS: Readonly<Record<string, string>> = {
  begin: " begins",
  end: " ends",
  interrupted: " is interrupted",
};

/** Gives undefined if the runtime has no such thing. */
export function ifFound<Result>(find: () => Result): Result | undefined {
  try {
    return find();
  } catch (error) {
    if (error instanceof SinewError && error.code === "not-found") return undefined;
    throw error;
  }
}

interface Playable {
  update(seconds: number, input?: Input): void;
  save(): Uint8Array;
  restore(snapshot: Uint8Array): void;
}

function createActor({ sinew, preview }: Pack): Actor | undefined {
  const { body, controller, retargeter, transformations = [], clipSet } = preview;
  if (body === undefined) return undefined;
  const blueprint = sinew.createBlueprint({
    body,
    transformations,
    eventCapacity: EVENT_CAPACITY,
    ...(controller && { controller }),
    ...(retargeter && { retargeter }),
  });
  const actor = blueprint.createActor();
  if (clipSet) actor.setClipSet(clipSet);
  return actor;
}

/** The actors of a pack, on level ground: a scene's, or one alone. */
export class Cast {
  readonly pack: Pack;
  readonly actors: readonly [Actor, ...Actor[]];
  readonly #playable: Playable;
  /** For each actor, the state machines that it has. */
  readonly #machines: readonly (readonly Path[])[];

  /** Undefined if the pack has no actor. */
  static create(pack: Pack): Cast | undefined {
    const { scene } = pack.preview;
    const stage = scene === undefined ? undefined : pack.sinew.createStage(scene);
    const [first, ...others] = stage?.actors ?? [];
    const lead = first ?? createActor(pack);
    return lead && new Cast(pack, [lead, ...others], stage ?? lead);
  }

  private constructor(pack: Pack, actors: Cast["actors"], playable: Playable) {
    this.pack = pack;
    this.actors = actors;
    this.#playable = playable;
    this.#machines = actors.map((actor) =>
      pack.preview.machines.filter((machine) => ifFound(() => actor.state(machine))),
    );
  }

  update(seconds: number, input?: Input): void {
    this.#playable.update(seconds, input);
    for (const actor of this.actors) actor.answerGround(() => ({ height: 0 }));
  }

  save(): Uint8Array {
    return this.#playable.save();
  }

  restore(snapshot: Uint8Array): void {
    this.#playable.restore(snapshot);
  }

  /** Whether an actor has that parameter or trigger. Only setting one tells. */
  has(index: number, name: string): boolean {
    const actor = this.actors[index];
    const setsIt = () => {
      actor?.set(name, actor.getVector(name));
      return actor;
    };
    return ifFound(setsIt) !== undefined;
  }

  /** An actor's states. What has not changed since `before` keeps its identity. */
  states(index: number, before: States): States {
    const actor = this.actors[index];
    if (!actor) return {};
    const states = (this.#machines[index] ?? []).map((machine): [Path, LiveState] => {
      const { name: id, weight } = actor.state(machine);
      const name = this.pack.nameOf(id);
      const old = Object.hasOwn(before, machine) ? before[machine] : undefined;
      if (old?.name !== name) return [machine, { name, previous: old?.name, weight }];
      return [machine, old.weight === weight ? old : { ...old, weight }];
    });
    const isSame =
      states.length === Object.keys(before).length &&
      states.every(([machine, state]) => state === before[machine]);
    return isSame ? before : Object.fromEntries(states);
  }

  /** An actor's events of the last step, which began at `start`. */
  events(index: number, start: number): FiredEvent[] {
    return (this.actors[index]?.events ?? []).map(({ kind, name, payload, time }) => {
      const detail =
        typeof payload === "bigint" ? this.pack.nameOf(payload) : Number(payload.toPrecision(6));
      const text = this.pack.nameOf(name) + (detail ? ` (${detail})` : "");
      return { time: start + time, text: text + (EVENT_KINDS[kind] ?? "") };
    });
  }
}
