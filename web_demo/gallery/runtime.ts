import { Sinew, type Source } from "sinew";

/** Opens a packed folder with the site's runtime. With `wantsSimd`, it has SIMD if the browser does. */
export function openPacked(source: Source, wantsSimd = true): Promise<Sinew> {
  return Sinew.open(source, {
    full: true,
    locateWasm: (file) => `wasm/${file}`,
    ...(!wantsSimd && { simd: false }),
  });
}
