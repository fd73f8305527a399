import type { Node, Pointer, Problem } from "../protocol.js";
import { startsWith } from "../store/json.js";

/** Those about any of these places, or about something within one. */
export function problemsAt(node: Node, ...places: Pointer[]): Problem[] {
  return node.problems.filter(({ at }) => at && places.some((place) => startsWith(at, place)));
}

/** A compiler's warning has no place, and names the state that it is about. */
export function problemsOfState(node: Node, name: string): Problem[] {
  const naming = node.problems.filter(
    ({ severity, cause }) => severity === "warning" && cause.endsWith(`the state '${name}'`),
  );
  return [...problemsAt(node, ["states", name]), ...naming];
}

/** The attributes that mark an item as having them. */
export function flagsOf(problems: readonly Problem[]) {
  if (problems.length === 0) return {};
  const text = problems.map(({ cause, fix }) => `${sentenceOf(cause)} ${fix}`).join("\n");
  return {
    "data-severity": problems.some(({ severity }) => severity === "error") ? "error" : "warning",
    "aria-description": text,
    title: text,
  };
}

function sentenceOf(cause: string): string {
  return `${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`;
}

export function Problems({ problems }: { problems: readonly Problem[] }) {
  return [...new Map(problems.map((problem) => [problem.cause, problem])).values()].map(
    ({ severity, cause, fix }) => (
      <p key={cause} className={severity}>
        {sentenceOf(cause)} <span className="faint">{fix}</span>
      </p>
    ),
  );
}
