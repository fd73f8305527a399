import { useEffect, useRef, useState } from "react";
import { formatBytes } from "../widgets/words.js";
import type { Pack } from "./pack.js";

/** A texture, flat. */
export function Picture({ pack }: { pack: Pack }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [caption, setCaption] = useState("");
  useEffect(() => {
    let isWanted = true;
    const draw = async () => {
      const { mimeType, bytes } = pack.sinew.texture(pack.node.path);
      const bitmap = await createImageBitmap(new Blob([bytes], { type: mimeType }));
      const { width, height } = bitmap;
      if (isWanted && canvas.current) {
        Object.assign(canvas.current, { width, height }).getContext("2d")?.drawImage(bitmap, 0, 0);
        setCaption(`${width} × ${height}, ${mimeType}, ${formatBytes(bytes.length)}`);
      }
      bitmap.close();
    };
    draw().catch(() => isWanted && setCaption("This browser cannot decode the image."));
    return () => {
      isWanted = false;
    };
  }, [pack]);
  return (
    <figure className="cover picture" aria-label="Texture">
      <canvas key={pack.preview.key} ref={canvas} />
      <figcaption className="faint">{caption}</figcaption>
    </figure>
  );
}
