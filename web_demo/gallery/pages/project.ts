import type { Project } from "../../packer/contents.js";
import { Build } from "../files/build.js";
import { Player } from "../files/player.js";
import { addWarnings, Report } from "../files/report.js";
import { loadStyle } from "../files/style.js";
import type { Page } from "../page.js";

/** The site's own is the example game. `--project` has the server give another. */
async function readProject(): Promise<Project> {
  const response = await fetch("project.json", { cache: "no-cache" });
  if (response.ok) return response.json();
  throw new Error(`Could not read ${response.url}: the server answered ${response.status}.`);
}

export async function start(page: Page): Promise<void> {
  const { panel } = page;
  const [{ name, folder, warnings, contents }] = await Promise.all([readProject(), loadStyle()]);
  const build = await Build.open(folder, contents);

  panel.readout("Project", name);
  addWarnings(panel)(warnings);
  const player = new Player(page);
  new Report(panel, player).show(build);
  await player.show(build);
}
