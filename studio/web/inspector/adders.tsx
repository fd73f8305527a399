import { Plus } from "lucide-react";
import { fill, namesAsset } from "../commands/fit.js";
import type { Edit, Field, Json, Path } from "../protocol.js";
import type { AssetTree } from "../store/asset_tree.js";
import { useTree } from "../store/hooks.js";
import { asList, asObject } from "../store/json.js";
import { freeName, nameOf, toReference } from "../store/paths.js";
import { AssetPicker } from "../widgets/asset_picker.js";
import { labelOf, type Slot, useForm } from "./form.js";

/** What an item starts as. `asset` is the one that was picked for it. */
function newItem(tree: AssetTree, field: Field, index: number, asset?: Path): Json {
  if (field.kind === "object")
    return fill(tree, field.fields ?? [], asset === undefined ? [] : [asset], index);
  if (asset !== undefined) return toReference(asset);
  if (field.kind === "flag") return true;
  if (field.kind === "choice") return field.choices?.[0] ?? "";
  if (field.kind === "positive") return 1;
  if (field.kind === "vector" || field.kind === "vector_or_text") return [0, 0, 0];
  return field.kind === "text" || field.kind === "file" ? "" : Math.max(0, field.minimum ?? 0);
}

/** Adds to a list or a map. Where an item is made of an asset, it asks for that first. */
export function Adder({ field, at, value }: Slot) {
  const form = useForm();
  const tree = useTree();
  const { path } = form;
  const label = `Add to ${labelOf(at).toLowerCase()}`;
  const subject = namesAsset(field)
    ? field
    : field.fields?.find((inner) => inner.required && namesAsset(inner));

  const add = (assets: readonly (Path | undefined)[]) => {
    const keys = new Set(Object.keys(asObject(value)));
    const edits = assets.map((asset, offset): Extract<Edit, { op: "set" | "insert" }> => {
      const index = asList(value).length + offset;
      const item = newItem(tree, field, index, asset);
      if (field.shape === "list") return { op: "insert", path, at: [...at, index], value: item };
      const key = freeName(asset === undefined ? "name" : nameOf(asset), (name) => keys.has(name));
      keys.add(key);
      return { op: "set", path, at: [...at, key], value: item };
    });
    form.change("Add to", at, edits);
    if (edits[0] && !subject) form.enter(edits[0].at);
  };

  return subject ? (
    <AssetPicker
      label={label}
      assetType={subject.assetType}
      except={path}
      takesPatterns={field.takesPatterns}
      onPick={(asset) => add([asset])}
      onPickMany={add}
    >
      Add
    </AssetPicker>
  ) : (
    <button type="button" className="quiet" aria-label={label} onClick={() => add([undefined])}>
      <Plus /> Add
    </button>
  );
}
