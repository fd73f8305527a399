import { create, describe } from "../commands/commands.js";
import { useAnswer, useStudio } from "../store/hooks.js";
import { Empty } from "../widgets/empty.js";
import { Some } from "../widgets/some.js";

export function Trash() {
  const studio = useStudio();
  const deleted = useAnswer("trash", {});
  if (!deleted) return null;
  if (deleted.length === 0) {
    return (
      <Empty title="The trash is empty">
        <p>What you delete or replace can be restored from here.</p>
      </Empty>
    );
  }
  return (
    <Some label="Trash" items={deleted}>
      {({ id, paths, time }) => (
        <>
          <button
            type="button"
            aria-label={`Restore ${describe(paths)}`}
            onClick={() => create(studio, `Restore ${describe(paths)}`, [{ op: "restore", id }])}
          >
            Restore
          </button>
          <span className="grow clipped">{paths.slice(0, 20).join(", ")}</span>
          <time className="faint">{new Date(time * 1000).toLocaleString()}</time>
        </>
      )}
    </Some>
  );
}
