import {
  createContext,
  useCallback,
  useContext,
  useEffect,
  useRef,
  useState,
  useSyncExternalStore,
} from "react";
import type { Node, Path } from "../protocol.js";
import type { AssetTree } from "./asset_tree.js";
import { useCell } from "./cell.js";
import { type Query, type Routes, withQuery } from "./client.js";
import type { Studio } from "./studio.js";

export const StudioContext = createContext<Studio | undefined>(undefined);

export function useStudio(): Studio {
  const studio = useContext(StudioContext);
  if (!studio) throw new Error("There is no StudioContext above this component.");
  return studio;
}

export function useTree(): AssetTree {
  return useCell(useStudio().tree);
}

export function useEdit(): Studio["edit"] {
  return useStudio().edit;
}

/** Its entry has every edit made so far, saved or not. It is undefined until it has first arrived. */
export function useNode(path: Path | undefined): Node | undefined {
  const { nodes } = useStudio();
  const exists = useTree().has(path ?? "") && path !== undefined;
  const watch = useCallback(
    (listener: () => void) => (exists ? nodes.watch(path, listener) : () => {}),
    [nodes, path, exists],
  );
  return useSyncExternalStore(watch, () => (exists ? nodes.get(path) : undefined));
}

/**
 * A route's answer, asked for again at each revision, one request at a time. The last answer to the
 * same query stays until the next is here. With no query, nothing is asked.
 */
export function useAnswer<Route extends keyof Routes>(
  route: Route,
  query: Query | undefined,
): Routes[Route] | undefined {
  const { client, revision } = useStudio();
  const url = query && withQuery(route, query);
  const [answer, setAnswer] = useState<{ url: string; value: Routes[Route] }>();
  useEffect(() => {
    if (url === undefined) return;
    let isWanted = true;
    const follow = async () => {
      while (isWanted) {
        const asked = revision.get();
        try {
          const value = await (await client.fetch(url)).json();
          if (isWanted) setAnswer({ url, value });
        } catch {
          // What was asked about has gone, or the server has. The status tells of either.
          if (isWanted) setAnswer(undefined);
        }
        await revision.until((shown) => shown !== asked);
      }
    };
    void follow();
    return () => {
      isWanted = false;
    };
  }, [client, revision, url]);
  return answer?.url === url ? answer?.value : undefined;
}

/** The last value that was not undefined, so that a panel does not blink while the next is fetched. */
export function useLatest<T>(value: T | undefined): T | undefined {
  const latest = useRef(value);
  if (value !== undefined) latest.current = value;
  return latest.current;
}
