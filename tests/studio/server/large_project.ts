import type { JsonObject } from "../../../studio/web/protocol.js";
import { arm, write } from "./files.js";

const SOURCES_IN_A_CONTAINER = 64;
const PARTITIONS = 16;

/**
 * Writes containers `set0`, `set1` and so on, of 256 assets each: those of the sources `arm0` to
 * `arm63`, and a playback of each one's clip, `play0` to `play63`.
 */
export function writeLargeProject(folder: string, assetCount = 65_536): void {
  const partitions: Record<string, JsonObject> = { base: {} };
  for (let i = 0; i < PARTITIONS; ++i) partitions[`level${i}`] = { parent: "base" };
  write(folder, { "sinew.json": { partitions } });

  for (let set = 0; set < assetCount / (4 * SOURCES_IN_A_CONTAINER); ++set) {
    const assets: Record<string, JsonObject> = {};
    for (let i = 0; i < SOURCES_IN_A_CONTAINER; ++i) {
      write(folder, { [`set${set}/arm${i}.bvh`]: arm(1 + i + set / 256) });
      assets[`play${i}`] = { type: "playback", controller: `arm${i}/clip`, speed: 1 };
    }
    write(folder, { [`set${set}/sinew.json`]: { partition: `level${set % PARTITIONS}`, assets } });
  }
}
