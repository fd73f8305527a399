import { useMemo, useState } from "react";
import type { Edit, JsonObject, Node } from "../protocol.js";
import { useEdit } from "../store/hooks.js";
import { afterEdit } from "../store/json.js";
import type { Change } from "./changes.js";
import type { Gesture, Offset } from "./use_gesture.js";

export interface Draft {
  /** With what a drag that is under way would make of it. */
  readonly entry: JsonObject;
  /** Makes one step of the history, unless there are no changes. */
  send(label: string, changes: readonly Change[]): void;
  /** Shows its changes as it goes, and sends the last. */
  drag(label: string, changesFor: (by: Offset) => readonly Change[]): Gesture;
}

export function useDraft({ path, entry }: Node): Draft {
  const edit = useEdit();
  const [tried, setTried] = useState<readonly Edit[]>([]);
  const editsOf = (changes: readonly Change[]) => changes.map((change) => ({ ...change, path }));
  const send: Draft["send"] = (label, changes) => {
    if (changes.length > 0) void edit(label, editsOf(changes));
  };
  return {
    entry: useMemo(() => tried.reduce(afterEdit, entry), [tried, entry]),
    send,
    drag: (label, changesFor) => ({
      move: (by) => setTried(editsOf(changesFor(by))),
      finish(by) {
        setTried([]);
        send(label, changesFor(by));
      },
      cancel: () => setTried([]),
    }),
  };
}
