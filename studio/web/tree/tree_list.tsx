import { defaultRangeExtractor, useVirtualizer } from "@tanstack/react-virtual";
import { type RefObject, useLayoutEffect, useMemo, useRef, useState } from "react";
import { canMove, move } from "../commands/commands.js";
import { droppedFiles, hasFiles } from "../import/files.js";
import { useImporter } from "../import/import.js";
import type { Path, Problem } from "../protocol.js";
import { useCell } from "../store/cell.js";
import { useStudio, useTree } from "../store/hooks.js";
import { folderOf } from "../store/paths.js";
import { draggedAssets } from "../widgets/drag.js";
import type { Place } from "../widgets/popup.js";
import { actionOf } from "./keys.js";
import { keepsTopRow, ROW_HEIGHT, rowsBetween, type Sight, scrollAfterChange } from "./rows.js";
import { rowId, TreeRow } from "./tree_row.js";

interface TreeListProps {
  readonly ref: RefObject<HTMLDivElement | null>;
  readonly rows: readonly Path[];
  /** While there is one, the rows are a flat list of matches. */
  readonly search: string;
  readonly onMenu: (at: Place) => void;
  readonly onCreate: () => void;
}

type Modifiers = Pick<React.MouseEvent, "shiftKey" | "ctrlKey" | "metaKey">;

export function TreeList({ ref, rows, search, onMenu, onCreate }: TreeListProps) {
  const studio = useStudio();
  const importer = useImporter();
  const { view } = studio;
  const tree = useTree();
  const current = useCell(view.current);
  const selection = useSet(useCell(view.selection));
  const cut = useSet(useCell(view.cut));
  const problems = useCell(studio.problems);
  const severities = useMemo(() => severitiesOf(problems), [problems]);
  const currentIndex = useMemo(() => rows.indexOf(current), [rows, current]);
  const [dropTarget, setDropTarget] = useState<Path>();
  const isFlat = search !== "";

  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => ref.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
    // The current row stays, for screen readers and for a name that is being typed.
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), currentIndex])]
        .filter((i) => i >= 0)
        .sort((a, b) => a - b),
  });
  useScrolling(ref, rows, search);

  const toggle = (path: Path) => {
    const others = view.selection.get().filter((each) => each !== path && each !== "");
    view.select(selection.has(path) ? others : [...others, path], path);
  };
  const extendTo = (path: Path) =>
    view.select(rowsBetween(rows, view.selection.get()[0] ?? current, path), path);
  const click = (path: Path, keys: Modifiers) => {
    if (keys.shiftKey) extendTo(path);
    else if (keys.ctrlKey || keys.metaKey) toggle(path);
    else view.select([path]);
  };
  const press = (event: React.KeyboardEvent) => {
    const goTo = (path: Path | undefined) => {
      if (path === undefined) return;
      if (event.shiftKey) extendTo(path);
      else view.select(event.ctrlKey || event.metaKey ? view.selection.get() : [path], path);
      view.wantedRow.set({ path });
    };
    const rowsInPage = Math.floor(event.currentTarget.clientHeight / ROW_HEIGHT) - 1;
    const action = actionOf(event, studio, {
      rows,
      isFlat,
      rowsInPage,
      goTo,
      toggle,
      create: onCreate,
    });
    if (!action || event.target !== event.currentTarget) return;
    event.preventDefault();
    action();
  };
  const openMenu = (event: React.MouseEvent) => {
    if (event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    const isByKey = event.button !== 2 && !event.ctrlKey;
    const path = isByKey ? current : pathAt(event);
    if (!selection.has(path)) view.select([path]);
    const row = document.getElementById(rowId(path))?.getBoundingClientRect();
    onMenu(
      isByKey && row ? row : { left: event.clientX, top: event.clientY, bottom: event.clientY },
    );
  };
  const takerOf = (event: React.DragEvent) => {
    const container = tree.containerOf(pathAt(event));
    const isTaken = hasFiles(event) || canMove(tree, draggedAssets(event), container);
    if (isTaken) event.preventDefault();
    return isTaken ? container : undefined;
  };

  return (
    <div
      ref={ref}
      className="tree"
      role="tree"
      aria-label="Assets"
      aria-multiselectable
      aria-activedescendant={currentIndex >= 0 ? rowId(current) : undefined}
      tabIndex={0}
      onKeyDown={press}
      onContextMenu={openMenu}
      onDragOver={(event) => setDropTarget(takerOf(event))}
      onDragLeave={() => setDropTarget(undefined)}
      onDrop={(event) => {
        const container = takerOf(event);
        setDropTarget(undefined);
        if (container === undefined) return;
        if (hasFiles(event)) importer.add(droppedFiles(event.dataTransfer), container);
        else void move(studio, draggedAssets(event), container);
      }}
    >
      <div style={{ height: (rows.length + 2) * ROW_HEIGHT }}>
        {virtualizer.getVirtualItems().map(({ index }) => {
          const path = rows[index] ?? "";
          return (
            <TreeRow
              key={path}
              path={path}
              top={index * ROW_HEIGHT}
              isFlat={isFlat}
              isCurrent={path === current}
              isSelected={selection.has(path)}
              isCut={cut.has(path)}
              isDropTarget={path === dropTarget}
              severity={severities.get(path)}
              onClick={(event) => click(path, event)}
              onRenamed={() => ref.current?.focus()}
            />
          );
        })}
      </div>
    </div>
  );
}

