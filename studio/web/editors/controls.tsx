// Small controls that the editors' details share.

import { ChevronDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Picker } from "../widgets/picker.js";
import type { Place } from "../widgets/popup.js";

interface PickNameProps {
  readonly label: string;
  /** Shown in place of the label. */
  readonly value?: string;
  readonly names: readonly string[];
  readonly onPick: (name: string) => void;
}

/** A button that opens a search of some names. */
export function PickName({ label, value, names, onPick }: PickNameProps) {
  const [place, setPlace] = useState<Place>();
  return (
    <>
      <button
        type="button"
        className={value === undefined ? "quiet" : "asset-picker"}
        aria-label={label}
        aria-haspopup="listbox"
        onClick={(event) => setPlace(event.currentTarget.getBoundingClientRect())}
      >
        <span className="clipped">{value ?? label}</span>
        <ChevronDown />
      </button>
      {place && (
        <Picker
          label={label}
          at={place}
          options={names}
          whenEmpty="There is none to choose."
          onPick={onPick}
          onClose={() => setPlace(undefined)}
        />
      )}
    </>
  );
}

/** A control with its name beside it. */
export function Labelled({ name, children }: { name: string; children: ReactNode }) {
  return (
    <div className="editor-field">
      <span className="faint">{name}</span>
      <div className="row">{children}</div>
    </div>
  );
}

interface ChoiceProps {
  readonly label: string;
  readonly value: string;
  /** Each one's text, by its value. */
  readonly options: readonly (readonly [value: string, text: string])[];
  readonly onChoose: (value: string) => void;
}

export function Choice({ label, value, options, onChoose }: ChoiceProps) {
  const shown = new Map(options);
  if (!shown.has(value)) shown.set(value, value);
  return (
    <select
      className="grow"
      aria-label={label}
      value={value}
      onChange={(event) => onChoose(event.target.value)}
    >
      {[...shown].map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
}

export const asOptions = (names: Iterable<string>) =>
  [...names].map((name) => [name, name] as const);
