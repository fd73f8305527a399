import { type DragEvent, useState } from "react";
import type { Path } from "../protocol.js";

const TYPE = "application/x-sinew-assets";

/** A browser hides a drag's data until the drop, but targets must know before. */
let dragged: readonly Path[] = [];

export function startAssetDrag(event: DragEvent, paths: readonly Path[]): void {
  dragged = paths;
  event.dataTransfer.setData(TYPE, "");
  event.dataTransfer.setData("text/plain", paths.join("\n"));
  addEventListener("dragend", () => (dragged = []), { once: true, capture: true });
}

export function draggedAssets(event: DragEvent): readonly Path[] {
  return event.dataTransfer.types.includes(TYPE) ? dragged : [];
}

/** The props of an element that takes some drags, and lights up under them. */
export function useDrop(
  accepts: (event: DragEvent) => boolean,
  onDrop: (event: DragEvent) => void,
) {
  const [isOver, setOver] = useState(false);
  const claim = (event: DragEvent) => {
    const isTaken = !event.defaultPrevented && accepts(event);
    if (isTaken) event.preventDefault();
    return isTaken;
  };
  return {
    "data-drop": isOver,
    onDragOver: (event: DragEvent) => setOver(claim(event)),
    onDragLeave: () => setOver(false),
    onDrop: (event: DragEvent) => {
      setOver(false);
      if (claim(event)) onDrop(event);
    },
  };
}

/** The same, for nodes that are dragged from the tree. */
export function useAssetDrop(
  accepts: (paths: readonly Path[]) => boolean,
  onDrop: (paths: readonly Path[], event: DragEvent) => void,
) {
  return useDrop(
    (event) => draggedAssets(event).length > 0 && accepts(dragged),
    (event) => onDrop(dragged, event),
  );
}
