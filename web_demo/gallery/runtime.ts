import { Sinew, type Source } from "sinew";

/** Opens a packed folder with the site's runtime. The game's is "packed". */
export function openPacked(source: Source): Promise<Sinew> {
  return Sinew.open(source, { transformations: true, locateWasm: (file) => `wasm/${file}` });
}
