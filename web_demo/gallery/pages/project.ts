import type { Project } from "../../packer/contents.js";
import { downloadText } from "../download.js";
import { Build } from "../files/build.js";
import { Player } from "../files/player.js";
import { addWarnings, Report } from "../files/report.js";
import type { Page } from "../page.js";

export async function start(page: Page): Promise<void> {
  const { panel } = page;
  // The site's own is the example game. `--project` has the server give another.
  const { name, folder, warnings, contents }: Project = JSON.parse(
    await downloadText("project.json"),
  );
  const build = await Build.open(folder, contents);

  panel.readout("Project", name);
  addWarnings(panel)(warnings);
  const player = new Player(page);
  new Report(panel, player).show(build);
  await player.show(build);
}
