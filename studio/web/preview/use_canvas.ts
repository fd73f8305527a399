import { type RefObject, useEffect, useRef, useState } from "react";
import { messageOf } from "../store/client.js";
import type { Pack } from "./pack.js";

interface Showing {
  show(pack: Pack | undefined): Promise<void>;
  dispose(): void;
}

interface Canvas<Owner> {
  /** For the element that is to hold the canvas. */
  readonly holder: RefObject<HTMLDivElement | null>;
  readonly owner: Owner | undefined;
  /** Whether it has yet to finish with the pack. */
  readonly isBehind: boolean;
  /** Why the runtime or the browser could not show it. */
  readonly failure: string | undefined;
}

/** Makes what owns a canvas, for as long as the component lasts, and gives it each new pack. */
export function useCanvas<Owner extends Showing>(
  Kind: new (holder: HTMLElement) => Owner,
  pack: Pack | undefined,
): Canvas<Owner> {
  const holder = useRef<HTMLDivElement>(null);
  const [owner, setOwner] = useState<Owner>();
  const [result, setResult] = useState<{ shown?: Pack | undefined; failure?: string }>({});

  useEffect(() => {
    try {
      const made = new Kind(holder.current as HTMLElement);
      setOwner(made);
      return () => made.dispose();
    } catch (error) {
      return setResult({ failure: `Drawing in 3-D needs WebGL 2. ${messageOf(error)}` });
    }
  }, [Kind]);

  useEffect(() => {
    let isWanted = true;
    owner?.show(pack).then(
      () => isWanted && setResult({ shown: pack }),
      (error) => isWanted && setResult({ shown: pack, failure: messageOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [owner, pack]);

  const isBehind = owner !== undefined && result.shown !== pack;
  return { holder, owner, isBehind, failure: isBehind ? undefined : result.failure };
}
