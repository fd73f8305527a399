import { type ComponentProps, useState } from "react";
import { parseNumber } from "./words.js";

type InputProps = Omit<ComponentProps<"input">, "value" | "onChange"> & {
  /** Its accessible name. */
  readonly label: string;
  /** Its value changes by itself, and so may be replaced unseen. */
  readonly isLive?: boolean;
};

interface TextInputProps extends InputProps {
  readonly value: string;
  readonly onCommit: (text: string) => void;
  /** Says what is wrong with text that cannot be committed. */
  readonly check?: ((text: string) => string | undefined) | undefined;
}

/**
 * Keeps what is typed until Enter or a blur commits it, or Escape drops it. If `value` changes
 * meanwhile, it is not committed over that.
 */
export function TextInput({ label, value, onCommit, check, isLive, ...rest }: TextInputProps) {
  const [draft, setDraft] = useState<string>();
  const [typedOver, setTypedOver] = useState(value);
  if ((draft === undefined || isLive) && typedOver !== value) setTypedOver(value);
  const conflict =
    typedOver === value
      ? undefined
      : `It has changed to "${value}" meanwhile. Press Escape to see that.`;
  const fault = draft === undefined ? undefined : (conflict ?? check?.(draft));
  const commit = () => {
    if (draft === undefined || fault) return;
    setDraft(undefined);
    if (draft !== value) onCommit(draft);
  };
  return (
    <input
      autoComplete="off"
      spellCheck={false}
      {...rest}
      {...(fault && { "aria-invalid": true, title: fault })}
      ref={(input) => input?.setCustomValidity(fault ?? "")}
      aria-label={label}
      data-draft={draft !== undefined}
      value={draft ?? value}
      onChange={(event) => setDraft(event.target.value)}
      onBlur={commit}
      onKeyDown={(event) => {
        if (event.nativeEvent.isComposing) return;
        if (event.key === "Enter" && event.currentTarget.reportValidity()) commit();
        if (event.key === "Escape") setDraft(undefined);
      }}
    />
  );
}

interface NumberInputProps extends InputProps {
  readonly value: number | undefined;
  /** Undefined if it was emptied. */
  readonly onCommit: (value: number | undefined) => void;
}

export function NumberInput({ value, onCommit, ...rest }: NumberInputProps) {
  return (
    <TextInput
      inputMode="decimal"
      {...rest}
      value={value === undefined ? "" : String(value)}
      check={(text) =>
        text.trim() && parseNumber(text) === undefined ? "Type a number." : undefined
      }
      onCommit={(text) => onCommit(parseNumber(text))}
    />
  );
}
