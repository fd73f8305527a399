import { useState } from "react";
import { Fields } from "../inspector/fields.js";
import { FormContext } from "../inspector/form.js";
import type { Node } from "../protocol.js";
import { useStudio } from "../store/hooks.js";
import { asObject, valueAt } from "../store/json.js";

interface ItemFormProps {
  readonly node: Node;
  readonly at: readonly [list: string, index: number];
  /** Keys that come first, and show even if they are not set. */
  readonly first?: readonly string[];
  /** Keys that the editor has its own controls for. */
  readonly except?: readonly string[];
}

/** The inspector's form for one item of a list. */
export function ItemForm({ node, at, first = [], except = [] }: ItemFormProps) {
  const { types, adjustments } = useStudio().description;
  const [help, setHelp] = useState("");
  const ofNode = types.find(({ name }) => name === node.definedAs)?.fields ?? adjustments.clip;
  const all = ofNode.find(({ name }) => name === at[0])?.fields ?? [];
  const fields = [
    ...first
      .flatMap((key) => all.filter(({ name }) => name === key))
      .map((field) => ({ ...field, required: true })),
    ...all.filter(({ name }) => !first.includes(name) && !except.includes(name)),
  ];
  const keys = Object.entries(asObject(valueAt(node.entry, at)));
  const value = Object.fromEntries(keys.filter(([key]) => !except.includes(key)));
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: It only follows the focus of its fields.
    <div
      className="inspector"
      onFocus={({ target }) =>
        setHelp(target.closest("[data-help]")?.getAttribute("data-help") ?? "")
      }
    >
      <FormContext value={node}>
        <Fields key={at.join()} fields={fields} at={at} value={value} />
      </FormContext>
      {help && <p className="faint">{help}</p>}
    </div>
  );
}
