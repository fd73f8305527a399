import type { Json, Path, Saved } from "../protocol.js";

export function nameOf(path: Path): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function folderOf(path: Path): Path {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

export function join(folder: Path, name: string): Path {
  return folder === "" ? name : `${folder}/${name}`;
}

/** The name, with a number after it if it is taken. */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  let free = name;
  for (let n = 2; isTaken(free); n++) free = `${name}_${n}`;
  return free;
}

/** A path is within itself. */
export function isWithin(path: Path, folder: Path): boolean {
  return folder === "" || path === folder || path.startsWith(`${folder}/`);
}

/** Leaves out those that lie within another of them. */
export function outermost(paths: readonly Path[]): Path[] {
  const all = new Set(paths);
  const isCovered = (path: Path): boolean =>
    path !== "" && (all.has(folderOf(path)) || isCovered(folderOf(path)));
  return paths.filter((path) => !isCovered(path));
}

export function afterMoves(path: Path, moves: Saved["moved"]): Path {
  return moves.reduce(
    (now, { from, to }) => (isWithin(now, from) ? to + now.slice(from.length) : now),
    path,
  );
}

/** A path as an entry has it. */
export function toReference(path: Path): string {
  return `/${path}`;
}

export function fromReference(value: Json | undefined): Path | undefined {
  return typeof value === "string" && value.startsWith("/") ? value.slice(1) : undefined;
}
