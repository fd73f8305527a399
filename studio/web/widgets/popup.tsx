import { type ReactNode, useLayoutEffect, useRef } from "react";

export interface Place {
  readonly left: number;
  readonly top: number;
  readonly bottom: number;
}

interface PopupProps {
  /** It opens under this, or over it if there is no room. */
  readonly at: Place;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

const MARGIN = 6;

/** Floats over the page until a click outside or Escape, and then gives the keyboard back. */
export function Popup({ at, onClose, children }: PopupProps) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const popup = ref.current;
    if (!popup) return;
    const opener = document.activeElement;
    popup.showPopover();
    const { width, height } = popup.getBoundingClientRect();
    const top = at.bottom + height + MARGIN <= innerHeight ? at.bottom : at.top - height;
    popup.style.left = `${Math.max(MARGIN, Math.min(at.left, innerWidth - width - MARGIN))}px`;
    popup.style.top = `${Math.max(MARGIN, top)}px`;
    popup.querySelector<HTMLElement>("input, button:enabled")?.focus();
    return () => {
      if (opener instanceof HTMLElement && popup.contains(document.activeElement)) opener.focus();
    };
  }, [at]);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: It only keeps its children's keys from the page.
    <div
      ref={ref}
      className="popup"
      popover="auto"
      onToggle={(event) => event.newState === "closed" && onClose()}
      onKeyDown={(event) => event.stopPropagation()}
    >
      {children}
    </div>
  );
}
