import { type ReactNode, useLayoutEffect, useRef } from "react";

interface DialogProps {
  readonly title: string;
  /** Without it, Escape does nothing. */
  readonly onClose?: () => void;
  readonly isAlert?: boolean;
  readonly children: ReactNode;
}

/** Modal. The keyboard starts at the element with `data-autofocus`, or else at the first. */
export function Dialog({ title, onClose, isAlert, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    const first = dialog?.querySelector<HTMLElement>("[data-autofocus]");
    first?.focus();
    if (first instanceof HTMLInputElement) first.select();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      role={isAlert ? "alertdialog" : undefined}
      aria-label={title}
      closedby={onClose ? "closerequest" : "none"}
      onCancel={(event) => {
        event.preventDefault();
        onClose?.();
      }}
      onKeyDown={(event) => event.stopPropagation()}
    >
      <h2>{title}</h2>
      {children}
    </dialog>
  );
}
