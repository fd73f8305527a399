import type { Description, NodeKind, Path, Saved, Tree } from "../protocol.js";
import { folderOf, freeName, join, nameOf } from "./paths.js";

const byName = new Intl.Collator(undefined, { numeric: true }).compare;

export function isAsset(kind: NodeKind | undefined): boolean {
  return kind?.role === "imported" || kind?.role === "defined";
}

/** One revision's tree, indexed. It never changes. */
export class AssetTree {
  readonly revision: number;
  readonly paths: readonly Path[];
  readonly partitions: readonly string[];
  readonly #tree: Tree;
  readonly #families: Description["families"];
  readonly #places = new Map<Path, number>();
  readonly #children = new Map<Path, Path[]>();
  readonly #sorted = new Set<Path>();
  #lowercase: readonly string[] | undefined;

  constructor(tree: Tree, families: Description["families"]) {
    this.revision = tree.revision;
    this.paths = tree.paths;
    this.partitions = tree.partitions;
    this.#tree = tree;
    this.#families = families;
    tree.paths.forEach((path, place) => {
      this.#places.set(path, place);
      if (path === "") return;
      // The paths are sorted, so every ancestor is known by now.
      const parent = this.parentOf(path);
      const siblings = this.#children.get(parent);
      if (siblings) siblings.push(path);
      else this.#children.set(parent, [path]);
    });
  }

  has(path: Path): boolean {
    return this.#places.has(path);
  }

  kind(path: Path): NodeKind | undefined {
    return this.#kindAt(this.#places.get(path) ?? -1);
  }

  #kindAt(place: number): NodeKind | undefined {
    return this.#tree.kinds[this.#tree.kindOf[place] ?? -1];
  }

  /** Where it is assigned, or "free". */
  partition(path: Path): string {
    return this.partitions[this.#tree.partitionOf[this.#places.get(path) ?? -1] ?? -1] ?? "free";
  }

  /** The nearest node above a path, which need not be in the tree itself. */
  parentOf(path: Path): Path {
    let parent = folderOf(path);
    while (parent !== "" && !this.has(parent)) parent = folderOf(parent);
    return parent;
  }

  /** The path itself if it is a container, or else the nearest above it. */
  containerOf(path: Path): Path {
    const isContainer = path === "" || this.kind(path)?.role === "container";
    return isContainer ? path : this.containerOf(this.parentOf(path));
  }

  hasChildren(path: Path): boolean {
    return this.#children.has(path);
  }

  /** Containers, then sources, then the parts of a rig, then the rest, each by name. */
  children(path: Path): readonly Path[] {
    const children = this.#children.get(path) ?? [];
    if (!this.#sorted.has(path)) {
      const ranks = new Map(children.map((child) => [child, this.#rank(child)]));
      children.sort((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0) || byName(a, b));
      this.#sorted.add(path);
    }
    return children;
  }

  #rank(path: Path): number {
    const kind = this.kind(path);
    if (kind?.role === "container") return 0;
    if (kind?.role === "source") return 1;
    if (kind?.role !== "imported") return 3;
    if (kind.type === "character" || kind.type === "skeleton") return 2;
    return kind.type === "animation" ? 3 : 4;
  }

  /** Whether a path is an asset of a type or a family. With neither, any asset fits. */
  fits(path: Path, assetType?: string): boolean {
    return this.#kindFits(this.kind(path), assetType);
  }

  #kindFits(kind: NodeKind | undefined, assetType: string | undefined): boolean {
    if (!kind || !isAsset(kind)) return false;
    if (!assetType || kind.type === assetType) return true;
    return this.#families[assetType]?.includes(kind.type) ?? false;
  }

  /** All that `fits`. */
  assets(assetType?: string): Path[] {
    const fitting = this.#tree.kinds.map((kind) => this.#kindFits(kind, assetType));
    return this.paths.filter((_, place) => fitting[this.#tree.kindOf[place] ?? -1]);
  }

  /** Those that have each word in their path or as their type, in any case. */
  search(text: string): Path[] {
    this.#lowercase ??= this.paths.map((path) => path.toLowerCase());
    const lowercase = this.#lowercase;
    const words = text.toLowerCase().split(/\s+/).filter(Boolean);
    return this.paths.filter(
      (path, place) =>
        path !== "" &&
        words.every(
          (word) => lowercase[place]?.includes(word) || this.#kindAt(place)?.type === word,
        ),
    );
  }

  /** `name` in a container, with a number after it if it is taken. */
  freePath(container: Path, name: string): Path {
    const taken = new Set(this.#children.get(container)?.map((path) => nameOf(path).toLowerCase()));
    const free = freeName(name, (each) => taken.has(each.toLowerCase()));
    return join(container, free);
  }

  /** Nobody reports a move that is made outside: it shows as one node going and one like it coming. */
  guessMovesFrom(old: AssetTree): Saved["moved"] {
    const [gone, come] = [old.#missingFrom(this), this.#missingFrom(old)];
    const [from, to] = [gone[0], come[0]];
    if (from === undefined || to === undefined || gone.length + come.length > 2) return [];
    const [before, after] = [old.kind(from), this.kind(to)];
    return before?.role === after?.role && before?.type === after?.type ? [{ from, to }] : [];
  }

  #missingFrom(other: AssetTree): Path[] {
    return this.paths.filter((path) => !other.has(path) && other.has(this.parentOf(path)));
  }
}
