import { Upload } from "lucide-react";
import { currentContainer } from "../commands/commands.js";
import { chooseFiles } from "../import/files.js";
import { useImporter } from "../import/import.js";
import { useStudio } from "../store/hooks.js";
import { Empty } from "../widgets/empty.js";

/** Stands in for the preview until the project has a source. */
export function Welcome() {
  const studio = useStudio();
  const importer = useImporter();
  return (
    <Empty title="Start with a character">
      <p>
        Drop files or folders here ({studio.description.extensions.join(", ")}). They are copied
        into the project.
      </p>
      <button
        type="button"
        className="primary"
        onClick={() => importer.add(chooseFiles("files"), currentContainer(studio))}
      >
        <Upload /> Import files…
      </button>
    </Empty>
  );
}
