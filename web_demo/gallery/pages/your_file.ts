import { Packing } from "../files/packing.js";
import { Picker } from "../files/picker.js";
import { Player } from "../files/player.js";
import { addWarnings, Report } from "../files/report.js";
import { loadStyle } from "../files/style.js";
import { bytes, millimetres, shrunk } from "../files/units.js";
import type { Page } from "../page.js";

/** The tool's default, in millimetres. */
const PRECISION = 0.1;

const sum = (numbers: readonly number[]) => numbers.reduce((total, each) => total + each, 0);

export async function start(page: Page): Promise<void> {
  const { panel } = page;
  const packing = new Packing();
  await loadStyle();

  const picker: Picker = new Picker(page, async (picked) => {
    picker.showBusy(picked);
    const result = await packing.run(picked, PRECISION);
    if (!result) return;
    const { build, warnings } = result;
    await player.show(build);

    const { clips, contents } = build;
    const fileBytes = sum([picked.source, ...picked.sideFiles].map(({ size }) => size));
    const clipBytes = sum(clips.map((clip) => clip.bytes));
    const keyBytes = sum(clips.map((clip) => clip.source_bytes ?? 0));
    const worst = clips.reduce((most, clip) => Math.max(most, clip.error_mm ?? 0), 0);
    fileSize.show(bytes(fileBytes));
    packedSize.show(shrunk(sum(contents.partitions.map((each) => each.bytes)), fileBytes));
    clipSize.element.hidden = error.element.hidden = clips.length < 2;
    clipSize.show(shrunk(clipBytes, keyBytes));
    error.show(millimetres(worst));
    showWarnings(warnings);
    report.show(build);
    picker.showDone(picked);
  });
  const showWarnings = addWarnings(panel);
  const player = new Player(page);
  const fileSize = panel.readout("File");
  const packedSize = panel.readout("Packed");
  const clipSize = panel.readout("All clips");
  const error = panel.readout("Largest error");
  const report = new Report(panel, player);

  await picker.openSample();
}
