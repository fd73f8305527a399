import { useLayoutEffect, useRef, useState } from "react";
import { clamp } from "../scale.js";

export const MOST_ZOOM = 64;

/** Widens what an element scrolls over, by a call or by the wheel with Ctrl. */
export function useZoom() {
  const scroller = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useState(1);
  const anchor = useRef<{ share: number; offset: number }>(undefined);

  /** What is `x` pixels along the content stays where it is. */
  const zoomBy = (factor: number, x: number) => {
    const { scrollLeft = 0, scrollWidth = 1, clientWidth = 0 } = scroller.current ?? {};
    anchor.current = { share: x / scrollWidth, offset: clamp(x - scrollLeft, 0, clientWidth) };
    setZoom((old) => clamp(old * factor, 1, MOST_ZOOM));
  };

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    if (anchor.current) {
      element.scrollLeft = anchor.current.share * element.scrollWidth - anchor.current.offset;
      anchor.current = undefined;
    }
    const onWheel = (event: WheelEvent) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      const x = event.clientX - element.getBoundingClientRect().left + element.scrollLeft;
      zoomBy(2 ** (-event.deltaY / 300), x);
    };
    // React's own listener is passive, and could not keep the whole page from zooming.
    element.addEventListener("wheel", onWheel, { passive: false });
    return () => element.removeEventListener("wheel", onWheel);
  });

  return { scroller, zoom, zoomBy };
}
