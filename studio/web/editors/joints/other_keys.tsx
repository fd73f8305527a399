import { Trash2 } from "lucide-react";
import type { Node } from "../../protocol.js";
import { asObject } from "../../store/json.js";
import { IconButton } from "../../widgets/icon_button.js";
import { Problems } from "../../widgets/problem.js";
import { remove } from "../changes.js";
import { problemsAt } from "../problems.js";
import type { Draft } from "../use_draft.js";
import type { Joints } from "../use_joints.js";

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
