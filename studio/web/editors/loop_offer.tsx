import { Repeat } from "lucide-react";
import type { Path } from "../protocol.js";
import { useEdit, useNode } from "../store/hooks.js";
import { nameOf } from "../store/paths.js";
import { Clip } from "./timeline/clip.js";

/** For where a clip is likely meant to go on. It is only there for one that stops at its end. */
export function LoopOffer({ path }: { path: Path | undefined }) {
  const edit = useEdit();
  const node = useNode(path);
  if (!node?.facts?.duration || (node.definedAs ?? node.type) !== "animation") return null;
  const clip = new Clip(node.entry, node.inherited, node.facts);
  if (clip.loops) return null;
  const label = `Loop ${nameOf(node.path)}`;
  const edits = clip.setLoop(true).map((change) => ({ ...change, path: node.path }));
  return (
    <div className="row">
      <span className="grow warning">Stops at its end.</span>
      <button type="button" aria-label={label} onClick={() => edit(label, edits)}>
        <Repeat /> Loop it
      </button>
    </div>
  );
}
