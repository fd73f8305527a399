// A form for any entry, made only from the descriptions of its fields.

import { ArrowUp, ChevronRight, Plus, RotateCcw, X } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { fill } from "../commands/fit.js";
import type { Field, Json, Pointer } from "../protocol.js";
import { useTree } from "../store/hooks.js";
import {
  asList,
  asObject,
  isList,
  isObject,
  isSamePointer,
  startsWith,
  valueAt,
} from "../store/json.js";
import { fromReference, nameOf } from "../store/paths.js";
import { IconButton } from "../widgets/icon_button.js";
import { TextInput } from "../widgets/inputs.js";
import { Problems } from "../widgets/problem.js";
import { count, titleOf } from "../widgets/words.js";
import { Adder } from "./adders.js";
import { labelOf, type Slot, useForm } from "./form.js";
import { spell } from "./spelling.js";
import { ValueInput } from "./value_input.js";

/** So many fields are shown of an object in which nothing is set or required. */
const FIRST_FIELDS = 3;
/** The items of a longer list start closed. */
const MOST_OPEN_ITEMS = 3;
const MOST_ITEMS = 100;

interface FieldsProps {
  readonly fields: readonly Field[];
  readonly at: Pointer;
  readonly value: Json | undefined;
  readonly inherited?: Json | undefined;
}

/** An object's fields: those that are set or required, and the rest on request. */
export function Fields({ fields, at, value, inherited }: FieldsProps) {
  const form = useForm();
  const [showsAll, setShowsAll] = useState(false);
  const unknown = Object.keys(asObject(value)).filter(
    (key) => !fields.some(({ name }) => name === key),
  );
  const slots = [...fields, ...unknown.map(unknownField)].map((field) => ({
    field,
    at: [...at, field.name],
    value: valueAt(value, [field.name]),
    inherited: valueAt(inherited, [field.name]),
  }));
  const matters = (slot: Slot) =>
    slot.field.required ||
    (slot.value ?? slot.inherited) !== undefined ||
    form.needsShowing(slot.at);

  // No field leaves or changes its place under the user's hands.
  const first = useRef(new Set<string>()).current;
  if (!showsAll) {
    const isBare =
      first.size === 0 && !slots.some((slot) => slot.field.required || slot.value !== undefined);
    const starters = isBare ? slots.slice(0, FIRST_FIELDS) : [];
    for (const { field } of [...starters, ...slots.filter(matters)]) first.add(field.name);
  }
  const rest = slots.filter(({ field }) => !first.has(field.name));
  const row = (slot: Slot) => <FieldRow key={slot.field.name} {...slot} />;
  return (
    <div className="fields">
      <Problems
        problems={form.problems(
          at,
          slots.map(({ field }) => field.name),
        )}
      />
      {slots.filter(({ field }) => first.has(field.name)).map(row)}
      {rest.length > 0 && (
        <button
          type="button"
          className="quiet more"
          aria-label={
            at.length > 0 ? `More settings of ${labelOf(at).toLowerCase()}` : "More settings"
          }
          aria-expanded={showsAll}
          onClick={() => setShowsAll(!showsAll)}
        >
          <ChevronRight />
          <span className="clipped">
            {rest.length} more
            {!showsAll &&
              `: ${rest.map(({ field }) => field.name.replaceAll("_", " ")).join(", ")}`}
          </span>
        </button>
      )}
      {showsAll && rest.map(row)}
    </div>
  );
}

function unknownField(name: string): Field {
  return {
    name,
    kind: "anything",
    shape: "one",
    required: false,
    help: "This is not a known setting here.",
  };
}

function FieldRow(slot: Slot) {
  const { field, at, value, inherited } = slot;
  const form = useForm();
  const name = (
    <span className="name clipped" title={field.help} data-set={value !== undefined}>
      {titleOf(field.name)}
    </span>
  );
  const reset = value !== undefined && !(field.required && hasShapeOf(field, value)) && (
    <IconButton
      icon={RotateCcw}
      label={`Reset ${labelOf(at).toLowerCase()}`}
      onClick={() => form.set(at, undefined)}
    />
  );
  const help =
    value === undefined && inherited !== undefined ? `Inherited. ${field.help}` : field.help;
  return <Value {...slot} name={name} buttons={reset} help={help} isItem={false} />;
}

function hasShapeOf(field: Field, value: Json): boolean {
  if (field.shape === "list") return isList(value);
  return field.shape === "map" || field.kind === "object" ? isObject(value) : true;
}

interface ValueProps extends Slot {
  readonly name: ReactNode;
  readonly buttons: ReactNode;
  readonly help: string;
  readonly isItem: boolean;
  readonly startsClosed?: boolean;
}

