import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { JsonObject } from "../../../studio/web/protocol.js";

/** By their names from the project's root. An object is written as JSON, and a name with a final "/" is a folder. */
export type Files = Readonly<Record<string, string | Uint8Array | JsonObject>>;

/** Each file appears whole. */
export function write(folder: string, files: Files): void {
  for (const [name, contents] of Object.entries(files)) {
    const file = join(folder, name);
    mkdirSync(name.endsWith("/") ? file : dirname(file), { recursive: true });
    if (name.endsWith("/")) continue;
    const isJson = typeof contents !== "string" && !(contents instanceof Uint8Array);
    const draft = join(dirname(file), ".draft");
    writeFileSync(draft, isJson ? JSON.stringify(contents, null, 2) : contents);
    renameSync(draft, file);
  }
}

/** A BVH file of two joints. It gives three assets: channels, a skeleton, and a clip of 0.5 s. */
export function arm(degrees = 90): string {
  return `HIERARCHY
ROOT elbow
{
  OFFSET 0 140 0
  CHANNELS 1 Zrotation
  JOINT fist
  {
    OFFSET 30 0 0
    CHANNELS 0
  }
}
MOTION
Frames: 2
Frame Time: 0.5
0
${degrees}
`;
}
