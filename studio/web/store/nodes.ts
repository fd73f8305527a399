import type { Node, Path } from "../protocol.js";
import { Cell } from "./cell.js";
import type { Client } from "./client.js";
import { type EditQueue, withPending } from "./edit_queue.js";

interface Watched {
  watchers: number;
  /** As the server last gave it, with so many of the queue's changes made. */
  fetched?: { readonly node: Node; readonly changes: number } | undefined;
  readonly shown: Cell<Node | undefined>;
}

/** Keeps the nodes that are on the screen up to date, with the edits that are on their way. */
export class Nodes {
  readonly #client: Client;
  readonly #queue: EditQueue;
  readonly #watched = new Map<Path, Watched>();

  constructor(client: Client, queue: EditQueue) {
    this.#client = client;
    this.#queue = queue;
    queue.pending.subscribe(() => {
      for (const watched of this.#watched.values()) this.#show(watched);
    });
  }

  get(path: Path): Node | undefined {
    return this.#watched.get(path)?.shown.get();
  }

  /** Returns the function that stops watching. */
  watch(path: Path, listener: () => void): () => void {
    const watched = this.#watched.get(path) ?? {
      watchers: 0,
      shown: new Cell(undefined as Node | undefined),
    };
    this.#watched.set(path, watched);
    if (watched.watchers++ === 0) void this.#fetch(path, watched);
    const unsubscribe = watched.shown.subscribe(listener);
    return () => {
      unsubscribe();
      if (--watched.watchers === 0) this.#watched.delete(path);
    };
  }

  async refresh(exists: (path: Path) => boolean): Promise<void> {
    const fetches = [...this.#watched].map(([path, watched]) => {
      if (exists(path)) return this.#fetch(path, watched);
      watched.fetched = undefined;
      return this.#show(watched);
    });
    await Promise.all(fetches);
  }

  async #fetch(path: Path, watched: Watched): Promise<void> {
    // An entry is read from the files as they are. If a change crossed the request, nobody can tell
    // whether the answer has it.
    while (watched.watchers > 0) {
      const changes = await this.#queue.drained();
      // It fails if the node or the server has just gone, and the next status tells of either.
      const node = await this.#client.get("node", { path }).catch(() => undefined);
      if (changes !== this.#queue.count) continue;
      if (!node || node.revision < (watched.fetched?.node.revision ?? 0)) return;
      watched.fetched = { node, changes };
      return this.#show(watched);
    }
  }

  #show({ fetched, shown }: Watched): void {
    const later = this.#queue.pending.get().filter(({ place }) => place >= (fetched?.changes ?? 0));
    shown.set(fetched && withPending(fetched.node, later));
  }
}
