import type { ComponentType } from "react";
import type { Node } from "../protocol.js";
import { BlendEditor } from "./blend/blend_editor.js";
import { GraphEditor } from "./graph/graph_editor.js";
import { MapEditor } from "./joints/map_editor.js";
import { MaskEditor } from "./joints/mask_editor.js";
import { Timeline } from "./timeline/timeline.js";

/** By a definition's type, or an imported asset's. */
const EDITORS = new Map<string, ComponentType<{ node: Node }>>([
  ["animation", Timeline],
  ["blend_array", BlendEditor],
  ["blend_space", BlendEditor],
  ["state_machine", GraphEditor],
  ["mask", MaskEditor],
  ["retarget", MapEditor],
  ["retargeter", MapEditor],
]);

/** Fills the panel under the preview, which is hidden while this renders nothing. */
export function Editor({ node }: { node: Node }) {
  const Chosen = node.broken ? undefined : EDITORS.get(node.definedAs ?? node.type);
  return Chosen && <Chosen key={node.path} node={node} />;
}
