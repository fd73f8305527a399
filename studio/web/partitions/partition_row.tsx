import { CornerDownRight, Package, Plus, Trash2, Wind } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { assign, describe, targets } from "../commands/commands.js";
import type { Partition } from "../protocol.js";
import { useCell } from "../store/cell.js";
import { useEdit, useStudio, useTree } from "../store/hooks.js";
import { freeName } from "../store/paths.js";
import { useAssetDrop } from "../widgets/drag.js";
import { IconButton } from "../widgets/icon_button.js";
import { TextInput } from "../widgets/inputs.js";
import { formatBytes, parseBytes } from "../widgets/words.js";

interface PartitionRowProps {
  readonly partition: Partition;
  readonly depth: number;
  /** Those that do not lie under it. */
  readonly parents: readonly string[];
  /** A size bar is full at this, where there is no budget. */
  readonly largest: number;
  readonly isChosen: boolean;
  readonly onChoose: (name: string) => void;
}

function useAssignDrop(name: string) {
  const studio = useStudio();
  return useAssetDrop(
    () => true,
    (paths) => assign(studio, paths, name),
  );
}

function AssignButton({ name }: { name: string }) {
  const studio = useStudio();
  useCell(studio.view.selection);
  const paths = targets(studio);
  return (
    <button
      type="button"
      aria-label={`Assign the selection to ${name}`}
      title={
        paths.length > 0
          ? `Assign ${describe(paths)} to ${name}`
          : "Select assets in the tree first"
      }
      disabled={paths.length === 0}
      onClick={() => assign(studio, paths, name)}
    >
      Assign
    </button>
  );
}

export function PartitionRow({
  partition,
  depth,
  parents,
  largest,
  isChosen,
  onChoose,
}: PartitionRowProps) {
  const { name, parent, bytes, budget } = partition;
  const edit = useEdit();
  const tree = useTree();
  const row = useRef<HTMLTableRowElement>(null);
  const isOver = bytes !== undefined && budget !== undefined && bytes > budget;

  // One that is chosen as it appears has just been added, and wants a name.
  const [isNew] = useState(
    isChosen && partition.assetCount === 0 && /^partition(_\d+)?$/.test(name),
  );
  useEffect(() => {
    const input = isNew ? row.current?.querySelector("input") : undefined;
    input?.focus();
    input?.select();
  }, [isNew]);

  const addChild = () => {
    const child = freeName("partition", (taken) => tree.partitions.includes(taken));
    onChoose(child);
    void edit("New partition", [{ op: "add_partition", name: child, parent: name }]);
  };
  const rename = async (to: string) => {
    if (await edit(`Rename partition ${name} to ${to}`, [{ op: "rename_partition", name, to }]))
      onChoose(to);
  };
  const setBudget = (text: string) => {
    const bytes = parseBytes(text);
    void edit(`Set the budget of ${name}`, [
      { op: "set_budget", name, ...(bytes !== undefined && { bytes }) },
    ]);
  };
  const choose = () => onChoose(name);
  return (
    <tr
      ref={row}
      aria-label={name}
      aria-current={isChosen}
      onPointerDown={choose}
      onFocus={choose}
      {...useAssignDrop(name)}
    >
      <td>
        <div className="row" style={{ paddingLeft: Math.max(0, depth - 1) * 16 }}>
          {depth > 0 && <CornerDownRight className="faint" />}
          <Package />
          <TextInput
            className="grow"
            label={`Name of ${name}`}
            value={name}
            onCommit={(text) => rename(text.trim())}
          />
        </div>
      </td>
      <td>
        {parent !== undefined && (
          <select
            aria-label={`Parent of ${name}`}
            value={parent}
            onChange={({ target }) =>
              edit(`Move partition ${name}`, [{ op: "move_partition", name, parent: target.value }])
            }
          >
            {parents.map((other) => (
              <option key={other}>{other}</option>
            ))}
          </select>
        )}
      </td>
      <td>
        <div
          className="size"
          data-over={isOver}
          title={bytes === undefined ? "Known once the errors are mended" : `${bytes} bytes`}
        >
          <span className="clipped">
            {bytes === undefined ? "unknown" : formatBytes(bytes)}
            {isOver && `, ${formatBytes(bytes - budget)} over`}
          </span>
          <progress
            aria-label={`Size of ${name}`}
            data-budget={budget !== undefined}
            max={budget ?? largest}
            value={bytes ?? 0}
          />
        </div>
      </td>
      <td>
        <TextInput
          label={`Budget of ${name}`}
          placeholder="none"
          value={budget === undefined ? "" : spellBudget(budget)}
          check={(text) =>
            text && parseBytes(text) === undefined ? "Type a size, such as 2 MB." : undefined
          }
          onCommit={setBudget}
        />
      </td>
      <td>
        <div className="row">
          <AssignButton name={name} />
          <button
            type="button"
            aria-label={`Add a partition under ${name}`}
            title={`Add a partition under ${name}`}
            onClick={addChild}
          >
            <Plus /> Child
          </button>
          {parent !== undefined && (
            <IconButton
              icon={Trash2}
              label={`Delete partition ${name}`}
              onClick={() => edit(`Delete partition ${name}`, [{ op: "delete_partition", name }])}
            />
          )}
        </div>
      </td>
    </tr>
  );
}

/** Never rounded. */
function spellBudget(bytes: number): string {
  return parseBytes(formatBytes(bytes)) === bytes ? formatBytes(bytes) : `${bytes} B`;
}

export function FreeRow() {
  return (
    <tr aria-label="free" {...useAssignDrop("free")}>
      <td colSpan={4}>
        <div className="row">
          <Wind /> free
          <span className="faint clipped">goes wherever it is needed, or is left out</span>
        </div>
      </td>
      <td>
        <AssignButton name="free" />
      </td>
    </tr>
  );
}
