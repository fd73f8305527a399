import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Node } from "../../protocol.js";
import { asObject } from "../../store/json.js";
import { IconButton } from "../../widgets/icon_button.js";
import { Problems } from "../../widgets/problem.js";
import { remove } from "../changes.js";
import { type Details, Frame } from "../frame.js";
import { problemsAt } from "../problems.js";
import type { Draft } from "../use_draft.js";
import type { Joints } from "../use_joints.js";
import { JointTree } from "./joint_tree.js";

interface JointEditorProps {
  readonly label: string;
  readonly node: Node;
  readonly joints: Joints;
  readonly selected: string | undefined;
  readonly onSelect: (joint: string | undefined) => void;
  readonly onActivate?: (joint: string) => void;
  /** What stands beside a joint's name. */
  readonly cellOf: (joint: string) => ReactNode;
  /** For while nothing is selected. */
  readonly overview: Details;
  readonly detailsOf: (joint: string) => Pick<Details, "content" | "onDelete">;
}

/** For a definition whose `joints` has a value for some of a skeleton's, by their names. */
export function JointEditor(props: JointEditorProps) {
  const { label, node, joints, selected, onSelect, onActivate, cellOf, overview, detailsOf } =
    props;
  const [search, setSearch] = useState("");
  const tools = (
    <input
      type="search"
      aria-label="Search joints"
      placeholder="Search joints"
      value={search}
      onChange={(event) => setSearch(event.target.value)}
    />
  );
  const details =
    selected === undefined
      ? overview
      : { ...detailsOf(selected), title: selected, onClose: () => onSelect(undefined) };
  return (
    <Frame label={label} tools={tools} details={details}>
      <JointTree
        joints={joints}
        search={search}
        selected={selected}
        onSelect={onSelect}
        onActivate={onActivate}
        cellOf={cellOf}
        problemsOf={(joint) => problemsAt(node, ["joints", joint])}
      />
    </Frame>
  );
}

/** The keys of `joints` that have no row in the tree: patterns, and names that are wrong. */
export function OtherKeys({ node, joints, draft }: { node: Node; joints: Joints; draft: Draft }) {
  const names = new Set(joints.map(({ name }) => name));
  return Object.entries(asObject(node.entry.joints))
    .filter(([key]) => !names.has(key))
    .map(([key, value]) => (
      <div key={key}>
        <div className="row">
          <code className="grow clipped">
            {key}: {String(value)}
          </code>
          <IconButton
            icon={Trash2}
            label={`Remove ${key}`}
            onClick={() => draft.send(`Remove ${key}`, [remove(["joints", key])])}
          />
        </div>
        <Problems problems={problemsAt(node, ["joints", key])} />
      </div>
    ));
}
