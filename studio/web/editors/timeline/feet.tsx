import type { Node } from "../../protocol.js";
import { Problems } from "../../widgets/problem.js";
import { asOptions, Choice, Labelled } from "../controls.js";
import { problemsAt } from "../problems.js";
import { useHighlight } from "../use_highlight.js";
import type { Joints } from "../use_joints.js";

/** Two joints to offer, left first so that every clip's cycle starts with the same foot. */
export function likelyFeet(joints: Joints, part = /foot|ankle/i): string[] {
  const names = joints
    .map(({ name }) => name)
    .filter((name) => !/ik|control|ctrl|roll/i.test(name));
  const feet = names.filter((name) => part.test(name));
  const sides = [/left|(^|[^a-z])l([^a-z]|$)/i, /right|(^|[^a-z])r([^a-z]|$)/i];
  const pair = sides.flatMap((side) => feet.find((name) => side.test(name)) ?? []);
  return pair.length === 2 ? pair : [];
}

interface FeetProps {
  readonly node: Node;
  readonly joints: Joints;
  readonly feet: readonly string[];
  readonly onChoose: (feet: readonly string[]) => void;
}

export function Feet({ node, joints, feet, onChoose }: FeetProps) {
  useHighlight(feet);
  const options = [["", "None"] as const, ...asOptions(joints.map(({ name }) => name))];
  const choose = (place: number, name: string) =>
    onChoose([...feet.slice(0, place), name, ...feet.slice(place + 1)].filter(Boolean));
  return (
    <>
      {["First foot", "Other foot"].map((label, place) => (
        <Labelled key={label} name={label}>
          <Choice
            label={label}
            value={feet[place] ?? ""}
            options={options}
            onChoose={(name) => choose(place, name)}
          />
        </Labelled>
      ))}
      <Problems problems={problemsAt(node, ["sync_feet"])} />
      <p className="faint">
        Each footfall is a sync point. Start with the same foot in all clips of a blend.
      </p>
    </>
  );
}
