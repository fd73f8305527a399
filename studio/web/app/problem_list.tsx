import { useMemo } from "react";
import type { Problem } from "../protocol.js";
import { useStudio, useTree } from "../store/hooks.js";
import { folderOf } from "../store/paths.js";
import { Empty } from "../widgets/empty.js";
import { ProblemText, placeOf } from "../widgets/problem.js";
import { Some } from "../widgets/some.js";

export function ProblemList({ problems }: { problems: readonly Problem[] }) {
  const { view } = useStudio();
  const tree = useTree();
  const errorsFirst = useMemo(
    () => [...problems].sort((a, b) => a.severity.localeCompare(b.severity)),
    [problems],
  );
  if (problems.length === 0) return <Empty title="No problems" />;
  const show = ({ file, path = folderOf(file), at = [] }: Problem) => {
    view.search.set("");
    if (tree.has(path)) view.showField(path, at, true);
    else view.reveal(tree.parentOf(path));
  };
  return (
    <Some label="Problems" items={errorsFirst}>
      {(problem) => (
        <button type="button" className="problem-row" onClick={() => show(problem)}>
          <ProblemText problem={problem} />
          <span className="where clipped">{problem.path || placeOf(problem)}</span>
        </button>
      )}
    </Some>
  );
}