/** A line with a name, a control and buttons, and under it whatever the value holds. */
function Value({ name, buttons, help, isItem, startsClosed = false, ...slot }: ValueProps) {
  const { field, at, value, inherited } = slot;
  const form = useForm();
  const tree = useTree();
  const [isOpen, setOpen] = useState(!startsClosed);
  const needsShowing = form.needsShowing(at);
  useEffect(() => {
    if (needsShowing) setOpen(true);
  }, [needsShowing]);

  let control: ReactNode;
  let inside: ReactNode;
  if (value !== undefined && !hasShapeOf(field, value)) {
    control = <ValueInput {...slot} field={{ ...field, kind: "anything" }} isItem={isItem} />;
  } else if (field.shape !== "one" && value === undefined && inherited !== undefined) {
    control = (
      <>
        <span className="faint grow clipped">{summaryOf(inherited)}</span>
        <button
          type="button"
          aria-label={`Override ${labelOf(at).toLowerCase()}`}
          onClick={() => form.set(at, inherited)}
        >
          Override
        </button>
      </>
    );
  } else if (field.shape !== "one") {
    control = <Adder {...slot} />;
    inside = <Items {...slot} />;
  } else if (field.kind !== "object") {
    control = <ValueInput {...slot} isItem={isItem} />;
  } else if ((value ?? inherited) === undefined) {
    const add = () => form.set(at, fill(tree, field.fields ?? [], [], 0));
    control = (
      <button
        type="button"
        className="quiet"
        aria-label={`Set up ${labelOf(at).toLowerCase()}`}
        onClick={add}
      >
        <Plus /> Set up
      </button>
    );
  } else {
    control = isItem && (
      <button
        type="button"
        className="quiet more"
        aria-label={labelOf(at)}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <ChevronRight />
        <span className="clipped">{summaryOf(value)}</span>
      </button>
    );
    inside = isOpen && (
      <Fields fields={field.fields ?? []} at={at} value={value} inherited={inherited} />
    );
  }

  const ref = useWantedField(at, inside === undefined);
  return (
    <div ref={ref} className="field" data-help={help} data-item={isItem}>
      <div className="line">
        {name}
        <div className="row grow">{control}</div>
        <div className="buttons">{buttons}</div>
      </div>
      {inside ?? <Problems problems={form.problems(at)} />}
    </div>
  );
}

/** Scrolls to the field when it is asked for, or for a place within it that has no line of its own. */
function useWantedField(at: Pointer, isLeaf: boolean) {
  const { wanted } = useForm();
  const ref = useRef<HTMLDivElement>(null);
  const request =
    wanted && (isLeaf ? startsWith(wanted.at, at) : isSamePointer(wanted.at, at))
      ? wanted
      : undefined;
  useEffect(() => {
    const element = ref.current;
    if (!request || !element) return;
    element.scrollIntoView({ block: "nearest" });
    element.animate(
      { backgroundColor: ["#f5b94244", "transparent"] },
      { duration: 900, easing: "steps(3)" },
    );
    // An editor may show the same field, and the keyboard stays in the form that has it.
    const isElsewhere = document.activeElement?.closest(".inspector")?.contains(element) === false;
    if (!request.takesFocus || isElsewhere) return;
    const control =
      element.querySelector<HTMLElement>("input, select, .asset-picker") ??
      element.querySelector("button");
    control?.focus();
    if (control instanceof HTMLInputElement) control.select();
  }, [request]);
  return ref;
}

function summaryOf(value: Json | undefined): string {
  if (isList(value))
    return value.some(isObject) ? `×${value.length}` : value.map(summaryOf).join(" ");
  if (isObject(value)) {
    // An asset's name speaks for itself.
    const pair = ([key, inner]: [string, Json]) =>
      `${fromReference(inner) ? "" : `${key} `}${summaryOf(inner)}`;
    return Object.entries(value).map(pair).join(", ");
  }
  return nameOf(fromReference(value) ?? "") || spell("text", value);
}

function Items({ field, at, value }: Slot) {
  const form = useForm();
  const [most, setMost] = useState(MOST_ITEMS);
  const { path } = form;
  const all =
    field.shape === "list" ? [...asList(value).entries()] : Object.entries(asObject(value));
  const shown = all.filter(([step], index) => index < most || form.needsShowing([...at, step]));
  const moveUp = (index: number) =>
    form.change("Reorder", at, [{ op: "reorder", path, at: [...at, index], to: index - 1 }]);
  return (
    <div className="fields">
      <Problems
        problems={form.problems(
          at,
          shown.map(([step]) => step),
        )}
      />
      {shown.map(([step, item], index) => {
        const itemAt = [...at, step];
        const label = labelOf(itemAt).toLowerCase();
        const name =
          typeof step === "number" ? (
            <span className="index">{step + 1}</span>
          ) : (
            <TextInput
              className="name"
              label={`Name of ${label}`}
              value={step}
              check={(key) =>
                key !== step && valueAt(value, [key]) !== undefined
                  ? "That name is taken."
                  : undefined
              }
              onCommit={(to) =>
                form.change("Rename", itemAt, [{ op: "rename_key", path, at: itemAt, to }])
              }
            />
          );
        const buttons = (
          <>
            {typeof step === "number" && all.length > 1 && (
              <IconButton
                icon={ArrowUp}
                label={`Move ${label} up`}
                disabled={step === 0}
                onClick={() => moveUp(step)}
              />
            )}
            <IconButton
              icon={X}
              label={`Remove ${label}`}
              onClick={() => form.set(all.length > 1 ? itemAt : at, undefined)}
            />
          </>
        );
        return (
          <Value
            // By its place, so that a row whose name changes keeps the keyboard.
            key={index}
            field={{ ...field, shape: "one" }}
            at={itemAt}
            value={item}
            name={name}
            buttons={buttons}
            help={field.help}
            isItem
            startsClosed={all.length > MOST_OPEN_ITEMS}
          />
        );
      })}
      {shown.length < all.length && (
        <button type="button" className="quiet" onClick={() => setMost(most + MOST_ITEMS)}>
          {count(all.length - shown.length, "more item")}…
        </button>
      )}
    </div>
  );
}
