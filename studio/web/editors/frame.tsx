import { Trash2, X } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useRef } from "react";
import { IconButton } from "../widgets/icon_button.js";

/** What an editor shows beside its picture, about the item that is selected. */
export interface Details {
  readonly title: string;
  readonly content: ReactNode;
  readonly onClose?: () => void;
  readonly onDelete?: (() => void) | undefined;
}

interface FrameProps {
  readonly label: string;
  readonly tools: ReactNode;
  /** Always there, or the picture would change its size under the pointer that selects. */
  readonly details: Details;
  readonly children: ReactNode;
}

/** An editor's tools, picture and details. Delete and Escape act on what the details are about. */
export function Frame({ label, tools, details, children }: FrameProps) {
  const ref = useRef<HTMLElement>(null);
  // What had the keyboard may be about to go, and the next Delete must not reach the tree.
  const keepingFocus = (action: () => void) => () => {
    ref.current?.focus();
    action();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.target instanceof Element && event.target.matches("input, select, textarea")) return;
    const deletes = event.key === "Delete" || event.key === "Backspace";
    if (!deletes && event.key !== "Escape") return;
    event.stopPropagation();
    const action = deletes ? details.onDelete : details.onClose;
    if (action) keepingFocus(action)();
  };
  return (
    <section ref={ref} className="editor" aria-label={label} tabIndex={-1} onKeyDown={onKeyDown}>
      <div className="toolbar">{tools}</div>
      <div className="editor-body">
        <div className="editor-picture">{children}</div>
        <aside className="editor-details" aria-label={details.title}>
          <header className="row">
            <h3 className="grow clipped">{details.title}</h3>
            {details.onDelete && (
              <IconButton
                icon={Trash2}
                label="Delete it"
                onClick={keepingFocus(details.onDelete)}
              />
            )}
            {details.onClose && (
              <IconButton icon={X} label="Close it" onClick={keepingFocus(details.onClose)} />
            )}
          </header>
          <div className="stack">{details.content}</div>
        </aside>
      </div>
    </section>
  );
}
