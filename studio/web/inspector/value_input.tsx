import { ArrowUpRight } from "lucide-react";
import { namesAsset } from "../commands/fit.js";
import type { Json } from "../protocol.js";
import { useStudio, useTree } from "../store/hooks.js";
import { isList } from "../store/json.js";
import { fromReference, toReference } from "../store/paths.js";
import { AssetPicker } from "../widgets/asset_picker.js";
import { IconButton } from "../widgets/icon_button.js";
import { NumberInput, TextInput } from "../widgets/inputs.js";
import { labelOf, type Slot, useForm } from "./form.js";
import { hintOf, parse, spell } from "./spelling.js";

interface ValueProps extends Slot {
  /** An item of a list or a map, which cannot be left unset. */
  readonly isItem: boolean;
}

/** The control for one value that is not an object, a list or a map. */
export function ValueInput(props: ValueProps) {
  const { field } = props;
  if (namesAsset(field)) return <Reference {...props} />;
  if (field.kind === "flag") return <Choice {...props} options={[true, false]} />;
  if (field.kind === "choice") return <Choice {...props} options={field.choices ?? []} />;
  const numbers =
    field.kind === "vector" ? threeOf(props.value ?? props.inherited ?? []) : undefined;
  return numbers ? <Vector {...props} numbers={numbers} /> : <Text {...props} />;
}

function Text({ field, at, value, inherited, isItem }: ValueProps) {
  const form = useForm();
  const { kind } = field;
  const fallback = field.required || isItem ? "" : "default";
  return (
    <TextInput
      className="grow"
      label={labelOf(at)}
      aria-invalid={form.isInvalid(at)}
      list={field.name === "input" ? "controls" : undefined}
      value={spell(kind, value)}
      placeholder={spell(kind, inherited) || hintOf(field) || fallback}
      check={(text) =>
        (text || isItem) && parse(kind, text) === undefined ? "Type a number." : undefined
      }
      onCommit={(text) => form.set(at, text || isItem ? parse(kind, text) : undefined)}
    />
  );
}

function nameOfOption(option: Json): string {
  if (typeof option === "boolean") return option ? "On" : "Off";
  return spell("text", option);
}

function Choice({
  field,
  at,
  value,
  inherited,
  isItem,
  options,
}: ValueProps & { options: readonly Json[] }) {
  const form = useForm();
  const all = value === undefined || options.includes(value) ? options : [...options, value];
  const unset = inherited === undefined ? "Default" : `${nameOfOption(inherited)} (inherited)`;
  return (
    <select
      className="grow"
      aria-label={labelOf(at)}
      aria-invalid={form.isInvalid(at)}
      data-unset={value === undefined}
      value={value === undefined ? -1 : all.indexOf(value)}
      onChange={(event) => form.set(at, all[Number(event.target.value)])}
    >
      <option value={-1} hidden={field.required || isItem}>
        {field.required ? "Choose…" : unset}
      </option>
      {all.map((option, index) => (
        <option key={JSON.stringify(option)} value={index}>
          {nameOfOption(option)}
        </option>
      ))}
    </select>
  );
}

/** Empty for a value that is unset, and undefined for one that is no vector. */
function threeOf(value: Json): readonly number[] | undefined {
  if (typeof value === "number") return [value, value, value];
  const isVector = isList(value) && [0, 3].includes(value.length);
  return isVector && value.every((item) => typeof item === "number") ? value : undefined;
}

function Vector({ at, value, numbers }: ValueProps & { numbers: readonly number[] }) {
  const form = useForm();
  return ["x", "y", "z"].map((axis, index) => (
    <NumberInput
      key={axis}
      className="grow"
      label={`${labelOf(at)} ${axis}`}
      aria-invalid={form.isInvalid(at)}
      placeholder={String(numbers[index] ?? axis)}
      value={value === undefined ? undefined : numbers[index]}
      onCommit={(number) =>
        form.set(
          at,
          [0, 1, 2].map((i) => (i === index ? number : numbers[i]) ?? 0),
        )
      }
    />
  ));
}

function Reference({ field, at, value, inherited }: ValueProps) {
  const form = useForm();
  const { view } = useStudio();
  const tree = useTree();
  const path = fromReference(value);
  return (
    <>
      <AssetPicker
        label={labelOf(at)}
        assetType={field.assetType}
        value={path}
        placeholder={spell("text", value ?? inherited) || undefined}
        except={form.path}
        takesPatterns={field.takesPatterns}
        isInvalid={form.isInvalid(at)}
        onPick={(picked) => form.set(at, toReference(picked))}
      />
      {path && tree.has(path) && (
        <IconButton icon={ArrowUpRight} label={`Go to ${path}`} onClick={() => view.reveal(path)} />
      )}
    </>
  );
}
