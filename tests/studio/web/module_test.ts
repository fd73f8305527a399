// The type of examples/module, of which the page's code knows nothing.

import { join } from "node:path";
import { EXAMPLES, example, studioTest } from "./harness.js";

studioTest(
  "A third party's type is made and edited, and shows its error at the field",
  { "figure.glb": example("figure.glb") },
  async (studio) => {
    const { page } = studio;
    const enter = async (name: string, text: string) => {
      const box = page.getByRole("textbox", { name, exact: true });
      await box.fill(text);
      await box.press("Enter");
      return box;
    };
    await studio.select("figure/skeleton");
    await studio.button("New asset").click();
    await page.getByRole("radio", { name: "Hit spheres" }).check();
    await enter("Name", "spheres");
    await page.getByRole("region", { name: "Inspector of spheres" }).waitFor();
    await studio.button("More settings").click();
    await studio.button("Add to radii").click();
    await enter("Name of radii name", "head");
    const radius = await enter("Radii head", "-1");
    await radius.and(page.locator("[aria-invalid=true]")).waitFor();
    await page.getByRole("alert").filter({ hasText: "above 0" }).waitFor();

    await enter("Radii head", "0.2");
    const entry = { type: "hit_spheres", skeleton: "figure/skeleton", radii: { head: 0.2 } };
    await studio.expectEntry("spheres", entry);
    await page.getByText("No problems").waitFor();
  },
  join(EXAMPLES, "module/sinew_with_studio"),
);
