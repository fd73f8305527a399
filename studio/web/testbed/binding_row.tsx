import { X } from "lucide-react";
import { useState } from "react";
import type { Json, JsonObject, Node, Pointer } from "../protocol.js";
import { useCell } from "../store/cell.js";
import { useStudio } from "../store/hooks.js";
import { asList, isList, startsWith } from "../store/json.js";
import { IconButton } from "../widgets/icon_button.js";
import { TextInput } from "../widgets/inputs.js";
import type { Place } from "../widgets/popup.js";
import { parseNumber } from "../widgets/words.js";
import { ControlCatcher } from "./control_catcher.js";
import { labelOf } from "./new_binding.js";
import type { Playtest } from "./playtest.js";

const NUMBERS = [
  { key: "scale", title: "Scale", usual: "1", help: "The value while the control is pressed" },
  { key: "offset", title: "Offset", usual: "0", help: "Added all the time" },
  {
    key: "smoothing",
    title: "Smoothing",
    usual: "0",
    help: "Seconds in which to get most of the way",
  },
];
const OTHER_SOURCES = ["value", "every", "distance_to", "bearing_to", "direction_to", "event"];

/** One number, or several with spaces between them. */
function parseNumbers(text: string): Json | undefined {
  const numbers = text.trim().split(/,?\s+/).map(parseNumber);
  if (!numbers.every((number) => number !== undefined)) return undefined;
  return numbers.length === 1 ? numbers[0] : numbers;
}

function format(value: Json | undefined): string {
  return isList(value) ? value.join(" ") : String(value ?? "");
}

function describeSource(binding: JsonObject): string {
  const key = OTHER_SOURCES.find((each) => binding[each] !== undefined);
  return key ? `${key.replace("_", " ")} ${format(binding[key])}` : "No source";
}

function Key({ control, playtest }: { control: string; playtest: Playtest }) {
  const isActive = useCell(playtest.live)?.active.has(control);
  return (
    <kbd className="clipped" data-active={isActive}>
      {labelOf(control)}
    </kbd>
  );
}

export function BindingHeadings() {
  return (
    <div className="binding faint" aria-hidden>
      <span>Control</span>
      {NUMBERS.map(({ title, help }) => (
        <span key={title} title={help}>
          {title}
        </span>
      ))}
    </div>
  );
}

interface BindingRowProps {
  readonly scene: Node;
  readonly at: Pointer;
  readonly binding: JsonObject;
  readonly target: string;
  readonly playtest: Playtest;
}

/** One binding of a scene's actor. What it has no room for is in the inspector. */
export function BindingRow({
  scene: { path, problems },
  at,
  binding,
  target,
  playtest,
}: BindingRowProps) {
  const { edit, view } = useStudio();
  const [place, setPlace] = useState<Place>();
  const { input, when, trigger } = binding;
  const source = typeof input === "string" ? labelOf(input) : describeSource(binding);
  const set = (label: string, key: Pointer, value: Json | undefined) =>
    edit(label, [{ op: "set", path, at: [...at, ...key], ...(value !== undefined && { value }) }]);

  return (
    <li className="binding" aria-label={`${source} for ${target}`}>
      {typeof input === "string" ? (
        <button
          type="button"
          className="control"
          aria-label={`Change ${source}`}
          title="Change the control"
          onClick={(event) => setPlace(event.currentTarget.getBoundingClientRect())}
        >
          <Key control={input} playtest={playtest} />
        </button>
      ) : (
        <button
          type="button"
          className="link"
          title="Open in the inspector"
          onClick={() => view.showField(path, at)}
        >
          {source}
        </button>
      )}
      {trigger === undefined &&
        NUMBERS.map(({ key, title, usual, help }) => (
          <TextInput
            key={key}
            label={title}
            title={help}
            placeholder={usual}
            value={format(binding[key])}
            check={(text) =>
              text.trim() && parseNumbers(text) === undefined
                ? "Type a number, or x, y and z with spaces between them."
                : undefined
            }
            onCommit={(text) => set(`Set the ${key} of ${source}`, [key], parseNumbers(text))}
          />
        ))}
      <IconButton
        icon={X}
        label={`Unbind ${source}`}
        onClick={() => set(`Unbind ${source}`, [], undefined)}
      />
      {asList(when).length > 0 && <p className="faint">when {asList(when).join(" and ")}</p>}
      {problems
        .filter((problem) => problem.at && startsWith(problem.at, at))
        .map(({ severity, cause, fix }) => (
          <p key={cause} className={severity}>
            {cause} {fix}
          </p>
        ))}
      {place && (
        <ControlCatcher
          purpose={target}
          at={place}
          onPress={({ control }) =>
            set(`Bind ${labelOf(control)} to ${target}`, ["input"], control)
          }
          onClose={() => setPlace(undefined)}
        />
      )}
    </li>
  );
}
