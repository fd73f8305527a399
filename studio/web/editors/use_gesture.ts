import { type KeyboardEvent, type PointerEvent, useRef } from "react";

/** In pixels, to the right and down. */
export interface Offset {
  readonly x: number;
  readonly y: number;
}

/** One drag, or one press of an arrow key however long it is held. */
export interface Gesture {
  /** From where it began. */
  move(by: Offset): void;
  /** Follows the last move, unless there was none. */
  finish?(by: Offset): void;
  cancel?(): void;
}

const ARROWS: Readonly<Record<string, Offset>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** A click may slip by this many pixels and still move nothing. */
const SLIP = 3;

/**
 * Gives the handlers that let an element be moved by the pointer and by the arrow keys. A key moves
 * it by `step`, and with Shift by ten times that. Escape cancels.
 */
export function useGesture(step: Offset, begin: (press?: PointerEvent) => Gesture) {
  const current = useRef<{ gesture: Gesture; origin?: Offset; by?: Offset }>(undefined);

  function end(isKept: boolean) {
    const { gesture, by } = current.current ?? {};
    current.current = undefined;
    if (by && isKept) gesture?.finish?.(by);
    else gesture?.cancel?.();
  }

  return {
    onPointerDown(event: PointerEvent<HTMLElement>) {
      if (event.button !== 0) return;
      event.stopPropagation();
      end(true);
      event.currentTarget.setPointerCapture(event.pointerId);
      current.current = { gesture: begin(event), origin: { x: event.clientX, y: event.clientY } };
    },
    onPointerMove(event: PointerEvent) {
      const drag = current.current;
      if (!drag?.origin) return;
      const by = { x: event.clientX - drag.origin.x, y: event.clientY - drag.origin.y };
      if (!drag.by && Math.hypot(by.x, by.y) < SLIP) return;
      drag.by = by;
      drag.gesture.move(by);
    },
    onPointerUp: () => end(true),
    onPointerCancel: () => end(false),
    onKeyDown(event: KeyboardEvent) {
      if (event.key === "Escape" && current.current) {
        event.stopPropagation();
        return end(false);
      }
      const way = ARROWS[event.key];
      if (!way || event.altKey || event.ctrlKey || event.metaKey || current.current?.origin) return;
      event.preventDefault();
      event.stopPropagation();
      current.current ??= { gesture: begin() };
      const { gesture, by = { x: 0, y: 0 } } = current.current;
      const times = event.shiftKey ? 10 : 1;
      current.current.by = { x: by.x + way.x * step.x * times, y: by.y + way.y * step.y * times };
      gesture.move(current.current.by);
    },
    onKeyUp(event: KeyboardEvent) {
      if (event.key in ARROWS && !current.current?.origin) end(true);
    },
    onBlur() {
      if (!current.current?.origin) end(true);
    },
  };
}
