// How values are written in a text box, and read back. The packer judges them.

import type { Field, Json } from "../protocol.js";
import { isList } from "../store/json.js";
import { parseNumber } from "../widgets/words.js";

function parseNumbers(text: string): number[] | undefined {
  const numbers = text
    .split(/[\s,;[\]]+/)
    .filter(Boolean)
    .map(parseNumber);
  return numbers.length > 0 && numbers.every((number) => number !== undefined)
    ? numbers
    : undefined;
}

function parseJson(text: string): Json | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Undefined if the text is no value of that kind. */
export function parse(kind: Field["kind"], text: string): Json | undefined {
  switch (kind) {
    case "number":
    case "integer":
    case "positive":
      return parseNumber(text);
    case "vector":
    case "numbers": {
      const numbers = parseNumbers(text);
      return numbers?.length === 1 ? numbers[0] : numbers;
    }
    case "number_or_text":
      return parseNumber(text) ?? text;
    case "vector_or_text":
      return parseNumbers(text) ?? text;
    case "anything":
      return (
        parseJson(text) ?? (text.includes(",") ? parseNumbers(text) : parseNumber(text)) ?? text
      );
    default:
      return text;
  }
}

export function spell(kind: Field["kind"], value: Json | undefined): string {
  if (value === undefined) return "";
  const isNumbers =
    isList(value) && value.length > 1 && value.every((item) => typeof item === "number");
  if (isNumbers) return value.join(", ");
  const isPlain =
    typeof value === "string" &&
    (kind !== "anything" || (value !== "" && parse(kind, value) === value));
  return isPlain ? value : JSON.stringify(value);
}

/** What to type, for a box that is empty. */
export function hintOf({ kind, minimum, maximum }: Field): string {
  if (kind === "number_or_text") return "number or parameter";
  if (kind === "vector_or_text") return "x, y, z or parameter";
  if (kind === "numbers") return "numbers, with commas";
  if (kind === "file") return "/folder/file";
  return minimum !== undefined && maximum !== undefined && maximum < 1e5
    ? `${minimum} to ${maximum}`
    : "";
}
