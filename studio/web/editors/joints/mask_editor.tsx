import { useState } from "react";
import { usePlayback } from "../../preview/use_playback.js";
import type { Node } from "../../protocol.js";
import { numberOf, valueAt } from "../../store/json.js";
import { fromReference, toReference } from "../../store/paths.js";
import { AssetPicker } from "../../widgets/asset_picker.js";
import { Empty } from "../../widgets/empty.js";
import { NumberInput } from "../../widgets/inputs.js";
import { Problems } from "../../widgets/problem.js";
import { set, update } from "../changes.js";
import { Labelled } from "../controls.js";
import type { Details } from "../frame.js";
import { problemsAt } from "../problems.js";
import { brief, clamp, snap } from "../scale.js";
import { useDraft } from "../use_draft.js";
import { type Gesture, type Offset, useGesture } from "../use_gesture.js";
import { useJoints } from "../use_joints.js";
import { JointEditor, OtherKeys } from "./joint_editor.js";

const SLIDER_PIXELS = 100;
const WEIGHT_STEP = 0.05;

export function MaskEditor({ node }: { node: Node }) {
  const draft = useDraft(node);
  const skeleton = fromReference(node.entry.skeleton);
  const joints = useJoints(skeleton);
  const packed = usePlayback("jointWeights");
  const [selected, setSelected] = useState<string>();

  const ownWeight = (joint: string, entry = draft.entry) =>
    numberOf(valueAt(entry, ["joints", joint]));
  const weightOf = (joint: string) => ownWeight(joint) ?? packed.get(joint);
  const changesFor = (joint: string, weight: number | undefined) =>
    update(["joints", joint], ownWeight(joint, node.entry), weight);
  const setWeight = (joint: string, weight: number | undefined) =>
    draft.send(`Weigh ${joint}`, changesFor(joint, weight));
  const slider = (joint: string) => ({
    weight: weightOf(joint),
    begin(start: number): Gesture {
      setSelected(joint);
      const weightAfter = (by: Offset) =>
        snap(clamp(start + by.x / SLIDER_PIXELS, 0, 1), WEIGHT_STEP);
      return draft.drag(`Weigh ${joint}`, (by) => changesFor(joint, weightAfter(by)));
    },
  });

  if (!joints) {
    return (
      <Empty title="A mask picks joints of a skeleton">
        <div className="row">
          <AssetPicker
            label="Choose the skeleton"
            assetType="skeleton"
            value={skeleton}
            onPick={(path) => draft.send("Choose skeleton", [set(["skeleton"], toReference(path))])}
          />
        </div>
      </Empty>
    );
  }

  const overview: Details = {
    title: "Mask",
    content: (
      <>
        <p className="faint">
          Give a joint a weight, and all below it inherit that. For the upper body, double-click the
          spine.
        </p>
        <OtherKeys node={node} joints={joints} draft={draft} />
      </>
    ),
  };
  const detailsOf = (joint: string) => ({
    onDelete: ownWeight(joint) === undefined ? undefined : () => setWeight(joint, undefined),
    content: (
      <>
        <Labelled name="Weight">
          <WeightSlider label={`Weight of ${joint}`} {...slider(joint)} />
        </Labelled>
        <Labelled name="">
          <NumberInput
            className="grow"
            label="Weight"
            value={ownWeight(joint)}
            placeholder={brief(weightOf(joint) ?? 0)}
            onCommit={(weight) => setWeight(joint, weight)}
          />
        </Labelled>
        <div className="row">
          <button type="button" onClick={() => setWeight(joint, 1)}>
            Include
          </button>
          <button type="button" onClick={() => setWeight(joint, 0)}>
            Leave out
          </button>
          <button
            type="button"
            disabled={ownWeight(joint) === undefined}
            onClick={() => setWeight(joint, undefined)}
          >
            Inherit
          </button>
        </div>
        <Problems problems={problemsAt(node, ["joints", joint])} />
        <p className="faint">The joints below it have the same, unless they have their own.</p>
      </>
    ),
  });

  function cellOf(joint: string) {
    const [own, actual] = [ownWeight(joint), packed.get(joint)];
    // Nothing moves it, so it has no weight.
    if (own === undefined && actual === undefined && packed.size > 0) return undefined;
    return (
      <>
        <WeightSlider {...slider(joint)} isOwn={own !== undefined} />
        {own !== undefined && <b>{brief(own)}</b>}
        {own === undefined && actual !== undefined && (
          <span className="faint">{brief(actual)} inherited</span>
        )}
      </>
    );
  }

  return (
    <JointEditor
      label="Mask"
      node={node}
      joints={joints}
      selected={selected}
      onSelect={setSelected}
      onActivate={(joint) => setWeight(joint, weightOf(joint) ? 0 : 1)}
      cellOf={cellOf}
      overview={overview}
      detailsOf={detailsOf}
    />
  );
}

interface WeightSliderProps {
  /** With none, it is only for the pointer. */
  readonly label?: string;
  readonly weight: number | undefined;
  readonly isOwn?: boolean;
  readonly begin: (start: number) => Gesture;
}

function WeightSlider({ label, weight = 0, isOwn = true, begin }: WeightSliderProps) {
  const gesture = useGesture({ x: WEIGHT_STEP * SLIDER_PIXELS, y: 0 }, (press) => {
    const left = press?.currentTarget.getBoundingClientRect().left ?? 0;
    return begin(press ? (press.clientX - left) / SLIDER_PIXELS : weight);
  });
  const role = label
    ? {
        role: "slider",
        tabIndex: 0,
        "aria-label": label,
        "aria-valuenow": weight,
        "aria-valuemax": 1,
      }
    : { "aria-hidden": true };
  return (
    <span
      className="weight"
      style={{ width: SLIDER_PIXELS }}
      data-own={isOwn}
      {...role}
      {...gesture}
    >
      <span style={{ width: `${100 * clamp(weight, 0, 1)}%` }} />
    </span>
  );
}
