import { createRoot } from "react-dom/client";
import { App } from "./app/app.js";
import { Client } from "./store/client.js";
import { StudioContext } from "./store/hooks.js";
import { Studio } from "./store/studio.js";

const studio = await Studio.open(new Client(location.hash.slice(1)));
createRoot(document.getElementById("root") ?? document.body).render(
  <StudioContext value={studio}>
    <App />
  </StudioContext>,
);
