import { useMemo, useState, useSyncExternalStore } from "react";
import type { PlaybackState } from "../../preview/playback.js";
import type { Path } from "../../protocol.js";
import type { Cell } from "../../store/cell.js";
import { useNode } from "../../store/hooks.js";
import { asOptions, Choice } from "../controls.js";
import { Machine } from "./machine.js";
import { Picture } from "./picture.js";

interface LiveGraphProps {
  readonly live: Pick<
    Cell<{ readonly states: PlaybackState["states"] } | undefined>,
    "get" | "subscribe"
  >;
}

/** One of a playing actor's state machines, to watch. It is not there if the actor has none. */
export function LiveGraph({ live }: LiveGraphProps) {
  // As text, which stays the same from frame to frame.
  const listed = useSyncExternalStore(live.subscribe, () =>
    JSON.stringify(Object.keys(live.get()?.states ?? {})),
  );
  const paths: Path[] = JSON.parse(listed);
  const [wanted, setWanted] = useState("");
  const node = useNode(paths.includes(wanted) ? wanted : paths[0]);
  const machine = useMemo(() => new Machine(node?.entry ?? {}), [node?.entry]);
  if (!node) return null;
  const watch = { subscribe: live.subscribe, get: () => live.get()?.states[node.path] };
  return (
    <section className="editor live-graph" aria-label={`States of ${node.path}`}>
      <Picture node={node} machine={machine} watch={watch} />
      {paths.length > 1 && (
        <Choice
          label="State machine"
          value={node.path}
          options={asOptions(paths)}
          onChoose={setWanted}
        />
      )}
    </section>
  );
}
