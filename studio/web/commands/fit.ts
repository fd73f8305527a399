// Fits assets to a type's fields, to start a new definition from them.

import type { Field, Json, JsonObject, Path } from "../protocol.js";
import type { AssetTree } from "../store/asset_tree.js";
import { freeName, nameOf, toReference } from "../store/paths.js";

/** What required fields of these names start as, so that a new blend plays at once. */
const STARTING_NAMES = new Map<string, Json>([
  ["parameter", "speed"],
  ["parameters", ["x", "y"]],
]);

export function namesAsset({ kind }: Field): boolean {
  return kind === "reference" || kind === "id" || kind === "source" || kind === "channels";
}

/** An entry that uses every one of the assets, if there is such a one. */
export function fit(
  tree: AssetTree,
  fields: readonly Field[],
  paths: readonly Path[],
): JsonObject | undefined {
  const unused = [...paths];
  const entry = fill(tree, fields, unused, 0);
  return unused.length === 0 ? entry : undefined;
}

/** Takes what it uses out of `unused`. `index` is the object's place in its list. */
export function fill(
  tree: AssetTree,
  fields: readonly Field[],
  unused: Path[],
  index: number,
): JsonObject {
  const values = new Map<Field, Json | undefined>();
  const requiredFirst = [...fields].sort((a, b) => Number(b.required) - Number(a.required));
  for (const field of requiredFirst) values.set(field, take(tree, field, unused));
  const subject = fields.find(namesAsset);
  const entry: Record<string, Json> = {};
  for (const field of fields) {
    let value = values.get(field);
    if (field.required || field === subject) value ??= startingValue(tree, field, index);
    if (value !== undefined) entry[field.name] = value;
  }
  return entry;
}

function take(tree: AssetTree, field: Field, unused: Path[]): Json | undefined {
  if (field.kind === "object" && field.shape === "list") {
    const items: Json[] = [];
    const inner = field.fields ?? [];
    const takes = (path: Path) =>
      inner.some((each) => namesAsset(each) && tree.fits(path, each.assetType));
    while (unused.some(takes)) items.push(fill(tree, inner, unused, items.length));
    return items.length > 0 ? items : undefined;
  }
  if (!namesAsset(field)) return undefined;
  const fitting = unused.filter((path) => tree.fits(path, field.assetType));
  const taken = new Set(field.shape === "one" ? fitting.slice(0, 1) : fitting);
  const left = unused.filter((path) => !taken.has(path));
  unused.length = 0;
  for (const path of left) unused.push(path);
  if (taken.size === 0) return undefined;
  if (field.shape === "one") return toReference(fitting[0] ?? "");
  if (field.shape === "list") return fitting.map(toReference);
  const map = new Map<string, Json>();
  const isTaken = (key: string) => map.has(key);
  for (const path of fitting) map.set(freeName(nameOf(path), isTaken), toReference(path));
  return Object.fromEntries(map);
}

/** Numbers differ from item to item, and an asset is chosen only where there is no choice. */
function startingValue(tree: AssetTree, field: Field, index: number): Json | undefined {
  if (field.kind === "text") return STARTING_NAMES.get(field.name);
  if (field.shape !== "one") return undefined;
  if (namesAsset(field)) {
    const [only, another] = tree.assets(field.assetType);
    return only !== undefined && another === undefined ? toReference(only) : undefined;
  }
  if (field.kind === "numbers") return [index % 2, Math.floor(index / 2)];
  if (field.kind === "positive") return 1;
  if (field.kind !== "number" && field.kind !== "integer") return undefined;
  return Math.min(
    Math.max(index, field.minimum ?? index),
    field.maximum ?? Number.POSITIVE_INFINITY,
  );
}
