import { hash, type Sinew } from "sinew";
import type { Node, PackedPreview, Path } from "../protocol.js";
import { asList, asObject } from "../store/json.js";
import { fromReference } from "../store/paths.js";

/** An asset's preview, loaded into a runtime of its own, which is collected along with it. */
export class Pack {
  readonly node: Node;
  readonly preview: PackedPreview;
  readonly sinew: Sinew;
  readonly #names: ReadonlyMap<bigint, string>;

  constructor(node: Node, preview: PackedPreview, sinew: Sinew) {
    this.node = node;
    this.preview = preview;
    this.sinew = sinew;
    this.#names = new Map(preview.names.map((name) => [hash(name), name]));
  }

  /** The body of each actor. */
  get bodies(): (Path | undefined)[] {
    if (this.preview.scene === undefined) return [this.preview.body];
    return asList(this.node.entry.actors)
      .map(asObject)
      .map(({ character, skeleton }) => fromReference(character ?? skeleton));
  }

  nameOf(name: bigint): string {
    return this.#names.get(name) ?? name.toString(16).padStart(16, "0");
  }
}
