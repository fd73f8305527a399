import { ChevronRight } from "lucide-react";
import { useLayoutEffect, useRef } from "react";
import { rename, targets } from "../commands/commands.js";
import type { Path, Problem } from "../protocol.js";
import { useCell } from "../store/cell.js";
import { useStudio, useTree } from "../store/hooks.js";
import { folderOf, nameOf } from "../store/paths.js";
import { KindIcon } from "../widgets/asset_name.js";
import { startAssetDrag } from "../widgets/drag.js";
import { SeverityIcon } from "../widgets/problem.js";
import { depthOf, ROW_HEIGHT } from "./rows.js";

interface TreeRowProps {
  readonly path: Path;
  readonly top: number;
  readonly isFlat: boolean;
  readonly isCurrent: boolean;
  readonly isSelected: boolean;
  readonly isCut: boolean;
  readonly isDropTarget: boolean;
  readonly severity: Problem["severity"] | undefined;
  readonly onClick: (event: React.MouseEvent) => void;
  readonly onRenamed: () => void;
}

const INDENT = 14;

export function rowId(path: Path): string {
  return `row-${encodeURIComponent(path)}`;
}

export function TreeRow(props: TreeRowProps) {
  const { path, isFlat, isSelected, severity } = props;
  const studio = useStudio();
  const { view } = studio;
  const tree = useTree();
  const isRenaming = useCell(view.renaming) === path;
  const isOpen = useCell(view.expanded).has(path);
  const showsEveryPartition = useCell(view.tab) === "Partitions";
  const name = useComingName(path);
  const kind = tree.kind(path);
  const parent = tree.parentOf(path);
  const depth = isFlat ? 1 : depthOf(tree, path);
  const isParent = !isFlat && path !== "" && tree.hasChildren(path);
  const partition = tree.partition(path);
  const folder = isFlat ? folderOf(path) : folderOf(path).slice(parent.length).replace(/^\//, "");
  const toggle = () => isParent && view.setExpanded(path, !isOpen);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: The tree has the keyboard.
    <div
      id={rowId(path)}
      role="treeitem"
      aria-label={path || "Project"}
      aria-level={isFlat ? 1 : depth + 1}
      aria-selected={isSelected}
      aria-expanded={isParent ? isOpen : undefined}
      title={path && `${path}\n${kind?.role === "container" ? "container" : kind?.type}`}
      data-path={path}
      data-current={props.isCurrent}
      data-cut={props.isCut}
      data-drop={props.isDropTarget}
      style={{
        top: props.top,
        height: ROW_HEIGHT,
        paddingLeft: Math.max(0, depth - 1) * INDENT + 4,
      }}
      draggable={path !== "" && !isRenaming}
      onDragStart={(event) => startAssetDrag(event, isSelected ? targets(studio) : [path])}
      onClick={props.onClick}
      onDoubleClick={() => (isParent ? toggle() : view.renaming.set(path || undefined))}
    >
      {path !== "" && !isFlat && (
        <ChevronRight
          className="twisty"
          visibility={isParent ? "visible" : "hidden"}
          onClick={(event) => {
            event.stopPropagation();
            toggle();
          }}
          onDoubleClick={(event) => event.stopPropagation()}
        />
      )}
      <KindIcon kind={kind} />
      {isRenaming ? (
        <NameInput path={path} onDone={props.onRenamed} />
      ) : (
        <span className="grow clipped">
          {!isFlat && folder && <span className="faint">{folder}/</span>}
          {name}{" "}
          <span className="faint">{isFlat ? folder : kind?.role === "source" && kind.type}</span>
        </span>
      )}
      {severity && <SeverityIcon severity={severity} />}
      {(showsEveryPartition || partition !== tree.partition(parent)) && (
        <span className="badge">{partition}</span>
      )}
    </div>
  );
}

/** Its name, or the one that it is about to have. */
function useComingName(path: Path): string {
  const { queue, description } = useStudio();
  const edits = useCell(queue.pending).flatMap((pending) => pending.edits);
  const move = edits.find((edit) => edit.op === "move" && edit.path === path);
  if (path === "") return description.project.split(/[/\\]/).filter(Boolean).at(-1) ?? "Project";
  return nameOf(move?.op === "move" ? move.to : path);
}

function NameInput({ path, onDone }: { path: Path; onDone: () => void }) {
  const studio = useStudio();
  const ref = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    ref.current?.focus();
    ref.current?.select();
  }, []);
  const keepFromRow = (event: React.MouseEvent) => event.stopPropagation();
  return (
    <input
      ref={ref}
      className="grow"
      aria-label="New name"
      spellCheck={false}
      defaultValue={nameOf(path)}
      onClick={keepFromRow}
      onDoubleClick={keepFromRow}
      onKeyDown={(event) => {
        if (event.nativeEvent.isComposing) return;
        if (event.key === "Escape") event.currentTarget.value = "";
        if (event.key === "Escape" || event.key === "Enter") onDone();
      }}
      onBlur={(event) => {
        studio.view.renaming.set(undefined);
        rename(studio, path, event.target.value.trim());
      }}
    />
  );
}
