import type { Edit, Json, JsonObject, Pointer } from "../protocol.js";

export function isList(value: Json | undefined): value is readonly Json[] {
  return Array.isArray(value);
}

export function isObject(value: Json | undefined): value is JsonObject {
  return typeof value === "object" && value !== null && !isList(value);
}

export function asList(value: Json | undefined): readonly Json[] {
  return isList(value) ? value : [];
}

export function asObject(value: Json | undefined): JsonObject {
  return isObject(value) ? value : {};
}

export function numberOf(value: Json | undefined): number | undefined {
  return typeof value === "number" ? value : undefined;
}

export function textOf(value: Json | undefined): string | undefined {
  return typeof value === "string" ? value : undefined;
}

export function valueAt(root: Json | undefined, at: Pointer): Json | undefined {
  return at.reduce((value, step) => {
    if (typeof step === "number") return asList(value)[step];
    return isObject(value) && Object.hasOwn(value, step) ? value[step] : undefined;
  }, root);
}

export function startsWith(at: Pointer, start: Pointer): boolean {
  return start.every((step, i) => step === at[i]);
}

export function isSamePointer(a: Pointer, b: Pointer): boolean {
  return a.length === b.length && startsWith(a, b);
}

type Change = (old: Json | undefined) => Json | undefined;

/** A copy, in which a key or an item that becomes undefined is gone. */
function changed(root: Json | undefined, at: Pointer, change: Change): Json | undefined {
  const [step, ...rest] = at;
  if (step === undefined) return change(root);
  const old = valueAt(root, [step]);
  const value = changed(old, rest, change);
  if (value === old) return root;
  if (typeof step === "number") {
    const list = asList(root);
    return [
      ...list.slice(0, step),
      ...(value === undefined ? [] : [value]),
      ...list.slice(step + 1),
    ];
  }
  if (value !== undefined) return { ...asObject(root), [step]: value };
  return Object.fromEntries(Object.entries(asObject(root)).filter(([key]) => key !== step));
}

/** What an entry will hold once the server has made an edit of it. */
export function afterEdit(entry: JsonObject, edit: Edit): JsonObject {
  if (!("at" in edit)) return entry;
  if (edit.op === "set") return asObject(changed(entry, edit.at, () => edit.value));
  const last = edit.at.at(-1);
  const change: Change = (parent) => {
    if (edit.op === "insert") {
      const list = [...asList(parent)];
      list.splice(Number(last), 0, edit.value);
      return list;
    }
    if (edit.op === "reorder") {
      const list = [...asList(parent)];
      list.splice(edit.to, 0, ...list.splice(Number(last), 1));
      return list;
    }
    const pairs = Object.entries(asObject(parent));
    return Object.fromEntries(pairs.map(([key, value]) => [key === last ? edit.to : key, value]));
  };
  return asObject(changed(entry, edit.at.slice(0, -1), change));
}
