import type { Path, Saved } from "../protocol.js";
import type { AssetTree } from "../store/asset_tree.js";
import { afterMoves } from "../store/paths.js";

export const ROW_HEIGHT = 22;

/** From the top, with the root first. */
export function visibleRows(tree: AssetTree, expanded: ReadonlySet<Path>): Path[] {
  const rows: Path[] = [];
  const add = (path: Path) => {
    rows.push(path);
    if (path === "" || expanded.has(path)) for (const child of tree.children(path)) add(child);
  };
  add("");
  return rows;
}

export function depthOf(tree: AssetTree, path: Path): number {
  return path === "" ? 0 : 1 + depthOf(tree, tree.parentOf(path));
}

export interface Sight {
  readonly rows: readonly Path[];
  readonly top: number;
  readonly height: number;
}

/** Where to scroll so that what was in sight stays put. Rows that did not move are trusted first. */
export function scrollAfterChange(
  old: Sight,
  rows: readonly Path[],
  moves: Saved["moved"],
): number {
  if (old.top === 0) return 0;
  const first = Math.floor(old.top / ROW_HEIGHT);
  const inSight = old.rows.slice(first, Math.ceil((old.top + old.height) / ROW_HEIGHT));
  for (const candidates of [inSight, inSight.map((path) => afterMoves(path, moves))]) {
    for (const [offset, path] of candidates.entries()) {
      const index = rows.indexOf(path);
      if (index >= 0) return old.top + (index - first - offset) * ROW_HEIGHT;
    }
  }
  return old.top;
}

/** Whether the row at the top is still there after a change. */
export function keepsTopRow(old: Sight, rows: readonly Path[], moves: Saved["moved"]): boolean {
  return rows.includes(afterMoves(old.rows[Math.floor(old.top / ROW_HEIGHT)] ?? "", moves));
}

/** The rows from one to another, in that direction. */
export function rowsBetween(rows: readonly Path[], from: Path, to: Path): Path[] {
  const [start, end] = [rows.indexOf(from), rows.indexOf(to)];
  if (start < 0) return [to];
  return start <= end ? rows.slice(start, end + 1) : rows.slice(end, start + 1).reverse();
}
