import type { Edit, Path } from "../protocol.js";
import type { AssetTree } from "../store/asset_tree.js";
import { folderOf, isWithin, join, nameOf, outermost } from "../store/paths.js";
import type { Studio } from "../store/studio.js";
import { count } from "../widgets/words.js";

/** For a step's label. */
export function describe(paths: readonly Path[]): string {
  return paths.length === 1 ? nameOf(paths[0] ?? "") || "the project" : count(paths.length, "item");
}

/** What a command acts on: the selection, without the root and what lies in another of it. */
export function targets({ view }: Studio): Path[] {
  return outermost(view.selection.get().filter((path) => path !== ""));
}

export function currentContainer({ tree, view }: Studio): Path {
  return tree.get().containerOf(view.current.get());
}

/** Makes an edit, and selects what it created. Resolves to whether it was made. */
export async function create(
  studio: Studio,
  label: string,
  edits: readonly Edit[],
): Promise<boolean> {
  const saved = await studio.edit(label, edits);
  const created = saved?.created.filter((path) => studio.tree.get().has(path)) ?? [];
  if (created.length > 0) {
    studio.view.search.set("");
    studio.view.reveal(...outermost(created));
  }
  return saved !== undefined;
}

export async function createContainer(studio: Studio): Promise<void> {
  const path = studio.tree.get().freePath(currentContainer(studio), "container");
  const isMade = await create(studio, "New container", [{ op: "create_container", path }]);
  if (isMade) studio.view.renaming.set(path);
}

export function rename(studio: Studio, path: Path, name: string): void {
  if (name === "" || name === nameOf(path)) return;
  const to = join(folderOf(path), name);
  void studio.edit(`Rename ${nameOf(path)} to ${name}`, [{ op: "move", path, to }]);
}

export function canMove(tree: AssetTree, paths: readonly Path[], container: Path): boolean {
  return (
    paths.some((path) => tree.parentOf(path) !== container) &&
    !paths.some((path) => isWithin(container, path))
  );
}

export async function move(studio: Studio, paths: readonly Path[], container: Path): Promise<void> {
  const moves = paths
    .map((path) => ({ op: "move", path, to: join(container, nameOf(path)) }) as const)
    .filter(({ path, to }) => path !== to);
  if (moves.length === 0 || !(await studio.edit(`Move ${describe(paths)}`, moves))) return;
  studio.view.cut.set([]);
  studio.view.reveal(...moves.map(({ to }) => to).filter((to) => studio.tree.get().has(to)));
}

export function paste(studio: Studio): void {
  void move(studio, studio.view.cut.get(), currentContainer(studio));
}

export function duplicate(studio: Studio): void {
  const paths = targets(studio);
  const edits = paths.map((path) => ({ op: "duplicate", path }) as const);
  if (paths.length > 0) void create(studio, `Duplicate ${describe(paths)}`, edits);
}

export function remove(studio: Studio): void {
  const paths = targets(studio);
  if (paths.length > 0) void studio.edit(`Delete ${describe(paths)}`, [{ op: "delete", paths }]);
}

/** With no partition, they inherit their containers' again. */
export function assign(
  studio: Studio,
  paths: readonly Path[],
  partition: string | undefined,
): void {
  const label = `Assign ${describe(paths)} to ${partition ?? "its container's partition"}`;
  void studio.edit(label, [{ op: "assign", paths, ...(partition !== undefined && { partition }) }]);
}
