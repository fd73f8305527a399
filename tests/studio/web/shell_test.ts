import { example, studioTest } from "./harness.js";

studioTest("The tree shows a source", { "figure.glb": example("figure.glb") }, async (studio) => {
  await studio.row("figure").waitFor();
});
