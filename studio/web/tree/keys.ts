import { createContainer, duplicate, paste, remove, targets } from "../commands/commands.js";
import type { Path } from "../protocol.js";
import type { Studio } from "../store/studio.js";

export interface Keyboard {
  readonly rows: readonly Path[];
  readonly isFlat: boolean;
  readonly rowsInPage: number;
  /** Goes to a row as the modifiers ask, and scrolls to it. */
  readonly goTo: (path: Path | undefined) => void;
  readonly toggle: (path: Path) => void;
  readonly create: () => void;
}

/** What a key does in the tree, if anything. */
export function actionOf(
  event: React.KeyboardEvent,
  studio: Studio,
  keyboard: Keyboard,
): (() => void) | undefined {
  const { view } = studio;
  const { rows, isFlat, rowsInPage, goTo } = keyboard;
  const tree = studio.tree.get();
  const current = view.current.get();
  const isParent = !isFlat && current !== "" && tree.hasChildren(current);
  const isOpen = isParent && view.expanded.get().has(current);
  const step = (by: number) => () =>
    goTo(rows[Math.max(0, Math.min(rows.indexOf(current) + by, rows.length - 1))]);
  const moves: Record<string, () => void> = {
    ArrowDown: step(1),
    ArrowUp: step(-1),
    PageDown: step(rowsInPage),
    PageUp: step(-rowsInPage),
    Home: step(-rows.length),
    End: step(rows.length),
    ArrowRight: () => (isOpen ? step(1)() : isParent && view.setExpanded(current, true)),
    ArrowLeft: () =>
      isOpen ? view.setExpanded(current, false) : !isFlat && goTo(tree.parentOf(current)),
  };
  const withControl: Record<string, () => void> = {
    " ": () => keyboard.toggle(current),
    a: () => view.select(rows.filter(Boolean), current),
    d: () => duplicate(studio),
    x: () => view.cut.set(targets(studio)),
    v: () => paste(studio),
  };
  const plain: Record<string, () => void> = {
    Enter: () => isParent && view.setExpanded(current, !isOpen),
    F2: () => {
      view.wantedRow.set({ path: current });
      view.renaming.set(current || undefined);
    },
    Delete: () => remove(studio),
    Backspace: () => remove(studio),
    Escape: () => {
      view.cut.set([]);
      view.search.set("");
    },
    n: keyboard.create,
    N: () => createContainer(studio),
  };
  if (event.altKey) return undefined;
  return moves[event.key] ?? (event.ctrlKey || event.metaKey ? withControl : plain)[event.key];
}
