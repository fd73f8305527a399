import { createContext, useContext } from "react";
import { useCell } from "../store/cell.js";
import { Dialog } from "../widgets/dialog.js";
import { Some } from "../widgets/some.js";
import { count } from "../widgets/words.js";
import type { Importer } from "./importer.js";

export const ImporterContext = createContext<Importer | undefined>(undefined);

export function useImporter(): Importer {
  const importer = useContext(ImporterContext);
  if (!importer) throw new Error("There is no ImporterContext above this component.");
  return importer;
}

export function ImportProgress() {
  const importer = useImporter();
  const progress = useCell(importer.progress);
  if (!progress) return null;
  const { done, total } = progress;
  return (
    <span className="row">
      Importing {count(total, "file")}
      <progress aria-label="Import" max={total} value={done < total ? done : undefined} />
      <button
        type="button"
        className="quiet"
        disabled={done === total}
        onClick={() => importer.stop()}
      >
        Stop
      </button>
    </span>
  );
}

export function RejectedFiles() {
  const importer = useImporter();
  const rejected = useCell(importer.rejected);
  if (rejected.length === 0) return null;
  const replaceable = rejected.filter((file) => file.canReplace).length;
  const close = () => importer.rejected.set([]);
  return (
    <Dialog
      isAlert
      title={`${count(rejected.length, "file was", "files were")} not imported`}
      onClose={close}
    >
      <Some label="Files" items={rejected}>
        {({ name, cause }) => <p>{cause.includes(name) ? cause : `${name}: ${cause}`}</p>}
      </Some>
      {replaceable > 0 && (
        <p className="faint">A file that is replaced goes to the trash. Its settings stay.</p>
      )}
      <footer>
        <button type="button" onClick={close}>
          {replaceable > 0 ? "Skip" : "Close"}
        </button>
        {replaceable > 0 && (
          <button type="button" className="primary" onClick={() => importer.replaceRejected()}>
            Replace {count(replaceable, "file")}
          </button>
        )}
      </footer>
    </Dialog>
  );
}
