import type { Connection } from "../store/studio.js";
import { Dialog } from "../widgets/dialog.js";

/** Covers the page, so that nothing is edited that could not be saved. */
export function Disconnected({ connection }: { connection: Connection }) {
  if (connection === "open") return null;
  return connection === "gone" ? (
    <Dialog isAlert title="Studio has stopped">
      <p>
        All that was saved is in the project's folder. Run <code>sinew studio</code> again, and open
        the address that it prints.
      </p>
    </Dialog>
  ) : (
    <Dialog isAlert title="This address is incomplete or out of date">
      <p>
        Open the whole address that <code>sinew studio</code> printed, with the part after the #.
        That part is new each time it starts.
      </p>
    </Dialog>
  );
}