function useSet(paths: readonly Path[]): ReadonlySet<Path> {
  return useMemo(() => new Set(paths), [paths]);
}

/** The row under the pointer, or the root. */
function pathAt({ target }: React.SyntheticEvent): Path {
  const row = target instanceof Element ? target.closest("[data-path]") : null;
  return row?.getAttribute("data-path") ?? "";
}

/** The worst at or under each path. */
function severitiesOf(problems: readonly Problem[]): Map<Path, Problem["severity"]> {
  const severities = new Map<Path, Problem["severity"]>();
  for (const { path, severity } of problems) {
    for (let above = path; above; above = folderOf(above)) {
      if (severities.get(above) !== "error") severities.set(above, severity);
    }
  }
  return severities;
}

/** Keeps the rows in sight where they are as the tree changes, and goes to the row that is wanted. */
function useScrolling(
  ref: RefObject<HTMLElement | null>,
  rows: readonly Path[],
  search: string,
): void {
  const { view } = useStudio();
  const tree = useTree();
  const wanted = useCell(view.wantedRow);
  const last = useRef({ tree, rows, search, wanted, topBeforeSearch: 0, currentBeforeSearch: "" });
  // A sight that a change took away, and what took its place. It may come back with the next.
  const lost = useRef<{ sight: Sight; rows: readonly Path[]; top: number }>(undefined);
  // Read before the rows change, since a shorter list clamps it.
  const top = ref.current?.scrollTop ?? 0;
  useLayoutEffect(() => {
    const list = ref.current;
    const old = last.current;
    last.current = { ...old, tree, rows, search, wanted };
    if (!list) return;
    const scrollTo = (path: Path) => {
      const rowTop = rows.indexOf(path) * ROW_HEIGHT;
      if (rowTop < 0) return;
      list.scrollTop = Math.min(
        rowTop,
        Math.max(list.scrollTop, rowTop + ROW_HEIGHT - list.clientHeight),
      );
    };
    const current = view.current.get();
    if (search !== old.search) {
      if (old.search === "")
        Object.assign(last.current, { topBeforeSearch: top, currentBeforeSearch: current });
      list.scrollTop = search === "" ? old.topBeforeSearch : 0;
      if (search === "" && current !== old.currentBeforeSearch)
        view.reveal(...view.selection.get());
    } else if (tree !== old.tree) {
      const earlier = lost.current;
      const isAsItWasLeft = earlier?.rows === old.rows && earlier.top === top;
      const sight = isAsItWasLeft
        ? earlier.sight
        : { rows: old.rows, top, height: list.clientHeight };
      const wantedTop = scrollAfterChange(sight, rows, view.lastMoves);
      list.scrollTop = wantedTop;
      const isKept =
        Math.abs(list.scrollTop - wantedTop) < 1 && keepsTopRow(sight, rows, view.lastMoves);
      lost.current = isKept ? undefined : { sight, rows, top: list.scrollTop };
    }
    if (wanted && wanted !== old.wanted) scrollTo(wanted.path);
  });
}
