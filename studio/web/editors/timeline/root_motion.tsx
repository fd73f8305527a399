import type { Json, Node } from "../../protocol.js";
import { update } from "../changes.js";
import { asOptions, Choice, Labelled } from "../controls.js";
import { brief, snap } from "../scale.js";
import type { Draft } from "../use_draft.js";
import type { Joints } from "../use_joints.js";
import { likelyFeet } from "./feet.js";

/** The usual values of `root_motion` for a skeleton, by their names. The inspector has the rest. */
function usualWays(joints: Joints): Map<string, Json> {
  const ways = new Map<string, Json>();
  // An ankle rolls forward while the toes are down, and so would give too low a speed.
  const toes = likelyFeet(joints, /toe|ball/i);
  const feet = toes.length > 0 ? toes : likelyFeet(joints);
  if (feet.length > 0) ways.set("From the feet", { feet });
  for (const { name, parent } of joints) {
    if (parent < 0 || /(root|hips?|pelvis)$/i.test(name))
      ways.set(`Joint ${name}`, { joint: name });
  }
  return ways;
}

interface RootMotionProps {
  readonly node: Node;
  readonly joints: Joints | undefined;
  readonly send: Draft["send"];
}

/** Chooses how a clip moves its actor, and tells what came of that. */
export function RootMotion({ node, joints = [], send }: RootMotionProps) {
  const own = node.entry.root_motion;
  const mayInherit = "clip" in node.entry || "root_motion" in node.inherited;
  const ways = new Map([[mayInherit ? "Inherited" : "None", undefined], ...usualWays(joints)]);
  const [chosen = "As in the inspector"] =
    [...ways].find(([, way]) => JSON.stringify(way) === JSON.stringify(own)) ?? [];
  const speed = snap(node.facts?.speed ?? 0, 0.01);
  const choose = (name: string) =>
    send("Set root motion", update(["root_motion"], own, ways.get(name)));
  return (
    <>
      <Labelled name="Root motion">
        <Choice
          label="Root motion"
          value={chosen}
          options={asOptions(ways.keys())}
          onChoose={choose}
        />
      </Labelled>
      <p className="faint">
        {speed > 0
          ? `It moves the actor at ${brief(speed)} m/s.`
          : "The actor stays put. To move it, choose the joint that travels, or the feet if the clip runs on the spot."}
      </p>
    </>
  );
}
