import { useState } from "react";

interface SplitterProps {
  readonly label: string;
  /** The side of the window that the panel lies on. */
  readonly side: "left" | "right" | "bottom";
  readonly size: number;
  readonly onResize: (size: number) => void;
}

const SMALLEST = 140;
const KEY_STEP = 24;

/** The edge of a panel, to drag or to move with the arrow keys. */
export function Splitter({ label, side, size, onResize }: SplitterProps) {
  const [origin, setOrigin] = useState<number>();
  const isFlat = side === "bottom";
  const sign = side === "left" ? 1 : -1;
  const along = (event: React.PointerEvent) => sign * (isFlat ? event.clientY : event.clientX);
  const resize = (to: number) =>
    onResize(Math.max(SMALLEST, Math.min(to, isFlat ? innerHeight * 0.75 : innerWidth * 0.45)));
  return (
    <hr
      className="splitter"
      tabIndex={0}
      aria-label={label}
      aria-orientation={isFlat ? "horizontal" : "vertical"}
      aria-valuenow={Math.round(size)}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
        setOrigin(along(event) - size);
      }}
      onPointerMove={(event) => origin !== undefined && resize(along(event) - origin)}
      onLostPointerCapture={() => setOrigin(undefined)}
      onKeyDown={({ key }) => {
        if (key === "ArrowRight" || key === "ArrowDown") resize(size + sign * KEY_STEP);
        if (key === "ArrowLeft" || key === "ArrowUp") resize(size - sign * KEY_STEP);
      }}
    />
  );
}
