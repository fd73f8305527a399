/** What the conformance program printed for one SIMD target. */
export interface Report {
  readonly target: string;
  /** Each job's hash, in the order in which they ran. */
  readonly jobs: ReadonlyMap<string, string>;
  readonly hash: string;
}

const REPORT = /^\d+ clips? on (.+)\n([^]*?)^hash +([0-9a-f]{16})$/gm;
const JOB = /^(.+?) +([0-9a-f]{16})\b/gm;

/** The first in the program's output, which came from `source`. */
export function readReport(output: string, source: string): Report {
  const [[, target, lines, hash] = []] = output.matchAll(REPORT);
  if (!(target && lines && hash)) throw new Error(`${source} has no conformance report.`);
  const jobs = [...lines.matchAll(JOB)].map(([, job = "", hash = ""]) => [job, hash] as const);
  return { target, jobs: new Map(jobs), hash };
}

/** Where two first differ, if they do. Each job feeds later ones, so that one is at fault. */
export function firstDifference(a: Report, b: Report): string | undefined {
  const names = [...a.jobs.keys(), ...b.jobs.keys()];
  const job = names.find((name) => a.jobs.get(name) !== b.jobs.get(name));
  return job ?? (a.hash === b.hash ? undefined : "the last hash");
}
