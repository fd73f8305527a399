import { element } from "../elements.js";
import type { Panel } from "../panel.js";
import { firstDifference, type Report } from "./report.js";

/** This browser's reports, by the names of their builds. */
export type Runs = ReadonlyMap<string, Report>;

function createJobTable(native: Report, runs: Runs): HTMLElement {
  const headings = ["Job", "Native", ...runs.keys()].map((text) => element("th", {}, text));
  const rows = [...native.jobs].map(([job, hash]) => {
    const marks = [...runs.values()].map(({ jobs }) =>
      jobs.get(job) === hash
        ? element("td", { className: "good" }, "same")
        : element("td", { className: "bad" }, "differs"),
    );
    const start = element("code", { title: hash }, `${hash.slice(0, 6)}…`);
    return element("tr", {}, element("td", {}, job), element("td", {}, start), ...marks);
  });
  return element(
    "details",
    { className: "hashes" },
    element("summary", {}, `Each of the ${native.jobs.size} checks`),
    element("table", {}, element("tr", {}, ...headings), ...rows),
  );
}

export function showVerdict(panel: Panel, native: Report, runs: Runs): void {
  const verdict = panel.readout("Verdict");
  panel.readout(`Native, ${native.target}`, native.hash);
  let fault: string | undefined;
  for (const [build, report] of runs) {
    const difference = firstDifference(native, report);
    panel.readout(`Here, ${build}`, report.hash).element.classList.add(difference ? "bad" : "good");
    fault ??= difference;
  }
  verdict.show(fault ? `A mismatch, from ${fault}` : "The same bits");
  verdict.element.classList.add(fault ? "bad" : "good");
  panel.element.append(createJobTable(native, runs));
}
