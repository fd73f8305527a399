import type { Path, Progress } from "../protocol.js";
import { Cell } from "../store/cell.js";
import { messageOf, RequestError } from "../store/client.js";
import { join, outermost } from "../store/paths.js";
import type { Studio } from "../store/studio.js";
import type { NamedFile } from "./files.js";

export interface Rejected extends NamedFile {
  readonly cause: string;
  readonly canReplace: boolean;
}

/** Copies files into the project. Each batch is one revision and one step of the history. */
export class Importer {
  readonly progress = new Cell<Progress | undefined>(undefined);
  /** Their names are from the project's root. */
  readonly rejected = new Cell<readonly Rejected[]>([]);
  readonly #studio: Studio;
  #last: Promise<void> = Promise.resolve();
  #isStopped = false;

  constructor(studio: Studio) {
    this.#studio = studio;
  }

  add(files: Promise<readonly NamedFile[]>, container: Path): void {
    const named = files.then((all) =>
      all
        .filter(({ name }) => !/(^|\/)\./.test(name))
        .map(({ name, file }) => ({ name: join(container, name), file })),
    );
    named.then(
      (all) => this.#enqueue(all, false),
      (error) => this.#studio.report("Import", error),
    );
  }

  replaceRejected(): void {
    const files = this.rejected.get().filter((file) => file.canReplace);
    this.rejected.set([]);
    this.#enqueue(files, true);
  }

  /** Those that are in stay, until an undo. */
  stop(): void {
    this.#isStopped = true;
  }

  #enqueue(files: readonly NamedFile[], replace: boolean): void {
    if (files.length === 0) return;
    this.#last = this.#last
      .then(() => this.#import(files, replace))
      .catch((error) => this.#studio.report("Import", error))
      .finally(() => this.progress.set(undefined));
  }

  async #import(files: readonly NamedFile[], replace: boolean): Promise<void> {
    const { client, tree, view, description } = this.#studio;
    const rejected: Rejected[] = [];
    const created: Path[] = [];
    let revision = 0;
    this.#isStopped = false;
    await client.post("suspend");
    try {
      for (const [done, { name, file }] of files.entries()) {
        if (this.#isStopped) break;
        this.progress.set({ done, total: files.length });
        try {
          const outcome = await client.upload(name, file, replace);
          if ("refusal" in outcome) {
            const { cause, canReplace = false } = outcome.refusal;
            rejected.push({ name, file, cause, canReplace });
          } else {
            created.push(...outcome.created);
            revision = outcome.revision;
          }
        } catch (error) {
          if (!(error instanceof RequestError)) throw error;
          rejected.push({ name, file, cause: messageOf(error), canReplace: false });
        }
      }
    } finally {
      await client.post("resume");
    }
    this.progress.set({ done: files.length, total: files.length });
    await this.#studio.shown(revision);
    this.rejected.set([...this.rejected.get(), ...rejected]);

    const [first, ...others] = outermost(created.filter((path) => tree.get().has(path)));
    if (first !== undefined) {
      view.search.set("");
      view.reveal(...others, first);
      if (others.length === 0) view.setExpanded(first, true);
    }
    const isSource = ({ name }: NamedFile) =>
      description.extensions.some((end) => name.toLowerCase().endsWith(end));
    if (rejected.length === 0 && !files.some(isSource)) {
      const formats = description.extensions.join(", ");
      this.#studio.tell(
        "Nothing new in the tree",
        `The files are now in the project's folder, where a source or a data asset can use them. The tree shows only these formats: ${formats}.`,
      );
    }
  }
}
