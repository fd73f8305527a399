// What a graph shows of a state machine, and the changes that it makes.

import type { JsonObject } from "../../protocol.js";
import { asList, asObject, textOf } from "../../store/json.js";
import { type Change, insert, remove, set } from "../changes.js";

export const ANY_STATE = "*";

export interface Transition {
  readonly from: readonly string[];
  readonly to: string;
  readonly entry: JsonObject;
}

export const nameOfState = (state: string) => (state === ANY_STATE ? "Any state" : state);

/** What a transition waits for, in a few words. */
export function summaryOf({ entry }: Transition): string {
  const { trigger, when, window, exit_time, after } = entry;
  const parts = [
    trigger !== undefined && `on ${trigger}`,
    ...asList(when).map(String),
    window !== undefined && `during ${window}`,
    exit_time !== undefined && (exit_time === 1 ? "at the end" : `at ${exit_time} of a pass`),
    after !== undefined && `after ${after} s`,
  ];
  return parts.filter(Boolean).join(", ") || "at once";
}

export class Machine {
  /** Each one's controller, by its name. */
  readonly states: ReadonlyMap<string, string>;
  /** As in the packer, it is the first unless one is named. */
  readonly start: string | undefined;
  readonly transitions: readonly Transition[];
  readonly #entry: JsonObject;

  constructor(entry: JsonObject) {
    this.#entry = entry;
    const states = Object.entries(asObject(entry.states));
    this.states = new Map(states.map(([name, controller]) => [name, textOf(controller) ?? ""]));
    this.start = textOf(entry.start) ?? states[0]?.[0];
    this.transitions = asList(entry.transitions)
      .map(asObject)
      .map((transition) => {
        const { from = ANY_STATE, to = "" } = transition;
        const sources = Array.isArray(from) ? from : [from];
        return { from: sources.map(String), to: String(to), entry: transition };
      });
  }

  /** A short name that no state has: "jump" for "Jump_Full_Short". */
  suggestName(assetName: string): string {
    const word = assetName.match(/\p{L}{3,}/u)?.[0].toLowerCase() ?? assetName;
    let name = this.states.has(word) ? assetName.toLowerCase() : word;
    for (let i = 2; this.states.has(name); i++) name = `${word}_${i}`;
    return name;
  }

  /** Says why no other state can have a name. */
  checkName(name: string): string | undefined {
    if (name === "" || name === ANY_STATE) return "Give it a name.";
    return this.states.has(name) ? `There is a state '${name}' already.` : undefined;
  }

  addState(name: string, controller: string, transitions: readonly JsonObject[] = []): Change[] {
    const end = this.transitions.length;
    return [
      set(["states", name], controller),
      ...transitions.map((transition, i) => insert(["transitions", end + i], transition)),
    ];
  }

  renameState(name: string, to: string): Change[] {
    const changes: Change[] = [{ op: "rename_key", at: ["states", name], to }];
    if (this.#entry.start === name) changes.push(set(["start"], to));
    for (const [i, { entry }] of this.transitions.entries()) {
      for (const key of ["from", "to"]) {
        if (entry[key] === name) changes.push(set(["transitions", i, key], to));
      }
      for (const [j, source] of asList(entry.from).entries()) {
        if (source === name) changes.push(set(["transitions", i, "from", j], to));
      }
    }
    return changes;
  }

  /** With it go the transitions that need it. */
  deleteState(name: string): Change[] {
    const ofTransitions = this.transitions.flatMap(({ from, to }, i) => {
      if (to === name || (from.length > 0 && from.every((source) => source === name))) {
        return [remove(["transitions", i])];
      }
      return from.flatMap((source, j) =>
        source === name ? [remove(["transitions", i, "from", j])] : [],
      );
    });
    return [
      // Backward, so that a removal moves none of those that are still to come.
      ...ofTransitions.reverse(),
      ...(this.#entry.start === name ? [remove(["start"])] : []),
      remove(["states", name]),
    ];
  }

  connect(from: string, to: string): Change[] {
    const transition = from === ANY_STATE ? { to } : { from, to };
    return [insert(["transitions", this.transitions.length], transition)];
  }

  setSources(index: number, sources: readonly string[]): Change[] {
    const at = ["transitions", index, "from"];
    const [only] = sources;
    if (only === undefined) return [remove(at)];
    return [set(at, sources.length === 1 ? only : sources)];
  }

  reorder(index: number, to: number): Change[] {
    const exist = this.transitions[index] && this.transitions[to];
    return exist ? [{ op: "reorder", at: ["transitions", index], to }] : [];
  }
}
