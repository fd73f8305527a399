import { hash, type Partition, type Sinew } from "sinew";
import { find, instantiate, setAttribute, setText } from "../page/dom.js";
import { bytes, fixed } from "../page/units.js";
import type { Fighter } from "./fighter.js";
import type { Game } from "./game.js";
import { PLACES, ROOT_PARTITION } from "./places.js";

const NAMES = [ROOT_PARTITION, ...PLACES.map(({ partition }) => partition)];

function showBytes(element: HTMLElement, count: number): void {
  setText(element, bytes(count));
  setAttribute(element, "value", count);
}

/** Shows the tree of partitions, what is loaded, the memory and the actors. */
export class Panel {
  readonly #partitions = new Map<Partition, HTMLElement>();
  readonly #actors = [instantiate("#actor"), instantiate("#actor")] as const;

  update({ sinew, level, destination }: Game, uploads: number): void {
    if (!sinew) return;
    if (this.#partitions.size === 0) this.#addTree(sinew);
    for (const [{ name }, row] of this.#partitions) {
      const isWanted =
        destination && (hash(destination.partition) === name || hash(ROOT_PARTITION) === name);
      const status = sinew.isLoaded(name) ? "loaded" : isWanted ? "fetching" : "unloaded";
      setAttribute(row, "data-status", status);
      setText(find(".status", row), status);
    }
    showBytes(find("#used"), sinew.memory.used);
    showBytes(find("#reserved"), sinew.memory.reserved);
    setText(find("#uploads"), String(uploads));

    if (!level) return;
    if (!this.#actors[0].isConnected) find("#actors").append(...this.#actors);
    showActor(this.#actors[0], level.fighters[0]);
    showActor(this.#actors[1], level.fighters[1]);
  }

  #addTree({ partitions }: Sinew): void {
    for (const partition of partitions) {
      const row = instantiate("#partition");
      const name = NAMES.find((each) => hash(each) === partition.name) ?? partition.file;
      row.dataset.partition = name;
      setText(find(".name", row), name);
      showBytes(find("data", row), partition.size);
      const parent = partition.parent && this.#partitions.get(partition.parent);
      (parent ? find("ul", parent) : find("#tree")).append(row);
      this.#partitions.set(partition, row);
    }
  }
}

function showActor(row: HTMLElement, { role, state, position, wounds }: Fighter): void {
  const coordinates = position.toArray().map((each) => fixed(each, 1));
  setAttribute(row, "data-actor", role.name);
  setText(find(".name", row), role.name);
  setText(find(".state", row), state);
  setText(find(".position", row), coordinates.join(" "));
  setText(find(".wounds", row), String(wounds));
}
