import { ChevronDown, ChevronRight } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useId, useState } from "react";
import type { Problem } from "../../protocol.js";
import { flagsOf } from "../problems.js";
import { useHighlight } from "../use_highlight.js";
import type { Joints } from "../use_joints.js";

interface Row {
  readonly name: string;
  readonly parent: string | undefined;
  readonly level: number;
  /** Undefined if it has no children. */
  readonly isOpen: boolean | undefined;
  readonly isFound: boolean;
}

/** Depth first. A search shows what it finds with their ancestors, whatever is closed. */
function rowsOf(joints: Joints, closed: ReadonlySet<string>, search: string): Row[] {
  const text = search.trim().toLowerCase();
  const children = joints.map((): number[] => []);
  for (const [i, { parent }] of joints.entries()) children[parent]?.push(i);
  // Branches first, so that a rig's meshes and props do not push its body out of sight.
  const isLeaf = (index: number) => Number(children[index]?.length === 0);
  for (const siblings of children) siblings.sort((a, b) => isLeaf(a) - isLeaf(b));
  const below = (index: number, level: number): Row[] => {
    const { name = "", parent = -1 } = joints[index] ?? {};
    const own = children[index] ?? [];
    const isOpen = own.length > 0 ? text !== "" || !closed.has(name) : undefined;
    const rows = isOpen ? own.flatMap((child) => below(child, level + 1)) : [];
    const isFound = name.toLowerCase().includes(text);
    if (!isFound && rows.length === 0) return [];
    return [{ name, parent: joints[parent]?.name, level, isOpen, isFound }, ...rows];
  };
  return joints.flatMap(({ parent }, i) => (parent < 0 ? below(i, 1) : []));
}

interface JointTreeProps {
  readonly joints: Joints;
  readonly search: string;
  readonly selected: string | undefined;
  readonly onSelect: (joint: string) => void;
  /** For Enter, the space bar and a double click. */
  readonly onActivate: ((joint: string) => void) | undefined;
  /** What stands beside a joint's name. */
  readonly cellOf: (joint: string) => ReactNode;
  readonly problemsOf: (joint: string) => readonly Problem[];
}

/** A skeleton's joints. The preview marks the one under the pointer, or else the selected one. */
export function JointTree(props: JointTreeProps) {
  const { joints, search, selected, onSelect, onActivate, cellOf, problemsOf } = props;
  const id = useId();
  const [closed, setClosed] = useState<ReadonlySet<string>>(new Set());
  const [hovered, setHovered] = useState<string>();
  const rows = rowsOf(joints, closed, search);
  const place = rows.findIndex(({ name }) => name === selected);
  const marked = hovered ?? selected;
  useHighlight(marked === undefined ? [] : [marked]);
  useEffect(() => {
    document.getElementById(`${id}-${place}`)?.scrollIntoView({ block: "nearest" });
  }, [id, place]);

  function toggle(name: string) {
    const next = new Set(closed);
    if (!next.delete(name)) next.add(name);
    setClosed(next);
  }

  function onKeyDown(event: KeyboardEvent) {
    const row = rows[place];
    const go = (name: string | undefined) => name !== undefined && onSelect(name);
    const actions: Record<string, () => unknown> = {
      ArrowDown: () => go(rows[place + 1]?.name),
      ArrowUp: () => go(rows[place - 1]?.name),
      Home: () => go(rows[0]?.name),
      End: () => go(rows.at(-1)?.name),
      ArrowRight: () => (row?.isOpen === false ? toggle(row.name) : go(rows[place + 1]?.name)),
      ArrowLeft: () => (row?.isOpen ? toggle(row.name) : go(row?.parent)),
      Enter: () => row && onActivate?.(row.name),
      " ": () => row && onActivate?.(row.name),
    };
    const action = actions[event.key];
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    setHovered(undefined);
    action();
  }

  if (rows.length === 0) return <p className="editor-note faint">No joint has that in its name.</p>;
  return (
    <div
      className="joint-tree"
      role="tree"
      tabIndex={0}
      aria-label="Joints"
      aria-activedescendant={place < 0 ? undefined : `${id}-${place}`}
      onKeyDown={onKeyDown}
      onPointerLeave={() => setHovered(undefined)}
    >
      {rows.map(({ name, level, isOpen, isFound }, i) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: The tree has the keyboard.
        <div
          key={name}
          id={`${id}-${i}`}
          role="treeitem"
          aria-label={name}
          aria-describedby={`${id}-${i}-value`}
          aria-level={level}
          aria-expanded={isOpen}
          aria-selected={i === place}
          onClick={() => onSelect(name)}
          onDoubleClick={() => onActivate?.(name)}
          onPointerMove={() => setHovered(name)}
          {...flagsOf(problemsOf(name))}
        >
          <span className="joint-name" style={{ paddingLeft: 10 * (level - 1) }}>
            <span
              className="twisty"
              onPointerDown={() => isOpen !== undefined && toggle(name)}
              onDoubleClickCapture={(event) => event.stopPropagation()}
            >
              {isOpen !== undefined && (isOpen ? <ChevronDown /> : <ChevronRight />)}
            </span>
            <span className={isFound ? "clipped" : "clipped faint"}>{name}</span>
          </span>
          <span className="joint-value" id={`${id}-${i}-value`}>
            {cellOf(name)}
          </span>
        </div>
      ))}
    </div>
  );
}
