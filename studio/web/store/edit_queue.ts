import type { Edit, Node, Outcome } from "../protocol.js";
import { Cell } from "./cell.js";
import { afterEdit } from "./json.js";

export interface Pending {
  /** How many changes were queued before it. */
  readonly place: number;
  readonly edits: readonly Edit[];
  /** The first that will show them, once they are saved. */
  readonly revision?: number;
}

/** Sends changes one at a time, in order, and remembers the edits that no revision shows yet. */
export class EditQueue {
  readonly pending = new Cell<readonly Pending[]>([]);
  #count = 0;
  #last: Promise<unknown> = Promise.resolve();

  /** Of all changes so far. */
  get count(): number {
    return this.#count;
  }

  send(edits: readonly Edit[], request: () => Promise<Outcome>): Promise<Outcome> {
    const unsaved: Pending = { place: this.#count++, edits };
    const outcome = this.#last.then(async () => {
      let saved: Pending[] = [];
      try {
        const outcome = await request();
        if ("revision" in outcome) saved = [{ ...unsaved, revision: outcome.revision }];
        return outcome;
      } finally {
        this.pending.set(this.pending.get().flatMap((each) => (each === unsaved ? saved : each)));
      }
    });
    this.#last = outcome.catch(() => {});
    this.pending.set([...this.pending.get(), unsaved]);
    return outcome;
  }

  /** Waits until every change has been answered, and gives their count. */
  async drained(): Promise<number> {
    for (;;) {
      const count = this.#count;
      await this.#last;
      if (count === this.#count) return count;
    }
  }

  forgetUpTo(shown: number): void {
    const left = this.pending.get().filter(({ revision }) => (revision ?? Infinity) > shown);
    if (left.length < this.pending.get().length) this.pending.set(left);
  }
}

export function hasUnsaved(pending: readonly Pending[]): boolean {
  return pending.some(({ revision }) => revision === undefined);
}

/** The node as it will be. It is the same object if none of them is for it. */
export function withPending(node: Node, pending: readonly Pending[]): Node {
  const entry = pending
    .flatMap((each) => each.edits)
    .filter((edit) => "path" in edit && edit.path === node.path)
    .reduce(afterEdit, node.entry);
  return entry === node.entry ? node : { ...node, entry };
}
