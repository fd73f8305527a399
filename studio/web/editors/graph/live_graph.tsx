import { useMemo } from "react";
import type { Path } from "../../protocol.js";
import { useNode } from "../../store/hooks.js";
import { Machine } from "./machine.js";
import { Picture } from "./picture.js";

/** A state machine to watch while it plays. */
export function LiveGraph({ path }: { path: Path }) {
  const node = useNode(path);
  const machine = useMemo(() => new Machine(node?.entry ?? {}), [node?.entry]);
  return (
    <section className="editor" aria-label={`States of ${path}`}>
      {node && <Picture node={node} machine={machine} />}
    </section>
  );
}
