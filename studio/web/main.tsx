import { createRoot } from "react-dom/client";
import { App } from "./app/app.js";
import { Disconnected } from "./app/disconnected.js";
import { ImporterContext } from "./import/import.js";
import { Importer } from "./import/importer.js";
import { Client } from "./store/client.js";
import { StudioContext } from "./store/hooks.js";
import { connectionAfter, Studio } from "./store/studio.js";
import { Empty } from "./widgets/empty.js";

// A browser does not load a page again for an address that differs only in its token.
addEventListener("hashchange", () => location.reload());

const root = createRoot(document.getElementById("root") ?? document.body);
root.render(<Empty title="Reading the project…" />);
try {
  const studio = await Studio.open(new Client(location.hash.slice(1)));
  root.render(
    <StudioContext value={studio}>
      <ImporterContext value={new Importer(studio)}>
        <App />
      </ImporterContext>
    </StudioContext>,
  );
} catch (error) {
  root.render(<Disconnected connection={connectionAfter(error)} />);
}
