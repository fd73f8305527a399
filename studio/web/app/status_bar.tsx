import { CircleCheck, Package, Trash2, X } from "lucide-react";
import { useState } from "react";
import { ImportProgress } from "../import/import.js";
import { useCell } from "../store/cell.js";
import { hasUnsaved } from "../store/edit_queue.js";
import { useStudio } from "../store/hooks.js";
import { IconButton } from "../widgets/icon_button.js";
import { SeverityIcon } from "../widgets/problem.js";
import { count } from "../widgets/words.js";
import { PackagingReport } from "./packaging.js";
import { ProblemList } from "./problem_list.js";
import { Trash } from "./trash.js";

type Drawer = "Problems" | "Trash" | "Packaging";

/** The bar along the bottom, and the drawer that it opens. */
export function StatusBar() {
  const studio = useStudio();
  const { compiling, packaging } = useCell(studio.status);
  const problems = useCell(studio.problems);
  const isSaving = hasUnsaved(useCell(studio.queue.pending));
  const [drawer, setDrawer] = useState<Drawer>();
  const [isStarting, setStarting] = useState(false);
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const warnings = problems.length - errors;
  const opens = (name: Drawer) => ({
    className: "quiet",
    "aria-label": name,
    "aria-pressed": drawer === name,
    onClick: () => setDrawer(drawer === name ? undefined : name),
  });

  const startPackaging = async () => {
    setDrawer("Packaging");
    if (packaging?.state === "running") return;
    setStarting(true);
    try {
      await studio.queue.drained();
      await studio.client.post("package");
      // Until the page has this status, the one that it shows tells of the last run.
      const { serial } = await studio.client.get("status");
      await studio.status.until((status) => status.serial >= serial);
    } catch (error) {
      setDrawer(undefined);
      studio.report("Package", error);
    }
    setStarting(false);
  };

  return (
    <>
      {drawer && (
        <section className="drawer" aria-label={drawer}>
          <header className="toolbar">
            <h2 className="grow">{drawer}</h2>
            <IconButton
              icon={X}
              label={`Close ${drawer.toLowerCase()}`}
              onClick={() => setDrawer(undefined)}
            />
          </header>
          <div className="stack">
            {drawer === "Problems" && <ProblemList problems={problems} />}
            {drawer === "Trash" && <Trash />}
            {drawer === "Packaging" && (
              <PackagingReport packaging={isStarting ? undefined : packaging} />
            )}
          </div>
        </section>
      )}
      <footer className="toolbar status-bar">
        <button type="button" {...opens("Problems")}>
          {problems.length === 0 && (
            <>
              <CircleCheck color="var(--good)" /> No problems
            </>
          )}
          {errors > 0 && (
            <>
              <SeverityIcon severity="error" /> {count(errors, "error")}
            </>
          )}
          {warnings > 0 && (
            <>
              <SeverityIcon severity="warning" /> {count(warnings, "warning")}
            </>
          )}
        </button>
        <button type="button" {...opens("Trash")}>
          <Trash2 /> Trash
        </button>
        <span className="grow" />
        <ImportProgress />
        {compiling && compiling.total > 0 && (
          <span className="row faint slow">
            Compiling{" "}
            <progress aria-label="Compiling" max={compiling.total} value={compiling.done} />
          </span>
        )}
        <output className="faint saved" aria-label="Saving">
          {isSaving ? "Saving…" : "Saved"}
        </output>
        <button
          type="button"
          className="primary"
          title={`Write the game's files into ${studio.description.output}`}
          onClick={startPackaging}
        >
          <Package /> {packaging?.state === "running" ? "Packaging…" : "Package"}
        </button>
      </footer>
    </>
  );
}
