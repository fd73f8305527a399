import type { Edit, Node, Outcome } from "../protocol.js";
import { Cell } from "./cell.js";
import { afterEdit } from "./json.js";

export interface Pending {
  readonly edits: readonly Edit[];
  /** The first that will show them, once they are saved. */
  readonly revision?: number;
}

/** Sends changes one at a time, in order, and remembers the edits that no revision shows yet. */
export class EditQueue {
  readonly pending = new Cell<readonly Pending[]>([]);
  #last: Promise<unknown> = Promise.resolve();
  #underWay: Promise<unknown> = Promise.resolve();

  send(edits: readonly Edit[], request: () => Promise<Outcome>): Promise<Outcome> {
    const unsaved: Pending = { edits };
    this.pending.set([...this.pending.get(), unsaved]);
    const sendNow = async () => {
      let saved: Pending[] = [];
      try {
        const outcome = await request();
        if ("revision" in outcome) saved = [{ edits, revision: outcome.revision }];
        return outcome;
      } finally {
        this.pending.set(this.pending.get().flatMap((each) => (each === unsaved ? saved : each)));
      }
    };
    const outcome = this.#last.then(() => {
      const sent = sendNow();
      this.#underWay = sent.catch(() => {});
      return sent;
    });
    this.#last = outcome.catch(() => {});
    return outcome;
  }

  /** An answer may show an edit before that edit's own answer says so. Wait for this to use it. */
  async settled(): Promise<void> {
    await this.#underWay;
  }

  forgetUpTo(revision: number): void {
    const left = this.pending.get().filter((each) => isAfter(each, revision));
    if (left.length < this.pending.get().length) this.pending.set(left);
  }
}

function isAfter(pending: Pending, revision: number): boolean {
  return pending.revision === undefined || pending.revision > revision;
}

/** The node as it will be. It is the same object if none of them is for it. */
export function withPending(node: Node, pending: readonly Pending[]): Node {
  const entry = pending
    .filter((each) => isAfter(each, node.revision))
    .flatMap((each) => each.edits)
    .filter((edit) => "path" in edit && edit.path === node.path)
    .reduce(afterEdit, node.entry);
  return entry === node.entry ? node : { ...node, entry };
}
