import { useId, useMemo, useState } from "react";
import { type Place, Popup } from "./popup.js";

interface PickerProps {
  readonly label: string;
  readonly at: Place;
  readonly options: readonly string[];
  readonly onPick: (option: string) => void;
  readonly onClose: () => void;
  readonly render?: (option: string) => React.ReactNode;
  /** Whether text that is none of the options may be picked. */
  readonly takesText?: ((text: string) => boolean) | undefined;
  readonly whenEmpty: string;
}

const MOST_SHOWN = 100;

/** A list to search and pick from. */
export function Picker(props: PickerProps) {
  const { label, at, options, onPick, onClose, render, takesText, whenEmpty } = props;
  const id = useId();
  const [text, setText] = useState("");
  const [active, setActive] = useState(0);
  const found = useMemo(() => matching(options, text), [options, text]);
  const isOwnText = text !== "" && takesText?.(text) && !found.includes(text);
  const shown = [...found.slice(0, MOST_SHOWN), ...(isOwnText ? [text] : [])];
  const pick = (option: string | undefined) => {
    if (option === undefined) return;
    onClose();
    onPick(option);
  };
  const moveTo = (index: number) => {
    const wrapped = (index + shown.length) % Math.max(1, shown.length);
    setActive(wrapped);
    document.getElementById(`${id}-${wrapped}`)?.scrollIntoView({ block: "nearest" });
  };
  return (
    <Popup at={at} onClose={onClose}>
      <div className="picker">
        <input
          role="combobox"
          aria-label={`Search for ${label}`}
          aria-expanded
          aria-controls={id}
          aria-activedescendant={`${id}-${active}`}
          placeholder="Search"
          value={text}
          onChange={(event) => {
            setText(event.target.value);
            setActive(0);
          }}
          onKeyDown={(event) => {
            if (event.key === "ArrowDown") moveTo(active + 1);
            else if (event.key === "ArrowUp") moveTo(active - 1);
            else if (event.key === "Enter") pick(shown[active]);
            else return;
            event.preventDefault();
          }}
        />
        <div role="listbox" id={id} aria-label={label}>
          {shown.map((option, index) => (
            <button
              type="button"
              role="option"
              key={option}
              id={`${id}-${index}`}
              tabIndex={-1}
              aria-label={option}
              aria-selected={index === active}
              onClick={() => pick(option)}
            >
              {render ? render(option) : option}
            </button>
          ))}
        </div>
        {shown.length === 0 && <p>{options.length === 0 ? whenEmpty : "Nothing matches."}</p>}
        {found.length > MOST_SHOWN && <p>Type to search {found.length - MOST_SHOWN} more.</p>}
      </div>
    </Popup>
  );
}

/** Those with every word, and first those that end as the text does. */
function matching(options: readonly string[], text: string): readonly string[] {
  const words = text.toLowerCase().split(/\s+/).filter(Boolean);
  const last = words.at(-1);
  if (last === undefined) return options;
  const found = options.filter((option) =>
    words.every((word) => option.toLowerCase().includes(word)),
  );
  const isExact = (option: string) => `/${option.toLowerCase()}`.endsWith(`/${last}`);
  return [...found.filter(isExact), ...found.filter((option) => !isExact(option))];
}
