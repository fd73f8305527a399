import type { Path } from "../../protocol.js";
import { useNode, useStudio } from "../../store/hooks.js";
import { nameOf } from "../../store/paths.js";
import { count } from "../../widgets/words.js";

/** Tells whether a clip has sync points, and leads to its timeline. */
export function SyncNote({ path }: { path: Path | undefined }) {
  const { view } = useStudio();
  const node = useNode(path);
  if (!node?.facts?.duration || (node.definedAs ?? node.type) !== "animation") return null;
  const points = node.facts.syncPoints?.length ?? 0;
  return (
    <p className="sync-note">
      <button
        type="button"
        className="link"
        title={`Open the timeline of ${nameOf(node.path)}`}
        onClick={() => view.reveal(node.path)}
      >
        {points > 0 ? count(points, "sync point") : "No sync points"}
      </button>
    </p>
  );
}
