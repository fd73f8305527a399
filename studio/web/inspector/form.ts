import { createContext, useContext } from "react";
import type { Edit, Field, Json, Node, Pointer, Problem } from "../protocol.js";
import { useCell } from "../store/cell.js";
import { useStudio } from "../store/hooks.js";
import { startsWith } from "../store/json.js";
import { nameOf } from "../store/paths.js";
import { titleOf } from "../widgets/words.js";

export const FormContext = createContext<Node | undefined>(undefined);

/** One place in the entry, and what may stand there. */
export interface Slot {
  readonly field: Field;
  readonly at: Pointer;
  readonly value: Json | undefined;
  readonly inherited?: Json | undefined;
}

/** ["children", 0, "at"] is "Children 1 at". */
export function labelOf(at: Pointer): string {
  return titleOf(at.map((step) => (typeof step === "number" ? step + 1 : step)).join(" "));
}

export function useForm() {
  const node = useContext(FormContext);
  const { edit, view } = useStudio();
  const wanted = useCell(view.wantedField);
  if (!node) throw new Error("There is no FormContext above this component.");
  const { path } = node;
  const change = (verb: string, at: Pointer, edits: readonly Edit[]) =>
    void edit(`${verb} ${labelOf(at).toLowerCase()} of ${nameOf(path) || "the project"}`, edits);
  const problemsUnder = (at: Pointer) =>
    node.problems.filter((problem) => startsWith(problem.at ?? [], at));
  const wantedAt = wanted?.path === path ? wanted.at : undefined;
  return {
    path,
    wanted: wanted?.path === path ? wanted : undefined,
    change,
    set: (at: Pointer, value: Json | undefined) =>
      change(value === undefined ? "Remove" : "Set", at, [
        { op: "set", path, at, ...(value !== undefined && { value }) },
      ]),
    /** Opens a place that has just been added, and puts the keyboard there. */
    enter: (at: Pointer) => view.wantedField.set({ path, at, takesFocus: true }),
    /** Those at or under a place, but for those under the steps that show their own. */
    problems: (at: Pointer, shownBelow: readonly Pointer[number][] = []): Problem[] =>
      problemsUnder(at).filter(
        (problem) => !shownBelow.some((step) => step === problem.at?.[at.length]),
      ),
    isInvalid: (at: Pointer) => problemsUnder(at).some(({ severity }) => severity === "error"),
    /** Whether the user must get to see a place. */
    needsShowing: (at: Pointer) =>
      problemsUnder(at).length > 0 || (wantedAt !== undefined && startsWith(wantedAt, at)),
  };
}
