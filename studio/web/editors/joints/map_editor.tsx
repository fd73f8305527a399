import { useState } from "react";
import type { Node } from "../../protocol.js";
import { useLatest } from "../../store/hooks.js";
import { textOf, valueAt } from "../../store/json.js";
import { fromReference } from "../../store/paths.js";
import { Empty } from "../../widgets/empty.js";
import { Problems } from "../../widgets/problem.js";
import { update } from "../changes.js";
import { Labelled, PickName } from "../controls.js";
import type { Details } from "../frame.js";
import { problemsAt } from "../problems.js";
import { useDraft } from "../use_draft.js";
import { useJoints } from "../use_joints.js";
import { JointEditor, OtherKeys } from "./joint_editor.js";

/** For each joint that is to move, the source's joint that it follows. */
export function MapEditor({ node }: { node: Node }) {
  const draft = useDraft(node);
  const map = useLatest(node.facts)?.jointMap;
  // Skeletons with nothing alike do not compile, and those need the map most.
  const given = fromReference(node.entry.from ?? node.entry.clip);
  const leaders = useJoints(node.facts?.jointMap?.from ?? given);
  const joints = useJoints(fromReference(node.entry.to));
  const [selected, setSelected] = useState<string>();

  if (!joints || given === undefined) {
    return (
      <Empty title="Retargeting plays one skeleton's motion on another">
        <p>
          In the inspector, choose{" "}
          {node.definedAs === "retarget" ? "the Clip" : "the skeleton From"} and the skeleton To.
          The joints that were matched then show here.
        </p>
      </Empty>
    );
  }

  const ownLeader = (joint: string) => textOf(valueAt(node.entry, ["joints", joint]));
  const leaderOf = (joint: string) => ownLeader(joint) ?? textOf(valueAt(map?.pairs, [joint]));
  const setLeader = (joint: string, leader: string | undefined) =>
    draft.send(`Map ${joint}`, update(["joints", joint], ownLeader(joint), leader));

  const overview: Details = {
    title: `${joints.filter(({ name }) => leaderOf(name)).length} of ${joints.length} joints follow`,
    content: (
      <>
        <p className="faint">
          Beside each joint is the source's joint that it follows. Select one to change that. The
          others keep their pose, which suits helpers and props.
        </p>
        <OtherKeys node={node} joints={joints} draft={draft} />
        <Problems problems={node.problems.filter(({ at }) => !at?.length)} />
      </>
    ),
  };
  const detailsOf = (joint: string) => ({
    onDelete: ownLeader(joint) === undefined ? undefined : () => setLeader(joint, undefined),
    content: (
      <>
        <Labelled name="Follows">
          <PickName
            label="Follows"
            value={leaderOf(joint) || "Nothing"}
            names={(leaders ?? []).map(({ name }) => name)}
            onPick={(leader) => setLeader(joint, leader)}
          />
        </Labelled>
        <div className="row">
          <button
            type="button"
            disabled={ownLeader(joint) === ""}
            onClick={() => setLeader(joint, "")}
          >
            Follow nothing
          </button>
          <button
            type="button"
            disabled={ownLeader(joint) === undefined}
            onClick={() => setLeader(joint, undefined)}
          >
            Automatic
          </button>
        </div>
        <Problems problems={problemsAt(node, ["joints", joint])} />
      </>
    ),
  });

  function cellOf(joint: string) {
    const [own, leader] = [ownLeader(joint), leaderOf(joint)];
    if (own === undefined && !leader) return undefined;
    return (
      <>
        <span className="clipped">← {leader || "nothing"}</span>{" "}
        {own === undefined ? <span className="faint">found</span> : <b>chosen</b>}
      </>
    );
  }

  return (
    <JointEditor
      label="Joint map"
      node={node}
      joints={joints}
      selected={selected}
      onSelect={setSelected}
      cellOf={cellOf}
      overview={overview}
      detailsOf={detailsOf}
    />
  );
}
