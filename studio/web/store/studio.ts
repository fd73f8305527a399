import type {
  Description,
  Edit,
  EditRequest,
  Outcome,
  Problem,
  Refusal,
  Saved,
  Status,
} from "../protocol.js";
import { AssetTree } from "./asset_tree.js";
import { Cell } from "./cell.js";
import { type Client, messageOf, RequestError } from "./client.js";
import { EditQueue } from "./edit_queue.js";
import { Nodes } from "./nodes.js";
import { View } from "./view.js";

export type Connection = "open" | "gone" | "wrong token";

export function connectionAfter(error: unknown): Connection {
  const isRefused = error instanceof RequestError && [401, 403].includes(error.status);
  return isRefused ? "wrong token" : "gone";
}

/** A refusal that waits for the user, who may choose one of its fixes. */
export interface Question {
  readonly title: string;
  readonly refusal: Refusal;
  readonly answer: (fix?: Refusal["fixes"][number]) => void;
}

const RETRY_MILLISECONDS = 1000;

/** The page's copy of the project, and the way to change it. */
export class Studio {
  readonly client: Client;
  readonly description: Description;
  readonly view = new View();
  readonly queue = new EditQueue();
  readonly nodes: Nodes;
  readonly connection = new Cell<Connection>("open");
  readonly status: Cell<Status>;
  /** The one that is shown. */
  readonly revision: Cell<number>;
  readonly tree: Cell<AssetTree>;
  readonly problems = new Cell<readonly Problem[]>([]);
  readonly questions = new Cell<readonly Question[]>([]);
  /** Saved changes whose moves the view has yet to follow. */
  #unfollowed: Saved[] = [];
  /** The last revision that has reached the nodes too. Edits are made of what those show. */
  #seen: number;

  static async open(client: Client): Promise<Studio> {
    const [description, status, tree] = await Promise.all([
      client.get("description"),
      client.get("status"),
      client.get("tree"),
    ]);
    const studio = new Studio(
      client,
      description,
      status,
      new AssetTree(tree, description.families),
    );
    void studio.#poll();
    return studio;
  }

  private constructor(client: Client, description: Description, status: Status, tree: AssetTree) {
    this.client = client;
    this.description = description;
    this.status = new Cell(status);
    this.revision = new Cell(status.revision);
    this.#seen = status.revision;
    this.tree = new Cell(tree);
    this.nodes = new Nodes(client, this.queue);
  }

  /**
   * Makes one step of the history. Nodes show it at once. If it is refused, the user is told why and
   * offered the fixes. Resolves when the page shows its revision, or to undefined if nothing changed.
   */
  readonly edit = (label: string, edits: readonly Edit[]): Promise<Saved | undefined> =>
    this.#change("edit", { label, edits, revision: this.#seen });

  /** Undoes or redoes. */
  travel(way: "undo" | "redo"): Promise<Saved | undefined> {
    const label = way === "undo" ? "Undo" : "Redo";
    return this.#change(way, { label, edits: [], revision: this.#seen });
  }

  /** Tells the user that something could not be done. */
  report(label: string, error: unknown): void {
    this.tell(`Not done: ${label}`, messageOf(error));
  }

  tell(title: string, text: string): void {
    void this.#ask(title, { cause: text, users: [], fixes: [] });
  }

  shown(revision: number): Promise<void> {
    return this.revision.until((shown) => shown >= revision);
  }

  async #change(route: "edit" | "undo" | "redo", request: EditRequest): Promise<Saved | undefined> {
    const { label, edits } = request;
    const outcome = await this.queue
      .send(edits, async () => {
        const outcome: Outcome = await (await this.client.post(route, request)).json();
        if ("moved" in outcome) this.#unfollowed.push(outcome);
        return outcome;
      })
      .catch((error) => this.report(label, error));
    if (!outcome) return undefined;
    if ("refusal" in outcome) {
      const fix = await this.#ask(`Not done: ${label}`, outcome.refusal);
      // A fix is as old as the edit that it mends, however long the user has thought about it.
      return fix && this.#change("edit", { ...request, edits: fix.edits });
    }
    await this.shown(outcome.revision);
    return outcome;
  }

  #ask(title: string, refusal: Refusal): Promise<Refusal["fixes"][number] | undefined> {
    return new Promise((resolve) => {
      const answer: Question["answer"] = (fix) => {
        this.questions.set(this.questions.get().filter((each) => each.answer !== answer));
        resolve(fix);
      };
      this.questions.set([...this.questions.get(), { title, refusal, answer }]);
    });
  }

  async #poll(): Promise<void> {
    let after: number | undefined;
    while (this.connection.get() !== "wrong token") {
      try {
        const status = await this.client.get("status", { after });
        if (after === undefined || status.revision !== this.revision.get())
          await this.#catchUp(status);
        this.status.set(status);
        this.connection.set("open");
        after = status.serial;
      } catch (error) {
        this.connection.set(connectionAfter(error));
        after = undefined;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
      }
    }
  }

  async #catchUp(status: Status): Promise<void> {
    const isTreeOld = status.treeRevision > this.tree.get().revision;
    const [tree, problems] = await Promise.all([
      isTreeOld ? this.client.get("tree") : undefined,
      this.client.get("problems"),
    ]);
    // The tree may show a move before that move's own answer tells of it.
    await this.queue.drained();
    if (tree) this.#showTree(new AssetTree(tree, this.description.families));
    this.#unfollowed = this.#unfollowed.filter((saved) => saved.revision > status.revision);
    this.problems.set(problems);
    this.revision.set(status.revision);
    await this.nodes.refresh((path) => this.tree.get().has(path));
    this.#seen = status.revision;
    this.queue.forgetUpTo(status.revision);
  }

  #showTree(tree: AssetTree): void {
    const own = this.#unfollowed.filter((saved) => saved.revision <= tree.revision);
    this.#unfollowed = this.#unfollowed.slice(own.length);
    const moves =
      own.length > 0 ? own.flatMap((saved) => saved.moved) : tree.guessMovesFrom(this.tree.get());
    this.tree.set(tree);
    this.view.follow(tree, moves);
  }
}
