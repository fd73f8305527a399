import { useCell } from "../store/cell.js";
import { useStudio } from "../store/hooks.js";
import { AssetLink } from "../widgets/asset_name.js";
import { Dialog } from "../widgets/dialog.js";
import { Some } from "../widgets/some.js";

/** The oldest refusal that the user has not answered. */
export function RefusalDialog() {
  const [question] = useCell(useStudio().questions);
  if (!question) return null;
  const { title, refusal, answer } = question;
  const close = () => answer();
  return (
    <Dialog isAlert title={title} onClose={close}>
      <p>{refusal.cause}</p>
      {refusal.users.length > 0 && (
        <Some label="Users" items={refusal.users}>
          {(path) => <AssetLink path={path} onFollow={close} />}
        </Some>
      )}
      <footer>
        <button type="button" data-autofocus onClick={close}>
          {refusal.fixes.length > 0 ? "Cancel" : "Close"}
        </button>
        {refusal.fixes.map((fix, index) => (
          <button
            type="button"
            key={fix.label}
            className={index === 0 ? "primary" : undefined}
            onClick={() => answer(fix)}
          >
            {fix.label}
          </button>
        ))}
      </footer>
    </Dialog>
  );
}
