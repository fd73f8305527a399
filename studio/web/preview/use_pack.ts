import { useEffect, useMemo, useState } from "react";
import { Sinew } from "sinew";
import type { PackedPreview, Path } from "../protocol.js";
import { useCell } from "../store/cell.js";
import { type Client, messageOf } from "../store/client.js";
import { useStudio } from "../store/hooks.js";
import { Pack } from "./pack.js";

/** What to show an asset with, if it fits, in place of the server's own choice. */
export interface Choice {
  readonly body?: Path | undefined;
  readonly controller?: Path | undefined;
}

interface Loaded {
  /** Each time that an asset is turned to, there is a new one. */
  readonly visit: { readonly path: Path | undefined };
  /** The one that was shown when it was asked for. */
  readonly revision: number;
  /** The last that was good. */
  readonly pack: Pack | undefined;
  /** Why there is none, or no newer one. */
  readonly trouble: string | undefined;
}

async function open(client: Client, path: Path, preview: PackedPreview): Promise<Pack> {
  const read = async (file: string) =>
    (await client.fetch(`preview/${preview.key}/${encodeURIComponent(file)}`)).arrayBuffer();
  const [node, sinew] = await Promise.all([
    client.get("node", { path }),
    Sinew.open(read, { transformations: true, locateWasm: (file) => `wasm/${file}` }),
  ]);
  await sinew.load(preview.partition);
  return new Pack(node, preview, sinew);
}

/**
 * An asset's pack, kept up with the project. It is the same object until its content changes.
 * After `path` has changed, the last asset's stays until the new one has been tried.
 */
export function usePack(path: Path | undefined, { body, controller }: Choice = {}) {
  const { client, revision, queue } = useStudio();
  const [loaded, setLoaded] = useState<Loaded>();
  const visit = useMemo(() => ({ path }), [path]);
  useEffect(() => {
    const { path } = visit;
    if (path === undefined) return setLoaded(undefined);
    let isWanted = true;
    let pack: Pack | undefined;
    const load = async (): Promise<string | undefined> => {
      const preview = await client.get("preview", { path, body, controller });
      if ("unavailable" in preview) return preview.unavailable;
      const isNew = JSON.stringify(preview) !== JSON.stringify(pack?.preview);
      if (isWanted && isNew) pack = await open(client, path, preview);
      return undefined;
    };
    const follow = async () => {
      while (isWanted) {
        const asked = revision.get();
        const trouble = await load().catch(messageOf);
        if (!isWanted) break;
        setLoaded((old) => ({
          visit,
          revision: asked,
          pack: pack ?? (old?.visit === visit ? old.pack : undefined),
          trouble,
        }));
        await revision.until((shown) => shown !== asked);
      }
    };
    void follow();
    return () => {
      isWanted = false;
      // The loop may wait long for a revision, and must not hold a runtime meanwhile.
      pack = undefined;
    };
  }, [client, revision, visit, body, controller]);
  const isLoading = path !== undefined && loaded?.visit !== visit;
  const newest = useCell(queue.pending).reduce(
    (most, edit) => Math.max(most, edit.revision ?? Number.POSITIVE_INFINITY),
    useCell(revision),
  );
  return {
    pack: loaded?.pack,
    trouble: isLoading ? undefined : loaded?.trouble,
    isLoading,
    /** Whether a change is on its way that may give it another pack. */
    isStale: loaded !== undefined && loaded.revision < newest,
  };
}
