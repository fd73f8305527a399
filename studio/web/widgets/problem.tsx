import { CircleX, TriangleAlert } from "lucide-react";
import type { Problem } from "../protocol.js";

export function SeverityIcon({ severity }: Pick<Problem, "severity">) {
  const Icon = severity === "error" ? CircleX : TriangleAlert;
  return <Icon className={severity} role="img" aria-hidden={false} aria-label={severity} />;
}

export function ProblemText({ problem }: { problem: Problem }) {
  return (
    <span className="problem">
      <SeverityIcon severity={problem.severity} />
      <span>
        {problem.cause.replace(/[^.?!]$/, "$&.")} <span className="faint">{problem.fix}</span>
      </span>
    </span>
  );
}

export function Problems({ problems }: { problems: readonly Problem[] }) {
  return problems.map((problem, index) => (
    <div key={index} role="alert" className="field-problem" data-severity={problem.severity}>
      <ProblemText problem={problem} />
    </div>
  ));
}

export function placeOf({ file, place }: Problem): string {
  return [file, place].filter(Boolean).join(/^\d/.test(place) ? ":" : ", ");
}
