import type { Path, Pointer, Saved } from "../protocol.js";
import type { AssetTree } from "./asset_tree.js";
import { Cell } from "./cell.js";
import { afterMoves, folderOf } from "./paths.js";

export type Tab = "Assets" | "Partitions" | "Testbed";

/** What the user is looking at. It follows nodes as they move. */
export class View {
  readonly tab = new Cell<Tab>("Assets");
  /** In the order in which they were picked. */
  readonly selection = new Cell<readonly Path[]>([]);
  /** The one that is inspected and previewed, and that the arrow keys start from. */
  readonly current = new Cell<Path>("");
  readonly expanded = new Cell<ReadonlySet<Path>>(new Set([""]));
  readonly search = new Cell("");
  readonly renaming = new Cell<Path | undefined>(undefined);
  readonly cut = new Cell<readonly Path[]>([]);
  /** The row that the tree is to scroll to. Each request is a new object. */
  readonly wantedRow = new Cell<{ readonly path: Path } | undefined>(undefined);
  /** The field that the inspector is to open and scroll to. */
  readonly wantedField = new Cell<WantedField | undefined>(undefined);
  /** Those that led to the tree that is shown. */
  lastMoves: Saved["moved"] = [];
  /** What the user last picked. Nodes may go and come back, as while a file is broken. */
  #picked: { readonly paths: readonly Path[]; readonly current: Path } = { paths: [], current: "" };

  select(paths: readonly Path[], current = paths.at(-1) ?? this.current.get()): void {
    this.#picked = { paths, current };
    this.#show(paths, current);
  }

  #show(paths: readonly Path[], current: Path): void {
    if (current !== this.current.get()) this.wantedField.set(undefined);
    this.selection.set(paths);
    this.current.set(current);
  }

  setExpanded(path: Path, isExpanded: boolean): void {
    const expanded = new Set(this.expanded.get());
    if (isExpanded) expanded.add(path);
    else expanded.delete(path);
    this.expanded.set(expanded);
  }

  /** Selects nodes, and brings the last into sight in the tree. */
  reveal(...paths: Path[]): void {
    const expanded = new Set(this.expanded.get());
    for (const path of paths) {
      for (let above = path; above !== ""; expanded.add(above)) above = folderOf(above);
    }
    this.expanded.set(expanded);
    this.select(paths);
    this.wantedRow.set({ path: this.current.get() });
  }

  /** Opens a place of a node's entry in the inspector. The keyboard stays where it is, unless asked. */
  showField(path: Path, at: Pointer, takesFocus = false): void {
    if (path !== this.current.get()) this.reveal(path);
    this.tab.set("Assets");
    this.wantedField.set({ path, at, takesFocus });
  }

  follow(tree: AssetTree, moves: Saved["moved"]): void {
    const moved = (path: Path) => afterMoves(path, moves);
    const surviving = (paths: readonly Path[]) => paths.map(moved).filter((path) => tree.has(path));
    const current = moved(this.#picked.current);
    const renaming = this.renaming.get();
    this.lastMoves = moves;
    // What has gone stays expanded, in case it comes back.
    this.expanded.set(new Set([...this.expanded.get()].map(moved)));
    this.cut.set(surviving(this.cut.get()));
    this.renaming.set(renaming === undefined ? undefined : surviving([renaming])[0]);
    const paths = this.#picked.paths.map(moved);
    this.#picked = { paths, current };
    this.#show(
      paths.filter((path) => tree.has(path)),
      tree.has(current) ? current : tree.parentOf(current),
    );
  }
}

export interface WantedField {
  readonly path: Path;
  readonly at: Pointer;
  readonly takesFocus: boolean;
}
