// Along a speed, a clip that travels belongs at its own.

import type { JsonObject, Path } from "../../protocol.js";
import { asList, asObject } from "../../store/json.js";
import { fromReference } from "../../store/paths.js";
import type { Studio } from "../../store/studio.js";
import { snap } from "../scale.js";

/** In metres a second, with the edits that are on their way. It is 0 without root motion. */
export async function speedOf(studio: Studio, path: Path): Promise<number> {
  await studio.queue.drained();
  await studio.shown(studio.queue.pending.get().at(-1)?.revision ?? 0);
  const node = await studio.client.get("node", { path }).catch(() => undefined);
  return snap(node?.facts?.speed ?? 0, 0.01);
}

/** A blend_array's entry with each child at its speed, unless two would then share a place. */
export async function atOwnSpeeds(studio: Studio, entry: JsonObject): Promise<JsonObject> {
  const children = await Promise.all(
    asList(entry.children)
      .map(asObject)
      .map(async (child) => ({
        ...child,
        at: await speedOf(studio, fromReference(child.controller) ?? ""),
      })),
  );
  const places = new Set(children.map(({ at }) => at));
  return places.size > 0 && places.size === children.length ? { ...entry, children } : entry;
}
